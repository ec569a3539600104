"""The state of a fight at a glance: the board, the terms, and the toolbar's gauges."""

from solo.campaign.company import condition, kit
from solo.narration.english import capitalized, counted, listed
from solo.packs.library import Library
from solo.play.game import Bout
from solo.play.prompts import Gauge
from solo.rules.decisions import Outcome, Terms
from solo.rules.duel.state import Duel
from solo.rules.engine import Fight
from solo.rules.fighter import Fate, Fighter
from solo.rules.melee.field import Zone
from solo.rules.melee.state import Melee
from solo.staging.fights import Staged

SURRENDER = {
    "released": "you are let go, in shame",
    "exchange": "you are held for exchange",
    "ransom": "you are held for ransom",
    "no_quarter": "you are killed: no quarter",
}
_ZONES = {Zone.MELEE: "In the Melee", Zone.DUEL: "In a Duel Round", Zone.OUTSIDE: "Outside"}
_GOALS = {
    "hold": "keep someone in the Melee to the end of round {needed}",
    "work": "work Outside ({progress} of {needed} done)",
    "escape": "get at least {needed} away ({away} so far), and leave nobody fighting",
    "capture": "{soften}grapple and subdue {target}, who must not fall",
    "fell": "bring down {target}",
}


def title(fighter: Fighter) -> str:
    """A name at the start of a line."""
    return fighter.name if fighter.look.proper else capitalized(fighter.name)


def numbered_foes(melee: Melee, side: int) -> list[int]:
    """The foes as the board numbers them, so that `attack 2` and option 2 are the same."""
    field = melee.field
    exposed = [who for zone in Zone for who in field.at(1 - side, zone)]
    return exposed + sorted(set(field.standing[1 - side]) - set(exposed))


def board(melee: Melee, bout: Bout) -> list[str]:
    field, numbers = melee.field, {who: n for n, who in enumerate(numbered_foes(melee, 0), 1)}
    lines = [
        f"Round {max(1, melee.round)}" + (f" · aim: {aim}" if (aim := aim_line(melee)) else "")
    ]
    width = min(28, max(len(each.fighter.name) for each in field.combatants))
    for zone, heading in _ZONES.items():
        here = [who for who in (*field.standing[0], *numbers) if field[who].zone is zone]
        lines += [heading] * bool(here)
        for who in here:
            fighter = field[who].fighter
            mark = str(numbers.get(who, "*" if who in bout.commanded else "+"))
            hp, notes = f"{fighter.hp:>3}/{fighter.max_hp:<3}", ", ".join(_notes(melee, who))
            lines.append(f"{mark:>3} {title(fighter):<{width}} {hp} {notes}")
    for fate in Fate:
        gone = [
            each.fighter.name for each in field.combatants if each.fate is fate is not Fate.STANDING
        ]
        lines += [f"{'Down' if fate is Fate.FALLEN else fate.capitalize()}: {listed(gone)}"] * bool(
            gone
        )
    return lines


def _notes(melee: Melee, who: int) -> list[str]:
    me, field = melee.field[who], melee.field
    fighter, morale = me.fighter, me.fighter.morale
    arms = f"{fighter.unit.men:,} {fighter.unit.kind}" if fighter.unit else kit(fighter)
    notes = [arms if me.role == "ranks" else str(me.role)]
    notes += [
        f"{weapon.shots - me.fired[hand]} of {weapon.shots} shots"
        for hand, weapon in me.hands
        if weapon.shots and me.fired[hand]
    ]
    notes += [
        power.name
        for power in fighter.powers
        if power.uses and me.powers_used.count(power.id) < power.uses
    ]
    flags = {
        f"morale {morale.dice}d" + f"+{morale.points}" * bool(morale.points): morale.available,
        "demoralized": morale.demoralized,
        "stunned": me.stunned_through >= max(1, melee.round),
        "disarmed": me.disarmed,
        "shaken": me.shaken,
        "a warlord's die": any(when >= melee.round for when in me.favours),
    }
    notes += [note for note, true in flags.items() if true]
    if me.hold:
        notes.append(
            f"{'suppressed' if fighter.unit else 'held'} by {field[me.hold.by].fighter.name}"
        )
    if me.partner is not None:
        notes.append(f"against {field[me.partner].fighter.name}")
    return notes


