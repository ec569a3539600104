"""A game's record: what was shown, and snapshots of the present and the recent past."""

from dataclasses import dataclass, field
from typing import NamedTuple

from solo.narration.freshness import Freshness

UNDO_DEPTH = 50


class Entry(NamedTuple):
    kind: str
    text: str
    data: str = ""  # JSON: the events behind a passage, or a fight's setting


class Snapshot(NamedTuple):
    number: int
    entries: int  # the length of the journal when it was taken
    state: str  # JSON


@dataclass
class Journal:
    entries: list[Entry] = field(default_factory=list)
    snapshots: list[Snapshot] = field(default_factory=list)
    freshness: Freshness = field(default_factory=Freshness)
    # Entries and snapshots numbered below these are in the save file just as they are here.
    saved_entries: int = 0
    saved_snapshots: int = 0

    def take(self, state: str, decision: bool) -> None:
        """A decision adds a snapshot. Anything else amends the last, so undo passes over it."""
        number = self.snapshots[-1].number + decision if self.snapshots else 0
        self.saved_snapshots = min(self.saved_snapshots, number)
        kept = [each for each in self.snapshots[-UNDO_DEPTH:] if each.number < number]
        self.snapshots = [*kept, Snapshot(number, len(self.entries), state)]

    def rewind(self) -> Snapshot:
        """Drop the last decision and all that it wrote, but never the player's own notes."""
        self.snapshots.pop()
        length = self.snapshots[-1].entries
        self.entries[length:] = [entry for entry in self.entries[length:] if entry.kind == "note"]
        self.saved_entries = min(self.saved_entries, length)
        return self.snapshots[-1]
