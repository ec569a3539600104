"""The narrator's memory of which lines it has used."""

from dataclasses import dataclass, field


@dataclass
class Freshness:
    """When each line was last used. Lines are known by a checksum, so that this can be saved."""

    last_used: dict[int, int] = field(default_factory=dict)
    clock: int = 0
    unsaved: dict[int, int] = field(default_factory=dict)

    def copy(self) -> "Freshness":
        return Freshness(self.last_used.copy(), self.clock, self.unsaved.copy())

    def use(self, key: int) -> None:
        self.clock += 1
        self.last_used[key] = self.unsaved[key] = self.clock
