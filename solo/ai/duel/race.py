"""The chance of winning from a state of health: a duel seen as a race to wear the foe down."""

from math import exp, sqrt

from solo.ai.duel.lookahead import Hand, Lookahead
from solo.ai.duel.matchup import Clash, Matchup, matchup_at
from solo.rules.decisions import Option
from solo.rules.duel.state import Duel, Seat
from solo.rules.fighter import Fighter
from solo.rules.moves import Move

# Fitted to the exact odds of classic duels: how a lead becomes a chance, and how often both fall.
_STEEPNESS, _BOTH_FALL = 1.15, 1.8
_MOST_EXPONENT = 700.0  # `exp` overflows a little past this
_MEAN_DIE = 3.5
_ARM_HOPE = 0.5  # a disabled arm saves nothing until enough of them are


def strength(fighter: Fighter) -> int:
    """The damage that it will take to fell this fighter."""
    return fighter.hp + fighter.morale.points + int(_MEAN_DIE * fighter.morale.dice)


class Race:
    def __init__(self, duel: Duel, seat: Seat, matchup: Matchup, draw: float) -> None:
        """`draw` is what a draw is worth, against 1 for a win."""
        self._matchup, self._draw = matchup, draw
        self._mine = strength(duel.fighters[seat.who])
        self._theirs = strength(duel.fighters[seat.foe])
        self._other_foe = sum(  # the strength that felling a second foe is likely to cost
            matchup_at(duel, other).price * strength(duel.fighters[other.foe])
            for other in duel.seats
            if other.who == seat.who and other.foe != seat.foe
        )
        self._cost = matchup.price * self._theirs + self._other_foe

    @property
    def prospect(self) -> float:
        return self._prospect(self._mine - self._cost, self._mine + self._cost)

    def worth(self, clash: Clash, edge: float, shortens: bool = False) -> float:
        """The prospect after this clash.

        Blows shorten a duel, which suits whoever leads. That counts when an 8 decides whether
        they are struck at all, but not when the order of the dice only decides how soon.
        """
        dealt, taken, _ = clash
        i_fall, my_loss = taken.toll(self._mine)
        they_fall, their_loss = dealt.toll(self._theirs)
        mine, cost = self._mine - my_loss, self._cost - self._matchup.price * their_loss
        if dealt.maims:
            saving = self._matchup.saving_by_arm * (self._theirs - their_loss)
            cost -= dealt.maims * saving * _ARM_HOPE
        length = mine + cost if shortens else self._mine + self._cost
        fights_on = self._prospect(mine - cost + edge, length)
        felled = self._prospect(mine - self._other_foe, length) if self._other_foe else 1.0
        standing = they_fall * felled + (1 - they_fall) * fights_on
        return (1 - i_fall) * standing + i_fall * they_fall * self._draw

    def best_reply(self, move: Move, lookahead: Lookahead, mine: Hand, theirs: Hand) -> Option:
        """The best use of an 8 against this move, with these dice left to play."""
        worths = {
            option: self.worth(clash, lookahead.edge_after(clash, mine, theirs), shortens=True)
            for option, clash in self._matchup.replies(move).items()
        }
        return max(worths, key=worths.__getitem__)

    def _prospect(self, lead: float, length: float) -> float:
        spread = sqrt(length)
        behind = -_STEEPNESS * lead / spread
        ahead = 1 / (1 + exp(behind)) if behind < _MOST_EXPONENT else 0.0
        both_fall = _BOTH_FALL * ahead * (1 - ahead) / spread
        return ahead + both_fall * (self._draw - 0.5)
