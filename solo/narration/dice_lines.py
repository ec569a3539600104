"""Events in the terms of the game, a line each. Every surprise names its cause."""

from collections.abc import Iterable, Sequence
from typing import TypeGuard

from solo.narration.english import capitalized, counted, listed
from solo.rules.duel import events as duel
from solo.rules.duel.exchange import HEAD, LEGS
from solo.rules.events import (
    Blow,
    Event,
    Fell,
    Fled,
    MoraleRolled,
    Slain,
    Spared,
    Surrendered,
    Wounded,
)
from solo.rules.melee import events as melee
from solo.rules.moves import FACES, Move

_MISSES_TO_MERGE = 3
_CAUSES = {
    "halved": "halved by the Withdraw",
    "demoralized": "an extra d6 on the demoralized",
    "exposed": "doubled: it ran onto the blow",
    "head": "doubled for the head",
    "doubled": "doubled by the firearm",
    "held": "a dagger on the held",
    "lower": "the lower of 2d6",
    "rerolled": "a sword rerolls a 1",
    "bruise": "a hammer bruises on a miss",
    "stray": "the miss strayed",
    "spill": "left over from a felling blow",
    "warlord": "with a warlord's die",
}
_MOVE_NAMES = {
    Move.EIGHT: "Eight",
    Move.STAY: "Withdraw, declined",
    Move.FLEE: "Withdraw, to flee",
    Move.SURRENDER: "Withdraw, to surrender",
    Move.OPEN: "unbalanced, so no move",
    Move.GATHER: "Gather",
}
_MOVED = {
    "entered": "entered the Melee",
    "left": "stepped Outside",
    "closed": "closed with {}: both are in the Melee",
    "joined": "joined the Duel Round against {}, which becomes part of the Melee",
    "merged": "faced more than one, so the Duel Round becomes part of the Melee",
    "disengaged": "stood Outside, the Duel Round over",
}
_DUELS = {"charge": "charged", "chase": "caught", "challenge": "challenged", "engage": "engaged"}
_MANNERS = {"main": "", "offhand": ", off hand", "sweep": ", sweeping", "reach": ", from Outside"}
_GRAPPLES = {"won": "won", "tied": "a tie", "lost": "lost, and stunned for a round"}
_EDGES = {
    0: "",
    1: "; it beats the enemy's tactic, one die more",
    -1: "; the enemy's tactic beats it, one die fewer",
}
_EFFECTS = {
    None: "no effect",
    "stun": "stunned for a round",
    "repel": "driven back",
    "rout": "put to flight",
}


def move_name(move: Move) -> str:
    return _MOVE_NAMES.get(move, move.capitalize())


def damage_text(blow: Blow) -> str:
    notes = [_CAUSES[cause] for cause in blow.causes]
    if blow.section and blow.section != HEAD:
        notes.append(
            "a leg" if blow.section in LEGS else "the body" if blow.section == 7 else "an arm"
        )
    if blow.causes and blow.dice:
        notes.insert(0, "rolled " + listed([str(face) for face in blow.dice]))
    return f"{blow.damage} damage" + (f" ({'; '.join(notes)})" if notes else "")


def dice_lines(events: Iterable[Event], names: Sequence[str]) -> list[str]:
    """A line for each event that has one. A blow's wound goes on the blow's own line."""
    lines: list[str] = []
    waiting: list[tuple[Blow, int]] = []
    for event in events:
        match event:
            case Wounded(blow) if found := [each for each in waiting if each[0] == blow]:
                waiting.remove(found[0])
                lines[found[0][1]] += f" · {_wound(event, names)}"
                continue
            case MoraleRolled(who, before, after) if found := [
                each for each in waiting if each[0].target == who
            ]:
                lines[found[0][1]] += (
                    f" · {names[who]} rolls {after.points - before.points} for morale"
                )
                continue
        if line := _line(event, names):
            sources = (event.first, event.second) if isinstance(event, duel.Exchanged) else (event,)
            waiting += [
                (dealt, len(lines)) for each in sources if (dealt := getattr(each, "blow", None))
            ]
            lines.append(capitalized(line) if line.startswith("the ") else line)
    return lines


def _is_miss(event: Event) -> TypeGuard[melee.Attacked]:
    return isinstance(event, melee.Attacked) and not event.blow


