"""How a duel ends: falls, flight, surrender and mercy (D6, D9, M5)."""

from solo.rules.decisions import Outcome, Reason, Verb
from solo.rules.dice import Dice
from solo.rules.duel.events import Shamed
from solo.rules.duel.state import Duel, Phase, Seat
from solo.rules.events import Ended, Event, Fell, Fled, Surrendered
from solo.rules.fighter import Fate
from solo.rules.harm import judge
from solo.rules.moves import LEAVING, Move

_REASONS: dict[Fate, Reason] = {Fate.FLED: "flight", Fate.SURRENDERED: "surrender"}


def fall(duel: Duel, who: int, by: int, events: list[Event]) -> Duel:
    events.append(Fell(who, by))
    return duel.with_fate(who, Fate.FALLEN)


def end_turn(duel: Duel, dice: Dice, events: list[Event]) -> Duel:
    for seat in duel.seats:
        if seat.move in LEAVING and duel.fates[seat.who] is Fate.STANDING:
            duel = _withdraw(duel, seat, dice, events)
    seats = tuple(
        seat._replace(move=None)
        for seat in duel.seats
        if duel.fates[seat.who] is duel.fates[seat.foe] is Fate.STANDING
    )
    if seats:
        return duel._replace(phase=Phase.READY, seats=seats)
    outcome = _outcome(duel)
    beaten = [
        who
        for who, fate in enumerate(duel.fates)
        if outcome.winner not in (None, duel.side(who))
        and (
            fate is Fate.FALLEN or (fate is Fate.SURRENDERED and duel.terms.quarter == "no_quarter")
        )
    ]
    duel = duel._replace(phase=Phase.MERCY, seats=(), judging=tuple(beaten), outcome=outcome)
    if beaten and outcome.winner == 1 and duel.terms.verdict:
        return show_mercy(duel, duel.terms.verdict, events)
    return _close(duel, events)


def _withdraw(duel: Duel, seat: Seat, dice: Dice, events: list[Event]) -> Duel:
    fighter, fled = duel.fighters[seat.who], seat.move is Move.FLEE
    morale = fighter.morale.shamed(dice, seat.who)
    events.append(Fled(seat.who) if fled else Surrendered(seat.who, seat.foe, duel.terms.quarter))
    events.append(Shamed(seat.who, fighter.morale, morale))
    duel = duel.with_fighter(seat.who, fighter._replace(morale=morale))
    return duel.with_fate(seat.who, Fate.FLED if fled else Fate.SURRENDERED)


def _outcome(duel: Duel) -> Outcome:
    last_foe = duel.fates[duel.seats[-1].who]
    if duel.fates[0] is Fate.STANDING:
        return Outcome(0, _REASONS.get(last_foe, "defeat"), duel.turn, duel.fates)
    if Fate.STANDING in duel.fates:
        return Outcome(1, _REASONS.get(duel.fates[0], "defeat"), duel.turn, duel.fates)
    reason: Reason = "both_fell" if duel.fates[0] is Fate.FALLEN else "both_withdrew"
    return Outcome(None, reason, duel.turn, duel.fates)


def show_mercy(duel: Duel, verdict: Verb, events: list[Event]) -> Duel:
    who = duel.judging[0]
    fighter, fate, event = judge(duel.fighters[who], who, duel.fates.index(Fate.STANDING), verdict)
    events.append(event)
    duel = duel.with_fighter(who, fighter).with_fate(who, fate)
    return _close(duel._replace(judging=duel.judging[1:]), events)


def _close(duel: Duel, events: list[Event]) -> Duel:
    if duel.judging:
        return duel
    assert duel.outcome is not None
    outcome = duel.outcome._replace(fates=duel.fates)
    events.append(Ended(outcome))
    return duel._replace(phase=Phase.OVER, outcome=outcome)
