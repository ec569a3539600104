"""The one protocol that every kind of fight follows: `pending`, then `step`."""

from solo.rules.decisions import Ask, Decision, Option, Outcome
from solo.rules.dice import Dice
from solo.rules.duel import choices as duel_choices
from solo.rules.duel import turn as duel_turn
from solo.rules.duel.state import Duel, Phase
from solo.rules.events import Event
from solo.rules.melee import round as melee_round
from solo.rules.melee.state import Melee

Fight = Duel | Melee


class IllegalChoice(ValueError):
    pass


def pending(fight: Fight) -> Decision | Outcome:
    return duel_choices.pending(fight) if isinstance(fight, Duel) else melee_round.pending(fight)


def step(
    fight: Fight, choice: Option, dice: Dice, decision: Decision | None = None
) -> tuple[Fight, list[Event]]:
    """The next state and what happened. Pass `decision` if `pending` was just called."""
    asked = decision or pending(fight)
    if isinstance(asked, Outcome) or choice not in asked.options:
        raise IllegalChoice(choice)
    events: list[Event] = []
    if isinstance(fight, Duel):
        return duel_turn.advance(fight, asked, choice, dice, events), events
    return melee_round.advance(fight, asked, choice, dice, events), events


def view(fight: Fight, who: int) -> Fight:
    """The fight as one fighter knows it: without the other side's secret picks and orders."""
    side = fight.side(who)
    if isinstance(fight, Melee):
        ours = fight.orders[side]
        asks = tuple(
            _unaimed(ask) if ask.who is not None and fight.side(ask.who) != side else ask
            for ask in fight.asks
        )
        return fight._replace(orders=((), ours) if side else (ours, ()), asks=asks)
    if fight.phase is not Phase.PICK:
        return fight
    seats = [
        seat if fight.side(seat.who) == side else seat._replace(pick=None) for seat in fight.seats
    ]
    return fight._replace(seats=tuple(seats))


def _unaimed(decision: Decision) -> Decision:
    """The question about an off hand names the main hand's target, which is still secret."""
    return decision._replace(about=None) if decision.ask is Ask.OFFHAND else decision


def forget_picks(fight: Fight) -> Fight:
    """Have the duellists pick again, so that taking back a move does not reveal the foe's."""
    if isinstance(fight, Melee) or fight.phase is not Phase.PICK:
        return fight
    return fight._replace(seats=tuple(seat._replace(pick=None, tell=None) for seat in fight.seats))
