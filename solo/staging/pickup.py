"""Fights dealt on the spot."""

from typing import Literal

from solo.packs.specs import Army, FightSpec
from solo.rules.decisions import Terms
from solo.rules.fighter import UnitKind
from solo.rules.house import House
from solo.staging.armies import stage_war
from solo.staging.casting import Caster
from solo.staging.fights import Staged, muster, stage_skirmish

Difficulty = Literal["easy", "fair", "hard"]


def deal_duellist(caster: Caster, foe: bool) -> str:
    """A fighter for a duel that names none: for the first side, or as a foe."""
    return "panthan"


def deal_skirmish(
    caster: Caster, house: House, difficulty: Difficulty, place: str | None
) -> Staged:
    place = place or caster.whim.choice(list(caster.library.places))
    combatants = muster(caster, ["panthan"] * 3, ["panthan"] * 3)
    return stage_skirmish(caster.library, combatants, house, FightSpec(place=place), Terms())


def deal_war(caster: Caster, house: House, difficulty: Difficulty, place: str | None) -> Staged:
    kinds: tuple[UnitKind, ...] = ("infantry", "cavalry", "ranged")
    armies = tuple(
        Army(name, men=2000, kinds=kinds, warlord="panthan", champion="panthan")
        for name in ("Helium", "Zodanga")
    )
    place = place or caster.whim.choice(
        [k for k, p in caster.library.places.items() if p.open_field]
    )
    return stage_war(caster, FightSpec(place=place, armies=armies), house, Terms())
