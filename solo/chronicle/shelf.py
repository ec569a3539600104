"""The folder of saves, and their names."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from solo.chronicle.savefile import SaveFile
from solo.errors import SaveError, UsageError, suggest
from solo.packs.home import BUILT_IN, IN_A_CHECKOUT
from solo.typed import MAX_NAME

SUFFIX = ".barsoom"
_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f-\x9f]|^[. ]|[. ]$')
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
_MAX_BYTES = 230


class Listing(NamedTuple):
    name: str
    summary: str
    playable: bool


def saves_folder(given: str | None) -> Path:
    if chosen := given or os.environ.get("BARSOOM_SAVES"):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111  (Path's own raises on ~nobody)
    if IN_A_CHECKOUT:
        return BUILT_IN.parent / "saves"
    from platformdirs import user_data_path

    return user_data_path("barsoom") / "saves"


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, name: str) -> Path:
        name = name.removesuffix(SUFFIX)
        if not name or _FORBIDDEN.search(name) or _RESERVED.fullmatch(name):
            raise UsageError(
                f"{name[:80]!r} cannot name a save. A name is not a path: it has none of / \\ : "
                '* ? " < > |, no dot or space at either end, and is not a device such as NUL.'
            )
        try:
            size = len(os.fsencode(name))
        except UnicodeEncodeError as error:
            raise UsageError(
                "This system's locale cannot spell that save's name. Use plain letters."
            ) from error
        if len(name) > MAX_NAME or size > _MAX_BYTES:
            raise UsageError(
                f"A save's name can have at most {MAX_NAME} characters ({_MAX_BYTES} bytes)."
            )
        return self.folder / (name + SUFFIX)

    def has(self, name: str) -> bool:
        return os.path.lexists(self.path(name))

    def existing(self, name: str) -> SaveFile:
        if not self.has(name):
            raise SaveError(
                f"There is no save '{name}' in {self.folder}. {suggest(name, self._names())}"
            )
        return SaveFile(self.path(name))

    def unused(self, stem: str) -> SaveFile:
        stem = _FORBIDDEN.sub("_", stem)[:50]
        name, number = f"{stem}-1", 1
        while self.has(name):
            number += 1
            name = f"{stem}-{number}"
        return SaveFile(self.path(name))

    def _names(self) -> list[str]:
        """Most recently played first."""
        try:
            paths = [path for path in self.folder.glob(f"*{SUFFIX}") if path.is_file()]
            return [path.stem for path in sorted(paths, key=lambda path: -path.stat().st_mtime_ns)]
        except OSError:
            return []

    def listing(self) -> list[Listing]:
        found = []
        for name in self._names():
            try:
                head = SaveFile(self.folder / (name + SUFFIX)).head()
                found.append(Listing(name, head.summary, not head.finished))
            except SaveError as error:
                found.append(Listing(name, str(error), playable=False))
        return found
