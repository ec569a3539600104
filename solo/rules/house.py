"""The heroic house rules, each a named switch. Classic is all of them off."""

from typing import NamedTuple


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

    def switched(self, switches: dict[str, bool]) -> "House":
        return self._replace(**switches)


CLASSIC = House()
HEROIC = House(*[True] * len(House._fields))
RULE_SETS = {"classic": CLASSIC, "heroic": HEROIC}
