"""The rules picked for one telling, so that the next can keep them all but one."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple
from zlib import crc32

from solo.packs.grammars import Line


class Slot(NamedTuple):
    """Where a rule is picked: "the second `fall` of the story, and the first `wound` in that"."""

    line: str  # such as "fall 2"
    symbol: str


class Pick(NamedTuple):
    slot: Slot
    key: int  # the rule's checksum
    rule: Line


@dataclass
class Said:
    """One line of the story, still in markers, and the rules that went into it."""

    name: str
    picks: list[Pick] = field(default_factory=list)
    marked: str = ""


class Wording:
    def __init__(
        self,
        start: int,
        kept: Mapping[Slot, int],
        struck: Mapping[Slot, set[int]],
        cut: frozenset[str],
    ) -> None:
        """Each slot takes its `kept` rule if that still fits, and else one that is not `struck`."""
        self.kept, self.struck, self._start = kept, struck, start
        self.cut = cut  # lines, by name, that are to go unsaid
        self.lines: list[Said] = []
        self._times_asked: Counter[str] = Counter()

    def begin_line(self, symbol: str) -> int:
        """The line's own place in the stream, where no change to an earlier line can move it."""
        self._times_asked[symbol] += 1
        self.lines.append(Said(f"{symbol} {self._times_asked[symbol]}"))
        return self._start + crc32(self.lines[-1].name.encode())

    def slot_for(self, symbol: str) -> Slot:
        line = self.lines[-1]
        self._times_asked[asked := f"{line.name} {symbol}"] += 1
        return Slot(line.name, f"{symbol} {self._times_asked[asked]}")

    @property
    def picks(self) -> dict[Slot, int]:
        return {pick.slot: pick.key for line in self.lines for pick in line.picks}
