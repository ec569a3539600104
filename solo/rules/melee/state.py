"""A skirmish or a war as plain data."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Literal, NamedTuple

from solo.rules.arms import Hazard
from solo.rules.decisions import Decision, Option, Outcome, Terms
from solo.rules.events import Blow
from solo.rules.fighter import Fighter
from solo.rules.house import CLASSIC, House
from solo.rules.melee.field import Combatant, Field, Zone

Goal = Literal["rout", "hold", "work", "escape", "capture", "fell"]


class Part(StrEnum):
    """The parts of a round, in order (B1, W5)."""

    MELEE = "melee"
    DUEL = "duel"
    OUTSIDE = "outside"
    WARLORD = "warlord"


class Stage(StrEnum):
    READY = "ready"
    ORDERS = "orders"
    CHASE = "chase"
    BLOWS = "blows"
    SETTLED = "settled"
    AFTERMATH = "aftermath"
    OVER = "over"


class Aim(NamedTuple):
    """What the first side must do to win, if it is not simply to be left standing."""

    goal: Goal = "rout"
    needed: int = 0  # rounds to hold, actions to work, or runners
    target: int | None = None
    ward: int | None = None  # one who must not fall


class Order(NamedTuple):
    who: int
    option: Option
    offhand_target: int | None = None


class Melee(NamedTuple):
    field: Field
    house: House = CLASSIC
    terms: Terms = Terms()
    aim: Aim = Aim()
    hazards: tuple[Hazard, ...] = ()  # those not yet used
    round: int = 0
    part: Part = Part.MELEE
    stage: Stage = Stage.READY
    waiting: tuple[int, ...] = ()  # yet to declare
    orders: tuple[tuple[Order, ...], ...] = ((), ())  # by side; secret until all are in
    asks: tuple[Decision, ...] = ()
    blows: tuple[Blow, ...] = ()
    landed: tuple[Blow, ...] = ()  # in this part of the round
    last_contact: int = 0
    progress: int = 0
    nerve_tests: tuple[int, ...] = (0, 0)
    outcome: Outcome | None = None
    kind: Literal["skirmish", "war"] = "skirmish"

    @property
    def fighters(self) -> tuple[Fighter, ...]:
        return tuple(each.fighter for each in self.field.combatants)

    def side(self, who: int) -> int:
        return self.field[who].side

    def with_fighter(self, who: int, fighter: Fighter) -> "Melee":
        combatants = list(self.field.combatants)
        combatants[who] = combatants[who]._replace(fighter=fighter)
        return self._replace(field=Field(tuple(combatants)))


def take_the_field(fighter: Fighter, side: int, zone: Zone | None = None) -> Combatant:
    """Unless the scene says otherwise, those with a weapon for it start in the Melee."""
    in_melee = fighter.weapon is not None and not fighter.weapon.ranged
    return Combatant(fighter, side, zone or (Zone.MELEE if in_melee else Zone.OUTSIDE))


def begin_skirmish(
    first: Iterable[Fighter], second: Iterable[Fighter], house: House = CLASSIC
) -> Melee:
    sides = enumerate((first, second))
    return Melee(Field(tuple(take_the_field(one, n) for n, side in sides for one in side)), house)
