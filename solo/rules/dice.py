"""Dice have one primitive, a labelled roll. Everything else is built on it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from hashlib import blake2b
from typing import NamedTuple, TypeVar

T = TypeVar("T")

# Rolls that a player must neither see nor be asked to make.
SECRET_LABELS = frozenset({"tell"})
_MASK = (1 << 64) - 1


class Roll(NamedTuple):
    sides: int
    label: str
    who: int | None
    face: int


class Dice(ABC):
    @abstractmethod
    def roll(self, sides: int, label: str, who: int | None = None) -> int:
        """One die. The label says what it is for, and `who` whose it is."""

    def several(self, count: int, sides: int, label: str, who: int | None) -> tuple[int, ...]:
        return tuple([self.roll(sides, label, who) for _ in range(count)])

    def pick(self, items: Sequence[T], label: str, who: int | None = None) -> T:
        return items[self.roll(len(items), label, who) - 1] if len(items) > 1 else items[0]

    def opposed(
        self, sides: int, label: str, pair: tuple[int, int], void: Callable[[int, int], bool]
    ) -> tuple[int, int]:
        """A die each, rolled again for as long as the two faces are void."""
        while True:
            faces = self.roll(sides, label, pair[0]), self.roll(sides, label, pair[1])
            if not void(*faces):
                return faces


class Stream(Dice):
    """Seeded chance whose whole state is a position, so it is the same on every Python.

    Each draw is the SplitMix64 hash of a key and the position.
    """

    def __init__(self, seed: int | str, name: str = "dice", position: int = 0) -> None:
        digest = blake2b(f"{name}:{seed}".encode(errors="replace"), digest_size=8).digest()
        self._key = int.from_bytes(digest, "big")
        self.position = position

    def below(self, limit: int) -> int:
        self.position += 1
        bits = (self._key + self.position * 0x9E3779B97F4A7C15) & _MASK
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & _MASK
        return (bits ^ bits >> 31) * limit >> 64

    def roll(self, sides: int, label: str, who: int | None = None) -> int:
        return self.below(sides) + 1

    def random(self) -> float:
        return self.below(1 << 53) / (1 << 53)

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, items: Sequence[T], weights: Sequence[float]) -> T:
        mark = self.random() * sum(weights)
        for item, weight in zip(items, weights, strict=True):
            mark -= weight
            if mark < 0:
                return item
        return items[-1]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.random())


class OutOfDice(Exception):
    """A scripted roll was needed and none was left."""

    def __init__(self, sides: int, label: str, who: int | None) -> None:
        super().__init__(f"d{sides} needed for {label} by {who}")
        self.sides, self.label, self.who = sides, label, who


class Scripted(Dice):
    """Faces given in advance: by a test, by a writer, or by a player with real dice."""

    def __init__(self, *faces: int) -> None:
        self.left = list(faces)

    def roll(self, sides: int, label: str, who: int | None = None) -> int:
        if not self.left:
            raise OutOfDice(sides, label, who)
        face = self.left.pop(0)
        if not 1 <= face <= sides:
            raise ValueError(f"a d{sides} for {label} cannot show {face}")
        return face


class Recorded(Dice):
    """Keeps a list of the open rolls. Secret ones go unlisted, to dice behind the screen."""

    def __init__(self, in_the_open: Dice, behind_the_screen: Dice) -> None:
        self._open, self._secret = in_the_open, behind_the_screen
        self.rolls: list[Roll] = []

    def roll(self, sides: int, label: str, who: int | None = None) -> int:
        if label in SECRET_LABELS:
            return self._secret.roll(sides, label, who)
        face = self._open.roll(sides, label, who)
        self.rolls.append(Roll(sides, label, who, face))
        return face
