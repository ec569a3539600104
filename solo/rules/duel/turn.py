"""One turn of a duel, from the roll to the last wound."""

from solo.rules.decisions import Decision, Option, Verb
from solo.rules.dice import Dice
from solo.rules.duel import ending, rolling
from solo.rules.duel.choices import may_yield
from solo.rules.duel.events import ArmDisabled, Exchanged, Staggered, TurnBegan
from solo.rules.duel.exchange import LEGS, TELLING_BLOW, strike
from solo.rules.duel.state import Duel, Phase, Seat
from solo.rules.events import Event, Wounded
from solo.rules.fighter import Fate
from solo.rules.harm import can_resist, roll_morale, suffer
from solo.rules.moves import LEAVING, Move


def advance(
    duel: Duel, decision: Decision, choice: Option, dice: Dice, events: list[Event]
) -> Duel:
    match duel.phase:
        case Phase.READY:
            return _begin_turn(duel, dice, events)
        case Phase.PICK:
            index = duel.seat_index(decision.who, decision.about)
            return _reveal(
                rolling.pick(duel, index, Move(choice.detail), dice, events), dice, events
            )
        case Phase.DECLARE:
            index = duel.seat_index(decision.who, decision.about)
            aim = None if choice.verb is Verb.MOVE else choice.verb
            seat = duel.seats[index]._replace(move=Move(choice.detail), aim=aim)
            return _exchange(duel.with_seat(index, seat), dice, events)
        case Phase.BLOWS if choice.verb is Verb.ROLL:
            who = duel.blows[0].target
            fighter, rolled = roll_morale(duel.fighters[who], who, dice)
            events.append(rolled)
            return duel.with_fighter(who, fighter)
        case Phase.BLOWS:
            return _land_blows(_land(duel, choice.amount, events), dice, events)
    return ending.show_mercy(duel, choice.verb, events)


def _begin_turn(duel: Duel, dice: Dice, events: list[Event]) -> Duel:
    events.append(TurnBegan(duel.turn + 1))
    if duel.house.phrases:
        dealt = tuple([rolling.deal(duel, seat, dice, events) for seat in duel.seats])
        return duel._replace(turn=duel.turn + 1, phase=Phase.PICK, seats=dealt)
    seats: list[Seat] = []
    for one, other in _pairings(duel):
        moves = rolling.roll_pairing(duel, one, other, dice)
        seats += one._replace(rolled=moves[0]), other._replace(rolled=moves[1])
    return _show(duel._replace(turn=duel.turn + 1), seats, dice, events)


def _pairings(duel: Duel) -> "zip[tuple[Seat, Seat]]":
    return zip(duel.seats[::2], duel.seats[1::2], strict=True)


def _reveal(duel: Duel, dice: Dice, events: list[Event]) -> Duel:
    if any(seat.pick is None for seat in duel.seats):
        return duel
    seats = [seat for pair in _pairings(duel) for seat in rolling.reveal(duel, *pair, dice, events)]
    return _show(duel, seats, dice, events)


def _show(duel: Duel, seats: list[Seat], dice: Dice, events: list[Event]) -> Duel:
    """The moves are on the table. Those that leave no choice are settled at once."""

    def settled(seat: Seat) -> Seat:
        undecided = seat.rolled in (Move.WITHDRAW, Move.EIGHT)
        if undecided or (not duel.house.phrases and may_yield(duel, seat)):
            return seat
        return seat._replace(move=seat.rolled)

    duel = duel._replace(phase=Phase.DECLARE, seats=tuple(map(settled, seats)))
    return _exchange(duel, dice, events)


def _exchange(duel: Duel, dice: Dice, events: list[Event]) -> Duel:
    if len(duel.seats) > 2:
        duel = _leave_both(duel)
    if any(seat.move is None for seat in duel.seats):
        return duel
    seats, blows = [], []
    for one, other in _pairings(duel):
        first, second = strike(duel, one, other, dice), strike(duel, other, one, dice)
        events.append(Exchanged(first, second))
        blows += [stroke.blow for stroke in (first, second) if stroke.blow]
        for seat, reply in (one, second), (other, first):
            unbalanced, gathered = reply.result == "unbalanced", seat.move is Move.GATHER
            seats.append(
                Seat(
                    seat.who, seat.foe, seat.hand, unbalanced, gathered, seat.habits, move=seat.move
                )
            )
    duel = duel._replace(phase=Phase.BLOWS, seats=tuple(seats), blows=tuple(blows))
    return _land_blows(duel, dice, events)


def _leave_both(duel: Duel) -> Duel:
    """One who fights two and withdraws from either has withdrawn from both (D11)."""
    leaving = next((seat.move for seat in duel.seats[::2] if seat.move in LEAVING), None)
    if leaving is None:
        return duel
    seats = (seat if seat.who else seat._replace(move=leaving) for seat in duel.seats)
    return duel._replace(seats=tuple(seats))


def _land_blows(duel: Duel, dice: Dice, events: list[Event]) -> Duel:
    while duel.blows:
        if can_resist(duel.fighters[duel.blows[0].target], duel.blows[0].damage):
            return duel
        duel = _land(duel, 0, events)
    return ending.end_turn(duel, dice, events)


def _land(duel: Duel, points: int, events: list[Event]) -> Duel:
    blow = duel.blows[0]
    fighter, wound = suffer(duel.fighters[blow.target], blow, points)
    events.append(wound)
    duel = duel.with_fighter(blow.target, fighter)._replace(blows=duel.blows[1:])
    if not wound.after and duel.fates[blow.target] is Fate.STANDING:
        return ending.fall(duel, blow.target, blow.by, events)
    return _cripple(duel, wound, events) if wound.after else duel


def _cripple(duel: Duel, wound: Wounded, events: list[Event]) -> Duel:
    """What a blow does beyond its damage, if morale has not blunted it (H5, H6)."""
    who, by, section = wound.blow.target, wound.blow.by, wound.blow.section
    special = duel.fighters[by].special if wound.blow.means == Move.SPECIAL else None
    if section is not None and wound.taken >= TELLING_BLOW:
        arms = duel.good_arms(who)
        if section in arms and len(arms) > 1:
            events.append(ArmDisabled(who, by, section, len(arms) - 1))
            maimed = [(*lost, section) if n == who else lost for n, lost in enumerate(duel.maimed)]
            duel = duel._replace(maimed=tuple(maimed))
        if section in LEGS:
            return _stagger(duel, Staggered(who, by, "leg"), events)
    if special and special.unbalances and wound.taken:
        return _stagger(duel, Staggered(who, by, "special"), events)
    return duel


def _stagger(duel: Duel, event: Staggered, events: list[Event]) -> Duel:
    index = duel.seat_index(event.who, event.by)
    if duel.seats[index].move in LEAVING:
        return duel
    events.append(event)
    return duel.with_seat(index, duel.seats[index]._replace(unbalanced=True, gathered=False))
