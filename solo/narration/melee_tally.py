"""A war's lesser routs are saved up, and then told together in one line."""

from itertools import pairwise

from solo.narration.melee_beats import Beat
from solo.narration.melee_sides import Sides
from solo.narration.narrator import Narrator
from solo.narration.recollection import Setting

_ROUNDS_APART = 2  # at most, for two routs to share a line


def mark_what_can_wait(beats: list[Beat], chosen: set[Beat], setting: Setting) -> None:
    """Untold routs of companies, that have others near them and are no part of the finish."""
    in_view: tuple[int, ...] = ()  # whose end, told in passing, would seem to undo their last deed
    lesser = []
    for beat in beats if setting.kind == "war" else ():
        if beat in chosen:
            in_view = beat.cast
        elif beat.exits and beat.fate and beat.round < beats[-1].round:
            gone = beat.fate[0]
            lesser += [beat] * (setting.roles[gone] == "ranks" and gone not in in_view)
    for one, other in pairwise(lesser):
        if other.round - one.round <= _ROUNDS_APART:
            one.can_wait = other.can_wait = True


class Tally:
    def __init__(self, narrator: Narrator, sides: Sides) -> None:
        self._narrator, self._sides = narrator, sides
        self.waiting: list[Beat] = []
        self._overtaken = 0  # how many of those came before the last beat told

    def note_a_beat_told(self) -> None:
        self._overtaken = len(self.waiting)

    def is_due(self, now: int) -> bool:
        """At the end of a paragraph, in this round: a lone rout waits a little for a second."""
        return bool(self.waiting[1:]) or any(beat.round < now for beat in self.waiting)

    @property
    def is_pressing(self) -> bool:
        """The next line may speak of an army's last company, which the reader must know for it."""
        return any(self._gone(side) and self._sides.strength(side) <= 1 for side in (0, 1))

    def line(self) -> str:
        if not self.waiting:
            return ""
        sides = self._sides
        ours, theirs = self._gone(sides.ours), self._gone(sides.theirs)
        detail = sides.overview() | sides.named(ours or theirs)
        detail["cause"] = "both" if ours and theirs else "ours" if ours else "theirs"
        detail["earlier"] = {0: "none", len(self.waiting): "all"}.get(self._overtaken, "some")
        if theirs:
            detail["#others"] = sides.named(theirs)["#names"]
        self.waiting, self._overtaken = [], 0
        warlords = sides.figurehead(sides.ours), sides.figurehead(sides.theirs)
        return self._narrator.say("melee_tally", *warlords, detail=detail)

    def _gone(self, side: int) -> list[int]:
        gone = (beat.fate[0] for beat in self.waiting if beat.fate)
        return [who for who in gone if self._narrator.setting.sides[who] == side]
