"""What the command line said. Content is read only when a game needs it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from solo.chronicle.shelf import Shelf
from solo.play.settings import Settings

if TYPE_CHECKING:
    from solo.packs.library import Library

MAIN_STORY = "main"


def open_library(packs: Sequence[Path]) -> "Library":
    if packs:
        from solo.checking.packs import checked_library

        return checked_library(packs)
    from solo.packs.cache import built_in_library

    return built_in_library()


@dataclass
class Launch:
    shelf: Shelf
    settings: Settings
    seed: str | None = None
    packs: Sequence[Path] = ()
    switches: dict[str, bool] = field(default_factory=dict)
    save: str | None = None
    ironman: bool = False
    manual_dice: bool = False
    auto: bool = False
    bars: bool = False

    @cached_property
    def library(self) -> "Library":
        return open_library(self.packs)

    def campaign(self, typed: str | None) -> str:
        """The id of the campaign asked for. Any packs are checked now, before a question is put."""
        if not (typed or self.packs):
            return MAIN_STORY
        from solo.packs.library import find_id

        return find_id(self.library.campaigns, typed or MAIN_STORY, "campaign")
