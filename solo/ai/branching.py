"""Every way that the dice could fall, found by running the real code once for each."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from itertools import product
from typing import TypeVar

from solo.rules.dice import Stream

T = TypeVar("T")
Result = TypeVar("Result", bound=Hashable)


class Uncountable(Exception):
    """Chance was used in a way that has too many branches to follow."""


class Branching(Stream):
    """Dice, or a mind, that go down a different branch on each run."""

    def __init__(self) -> None:
        self._path: list[list[int]] = []  # at each fork: the branch taken, and how many there are
        self._depth = 0
        self.likelihood = 1.0

    def next_run(self) -> bool:
        """Turn over like an odometer. False when every branch has been followed."""
        self._depth, self.likelihood = 0, 1.0
        while self._path and self._path[-1][0] + 1 == self._path[-1][1]:
            self._path.pop()
        if self._path:
            self._path[-1][0] += 1
        return bool(self._path)

    def _fork(self, branches: int) -> int:
        if self._depth == len(self._path):
            self._path.append([0, branches])
        self._depth += 1
        return self._path[self._depth - 1][0]

    def below(self, limit: int) -> int:
        self.likelihood /= limit
        return self._fork(limit)

    def random(self) -> float:
        raise Uncountable

    def chance(self, probability: float) -> bool:
        return self.weighted((True, False), (probability, 1 - probability))

    def weighted(self, items: Sequence[T], weights: Sequence[float]) -> T:
        possible = [index for index, weight in enumerate(weights) if weight > 0]
        index = possible[self._fork(len(possible))]
        self.likelihood *= weights[index] / sum(weights)
        return items[index]

    def opposed(
        self, sides: int, label: str, pair: tuple[int, int], void: Callable[[int, int], bool]
    ) -> tuple[int, int]:
        faces = range(1, sides + 1)
        return self.choice([(a, b) for a in faces for b in faces if not void(a, b)])

    def several(self, count: int, sides: int, label: str, who: int | None) -> tuple[int, ...]:
        if label == "damage":  # only the total matters, so one throw stands for each total
            return self.weighted(*_throws_by_total(count, sides))
        return super().several(count, sides, label, who)


@cache
def _throws_by_total(count: int, sides: int) -> tuple[list[tuple[int, ...]], list[int]]:
    throws: dict[int, tuple[int, ...]] = {0: ()}
    ways = Counter({0: 1})
    for _ in range(count):
        longer, more = {}, Counter[int]()
        for total, face in product(throws, range(1, sides + 1)):
            longer[total + face] = (*throws[total], face)
            more[total + face] += ways[total]
        throws, ways = longer, more
    return list(throws.values()), [ways[total] for total in throws]


def chances(run: Callable[[Branching], Result]) -> dict[Result, float]:
    """Each result that `run` can give, and how likely it is."""
    found: defaultdict[Result, float] = defaultdict(float)
    dice = Branching()
    while True:
        result = run(dice)
        found[result] += dice.likelihood
        if not dice.next_run():
            return dict(found)
