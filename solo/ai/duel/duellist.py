"""What every way of duelling has in common: picking a die, using an 8, and leaving."""

from abc import ABC, abstractmethod
from collections.abc import Hashable

from solo.ai.duel.habits import Habits
from solo.ai.duel.lookahead import Mix, Position, position_at
from solo.ai.duel.matchup import Matchup, matchup_at
from solo.rules.decisions import Ask, Decision, Option
from solo.rules.dice import Stream
from solo.rules.duel.choices import MOVES
from solo.rules.duel.state import Duel, Seat
from solo.rules.moves import LEAVING, Move

EXITS = (Move.WITHDRAW, Move.EIGHT)  # the dice on which one may leave


class Duellist(ABC):
    @abstractmethod
    def mix(self, matchup: Matchup, position: Position, foes_habits: Habits = ()) -> Mix:
        """How likely it is to play each of its dice."""

    @abstractmethod
    def use_eight(self, duel: Duel, seat: Seat, foe: Seat) -> Option: ...

    @abstractmethod
    def outlook(self, duel: Duel, who: int) -> Hashable:
        """See `Foreseeable`."""

    def answer(self, move: Move) -> Move | None:
        """What it always makes of an 8 against this move. None if it works that out each time."""
        return None

    def ways_out(self, duel: Duel, who: int) -> tuple[Move, ...]:
        """Flight, surrender or both, if it has had enough."""
        return ()

    def pick(self, duel: Duel, seat: Seat, foe: Seat, mind: Stream) -> Move:
        mix = self.mix(matchup_at(duel, seat), position_at(seat, foe), foe.habits)
        dice = [die for die, share in mix.items() if share]
        return mind.weighted(dice, [mix[die] for die in dice])

    def choose(self, duel: Duel, decision: Decision, mind: Stream) -> Option:
        seat, foe = duel.facing(decision.who, decision.about)
        ways = () if foe.move in LEAVING else self.ways_out(duel, seat.who)
        if ways and (leaving := _make_for(ways, decision)):
            return leaving
        if decision.ask is Ask.EIGHT:
            return self.use_eight(duel, seat, foe)
        if decision.ask in (Ask.PLAY, Ask.DISCARD) and len(set(seat.hand)) > 1:
            return MOVES[self.pick(duel, seat, foe, mind)]
        return decision.options[0]


def may_surrender(duel: Duel, who: int) -> bool:
    """Whether there is any sense in it: the terms give quarter, and some foe is no beast."""
    foes = (duel.fighters[seat.foe] for seat in duel.seats if seat.who == who)
    return duel.terms.quarter != "no_quarter" and not all(foe.beast for foe in foes)


def _make_for(ways: tuple[Move, ...], decision: Decision) -> Option | None:
    """The option that leaves by the first of these ways, or brings it nearest."""
    if decision.ask is Ask.DISCARD:
        return next((option for option in decision.options if option.detail not in EXITS), None)
    wanted = [
        move for way in ways for move in ((way, *EXITS) if decision.ask is Ask.PLAY else (way,))
    ]
    return next((MOVES[move] for move in wanted if MOVES[move] in decision.options), None)
