"""Settings that last from game to game. They live beside the saves."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from solo.errors import UsageError, suggest
from solo.typed import one_of


class Setting(NamedTuple):
    values: tuple[str, ...]  # the first is the default
    about: str


SETTINGS = {
    "pace": Setting(("normal", "slow", "fast", "off"), "the wait after each passage of a fight"),
    "dice": Setting(("on", "off"), "the line of dice under each passage"),
    "step": Setting(("off", "on"), "stop before every turn"),
    "tells": Setting(
        ("plain", "prose"), "say outright what a tell seems to mean, or leave it to you"
    ),
    "danger": Setting(("on", "off"), "estimate your chances before each fight of a campaign"),
    "style": Setting(("pulp", "spare"), "the narrator's voice"),
    "gore": Setting(("low", "high"), "how much blood is shown"),
    "rules": Setting(("ask", "heroic", "classic"), "for the title menu's quick fights"),
}


class Settings:
    def __init__(self, folder: Path) -> None:
        self._file = folder / "settings.json"
        self._values = {name: setting.values[0] for name, setting in SETTINGS.items()}
        for name, value in self._kept().items():
            if name in SETTINGS and value in SETTINGS[name].values:
                self._values[name] = str(value)

    def _kept(self) -> dict[str, object]:
        with suppress(OSError, ValueError, TypeError, RecursionError):
            return dict(json.loads(self._file.read_bytes()))
        return {}

    def __getitem__(self, name: str) -> str:
        return self._values[name]

    def override(self, name: str, value: str) -> None:
        """For this run only."""
        if name not in SETTINGS:
            raise UsageError(f"There is no setting '{name[:40]}'. {suggest(name, SETTINGS)}")
        self._values[name] = one_of(value, name, SETTINGS[name].values)

    def change(self, name: str, value: str) -> bool:
        """False if the change holds for now but could not be written down."""
        self.override(name, value)
        draft = self._file.with_suffix(f".{os.getpid()}")
        try:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            draft.write_text(json.dumps(self._kept() | {name: self[name]}, indent=2), "utf-8")
            draft.replace(self._file)
        except OSError:
            return False
        return True
