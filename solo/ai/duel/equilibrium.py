"""The phrase solved as a game: the mix of dice that no foe can take advantage of."""

from functools import cache, lru_cache

from solo.ai.duel.lookahead import Lookahead, Mix, Payoffs, Position
from solo.ai.duel.matchup import Matchup
from solo.ai.duel.matrix_game import solve


class Equilibrium(Lookahead):
    def value(self, position: Position) -> float:
        return _solved(self, _in_order(position))[0]

    def mix(self, position: Position) -> Mix:
        return _solved(self, _in_order(position))[1]

    def margins(self, position: Position) -> Payoffs:
        return self.payoffs(position, self.margin)


equilibrium = cache(Equilibrium)


def phrase_game(matchup: Matchup) -> Equilibrium:
    return equilibrium(matchup, True)


def _in_order(position: Position) -> Position:
    mine, theirs, my_forced, their_forced = position
    return Position(tuple(sorted(mine)), tuple(sorted(theirs)), my_forced, their_forced)


@lru_cache(maxsize=1 << 16)
def _solved(game: Equilibrium, position: Position) -> tuple[float, Mix]:
    margins = game.margins(position)
    value, shares = solve([list(row.values()) for row in margins.values()])
    return value, dict(zip(margins, shares, strict=True))
