"""The narrator's memory of which lines it has used."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import filterfalse


@dataclass
class Freshness:
    """When each line was last used. Lines are known by a checksum, so that this can be saved."""

    last_used: dict[int, int] = field(default_factory=dict)
    clock: int = 0
    unsaved: dict[int, int] = field(default_factory=dict)

    def copy(self) -> "Freshness":
        return Freshness(self.last_used.copy(), self.clock, self.unsaved.copy())

    def unused(self, keys: Iterable[int]) -> list[int]:
        return list(filterfalse(self.last_used.__contains__, keys))

    def longest_unused(self, keys: Collection[int], share: float) -> list[int]:
        used = sorted(filter(self.last_used.__contains__, keys), key=self.last_used.__getitem__)
        return (self.unused(keys) + used)[: 1 + int(len(keys) * share)]

    def age(self, key: int) -> int | None:
        """In picks: 1 for the last line used."""
        return self.clock + 1 - self.last_used[key] if key in self.last_used else None

    def has_rested(self, key: int, picks: int) -> bool:
        return self.last_used.get(key, -picks) <= self.clock - picks

    def use(self, key: int) -> None:
        self.clock += 1
        self.last_used[key] = self.unsaved[key] = self.clock
