"""Events that any kind of fight can have. Fighters are named by their place in the fight."""

from dataclasses import dataclass
from typing import NamedTuple

from solo.rules.decisions import Outcome, Quarter
from solo.rules.morale import Morale


@dataclass(frozen=True)
class Event:
    pass


class Blow(NamedTuple):
    """Damage that is known and has not yet been applied."""

    by: int
    target: int
    damage: int
    dice: tuple[int, ...]
    means: str  # a move, a weapon's trait, "power" or "hazard"
    tool: str = ""  # the id of the weapon, power, hazard or special
    causes: tuple[str, ...] = ()  # why the damage is not the plain die, such as "halved"
    section: int | None = None  # the d8 section of a green warrior


@dataclass(frozen=True)
class MoraleRolled(Event):
    who: int
    before: Morale
    after: Morale


@dataclass(frozen=True)
class Wounded(Event):
    blow: Blow
    absorbed: int
    before: int
    after: int

    @property
    def taken(self) -> int:
        return self.blow.damage - self.absorbed


@dataclass(frozen=True)
class Fell(Event):
    who: int
    by: int


@dataclass(frozen=True)
class Spared(Event):
    who: int
    by: int


@dataclass(frozen=True)
class Slain(Event):
    who: int
    by: int


@dataclass(frozen=True)
class Fled(Event):
    who: int


@dataclass(frozen=True)
class Surrendered(Event):
    who: int
    to: int
    quarter: Quarter


@dataclass(frozen=True)
class Ended(Event):
    outcome: Outcome
