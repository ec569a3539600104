"""When a fight is over, and who has won it (B9, B18)."""

from solo.rules.decisions import Reason
from solo.rules.fighter import Fate
from solo.rules.melee.field import Field, Zone
from solo.rules.melee.state import Melee

STANDOFF_ROUNDS = 3
Verdict = tuple[int | None, Reason]


def verdict(melee: Melee, field: Field, round_over: bool) -> Verdict | None:
    if (winner := _aim_winner(melee, field)) is not None:
        return winner, "aim"
    ours, theirs = (any(field[n].role == "ranks" for n in side) for side in field.standing)
    if ours != theirs:
        return int(theirs), _manner_of_defeat(field, loser=int(ours))
    if not ours:
        withdrew = all(_manner_of_defeat(field, side) != "defeat" for side in (0, 1))
        return None, "both_withdrew" if withdrew else "both_fell"
    if not round_over:
        return None
    if melee.aim.goal == "hold":
        if field.at(1, Zone.MELEE) and not field.at(0, Zone.MELEE):
            return 1, "aim"
        return (0, "aim") if melee.round >= melee.aim.needed else None
    return (None, "standoff") if melee.round - melee.last_contact >= STANDOFF_ROUNDS else None


def _aim_winner(melee: Melee, field: Field) -> int | None:
    aim = melee.aim
    if aim.ward is not None:
        got_away = aim.goal == "escape" and field[aim.ward].fate is Fate.FLED
        if not (field[aim.ward].standing or got_away):
            return 1
    if aim.goal == "work" and melee.progress >= aim.needed:
        return 0
    if aim.goal == "escape" and not field.standing[0]:
        away = sum(each.side == 0 and each.fate is Fate.FLED for each in field.combatants)
        return 0 if away >= aim.needed else 1
    if aim.target is None or field[aim.target].standing:
        return None
    fate = field[aim.target].fate
    won = (
        fate in (Fate.SUBDUED, Fate.SURRENDERED) if aim.goal == "capture" else fate is not Fate.FLED
    )
    return 0 if won else 1


def _manner_of_defeat(field: Field, loser: int) -> Reason:
    fates = {each.fate for each in field.combatants if each.side == loser}
    return (
        "surrender" if Fate.SURRENDERED in fates else "flight" if Fate.FLED in fates else "defeat"
    )
