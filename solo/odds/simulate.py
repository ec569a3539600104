"""Odds estimated by fighting many times."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from math import sqrt

from solo.ai.policy import Policy
from solo.ai.table import fight_out
from solo.odds.parallel import parallel_map
from solo.odds.result import Odds
from solo.rules.dice import Stream
from solo.rules.duel.state import Duel
from solo.rules.engine import Fight

Deal = Callable[[int], Fight]
Wins = Counter[int | None]  # by side; None for a draw
_CHUNKS, _LEAST_CHUNK, _MOST_CHUNK = 100, 10, 500
_Z_95 = 1.96


def simulate(
    deal: Deal,
    policies: Mapping[str, Policy],
    seed: int | str,
    fights: int,
    workers: int | None = None,
    progress: Callable[[int], None] | None = None,
) -> Odds:
    """Each fight has a seed of its own, so the result does not depend on who fought which."""
    if fights < 1:
        raise ValueError("an estimate needs at least one fight")
    size = min(max(fights // _CHUNKS, _LEAST_CHUNK), _MOST_CHUNK)
    chunks = [range(first, min(first + size, fights)) for first in range(0, fights, size)]
    wins: Wins = Counter()
    turns = 0
    for won, lasted in parallel_map(partial(_fight_all, deal, policies, seed), chunks, workers):
        wins += won
        turns += lasted
        if progress:
            progress(wins.total())
    a, b, draw = (wins[side] / fights for side in (0, 1, None))
    margin = max(_margin(wins[side], fights) for side in (0, 1, None))
    return Odds(a, b, draw, turns / fights, False, fights, margin)


def derived_seed(seed: int | str, number: int) -> int:
    return Stream(seed, "fights", number).below(1 << 53)


def _fight_all(
    deal: Deal, policies: Mapping[str, Policy], seed: int | str, numbers: range
) -> tuple[Wins, int]:
    wins: Wins = Counter()
    turns = 0
    for number in numbers:
        own = derived_seed(seed, number)
        start = deal(own)
        dice, mind = Stream(own, "simulated dice"), Stream(own, "simulated minds")
        outcome = fight_out(start, policies, dice, mind).outcome
        wins[outcome.winner] += 1
        turns += outcome.turns - (start.turn if isinstance(start, Duel) else start.round)
    return wins, turns


def _margin(count: int, fights: int) -> float:
    """Agresti and Coull's interval, which does not shrink to nothing at 0% or 100%."""
    padded = fights + _Z_95**2
    share = (count + _Z_95**2 / 2) / padded
    return _Z_95 * sqrt(share * (1 - share) / padded)
