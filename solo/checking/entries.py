"""Checks that fighters, places, temperaments and scenarios name only things that exist."""

from collections.abc import Callable, Collection, Iterator

from solo.errors import UsageError, suggest
from solo.packs.document import Trail
from solo.packs.library import Library
from solo.packs.specs import FightSpec
from solo.rules.melee.field import MAX_COMBATANTS
from solo.rules.melee.war import UNIT_HD
from solo.rules.moves import FACES, Move
from solo.staging.fighter_text import check_arms, parse_fighter

Fault = tuple[Trail, str, str]  # where in the entry, the cause, and a mend


def unknown(trail: Trail, kind: str, key: str | None, known: Collection[str]) -> Iterator[Fault]:
    if key and key not in known:
        yield trail, f"Unknown {kind} '{key}'.", suggest(key, known)


def refused(trail: Trail, attempt: Callable[..., object], *arguments: object) -> Iterator[Fault]:
    try:
        attempt(*arguments)
    except UsageError as error:
        yield trail, str(error), ""


def fighter_faults(library: Library, key: str) -> Iterator[Fault]:
    spec = library.fighters[key]
    yield from refused(("weapon",), check_arms, library, spec)
    yield from unknown(("policy",), "policy", spec.policy, library.temperaments)
    for index, power in enumerate(spec.powers):
        yield from unknown(("powers", index), "power", power, library.powers)
    allowed = (*FACES, Move.GATHER) if spec.special else FACES
    if any(face not in allowed for face in spec.faces or ()) or spec.faces == (Move.EIGHT,) * 8:
        yield ("faces",), "These faces cannot be played.", f"Mix them from: {', '.join(allowed)}."


def temperament_faults(library: Library, key: str) -> Iterator[Fault]:
    yield from unknown(("tactics",), "tactics", library.temperaments[key].tactics, library.tactics)


def scenario_faults(library: Library, key: str) -> Iterator[Fault]:
    scenario = library.scenarios[key]
    if not scenario.armies and not scenario.allies:
        yield (), "A skirmish needs `allies`: they are the player's side.", "List some."
    yield from fight_faults(library, scenario, scenario.kind, cast=())


def fight_faults(
    library: Library, spec: FightSpec, kind: str, cast: Collection[str]
) -> Iterator[Fault]:
    def fighter(trail: Trail, text: str | None) -> Iterator[Fault]:
        if text and text.lower() not in cast:
            yield from refused(trail, parse_fighter, library, text)

    yield from unknown(("place",), "place", spec.place, library.places)
    for side in "allies", "foes":
        for index, text in enumerate(getattr(spec, side)):
            yield from fighter((side, index), text)
    if (kind == "war") != bool(spec.armies) or (kind == "war") == bool(spec.foes):
        yield (
            (),
            f"A {kind} has {'two `armies`' if kind == 'war' else '`foes`'}, and not the other.",
            "Mend that.",
        )
    if kind == "duel" and (len(spec.foes) > 2 or spec.allies):
        yield ("foes",), "A duel is one hero against one or two.", "Make it a skirmish."
    units = sum(len(army.units) for army in spec.armies or ())
    if len(spec.allies) + len(spec.foes) + units > MAX_COMBATANTS:
        yield (
            ("foes",),
            f"This is past the limit of {MAX_COMBATANTS} combatants.",
            "Use fewer, or larger units.",
        )
    for role, among in ("target", spec.foes), ("ward", spec.allies):
        if (getattr(spec.aim, role) or 0) > len(among):
            yield (
                ("aim", role),
                f"There are only {len(among)} to choose the {role} from.",
                "Count from 1.",
            )
    for index, army in enumerate(spec.armies or ()):
        if not (army.men or army.units):
            yield ("armies", index), "This army is empty.", "Give it `men` or `units`."
        yield from fighter(("armies", index, "warlord"), army.warlord)
        yield from fighter(("armies", index, "champion"), army.champion)
        for nth, unit in enumerate(army.units):
            if unit.men not in UNIT_HD:
                yield (
                    ("armies", index, "units", nth),
                    f"No unit has {unit.men} men.",
                    "Use 10, 100, 500, 5000 or 10000.",
                )
