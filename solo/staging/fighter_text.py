"""A fighter as people write one: `ID[:key=value,...]`."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple, get_args

from solo.errors import UsageError, suggest
from solo.packs.library import Library, as_id, find_id
from solo.packs.specs import MAX_HD, MAX_MORALE, FighterSpec
from solo.rules.arms import RANGED, TWO_HANDED, Trait, Weapon
from solo.rules.fighter import MAX_HP, Pronouns
from solo.rules.melee.field import Zone
from solo.typed import checked_name, one_of, truth, whole_number

_BEFORE_A_KEY = re.compile(r",(?=\s*\w+\s*=)")
_USUAL_SHOTS = {Trait.FIREARM: 6, Trait.CROSSBOW: 1}


class Recipe(NamedTuple):
    """A spec with its overrides, before any dice are rolled."""

    id: str
    spec: FighterSpec
    demoralized: bool = False
    start: Zone | None = None
    max_hp: int | None = None
    name_is_literal: bool = False


def weapon_of(library: Library, typed: str) -> Weapon | None:
    """A weapon by its id, or the first one of a type. `none` is an empty hand."""
    wanted = as_id(typed).removesuffix("_weapon")
    if wanted in ("none", "fists"):
        return None
    of_type = (key for key, spec in library.weapons.items() if spec.type == wanted)
    key = wanted if wanted in library.weapons else next(of_type, None)
    if key is None:
        raise UsageError(
            f"There is no weapon '{typed[:40]}'. {suggest(typed, [*library.weapons, *Trait])}"
        )
    spec = library.weapons[key]
    shots = spec.shots if spec.type is Trait.FIREARM else None
    return Weapon(key, spec.name, spec.type, shots or _USUAL_SHOTS.get(spec.type, 0))


def parse_fighter(library: Library, text: str) -> Recipe:
    head, _, tail = text.partition(":")
    key = find_id(library.fighters, head, "fighter")
    readers: dict[str, Callable[[str], Any]] = {
        "name": checked_name,
        "pronouns": lambda v: one_of(v.partition("/")[0], "pronouns", get_args(Pronouns)),
        "hp": lambda v: whole_number(v, "hp", 1, MAX_HP),
        "max_hp": lambda v: whole_number(v, "max_hp", 1, MAX_HP),
        "hd": lambda v: whole_number(v, "hd", 1, MAX_HD),
        "ac": lambda v: whole_number(v, "ac", -10, 10),
        "morale": lambda v: whole_number(v, "morale", 0, MAX_MORALE),
        "weapon": str,
        "offhand": str,
        "policy": lambda v: find_id(library.temperaments, v, "policy"),
        "shield": lambda v: truth(v, "shield"),
        "demoralized": lambda v: truth(v, "demoralized"),
        "noun": checked_name,
        "people": as_id,
        "start": lambda v: Zone(one_of(v, "start", ("melee", "outside"))),
    }
    given: dict[str, Any] = {}
    for pair in _BEFORE_A_KEY.split(tail) if tail.strip() else ():
        name, equals, value = (part.strip() for part in pair.partition("="))
        if not equals or name.lower() not in readers:
            raise UsageError(
                f"In '{text[:100]}', '{name[:40]}' is not key=value with a known key. "
                f"{suggest(name, readers)}"
            )
        given[name.lower()] = readers[name.lower()](value)
    extras = {name: given.pop(name) for name in ("demoralized", "start", "max_hp") if name in given}
    spec = replace(library.fighters[key], **_without_clashes(library, library.fighters[key], given))
    check_arms(library, spec)
    return Recipe(key, spec, name_is_literal="name" in given, **extras)


def _without_clashes(library: Library, spec: FighterSpec, given: dict[str, Any]) -> dict[str, Any]:
    """What is asked for displaces whatever of the usual kit it cannot go with."""
    weapon = weapon_of(library, given.get("weapon", spec.weapon))
    defaults: dict[str, Any] = {}
    if given.get("shield") or (weapon and weapon.trait in TWO_HANDED):
        defaults["offhand"] = None
    if "offhand" in given:
        defaults["shield"] = False
    if "hd" in given:
        defaults["hp"] = None
    return defaults | given


def check_arms(library: Library, spec: FighterSpec) -> None:
    weapon_of(library, spec.weapon)
    offhand = weapon_of(library, spec.offhand or "none")
    if offhand and spec.shield:
        raise UsageError("The off hand can hold a weapon or a shield, not both.")
    if offhand and offhand.trait in TWO_HANDED | (RANGED - {Trait.FIREARM, Trait.CROSSBOW}):
        raise UsageError(f"The {offhand.name} needs two hands, so it cannot go in the off hand.")
