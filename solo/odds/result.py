"""The odds of a fight, whether counted exactly or estimated."""

from typing import NamedTuple


class Odds(NamedTuple):
    a: float  # the chance that the first side holds the field
    b: float
    draw: float
    mean_turns: float  # still to come
    exact: bool
    fights: int = 0  # how many an estimate rests on
    margin: float = 0.0  # half the width of an estimate's 95% interval
