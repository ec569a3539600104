"""What is said between the blows of a skirmish or a war: the odds, the din, the place."""

from itertools import takewhile

from solo.narration.melee_beats import BLOWS, Beat
from solo.narration.melee_ledger import Ledger
from solo.narration.melee_sides import Sides
from solo.narration.narrator import Narrator
from solo.packs.conditions import Fact

_TIMES_TOLD = 2  # each kind of colour, in one fight


class Colour:
    def __init__(self, narrator: Narrator, sides: Sides, ledger: Ledger) -> None:
        self._narrator, self._sides, self._ledger = narrator, sides, ledger
        self._past, self._setting = narrator.past, narrator.setting

    def leaderless(self, last: Beat | None) -> str:
        """A reader expects a battle to end with its warlord, and must be told that it has not."""
        fate = last and last.fate
        if not fate or self._setting.roles[fate[0]] != "warlord" or "leaderless" in self._past.told:
            return ""
        if self._past.fighters[self._sides.figurehead(1 - self._setting.sides[fate[0]])].fate:
            return ""  # both armies are in the same case
        self._past.told.append("leaderless")
        return self._narrator.colour("leaderless", fate[0], detail={"mass": True}, rest=0)

    def din(self, beats: list[Beat], chosen: set[Beat], round_by_round: bool) -> str:
        """It comes last, so in a retelling it stands only for what followed the last told beat."""
        pick = filter if round_by_round else takewhile
        untold = pick(lambda beat: beat not in chosen, reversed(beats))
        blows, viewer = [beat for beat in untold if beat.symbol in BLOWS], self._sides.viewer
        told = "din" in self._past.told and not round_by_round
        if len(blows) < 2 or self._past.fighters[viewer].fate or told:
            return ""
        self._past.told += ["din"] * (not round_by_round)
        hurt = any(wound.taken for beat in blows for wound in beat.wounds)
        detail = self._sides.overview() | {"cause": "wounds" if hurt else "misses"}
        return self._narrator.say("melee_din", viewer, detail=detail)

    def glance(self, numbers_before: Fact, just_seen: set[int], last: Beat | None) -> str:
        """How the odds have shifted, if they have; or else the ranks close to, or the place."""
        narrator, viewer, detail = self._narrator, self._sides.viewer, self._sides.overview()
        figurehead = self._past.fighters[self._sides.figurehead(self._sides.ours)]
        tide = detail["numbers"] != numbers_before and not figurehead.fate
        units = self._sides.units(self._sides.ours)
        closeup = bool(units) and "closeup" not in self._past.told
        tide &= self._ledger.has_just_tipped(self._sides.ours, detail["numbers"])
        tide &= not last or bool(last.fate)  # else it is stale news
        tide &= not any(memory.held for memory in self._past.fighters)  # whom to count is in doubt
        if tide and ("tide" not in self._past.told or not detail["press"]):
            self._past.told.append("tide")
            return self._tide(detail)
        self._past.since_colour += 1
        symbol = "closeup" if closeup else "place_field"
        too_soon = narrator.live and self._past.since_colour % 3
        if too_soon or self._past.told.count(symbol) >= _TIMES_TOLD:
            return ""
        self._past.told.append(symbol)
        unseen = [who for who in units if who not in just_seen]
        who = narrator.stream.choice(unseen or units or [viewer])
        return narrator.colour(symbol, who, detail=detail)

    def _tide(self, detail: dict[str, Fact]) -> str:
        """When one fighter is left against several, that is the news, and not the odds."""
        viewer, foes = self._sides.viewer, self._sides.standing(self._sides.theirs)
        symbol = "melee_tide"
        if not self._sides.at_war and detail["numbers"] != "even":
            symbol = "last_friend" if detail["alone"] else symbol if foes[1:] else "last_foe"
        return self._narrator.colour(symbol, viewer, *foes[:1], detail=detail)
