"""Where moves come from: a d8 a turn (D1), or a phrase of three and its tells (H1, H2)."""

from solo.rules.dice import Dice
from solo.rules.duel.events import EightsRerolled, PhraseRolled, TellShown
from solo.rules.duel.state import Duel, Seat
from solo.rules.events import Event
from solo.rules.fighter import Fighter
from solo.rules.moves import Move

PHRASE = 3
ARMS_FOR_EXTRA_DICE = 3
# The order in which a green warrior keeps his extra dice.
_BEST_FIRST = (
    *(Move.EIGHT, Move.FLURRY, Move.THRUST, Move.GATHER, Move.SLASH),
    *(Move.DEFEND, Move.PARRY, Move.FEINT, Move.WITHDRAW),
)


def rolls_extra_dice(duel: Duel, who: int) -> bool:
    return duel.has_sections(who) and len(duel.good_arms(who)) >= ARMS_FOR_EXTRA_DICE


def _roll_moves(duel: Duel, who: int, count: int, dice: Dice) -> tuple[Move, ...]:
    faces = duel.faces(who)
    if not rolls_extra_dice(duel, who):
        return tuple([faces[dice.roll(8, "move", who) - 1] for _ in range(count)])
    # One more die for each move, and the better of each two is kept (H5).
    pairs = (dice.several(2, 8, "move", who) for _ in range(count))
    return tuple(min((faces[n - 1] for n in pair), key=_BEST_FIRST.index) for pair in pairs)


def roll_pairing(duel: Duel, one: Seat, other: Seat, dice: Dice) -> tuple[Move, Move]:
    """This turn's two moves. Two 8s are both rolled again (D7)."""
    if one.forced or other.forced or duel.has_sections(one.who) or duel.has_sections(other.who):
        while True:
            first = one.forced or _roll_moves(duel, one.who, 1, dice)[0]
            second = other.forced or _roll_moves(duel, other.who, 1, dice)[0]
            if not first is second is Move.EIGHT:
                return first, second
    ours, theirs = duel.faces(one.who), duel.faces(other.who)
    a, b = dice.opposed(
        8, "move", (one.who, other.who), lambda a, b: ours[a - 1] is theirs[b - 1] is Move.EIGHT
    )
    return ours[a - 1], theirs[b - 1]


def deal(duel: Duel, seat: Seat, dice: Dice, events: list[Event]) -> Seat:
    if seat.hand:
        return seat
    hand = _roll_moves(duel, seat.who, PHRASE, dice)
    events.append(PhraseRolled(seat.who, seat.foe, hand, PHRASE * rolls_extra_dice(duel, seat.who)))
    return seat._replace(hand=hand)


def next_to_pick(duel: Duel) -> int | None:
    """The seat that picks next. Whoever shows a tell picks first, so that it can be read."""
    for first in range(0, len(duel.seats), 2):
        a, b = (duel.fighters[seat.who] for seat in duel.seats[first : first + 2])
        a_leads = a.candour is not None and b.candour is None
        for index in (first, first + 1) if a_leads else (first + 1, first):
            if duel.seats[index].pick is None:
                return index
    return None


def pick(duel: Duel, index: int, move: Move, dice: Dice, events: list[Event]) -> Duel:
    seat = duel.seats[index]._replace(pick=move)
    fighter = duel.fighters[seat.who]
    readable = duel.house.tells and not seat.forced and duel.seats[index ^ 1].pick is None
    if readable and fighter.candour is not None and move in seat.hand:
        tell = _tell(fighter, seat.hand, move, dice)
        events.append(TellShown(seat.who, seat.foe, tell))
        seat = seat._replace(tell=tell)
    return duel.with_seat(index, seat)


def _tell(fighter: Fighter, hand: tuple[Move, ...], picked: Move, dice: Dice) -> Move:
    others = [move for move in hand if move is not picked]
    if not others:
        return picked
    if fighter.bluff and dice.roll(100, "tell") <= fighter.bluff:
        return dice.pick(others, "tell")
    if dice.roll(100, "tell") <= (fighter.candour or 0):
        return picked
    return dice.pick(hand, "tell")


def reveal(
    duel: Duel, one: Seat, other: Seat, dice: Dice, events: list[Event]
) -> tuple[Seat, Seat]:
    """Turn both picks face up and take them from the hands."""
    first, second = one.forced or one.pick, other.forced or other.pick
    if first is second is Move.EIGHT:
        events.append(EightsRerolled(one.who, other.who))
        first, second = roll_pairing(duel, one, other, dice)
    return _played(one, first), _played(other, second)


def _played(seat: Seat, rolled: Move | None) -> Seat:
    assert seat.pick is not None
    hand = list(seat.hand)
    hand.remove(seat.pick if seat.pick in hand else hand[0])  # a surrender is no die
    chose = not seat.forced and len(set(seat.hand)) > 1
    habits = (*seat.habits, (seat.hand, seat.pick)) if chose else seat.habits
    return seat._replace(hand=tuple(hand), rolled=rolled, habits=habits)
