"""The heroic house rules, each a named switch. Classic is all of them off."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

HouseRule = Literal[
    "phrases",
    "tells",
    "yielding",
    "heroes",
    "sections",
    "beasts",
    "sweep",
    "even_arms",
    "nerve",
    "generalship",
]


class House(NamedTuple):
    phrases: bool = False
    tells: bool = False
    yielding: bool = False
    heroes: bool = False
    sections: bool = False
    beasts: bool = False
    sweep: bool = False
    even_arms: bool = False
    nerve: bool = False
    generalship: bool = False

    def switched(self, switches: Mapping[Any, bool]) -> "House":
        return self._replace(**switches)


CLASSIC = House()
HEROIC = House(*[True] * len(House._fields))
RULE_SETS = {"classic": CLASSIC, "heroic": HEROIC}
