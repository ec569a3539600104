"""Everything that a campaign remembers, as plain data."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from solo.rules.fighter import Fighter
from solo.rules.house import House

MAX_HEROES = 3
Phase = Literal[
    "company",
    "name",
    "pronouns",
    "choice",
    "who",
    "champion",
    "feat",
    "mishap",
    "fight",
    "free",
    "ended",
]


class Told(NamedTuple):
    """Something for the page."""

    kind: Literal["chapter", "prose", "teach", "dice", "change", "choice", "ending", "deed"]
    text: str


@dataclass
class Hero:
    fighter: Fighter
    alive: bool = True
    victories: int = 0
    proven: bool = False  # has won a fight in this chapter
    metal: list[str] = field(default_factory=list)


@dataclass
class Character:
    fighter: Fighter
    status: str = ""  # how their last fight with the heroes left them
    joined: bool = False


class Reckoning(NamedTuple):
    name: str
    fate: str
    named: bool


@dataclass
class Saga:
    campaign: str
    house: House
    title: str = ""
    scene: str = ""
    trail: list[str] = field(default_factory=list)  # recent scenes, in case this one is removed
    phase: Phase = "company"
    company_size: int = 0
    heroes: list[Hero] = field(default_factory=list)
    offered: list[tuple[str, str]] = field(default_factory=list)  # names, with their pronouns
    fighter: int = 0  # the hero who last stepped forward
    warlord: int = 0
    dead: int | None = None  # the hero who last died
    cast: dict[str, Character] = field(default_factory=dict)
    rivals: list[Character] = field(default_factory=list)
    past_names: list[str] = field(default_factory=list)  # not to be given to strangers
    marks: dict[str, int] = field(default_factory=dict)  # flags and counters
    last: dict[str, str] = field(default_factory=dict)  # facts about the last fight
    chapter: int = 0
    chapter_title: str = ""
    place: str = ""
    dealt: list[str] = field(default_factory=list)  # oldest first
    returns: list[str] = field(default_factory=list)  # scenes whose deals are not yet over
    foes: list[Fighter] = field(default_factory=list)  # of the duel at hand
    parts: list[str] = field(default_factory=list)  # who each fighter in the fight at hand is
    owed: list[tuple[int, int]] = field(default_factory=list)  # hero, and points morale could pay
    fights: int = 0
    won: int = 0
    deeds: list[str] = field(default_factory=list)
    roll: list[Reckoning] = field(default_factory=list)
    ending: str = ""

    @property
    def living(self) -> list[int]:
        return [index for index, hero in enumerate(self.heroes) if hero.alive]

    @property
    def honour(self) -> int:
        return self.marks.get("honour", 0)
