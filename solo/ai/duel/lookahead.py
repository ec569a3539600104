"""What the rest of a phrase is worth, in hit points gained on the foe."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from solo.ai.duel.effects import rolls
from solo.ai.duel.matchup import Clash, Forced, Matchup
from solo.rules.duel.state import Seat
from solo.rules.moves import Move

Hand = tuple[Move, ...]
Mix = dict[Move, float]  # the chance of playing each die
Payoffs = dict[Move, dict[Move, float]]  # by my die, then the foe's
Worth = Callable[[Clash, float], float]  # of a clash, given the edge that will follow it

# A forced turn costs less at the start of a phrase, as it takes the worst of three dice.
_CARRIED_INTO_A_PHRASE = 0.6
_LATER = 0.99  # of two equal gains take the sooner, since the duel may not last
_HP_LEFT_TO_SAVE_ON = 8  # a guess at the foe's hit points after an arm is disabled


class Position(NamedTuple):
    mine: Hand
    theirs: Hand
    my_forced: Forced = None
    their_forced: Forced = None

    @property
    def reversed(self) -> "Position":
        return Position(self.theirs, self.mine, self.their_forced, self.my_forced)


def position_at(seat: Seat, foe: Seat) -> Position:
    return Position(seat.hand, foe.hand, seat.forced, foe.forced)


@cache
def plays(hand: Hand) -> tuple[tuple[Move, Hand], ...]:
    """Each different die, and the hand that playing it leaves."""
    return tuple(
        (die, hand[:n] + hand[n + 1 :]) for n, die in enumerate(hand) if die not in hand[:n]
    )


class Lookahead(ABC):
    """Subclasses say how the two sides choose their dice."""

    def __init__(self, matchup: Matchup, phrases: bool) -> None:
        self.matchup = matchup
        self._carried = _CARRIED_INTO_A_PHRASE if phrases else 1.0
        self._edges: dict[tuple[Hand, Hand, Forced, Forced], float] = {}
        self._meetings: dict[tuple[Move, Move], list[Clash]] = {}

    @abstractmethod
    def value(self, position: Position) -> float:
        """The edge in a position with dice still to play."""

    def foes_eight(self, mine: Move) -> list[Move]:
        """What the foe might make of an 8 against this move. He will take the worst for me."""
        return [Move(option.detail) for option in self.matchup.reversed.replies(mine)]

    def margin(self, clash: Clash, edge: float) -> float:
        """The worth of a clash when hit points are too many to count."""
        dealt, matchup = clash.dealt, self.matchup
        arm = dealt.maims and dealt.maims * matchup.saving_by_arm * _HP_LEFT_TO_SAVE_ON
        return _LATER * edge + matchup.price * dealt.damage + arm - clash.taken.damage

    def payoffs(self, position: Position, worth: Worth, against: Mix | None = None) -> Payoffs:
        """Every pair of dice, or only those in which the foe's die is in the mix given."""
        mine, theirs, my_forced, their_forced = position
        met = [play for play in plays(theirs) if against is None or against.get(play[0])]
        return {
            die: {
                other: self._payoff(my_forced or die, their_forced or other, rest, left, worth)
                for other, left in met
            }
            for die, rest in plays(mine)
        }

    def edge_after(self, clash: Clash, mine: Hand, theirs: Hand) -> float:
        total = 0.0
        for chance, my_forced, their_forced in clash.sequels:
            key = mine, theirs, my_forced, their_forced
            if (edge := self._edges.get(key)) is None:
                edge = self.value(Position(*key)) if mine else self._carry(my_forced, their_forced)
                self._edges[key] = edge
            total += chance * edge
        return total

    def _payoff(self, move: Move, met_by: Move, mine: Hand, theirs: Hand, worth: Worth) -> float:
        clashes = self._meetings.get((move, met_by)) or self._meet(move, met_by)
        if len(clashes) == 1:
            return worth(clashes[0], self.edge_after(clashes[0], mine, theirs))
        worths = [worth(clash, self.edge_after(clash, mine, theirs)) for clash in clashes]
        return max(worths) if move is Move.EIGHT else min(worths)

    def _meet(self, move: Move, met_by: Move) -> list[Clash]:
        """The clashes that two moves may come to. There is a choice only with an 8."""
        if move is met_by is Move.EIGHT:  # both are rolled afresh, which favours neither
            clashes = [self.matchup.clash(Move.STAY, Move.STAY)]
        elif move is Move.EIGHT:
            clashes = list(self.matchup.replies(met_by).values())
        else:
            answers = self.foes_eight(move) if met_by is Move.EIGHT else [met_by]
            clashes = [self.matchup.clash(move, answer) for answer in answers]
        self._meetings[move, met_by] = clashes
        return clashes

    def _carry(self, my_forced: Forced, their_forced: Forced) -> float:
        """What it is worth to go on to dice not yet rolled with a move already forced."""
        if my_forced is their_forced is None:
            return 0.0
        ours = {my_forced: 1.0} if my_forced else rolls(self.matchup.mine)
        theirs = {their_forced: 1.0} if their_forced else rolls(self.matchup.theirs)
        return self._carried * sum(
            p * q * self._one_turn(move, met_by)
            for move, p in ours.items()
            for met_by, q in theirs.items()
        )

    def _one_turn(self, move: Move, met_by: Move) -> float:
        margins = [self.margin(clash, 0.0) for clash in self._meet(move, met_by)]
        return max(margins) if move is Move.EIGHT else min(margins)
