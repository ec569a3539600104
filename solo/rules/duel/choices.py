"""The decisions of a duel, and their legal options."""

from solo.rules.decisions import READY, Ask, Decision, Option, Outcome, Verb, mercy_decision
from solo.rules.duel.rolling import next_to_pick
from solo.rules.duel.state import Duel, Phase, Seat
from solo.rules.fighter import Fate
from solo.rules.harm import morale_decision
from solo.rules.moves import Move

MOVES = {move: Option(Verb.MOVE, detail=move) for move in Move}
_ON_AN_EIGHT = tuple(
    MOVES[move]
    for move in (Move.FLURRY, Move.THRUST, Move.SLASH, Move.FEINT, Move.PARRY, Move.DEFEND)
)


def pending(duel: Duel) -> Decision | Outcome:
    match duel.phase:
        case Phase.READY:
            return READY
        case Phase.PICK:
            return _pick(duel)
        case Phase.DECLARE:
            return _declaration(duel)
        case Phase.BLOWS:
            return morale_decision(duel.fighters[duel.blows[0].target], duel.blows[0])
        case Phase.MERCY:
            return mercy_decision(duel.fates.index(Fate.STANDING), duel.judging[0])
    assert duel.outcome is not None
    return duel.outcome


def may_yield(duel: Duel, seat: Seat) -> bool:
    return duel.house.yielding and not seat.forced and not duel.fighters[seat.who].beast


def _pick(duel: Duel) -> Decision:
    index = next_to_pick(duel)
    assert index is not None
    seat = duel.seats[index]
    options = tuple([MOVES[move] for move in dict.fromkeys(seat.hand)])
    if may_yield(duel, seat):
        options += (MOVES[Move.SURRENDER],)
    return Decision(seat.who, Ask.DISCARD if seat.forced else Ask.PLAY, options, seat.foe)


def _declaration(duel: Duel) -> Decision:
    undecided = [seat for seat in duel.seats if seat.move is None]
    seat = min(undecided, key=lambda seat: seat.rolled is Move.EIGHT)  # an 8 chooses last (D5)
    if seat.rolled is Move.WITHDRAW:
        options = (MOVES[Move.STAY], *_ways_out(duel, seat))
        return Decision(seat.who, Ask.WITHDRAW, options, seat.foe)
    if seat.rolled is Move.EIGHT:
        options = (*_ON_AN_EIGHT, *_aimed_blows(duel, seat), *_ways_out(duel, seat))
        return Decision(seat.who, Ask.EIGHT, options, seat.foe)
    assert seat.rolled is not None
    return Decision(seat.who, Ask.YIELD, (MOVES[seat.rolled], MOVES[Move.SURRENDER]), seat.foe)


def _ways_out(duel: Duel, seat: Seat) -> tuple[Option, ...]:
    flight = (MOVES[Move.FLEE],) if duel.terms.flight else ()
    return flight if duel.fighters[seat.who].beast else (*flight, MOVES[Move.SURRENDER])


def _aimed_blows(duel: Duel, seat: Seat) -> tuple[Option, ...]:
    if not duel.has_sections(seat.foe):
        return ()
    limbs = (Verb.AIM_ARM, Verb.AIM_LEG) if len(duel.good_arms(seat.foe)) > 1 else (Verb.AIM_LEG,)
    return tuple(Option(limb, detail=Move.FLURRY) for limb in limbs)
