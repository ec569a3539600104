"""A fight with its place and its cast list, ready for the first die."""

from collections.abc import Sequence
from typing import NamedTuple

from solo.errors import UsageError
from solo.narration.recollection import NOWHERE, Setting
from solo.packs.library import Library, find_id
from solo.packs.specs import AimSpec, FightSpec
from solo.rules.arms import Hazard
from solo.rules.decisions import Terms
from solo.rules.duel.state import begin_duel
from solo.rules.engine import Fight
from solo.rules.fighter import Fighter
from solo.rules.house import House
from solo.rules.melee.field import MAX_COMBATANTS, Combatant, Field, Zone
from solo.rules.melee.state import Aim, Melee, take_the_field
from solo.staging.casting import Caster


class Staged(NamedTuple):
    fight: Fight
    setting: Setting
    title: str = ""
    intro: str = ""
    aim: str = ""  # the aim, in the scenario's words
    won: str = ""
    lost: str = ""


def placed(library: Library, fight: Fight, place_id: str | None) -> Staged:
    """Set a fight in a place, whose hazards are then at hand."""
    place_id = find_id(library.places, place_id, "place") if place_id else ""
    place = library.places.get(place_id, NOWHERE)
    sides = tuple(fight.side(who) for who in range(len(fight.fighters)))
    roles, goal = ("ranks",) * len(sides), "rout"
    if isinstance(fight, Melee):
        roles, goal = tuple(each.role for each in fight.field.combatants), fight.aim.goal
        if fight.kind == "skirmish":
            fight = fight._replace(hazards=tuple(Hazard(**vars(each)) for each in place.hazards))
    setting = Setting(
        fight.kind, fight.fighters, sides, roles, place_id, place, fight.terms.quarter, goal
    )
    return Staged(fight, setting)


def stage_duel(
    library: Library, fighters: Sequence[Fighter], house: House, place_id: str | None, terms: Terms
) -> Staged:
    if not 2 <= len(fighters) <= 3:
        raise UsageError("A duel is one fighter against one or two. For more, fight a skirmish.")
    return placed(library, begin_duel(tuple(fighters), house, terms), place_id)


def muster(caster: Caster, allies: Sequence[str], foes: Sequence[str]) -> list[Combatant]:
    check_headcount(len(allies) + len(foes))
    recipes = caster.recipes([*allies, *foes])
    return [
        take_the_field(
            fighter, int(index >= len(allies)), recipes[index].start or _caster_zone(fighter)
        )
        for index, fighter in enumerate(caster.all(recipes))
    ]


def _caster_zone(fighter: Fighter) -> Zone | None:
    return Zone.OUTSIDE if any(power.spell for power in fighter.powers) else None


def check_headcount(count: int) -> None:
    if count > MAX_COMBATANTS:
        raise UsageError(
            f"A fight can have at most {MAX_COMBATANTS} combatants; this one has {count:,}."
        )


def stage_skirmish(
    library: Library, combatants: Sequence[Combatant], house: House, spec: FightSpec, terms: Terms
) -> Staged:
    """The spec's own allies are the last of the first side."""
    check_headcount(len(combatants))
    ours = sum(each.side == 0 for each in combatants)
    if not 0 < ours < len(combatants):
        raise UsageError("A skirmish needs at least one fighter on each side.")
    aim = _aim(spec.aim, first_ally=ours - len(spec.allies), first_foe=ours)
    melee = Melee(Field(tuple(combatants)), house, terms, aim)
    return placed(library, melee, spec.place)._replace(aim=spec.aim.say)


def _aim(spec: AimSpec, first_ally: int, first_foe: int) -> Aim:
    marked = spec.goal in ("capture", "fell")
    target = first_foe + (spec.target or 1) - 1 if marked else None
    return Aim(spec.goal, spec.needed, target, first_ally + spec.ward - 1 if spec.ward else None)
