"""Seeded skirmishes against exact figures that were worked out without this engine."""

from math import sqrt
from statistics import fmean, stdev

import pytest

from solo.rules.decisions import Outcome
from solo.rules.dice import Dice, Stream
from solo.rules.engine import Fight, pending, step
from tests.builders import HAMMER, SWORD, fighter, skirmish

FIGHTS = 1_500
SIGMAS = 3.5
# The two sides; the chances that the first wins, the second wins, and neither; the mean rounds.
ROWS = {
    "sword": ([fighter()], [fighter()], (0.454379, 0.454379, 0.091242), 5.916607),
    "hammer": ([fighter(weapon=HAMMER)], [fighter()], (0.571849, 0.318568, 0.109583), 5.412787),
    "two swords": ([fighter(offhand=SWORD)], [fighter()], (0.770223, 0.143165, 0.086612), 4.132071),
    "one against three": (
        [fighter(hp=20, hd=4)],
        [fighter(hp=4, hd=1)] * 3,
        (0.322993, 0.622216, 0.054791),
        4.895284,
    ),
}


def steadily(fight: Fight, dice: Dice) -> Outcome:
    """The first option offered is always the steady one."""
    while not isinstance(asked := pending(fight), Outcome):
        fight, _ = step(fight, asked.options[0], dice, asked)
    return asked


@pytest.mark.parametrize("row", ROWS)
def test_steady_skirmishes_match_the_reference_odds(row):
    first, second, chances, mean_rounds = ROWS[row]
    fight, dice = skirmish(first, second), Stream(row)
    outcomes = [steadily(fight, dice) for _ in range(FIGHTS)]
    for winner, chance in zip((0, 1, None), chances, strict=True):
        share = fmean(outcome.winner == winner for outcome in outcomes)
        assert share == pytest.approx(chance, abs=SIGMAS * sqrt(chance * (1 - chance) / FIGHTS))
    rounds = [outcome.turns for outcome in outcomes]
    assert fmean(rounds) == pytest.approx(mean_rounds, abs=SIGMAS * stdev(rounds) / sqrt(FIGHTS))