def aim_line(melee: Melee) -> str:
    aim = melee.aim
    target = "" if aim.target is None else melee.field[aim.target].fighter.name
    away = sum(each.side == 0 and each.fate is Fate.FLED for each in melee.field.combatants)
    goal = _GOALS.get(aim.goal, "").format(
        needed=aim.needed,
        progress=melee.progress,
        target=target,
        away=away,
        soften="wound to half, then " * melee.house.even_arms,
    )
    parts = [goal] * bool(goal)
    if aim.ward is not None:
        parts.append(f"keep {melee.field[aim.ward].fighter.name} standing")
    return "; ".join(parts)


def describe(fighter: Fighter) -> str:
    manner = "" if fighter.hero or fighter.beast else f" ({fighter.look.manner})"
    return f"{title(fighter)}{manner}: {condition(fighter)}"


def oddity(library: Library, duel: Duel, who: int) -> str:
    """What sets a green warrior or a beast apart, where the house rules make it matter."""
    fighter, spec = duel.fighters[who], library.fighters.get(duel.fighters[who].id)
    if duel.has_sections(who):
        return "With 3 or more good arms, a green warrior rolls extra dice and keeps the best."
    return spec.about if spec and fighter.beast and duel.house.beasts else ""


def terms_text(terms: Terms, duel: bool) -> str:
    if terms.quarter == "no_quarter":
        stakes = "No quarter: whoever falls or yields will be killed."
    else:
        stakes = f"If you surrender, {SURRENDER[terms.quarter]}." if duel else ""
    return f"{'' if terms.flight else 'There is no way to flee. '}{stakes}".strip()


def terms_line(staged: Staged) -> list[str]:
    fight = staged.fight
    if isinstance(fight, Duel):
        return [
            *map(describe, fight.fighters),
            terms_text(fight.terms, duel=not all(foe.beast for foe in fight.fighters[1:])),
        ]
    return [staged.aim, terms_text(fight.terms, duel=False)]


def summary(fight: Fight, outcome: Outcome) -> list[str]:
    length = counted(outcome.turns, "turn" if isinstance(fight, Duel) else "round")
    verdict = {0: "Victory", 1: "Defeat", None: "A draw"}[outcome.winner]
    if isinstance(fight, Duel) and fight.fighters[1].hero and outcome.winner is not None:
        verdict = f"Victory for {fight.fighters[outcome.fates.index(Fate.STANDING)].name}"
    lines = [f"{verdict}, in {length}."]
    for side in 0, 1:
        members = [
            (one, outcome.fates[who])
            for who, one in enumerate(fight.fighters)
            if fight.side(who) == side
        ]
        told = [
            f"{one.name} {f'{one.hp}/{one.max_hp}' if fate is Fate.STANDING else fate}"
            for one, fate in members
        ]
        lines.append(f"{('Your side', 'Against you')[side]}: {', '.join(told)}.")
    return lines


def gauge(fighter: Fighter, ours: bool) -> Gauge:
    note = (
        "demoralized"
        if fighter.morale.demoralized
        else ""
        if fighter.hero or fighter.beast or ours
        else fighter.look.manner
    )
    return Gauge(
        title(fighter),
        fighter.hp,
        fighter.max_hp,
        fighter.morale.dice,
        fighter.morale.points,
        note,
        ours,
    )


def fight_gauges(fight: Fight) -> list[Gauge]:
    if isinstance(fight, Duel):
        return [gauge(fighter, not who) for who, fighter in enumerate(fight.fighters)]
    gauges = []
    for side, name in enumerate(("Yours", "Foes")):
        ranks = [
            each for each in fight.field.combatants if (each.side, each.role) == (side, "ranks")
        ]
        up = [each.fighter for each in ranks if each.standing]
        whole = sum(each.fighter.max_hp for each in ranks)
        gauges.append(
            Gauge(
                name, sum(one.hp for one in up), whole, note=f"({len(up)} standing)", ours=not side
            )
        )
    return gauges
