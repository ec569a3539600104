"""Exits that nobody is waiting to hear of are saved up, and then told together in one line."""

from solo.narration.melee_beats import Beat
from solo.narration.melee_sides import Sides
from solo.narration.narrator import Narrator
from solo.packs.conditions import Fact

_WORTH_A_LINE = 2  # exits


class Tally:
    def __init__(self, narrator: Narrator, sides: Sides) -> None:
        self._narrator, self._sides = narrator, sides
        self.waiting: list[Beat] = []

    @property
    def is_worth_a_line(self) -> bool:
        return len(self.waiting) >= _WORTH_A_LINE

    @property
    def is_pressing(self) -> bool:
        """The next line may speak of the last of a side, whom the reader would not know for it."""
        sides = {self._narrator.setting.sides[who] for who in self._gone()}
        return any(self._sides.strength(side) <= 1 for side in sides)

    def line(self) -> str:
        if not self.waiting:
            return ""
        line = self._of_both_armies() if self._sides.at_war else self._of_the_enemy()
        self.waiting = []
        return line

    def _gone(self) -> list[int]:
        return [beat.fate[0] for beat in self.waiting if beat.fate]

    def _of_both_armies(self) -> str:
        sides, side_of = self._sides, self._narrator.setting.sides
        ours = [who for who in self._gone() if side_of[who] == sides.ours]
        theirs = [who for who in self._gone() if side_of[who] == sides.theirs]
        cause = "both" if ours and theirs else "ours" if ours else "theirs"
        detail = sides.overview() | self._lists(ours or theirs, theirs) | {"cause": cause}
        warlords = sides.figurehead(sides.ours), sides.figurehead(sides.theirs)
        return self._narrator.say("melee_tally", *warlords, detail=detail)

    def _of_the_enemy(self) -> str:
        """One or two who are still on their feet are given the credit."""
        beaten: dict[int, list[int]] = {}
        for beat, who in zip(self.waiting, self._gone(), strict=True):
            beaten.setdefault(beat.who[0], []).append(who)
        detail, standing = self._sides.overview(), self._sides.standing(self._sides.ours)
        if len(beaten) > 2 or not set(beaten) <= set(standing):
            detail |= self._sides.named(self._gone()) | {"cause": "theirs"}
            return self._narrator.say("melee_tally", self._sides.viewer, detail=detail)
        first, *second = beaten.values()
        detail |= self._lists(first, *second) | {"cause": "two" if second else "one"}
        return self._narrator.say("melee_tally_by", *beaten, detail=detail)

    def _lists(self, names: list[int], others: list[int] | None = None) -> dict[str, Fact]:
        detail = self._sides.named(names)
        return detail | {"#others": self._sides.named(others)["#names"]} if others else detail
