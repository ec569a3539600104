"""The last lines of a skirmish or a war: who has won, the pursuit, and the count of the losses."""

from solo.narration.markers import carried_on, named_at_the_start, opener, people_in
from solo.narration.melee_ledger import Ledger
from solo.narration.melee_sides import Sides
from solo.narration.narrator import Narrator
from solo.packs.conditions import Fact
from solo.rules.decisions import Outcome
from solo.rules.melee.events import LossesCounted

_REASONS = {"fled": "flight", "surrendered": "surrender"}


def champions_parted(narrator: Narrator, sides: Sides) -> list[str]:
    """A fight between champions that the battle has outlasted."""
    for who in sides.standing(sides.ours) if sides.at_war else ():
        foe = narrator.past.fighters[who].apart_with
        persons = foe is not None and not any(narrator.setting.fighters[n].unit for n in (who, foe))
        if persons and foe in sides.standing(sides.theirs):
            return [narrator.say("champions_parted", who, foe, detail={"mass": True})]
    return []


def ending(
    narrator: Narrator,
    sides: Sides,
    outcome: Outcome,
    ledger: Ledger,
    counts: list[LossesCounted],
    adorned: bool,
) -> list[str]:
    winner, reason = outcome.winner, outcome.reason
    detail = sides.overview() | {"reason": reason, "sudden": ledger.ends_on_a_blow}
    if winner is not None and reason in ("defeat", *_REASONS.values()):
        # The reader has just seen the last of the losers go, however the others went.
        last = ledger.last_exit.get(1 - winner)
        detail["reason"] = _REASONS.get(last, "defeat") if last else reason
    if sides.dead and not sides.at_war:
        detail |= sides.named(sides.dead)
    verdict = "drawn" if winner is None else "won" if winner == sides.ours else "lost"
    line = narrator.say(f"melee_{verdict}", sides.figurehead(sides.ours), detail=detail)
    lines = [named_at_the_start(line)]
    if adorned and winner == sides.ours and not sides.at_war:
        lines += _after_victory(narrator, sides)
    elif adorned and sides.dead and not sides.at_war:
        lines = [_dead_too(narrator, sides, ledger, line), *lines]
        lines.append(_survivors(narrator, sides, ledger))
    for counted in counts:
        detail |= _aftermath(counted)
        if adorned:
            victor = sides.leader(1 - counted.side)
            goes_on = opener(lines[-1]) == victor and people_in(lines[-1]) == {victor}
            pursuit = narrator.say("pursuit", victor, detail=detail)
            lines.append(carried_on(pursuit) if goes_on else named_at_the_start(pursuit))
        lines.append(narrator.say("losses", sides.figurehead(counted.side), detail=detail))
    return lines


def sequel(narrator: Narrator, sides: Sides, outcome: Outcome) -> str:
    """What came of a skirmish's errand. Victors who have a comrade to mourn do not care."""
    fates, won = [memory.fate for memory in narrator.past.fighters], outcome.winner == sides.ours
    if outcome.winner is None or narrator.live or (won and (fates[sides.pov] or sides.dead)):
        return ""
    detail: dict[str, Fact] = {"mass": sides.at_war, "cause": "won" if won else "lost"}
    return narrator.colour("melee_sequel", sides.pov, detail=detail, rest=0)


def _after_victory(narrator: Narrator, sides: Sides) -> list[str]:
    """The victors do not walk off without a thought for their dead, or for one who cannot rise."""
    viewer, lines = sides.viewer, []
    if narrator.past.fighters[viewer].fate or narrator.live:
        return []
    helpless = sides.ours_who_are("fallen", "spared", "subdued")
    unlisted = sides.pov in helpless and narrator.voice.person != "third"  # a list has no "me"
    if unlisted or len(helpless) == 1:
        who = sides.pov if unlisted else helpless[0]
        lines.append(narrator.colour("reviving", viewer, who, detail={"mass": False}, rest=0))
    elif helpless:
        lines.append(narrator.colour("reviving_all", viewer, detail=sides.named(helpless), rest=0))
    if dead := sides.dead:
        lines.append(narrator.colour("mourning", viewer, dead[0], detail=sides.named(dead), rest=0))
    return lines


def _dead_too(narrator: Narrator, sides: Sides, ledger: Ledger, verdict: str) -> str:
    """Those of the beaten whose killing was not told, unless the verdict names them."""
    untold = [who for who in sides.dead if not ledger.has_told_the_verdict(who)]
    if narrator.live or set(untold) <= people_in(verdict):
        return ""
    return narrator.colour("dead_too", sides.pov, detail=sides.named(untold), rest=0)


def _survivors(narrator: Narrator, sides: Sides, ledger: Ledger) -> str:
    """Where some of the beaten are dead, one who was last seen falling would be taken for dead."""
    down = sides.ours_who_are("fallen", "spared")
    untold = [who for who in down if who != sides.pov and not ledger.has_told_the_verdict(who)]
    if narrator.live or not untold:
        return ""
    return narrator.colour("survivors", sides.pov, detail=sides.named(untold), rest=0)


def _aftermath(counted: LossesCounted) -> dict[str, Fact]:
    cause = "costly" if counted.pursuers_lost else "pursued" if counted.pursued else "withheld"
    tenths = sum(counted.d10s)
    losses = "light" if tenths <= 3 else "heavy" if tenths <= 7 else "ruinous"
    return {"cause": cause, "losses": losses if tenths < 10 else "total"}
