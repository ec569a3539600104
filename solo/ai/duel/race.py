"""The chance of winning from a state of health: a duel seen as a race to wear the foe down."""

from math import exp, sqrt

from solo.ai.duel.lookahead import Lookahead
from solo.ai.duel.matchup import Clash, Matchup, matchup_at
from solo.rules.decisions import Option
from solo.rules.duel.state import Duel, Seat
from solo.rules.fighter import Fighter
from solo.rules.moves import Move

# Fitted to the exact odds of classic duels: how a lead becomes a chance, and how often both fall.
_STEEPNESS, _BOTH_FALL = 1.15, 0.9
_DRAW = 0.1  # no victory, but better than falling alone
_MEAN_DIE = 3.5
_ARM_HOPE = 0.8  # a disabled arm saves nothing until enough of them are


def strength(fighter: Fighter) -> int:
    """The damage that it will take to fell this fighter."""
    return fighter.hp + fighter.morale.points + int(_MEAN_DIE * fighter.morale.dice)


def _chance(mine: float, cost: float, edge: float = 0.0) -> float:
    """Of winning with this strength, when felling the foes is likely to cost that much."""
    spread = sqrt(mine + cost)
    ahead = 1 / (1 + exp(max(-40.0, min(40.0, _STEEPNESS * (cost - mine - edge) / spread))))
    return ahead * (1 - _BOTH_FALL * (1 - ahead) / spread)


class Race:
    def __init__(self, duel: Duel, seat: Seat, matchup: Matchup) -> None:
        self._matchup = matchup
        self._mine, self._theirs = (
            strength(duel.fighters[seat.who]),
            strength(duel.fighters[seat.foe]),
        )
        self._other_foe = sum(
            matchup_at(duel, other).price * strength(duel.fighters[other.foe])
            for other in duel.seats
            if other.who == seat.who and other.foe != seat.foe
        )

    @property
    def chance(self) -> float:
        return _chance(self._mine, self._matchup.price * self._theirs + self._other_foe)

    def worth(self, clash: Clash, edge: float) -> float:
        """The chance of winning after this clash."""
        i_fall, my_loss = clash.taken.toll(self._mine)
        they_fall, their_loss = clash.dealt.toll(self._theirs)
        mine, theirs = self._mine - my_loss, self._theirs - their_loss
        price = self._matchup.price
        if clash.dealt.maims:
            price -= clash.dealt.maims * self._matchup.saving_by_arm * _ARM_HOPE
        fights_on = _chance(mine, price * theirs + self._other_foe, edge)
        if not (i_fall or they_fall):
            return fights_on
        felled = _chance(mine, self._other_foe) if self._other_foe else 1.0
        standing = they_fall * felled + (1 - they_fall) * fights_on
        return (1 - i_fall) * standing + i_fall * they_fall * _DRAW


def best_replies(
    duel: Duel, seat: Seat, foe: Seat, lookahead: Lookahead, moves: tuple[Move, ...]
) -> list[Option]:
    """The best use of an 8 against each of these moves."""
    race = Race(duel, seat, lookahead.matchup)

    def best(replies: dict[Option, Clash]) -> Option:
        worths = {
            option: race.worth(clash, lookahead.edge_after(clash, seat.hand, foe.hand))
            for option, clash in replies.items()
        }
        return max(worths, key=worths.__getitem__)

    return [best(lookahead.matchup.replies(move)) for move in moves]
