"""Events that any kind of fight can have. Fighters are named by their place in the fight."""

from typing import NamedTuple

from solo.records import Record
from solo.rules.decisions import Outcome, Quarter
from solo.rules.morale import Morale


class Event(Record):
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


class MoraleRolled(Event):
    who: int
    before: Morale
    after: Morale


class Wounded(Event):
    blow: Blow
    absorbed: int
    before: int
    after: int

    @property
    def taken(self) -> int:
        return self.blow.damage - self.absorbed


class Fell(Event):
    who: int
    by: int


class Spared(Event):
    who: int
    by: int


class Slain(Event):
    who: int
    by: int


class Fled(Event):
    who: int


class Surrendered(Event):
    who: int
    to: int
    quarter: Quarter


class Ended(Event):
    outcome: Outcome