def short_dice_lines(events: Sequence[Event], names: Sequence[str]) -> list[str]:
    """The same, but with a crowd of plain misses on one line."""
    misses = [event for event in events if _is_miss(event)]
    if len(misses) < _MISSES_TO_MERGE:
        return dice_lines(events, names)
    missed = ", ".join(f"{names[each.who]} ({max(each.d20s)} of {each.needed})" for each in misses)
    return [f"Misses: {missed}", *dice_lines([e for e in events if not _is_miss(e)], names)]


def _wound(wound: Wounded, names: Sequence[str]) -> str:
    name = names[wound.blow.target]
    if not wound.before:
        return f"{name} already at 0"
    morale = f", morale cancels {wound.absorbed}" if wound.absorbed else ""
    return f"{name} {wound.before}→{wound.after}{morale}"


def _line(event: Event, names: Sequence[str]) -> str:
    match event:
        case Wounded():
            return _wound(event, names)
        case MoraleRolled(who, before, after):
            banked = f"{counted(after.points, 'point')} banked, {counted(after.dice, 'die')} left"
            return f"{names[who]} rolls a morale die: {after.points - before.points} ({banked})"
        case Fell(who):
            return f"{names[who]} is down"
        case Spared(who, by) | Slain(who, by):
            return f"{names[by]} {'spared' if isinstance(event, Spared) else 'killed'} {names[who]}"
        case Fled(who) | Surrendered(who):
            return f"{names[who]}: {'fled' if isinstance(event, Fled) else 'surrendered'}"
    return (
        _duel_line(event, names)
        or _blow_line(event, names)
        or _field_line(event, names)
        or _war_line(event, names)
    )


def _stroke(stroke: duel.Stroke, names: Sequence[str]) -> str:
    face = f"{FACES.index(stroke.rolled) + 1} " if stroke.rolled in FACES else ""
    chose = "→ " if stroke.rolled is Move.EIGHT else ""
    return f"{names[stroke.who]} {face}{chose}{move_name(stroke.move)}"


def _result(stroke: duel.Stroke, other: duel.Stroke, names: Sequence[str]) -> str:
    contest = f"contest {stroke.contest[0]} to {stroke.contest[1]}, " if stroke.contest else ""
    if stroke.blow:
        through = (
            "no Parry stops a Flurry, "
            if (stroke.move, other.move) == (Move.FLURRY, Move.PARRY)
            else ""
        )
        whom = f" to {names[other.who]}" * (other.result != "nothing")
        return f"{contest}{through}{damage_text(stroke.blow)}{whom}"
    if stroke.result == "unbalanced":
        return f"the Feint unbalances {names[other.who]}, who loses the next turn"
    if stroke.move is Move.GATHER:
        return "its special comes next turn"
    return contest + {
        "parried": "turned aside",
        "foiled": "the special is foiled",
        "nothing": "",
    }.get(stroke.result, stroke.result)


def _duel_line(event: Event, names: Sequence[str]) -> str:
    match event:
        case duel.Exchanged(one, other):
            results = filter(None, (_result(one, other, names), _result(other, one, names)))
            moves = f"{_stroke(one, names)} · {_stroke(other, names)}"
            return f"{moves} → {' and '.join(results) or 'no blow'}"
        case duel.PhraseRolled(who, extra_dice=extra) if extra:
            return (
                f"{names[who]} has 3 or more good arms: rolled {extra} more dice and kept the best"
            )
        case duel.EightsRerolled():
            return "Two Eights: both are replaced by fresh rolls"
        case duel.ArmDisabled(who, arms_left=left):
            effect = "one more, and the extra dice are lost" if left > 2 else "no extra dice"
            return f"{names[who]} loses the use of an arm ({left} left: {effect})"
        case duel.Staggered(who, cause=cause):
            by = "a blow to the leg" if cause == "leg" else "the special"
            return f"{names[who]} is unbalanced by {by}, and loses the next turn"
        case duel.Shamed(who, before, after) if after.demoralized > before.demoralized:
            return f"{names[who]} has no morale to pay for the Withdraw, and is demoralized"
        case duel.Shamed(who, before, after) if before != after:
            points = counted(before.points - after.points, "morale point")
            return f"The Withdraw costs {names[who]} {'a morale die' if before.dice else points}"
    return ""


def _outcome(blow: Blow | None, target: int, names: Sequence[str], otherwise: str = "miss") -> str:
    if not blow:
        return otherwise
    return damage_text(blow) + ("" if blow.target == target else f" to {names[blow.target]}")


