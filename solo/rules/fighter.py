"""A fighter: the numbers that carry from fight to fight, and how the story knows them."""

from enum import StrEnum
from typing import Literal, NamedTuple

from solo.rules.arms import Power, Save, Special, Weapon
from solo.rules.dice import Dice
from solo.rules.morale import Morale
from solo.rules.moves import Move

MAX_HP = 999
HEROIC_HD = 4
Pronouns = Literal["he", "she", "they", "it"]
UnitKind = Literal["infantry", "cavalry", "ranged", "spell"]
_SAVES: dict[Save, int] = {"death": 12, "ray": 13, "paralysis": 14, "breath": 15, "spell": 16}


class Fate(StrEnum):
    STANDING = "standing"
    FALLEN = "fallen"  # at 0 hit points, and nobody has yet killed or spared
    SPARED = "spared"
    SLAIN = "slain"
    FLED = "fled"
    SURRENDERED = "surrendered"
    SUBDUED = "subdued"
    BROKEN = "broken"


class Look(NamedTuple):
    """What the narrator needs. The rules never read it."""

    name: str
    pronouns: Pronouns = "he"
    body: str = "human"
    people: str = "red"
    epithets: tuple[str, ...] = ()
    proper: bool = True  # false for "the banth", which takes a capital to start a sentence
    plural: bool = False
    manner: str = "steady"
    scars: tuple[str, ...] = ()


class Stats(NamedTuple):
    strength: int = 10
    dexterity: int = 10
    intelligence: int = 10
    wisdom: int = 10


class Unit(NamedTuple):
    kind: UnitKind
    men: int


class Fighter(NamedTuple):
    id: str
    look: Look
    hp: int
    max_hp: int
    hd: int = 3
    armour: int = 7
    weapon: Weapon | None = None
    offhand: Weapon | None = None
    shield: bool = False
    morale: Morale = Morale()
    stats: Stats = Stats()
    powers: tuple[Power, ...] = ()
    policy: str = "steady"
    hero: bool = False
    candour: int | None = None  # percent of tells that are true; None shows no tells
    bluff: int = 0  # percent of tells that are false on purpose
    nerve: int = 8  # holds on 2d6 at or under this
    beast: bool = False
    four_armed: bool = False
    faces: tuple[Move, ...] = ()
    special: Special | None = None
    unit: Unit | None = None

    @property
    def name(self) -> str:
        return self.look.name

    @property
    def ac(self) -> int:
        return self.armour - self.shield

    @property
    def thac0(self) -> int:
        if self.unit or self.hd <= 3:
            return 19
        return 17 if self.hd <= 6 else 14 if self.hd <= 9 else 12

    def save_needed(self, save: Save) -> int:
        return _SAVES[save] - (0 if self.hd <= 3 else 2 if self.hd <= 6 else 4)

    def healed(self, points: int) -> "Fighter":
        return self._replace(hp=min(self.max_hp, self.hp + points))


def roll_hit_points(dice: Dice, hd: int | None = None) -> tuple[int, int]:
    """Hit dice and hit points (D8): a d6 for n unless it is given, then n d6, plus n."""
    hd = hd or dice.roll(6, "hit dice")
    return hd, sum(dice.several(hd, 6, "hit points", None)) + hd


def roll_stats(dice: Dice) -> Stats:
    return Stats(*(sum(dice.several(3, 6, stat, None)) for stat in Stats._fields))
