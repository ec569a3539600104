"""Armies split into units and drawn up, with their champions and warlords (W1, W2)."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import cycle

from solo.errors import UsageError
from solo.packs.library import Library
from solo.packs.specs import Army, FightSpec, UnitSpec
from solo.rules.arms import Power, Trait, Weapon
from solo.rules.decisions import Terms
from solo.rules.fighter import Fighter, Look, Unit, UnitKind
from solo.rules.house import House
from solo.rules.melee.field import Combatant, Field, Zone
from solo.rules.melee.state import Melee
from solo.rules.melee.war import UNIT_HD, roll_unit_hit_points, split_armies
from solo.rules.morale import Morale
from solo.staging.casting import Caster
from solo.staging.fights import Staged, check_headcount, placed

OFFICERS = "officer"  # the temperament of a unit that nobody claims
_WEAPONS: dict[UnitKind, Weapon] = {
    "infantry": Weapon("infantry", "swords", Trait.INFANTRY),
    "cavalry": Weapon("cavalry", "spears", Trait.CAVALRY),
    "ranged": Weapon("volley", "volley", Trait.BOW),
}
UNIT_SPELL = Power(
    "phantom_host", "phantom host", spell=True, effect="harm", save="spell", uses=None
)
_NOUNS = {"infantry": "swordsmen", "cavalry": "riders", "ranged": "marksmen", "spell": "dreamers"}
_NTH = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth")
_BODYGUARD = 10


def stage_war(
    caster: Caster,
    spec: FightSpec,
    house: House,
    terms: Terms,
    heroes: Sequence[Fighter] = (),
    known: Mapping[str, Fighter] | None = None,
) -> Staged:
    """`heroes` are the first army's warlord and champion. `known` leaders need no rolling."""
    known = known or {}
    assert spec.armies is not None
    rosters = _units(spec.armies)
    check_headcount(sum(map(len, rosters)))
    combatants = []
    for side, (army, units) in enumerate(zip(spec.armies, rosters, strict=True)):
        leaders = [
            known.get(text) or caster.one(text) if text else None
            for text in (army.warlord, army.champion)
        ]
        warlord, champion = heroes if heroes and not side else leaders
        if warlord:
            combatants.append(
                Combatant(_in_command(caster, warlord), side, Zone.OUTSIDE, "warlord")
            )
        if champion:
            combatants.append(Combatant(champion, side, Zone.OUTSIDE, "champion"))
        people = warlord.look.people if warlord else "red"
        for unit in units:
            zone = Zone.MELEE if unit.kind in ("infantry", "cavalry") else Zone.OUTSIDE
            combatants.append(Combatant(_unit(caster, unit, people), side, zone))
    melee = Melee(Field(tuple(combatants)), house, terms, kind="war")
    return placed(caster.library, melee, spec.place)


def _units(armies: Sequence[Army]) -> list[tuple[UnitSpec, ...]]:
    sizes = [army.men or sum(unit.men for unit in army.units) for army in armies]
    if not all(sizes):
        raise UsageError("Each army needs `units`, or a number of `men` to split into units.")
    size, *counts = split_armies(*sizes)
    check_headcount(
        sum(count for army, count in zip(armies, counts, strict=True) if not army.units)
    )
    return [
        army.units or _split(army, size, count) for army, count in zip(armies, counts, strict=True)
    ]


def _split(army: Army, size: int, count: int) -> tuple[UnitSpec, ...]:
    kinds = [kind for kind, _ in zip(cycle(army.kinds), range(count), strict=False)]
    seen: Counter[str] = Counter()
    units = []
    for kind in kinds:
        seen[kind] += 1
        nth = _NTH[seen[kind] - 1] if seen[kind] <= len(_NTH) else f"No. {seen[kind]}"
        name = f"{nth} {army.name}" if kinds.count(kind) > 1 else army.name
        units.append(UnitSpec(f"the {name} {_NOUNS[kind]}", kind, size))
    return tuple(units)


def _officers(library: Library) -> str:
    return OFFICERS if OFFICERS in library.temperaments else "steady"


def _unit(caster: Caster, spec: UnitSpec, people: str) -> Fighter:
    if spec.men not in UNIT_HD:
        raise UsageError(f"A unit has 10, 100, 500, 5,000 or 10,000 men, not {spec.men:,}.")
    hp, policy = roll_unit_hit_points(spec.men, caster.dice), _officers(caster.library)
    return Fighter(
        id=spec.kind,
        look=Look(
            spec.name, "they", "unit", people, proper=not spec.name.startswith("the "), plural=True
        ),
        hp=hp,
        max_hp=hp,
        hd=UNIT_HD[spec.men],
        weapon=_WEAPONS.get(spec.kind),
        powers=(UNIT_SPELL,) if spec.kind == "spell" else (),
        policy=policy,
        nerve=caster.library.temperaments[policy].nerve,
        unit=Unit(spec.kind, spec.men),
    )


def _in_command(caster: Caster, warlord: Fighter) -> Fighter:
    """A warlord who is engaged fights as a unit of ten (W6)."""
    hp = roll_unit_hit_points(_BODYGUARD, caster.dice)
    return warlord._replace(
        hp=hp,
        max_hp=hp,
        hd=UNIT_HD[_BODYGUARD],
        armour=7,
        shield=False,
        weapon=_WEAPONS["infantry"],
        offhand=None,
        powers=(),
        morale=Morale(),
        unit=Unit("infantry", _BODYGUARD),
    )