def _blow_line(event: Event, names: Sequence[str]) -> str:
    match event:
        case melee.Attacked(who, target, weapon, d20s, needed, _, blow, manner):
            means = weapon.name + _MANNERS[manner]
            roll = f"{max(d20s)}{' (better of two)' * (len(d20s) > 1)}, needs {needed}"
            result = _outcome(blow, target, names)
        case melee.PowerFelt(target, who, power, test, d20, needed, effect, blow):
            means, roll = (
                power.name,
                "no roll" if test == "none" else f"{test} {d20}, needs {needed}",
            )
            result = _outcome(blow, target, names, _EFFECTS.get(effect, ""))
        case melee.HazardTurned(who, target, hazard, d20s, needed, _, blow):
            means, result = hazard.name, _outcome(blow, target, names)
            roll = {
                "check": f"{hazard.stat} {d20s[0]}, needs {needed} or under",
                "save": f"save {d20s[0]}, needs {needed}",
                "attack": f"{min(d20s)} (worse of two), needs {needed}",
            }[hazard.method]
        case melee.Grappled(who, target, (ours, theirs), ending, shove):
            verb = "shoved" if shove else "grappled"
            return f"{names[who]} {verb} {names[target]}: {ours} to {theirs} → {_GRAPPLES[ending]}"
        case melee.Struggled(who, captive, _, (total, hold), freed):
            result = f"{names[captive]}: {'free' if freed else 'still held'}"
            return f"{names[who]} against the hold: {total}, must beat {hold} → {result}"
        case melee.Spilled(blow):
            return f"{names[blow.by]} cleaves on into {names[blow.target]}: {damage_text(blow)}"
        case _:
            return ""
    return f"{names[who]} at {names[target]} ({means}): {roll} → {result}"


def _field_line(event: Event, names: Sequence[str]) -> str:
    match event:
        case melee.Disarmed(who):
            return f"{names[who]} is disarmed by the whip's 6"
        case melee.ShieldBroken(who):
            return f"{names[who]} loses a shield to the warpick's 6"
        case melee.Rearmed(who):
            return f"{names[who]} recovered the weapon"
        case melee.Reloaded(who):
            return f"{names[who]} reloaded"
        case melee.HoldEnded(_, captive):
            return f"{names[captive]}: no longer held"
        case melee.Subdued(who):
            return f"{names[who]}: subdued, and out of the fight"
        case melee.Moved(who, _, cause, foe):
            return f"{names[who]} " + _MOVED[cause].format("" if foe is None else names[foe])
        case melee.Pushed(who, by, cause):
            return f"{names[who]}: pushed Outside by {names[by]} ({cause})"
        case melee.DuelBegan(who, foe, cause):
            return f"{names[who]} {_DUELS[cause]} {names[foe]}: a Duel Round"
        case melee.Chased(runner, chaser, (run, chase)):
            tie = ", and the chase runs on" * (run == chase)
            return f"{names[chaser]} chased {names[runner]}: {chase} to {run}{tie}"
        case melee.Worked(who, done, needed):
            return f"{names[who]} worked: {done} of {needed}"
        case melee.NerveTested(who, roll, nerve, False):
            return f"{names[who]}: nerve fails ({roll}, needs {nerve} or under)"
    return ""


def _war_line(event: Event, names: Sequence[str]) -> str:
    match event:
        case melee.Broke(who):
            return f"{names[who]}: broken"
        case melee.WarlordGuarded(warlord, guard, foiled):
            return f"{names[guard]}: guarding {names[warlord]}" + (
                "" if foiled is None else f", which stops {names[foiled]}"
            )
        case melee.TacticTried(who, tactic, d20, needed, edge, success):
            roll = f"{d20}, needs {needed} or under{_EDGES[edge]}"
            return f"{names[who]} tries {tactic}: {roll} → {'success' if success else 'nothing'}"
        case melee.Favoured(unit):
            return f"{names[unit]}: an extra d6 on a hit next round"
        case melee.LossesCounted(_, d10s, men, lost, reformed, _, pursuers_lost):
            sizes = [f"{reformed.count(size)} × {size:,}" for size in dict.fromkeys(reformed)]
            line = (
                f"The beaten army's losses, {listed([str(face) for face in d10s])} in ten: "
                f"{lost:,} of {men:,} men"
            )
            line += f"; the rest form again as {listed(sizes)}" if sizes else ""
            return line + (
                f"; the pursuit costs the victors {pursuers_lost:,}" if pursuers_lost else ""
            )
    return ""
