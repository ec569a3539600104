"""Exits that nobody is waiting to hear of are saved up, and then told together in one line."""

from itertools import pairwise

from solo.narration.melee_beats import APPROACHES, DEEDS, Beat
from solo.narration.melee_sides import Sides
from solo.narration.narrator import Narrator
from solo.narration.recollection import Setting
from solo.narration.roll_call import so_many_more
from solo.packs.conditions import Fact

_ROUNDS_APART = 2  # at most, for two exits to share a line


def mark_what_can_wait(beats: list[Beat], chosen: set[Beat], setting: Setting, pov: int) -> None:
    """Lesser exits that have others near them, and are no part of the finish."""
    holds = (beat for beat in chosen if beat.symbol in ("grapple_won", *APPROACHES))
    at_stake = {who for beat in holds for who in beat.who if setting.kind != "war"}
    in_view: tuple[int, ...] = ()  # whose end, told in passing, would seem to undo their last deed
    lesser = []
    for beat in beats:
        if beat in chosen:
            in_view = beat.cast
        elif beat.exits and beat.fate and beat.fate[0] not in (*in_view, *at_stake):
            lesser += [beat] * _is_lesser(beat, beat.fate[0], setting, pov)
    lesser = [beat for beat in lesser if beat.round < beats[-1].round]
    for one, other in pairwise(lesser):
        if other.round - one.round <= _ROUNDS_APART:
            one.can_wait = other.can_wait = True


def _is_lesser(beat: Beat, gone: int, setting: Setting, pov: int) -> bool:
    """A company's rout, or a nameless enemy's end at the hands of a companion."""
    if setting.kind == "war":
        return setting.roles[gone] == "ranks"
    is_a_foe = setting.sides[gone] != setting.sides[pov]
    aside = beat.symbol in DEEDS and pov not in beat.who
    return is_a_foe and aside and not setting.fighters[gone].look.proper


class Tally:
    def __init__(self, narrator: Narrator, sides: Sides) -> None:
        self._narrator, self._sides = narrator, sides
        self.waiting: list[Beat] = []
        self._overtaken = 0  # how many of those came before the last beat told

    def note_a_beat_told(self) -> None:
        self._overtaken = len(self.waiting)

    def is_due(self, now: int) -> bool:
        """At the end of a paragraph, in this round: a lone exit waits a little for a second."""
        return bool(self.waiting[1:]) or any(beat.round < now for beat in self.waiting)

    @property
    def is_pressing(self) -> bool:
        """The next line may speak of the last of a side, whom the reader would not know for it."""
        sides = {self._narrator.setting.sides[who] for who in self._gone()}
        return any(self._sides.strength(side) <= 1 for side in sides)

    def line(self) -> str:
        if not self.waiting:
            return ""
        line = self._of_both_armies() if self._sides.at_war else self._of_the_enemy()
        self.waiting, self._overtaken = [], 0
        return line

    def _gone(self) -> list[int]:
        return [beat.fate[0] for beat in self.waiting if beat.fate]

    def _of_both_armies(self) -> str:
        sides, side_of = self._sides, self._narrator.setting.sides
        ours = [who for who in self._gone() if side_of[who] == sides.ours]
        theirs = [who for who in self._gone() if side_of[who] == sides.theirs]
        cause = "both" if ours and theirs else "ours" if ours else "theirs"
        detail = sides.overview() | self._lists(ours or theirs, theirs)
        earlier = {0: "none", len(self.waiting): "all"}.get(self._overtaken, "some")
        detail |= {"cause": cause, "earlier": earlier}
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
        detail, cast = self._sides.named(names), self._narrator.cast
        if others:
            in_full = self._sides.named(others)["#names"]
            detail["#others"] = so_many_more(cast, others, names) or in_full
        return detail
