"""The move table (D2, D3): what one move does to another."""

from operator import eq

from solo.rules.decisions import Verb
from solo.rules.dice import Dice
from solo.rules.duel.events import Result, Stroke
from solo.rules.duel.state import Duel, Seat
from solo.rules.events import Blow
from solo.rules.harm import dismay
from solo.rules.moves import DAMAGE_DIE, GUARDS, LEAVING, Move

TELLING_BLOW = 3  # the least damage that finds a green warrior's section
LEGS = (5, 6)
HEAD = 8


def strike(duel: Duel, seat: Seat, foe: Seat, dice: Dice) -> Stroke:
    assert seat.rolled is not None and seat.move is not None
    result, contest = _result(duel, seat, foe, dice)
    blow = _blow(duel, seat, foe, dice) if result == "landed" else None
    return Stroke(seat.who, seat.rolled, seat.move, result, contest, blow)


def _result(duel: Duel, seat: Seat, foe: Seat, dice: Dice) -> tuple[Result, tuple[int, int] | None]:
    special = duel.fighters[seat.who].special if seat.move is Move.SPECIAL else None
    if special:
        if foe.move in special.foiled_by:
            return "foiled", None
    elif seat.move not in DAMAGE_DIE:
        return "unbalanced" if seat.move is Move.FEINT and foe.move in GUARDS else "nothing", None
    elif foe.move is Move.PARRY and seat.move is not Move.FLURRY:
        return "parried", None
    if foe.move is Move.DEFEND and not (special and special.crushes_guard):
        contest = dice.opposed(6, "contest", (seat.who, foe.who), eq)
        return "landed" if contest[0] > contest[1] else "deflected", contest
    return "landed", None


def _blow(duel: Duel, seat: Seat, foe: Seat, dice: Dice) -> Blow:
    assert seat.move is not None
    target = duel.fighters[foe.who]
    special = duel.fighters[seat.who].special if seat.move is Move.SPECIAL else None
    count, sides = (special.dice, 6) if special else (1, DAMAGE_DIE[seat.move])
    faces = dice.several(count, sides, "damage", seat.who)
    damage, causes = sum(faces), []
    if foe.move is Move.SPECIAL and target.special and seat.move in target.special.exposed_to:
        damage *= 2
        causes.append("exposed")
    if extra := dismay(target, seat.who, dice):
        damage += sum(extra)
        causes.append("demoralized")
    if foe.move in LEAVING:
        damage //= 2
        causes.append("halved")
    section = _section(duel, seat, dice) if damage >= TELLING_BLOW else None
    if section == HEAD:
        damage *= 2
        causes.append("head")
    tool = special.id if special else ""
    return Blow(seat.who, foe.who, damage, faces + extra, seat.move, tool, tuple(causes), section)


def _section(duel: Duel, seat: Seat, dice: Dice) -> int | None:
    if not duel.has_sections(seat.foe):
        return None
    if seat.aim is Verb.AIM_ARM:
        return duel.good_arms(seat.foe)[-1]
    return LEGS[0] if seat.aim is Verb.AIM_LEG else dice.roll(8, "section", seat.who)


def worst_blow(duel: Duel, by: int, target: int) -> int:
    """The most that one move by this foe could deal."""
    special = duel.fighters[by].special if duel.house.beasts else None
    ours, theirs = (
        any(seat.gathered for seat in duel.seats if (seat.who, seat.foe) == pair)
        for pair in ((by, target), (target, by))
    )
    damage = 6 * (special.dice if special and ours else 1)
    if theirs and not ours and (coming := duel.fighters[target].special) and coming.exposed_to:
        damage *= 2
    damage += 6 * duel.fighters[target].morale.demoralized
    return damage * 2 if duel.has_sections(target) else damage


def worst_turn(duel: Duel, who: int) -> int:
    return sum(worst_blow(duel, seat.foe, who) for seat in duel.seats if seat.who == who)
