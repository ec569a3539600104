"""Playing a phrase against a known temperament, with its tells weighed by Bayes' rule."""

from functools import lru_cache
from typing import NamedTuple

from solo.ai.duel.duellist import Duellist
from solo.ai.duel.lookahead import Hand, Lookahead, Mix, Payoffs, Position
from solo.ai.duel.matchup import Matchup
from solo.rules.moves import Move


class Candour(NamedTuple):
    """A fighter's two percentages for tells."""

    true: int
    bluff: int

    def shows(self, tell: Move, pick: Move, hand: Hand) -> float:
        """The chance of this tell from one who has picked that die (H2)."""
        others = len(hand) - hand.count(pick)
        if not others:
            return float(tell is pick)
        true, bluff = self.true / 100, self.bluff / 100
        honest = true * (tell is pick) + (1 - true) * hand.count(tell) / len(hand)
        return (1 - bluff) * honest + bluff * (tell is not pick) * hand.count(tell) / others

    def joint(self, tell: Move, mix: Mix, hand: Hand) -> Mix:
        """For each die, the chance that it is picked and this tell is shown."""
        return {pick: share * self.shows(tell, pick, hand) for pick, share in mix.items()}


def expectations(payoffs: Payoffs, mix: Mix) -> dict[Move, float]:
    return {
        die: sum([mix[met] * payoff for met, payoff in row.items()]) for die, row in payoffs.items()
    }


class Reading(Lookahead):
    def __init__(
        self, matchup: Matchup, phrases: bool, foe: Duellist, candour: Candour | None
    ) -> None:
        super().__init__(matchup, phrases)
        self.foe, self.candour = foe, candour

    def foes_eight(self, mine: Move) -> list[Move]:
        answer = self.foe.answer(Move.STAY if mine is Move.WITHDRAW else mine)
        return [answer] if answer else super().foes_eight(mine)

    def value(self, position: Position) -> float:
        mix = self.foe.mix(self.matchup.reversed, position.reversed)
        margins, hand = self.payoffs(position, self.margin, mix), position.theirs
        cases = [mix]
        if self.candour and not position.their_forced:
            cases = [self.candour.joint(tell, mix, hand) for tell in dict.fromkeys(hand)]
        return sum(max(expectations(margins, case).values()) for case in cases)


reading = lru_cache(maxsize=256)(Reading)
