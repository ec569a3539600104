"""What a fighter can use on a foe: weapons, powers, a beast's special, and the scene itself."""

from enum import StrEnum
from typing import Literal, NamedTuple

from solo.rules.moves import Move

Save = Literal["death", "ray", "paralysis", "breath", "spell"]
Stat = Literal["strength", "dexterity", "intelligence", "wisdom"]
Effect = Literal["harm", "stun", "repel", "rout"]
Reach = Literal["one", "group", "area"]
Prey = Literal["all", "beasts", "people"]
Method = Literal["check", "attack", "save"]


class Trait(StrEnum):
    DAGGER = "dagger"
    POLEARM = "polearm"
    GREAT = "great"
    HAMMER = "hammer"
    STAFF = "staff"
    WHIP = "whip"
    WARPICK = "warpick"
    SWORD = "sword"
    FIREARM = "firearm"
    CROSSBOW = "crossbow"
    BOW = "bow"
    NATURAL = "natural"
    FISTS = "fists"
    INFANTRY = "infantry"
    CAVALRY = "cavalry"


RANGED = frozenset({Trait.FIREARM, Trait.CROSSBOW, Trait.BOW})
TWO_HANDED = frozenset({Trait.GREAT, Trait.STAFF, Trait.POLEARM})


class Weapon(NamedTuple):
    id: str
    name: str
    trait: Trait
    shots: int = 0  # between reloads; 0 for a weapon that is never loaded

    @property
    def ranged(self) -> bool:
        return self.trait in RANGED


FISTS = Weapon("fists", "fists", Trait.FISTS)


class Power(NamedTuple):
    """A spell, cast from Outside, or a special ability, used at close quarters (B17)."""

    id: str
    name: str
    spell: bool
    effect: Effect
    reach: Reach = "one"
    dice: int = 1
    attack_roll: bool = False
    save: Save | None = None
    uses: int | None = 1
    affects: Prey = "all"


class Special(NamedTuple):
    """The move that a beast signals a turn ahead in a duel (H6)."""

    id: str
    name: str
    dice: int
    foiled_by: tuple[Move, ...] = ()
    exposed_to: tuple[Move, ...] = ()  # attacks that deal the beast double as it comes
    crushes_guard: bool = False
    unbalances: bool = False


class Hazard(NamedTuple):
    id: str
    name: str
    method: Method
    stat: Stat = "strength"
