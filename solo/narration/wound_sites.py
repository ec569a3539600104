"""Where on the body a wound is said to be. Two in one place are easily taken for one."""

from collections.abc import Callable

from solo.narration.facts import ZONES
from solo.narration.recollection import Mark
from solo.rules.arms import Trait
from solo.rules.dice import Stream
from solo.rules.events import Blow

_ZONES = ZONES.split()
_ZONE_WEIGHTS = {"grave": (2, 2, 4, 1), "down": (0, 2, 7, 1)}
_ZONE_OF_SECTION = dict(enumerate(["arm"] * 4 + ["leg"] * 2 + ["trunk", "head"], start=1))
_GIANTS = ("green", "ape", "plant_man")  # whose heads are out of a sword's reach
_SAME_SITE = {"breast": "chest", "flank": "side", "temple": "brow", "forearm": "arm"}
_DRAWS = 8


def zone_for(stream: Stream, body: str, blow: Blow, hurt: str, fleeing: bool) -> str:
    if blow.section:
        return _ZONE_OF_SECTION[blow.section]
    arm, leg, trunk, head = _ZONE_WEIGHTS.get(hurt, (4, 2, 3, 1))
    if fleeing:  # and so showing neither face nor breast
        trunk = head = 0
    if body in _GIANTS or (blow.means == Trait.FIREARM and hurt in ("solid", "grave")):
        head = 0  # nobody fights on with a radium bullet in the brow
    return stream.weighted(_ZONES, (arm, leg, trunk, head))


def _site(part: str) -> str:
    noun = part.rpartition(" ")[2]
    return _SAME_SITE.get(noun, noun)


class Sites:
    def __init__(self, told: list[str]) -> None:
        """`told` has a fighter's number and a body part for each wound so far, and is added to."""
        self._told = told

    def choose(self, who: int, draw: Callable[[], Mark]) -> Mark:
        drawn: dict[Mark, float] = {}
        for _ in range(_DRAWS):
            mark = draw()
            drawn[mark] = self._staleness(who, mark.part)
            if not drawn[mark]:
                break
        mark = min(drawn, key=drawn.__getitem__)
        self._told.append(f"{who} {mark.part}")
        return mark

    def release(self, who: int, mark: Mark) -> None:
        """For a part that the line did not mention after all."""
        if (entry := f"{who} {mark.part}") in self._told:
            self._told.remove(entry)

    def _staleness(self, who: int, part: str) -> float:
        staleness = 0.0
        for age, entry in enumerate(reversed(self._told), start=1):
            whose, _, earlier = entry.partition(" ")
            alike = _site(earlier) == _site(part)
            staleness += 4 * (alike and whose == str(who)) + (alike + (earlier == part)) / age
            staleness += 2 * (alike and age == 1)  # which may be told in the same sentence
            staleness += (earlier.startswith("left") and part.startswith("left")) / age
        return staleness
