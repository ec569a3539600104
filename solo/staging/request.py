"""A fight as a command asks for it, and the staging of one for a seed."""

import os
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple

from solo.errors import UsageError
from solo.packs.library import Library, find_id
from solo.packs.specs import FightSpec, Scenario
from solo.rules.decisions import Terms
from solo.rules.dice import Stream
from solo.rules.fighter import Fighter
from solo.rules.house import CLASSIC, House
from solo.rules.melee.field import Field
from solo.rules.melee.state import Melee
from solo.staging.armies import stage_war
from solo.staging.casting import Caster, as_hero
from solo.staging.fights import Staged, muster, stage_duel, stage_skirmish
from solo.staging.pickup import Difficulty, deal_duellist, deal_skirmish, deal_war

SEEDS = 1_000_000


class Request(NamedTuple):
    kind: Literal["duel", "skirmish", "war"] = "duel"
    fighters: tuple[str, ...] = ()
    scenario: str | None = None
    sides: tuple[tuple[str, ...], ...] = ()
    place: str | None = None
    house: House = CLASSIC
    switches: tuple[tuple[str, bool], ...] = ()  # the player's own, which outrank a scenario's
    terms: Terms = Terms()
    difficulty: Difficulty = "fair"
    players: int = 0  # how many sides have people behind them
    policy: str | None = None  # for the first side, in place of its own


def fresh_seed() -> int:
    """Short enough to read out and type again."""
    return int.from_bytes(os.urandom(8), "big") % SEEDS


def stage(library: Library, request: Request, seed: int | str) -> Staged:
    caster = Caster(library, Stream(seed, "casting"), Stream(seed, "names"))
    if request.scenario:
        staged = _scenario(caster, request)
    elif request.kind == "duel":
        staged = _duel(caster, request)
    elif request.sides:
        if len(request.sides) != 2:
            raise UsageError("Give --side twice: once for each side.")
        combatants = muster(caster, *request.sides)
        spec = FightSpec(place=request.place or _haunt(caster, (c.fighter for c in combatants)))
        staged = stage_skirmish(library, combatants, request.house, spec, request.terms)
        if not request.place:  # the fight asked for has no hazards but those of a place asked for
            assert isinstance(staged.fight, Melee)
            staged = staged._replace(fight=staged.fight._replace(hazards=()))
    else:
        deal = deal_skirmish if request.kind == "skirmish" else deal_war
        staged = deal(caster, request.house, request.difficulty, request.place)
    ready_made = request.kind != "duel" and not request.sides
    return _in_hand(library, staged, max(request.players, ready_made), request.policy)


def _haunt(caster: Caster, fighters: Iterable[Fighter]) -> str:
    """Any place where all the beasts among these might be met, or failing that, any at all."""
    library = caster.library
    specs = (library.fighters.get(fighter.id) for fighter in fighters if fighter.beast)
    ranges = [set(spec.bands) for spec in specs if spec]
    suitable = [
        key
        for key, place in library.places.items()
        if all(bands.intersection(place.bands) for bands in ranges)
    ]
    return caster.whim.choice(suitable or list(library.places))


def _duel(caster: Caster, request: Request) -> Staged:
    texts = list(request.fighters)
    while len(texts) < 2:
        texts.append(deal_duellist(caster, foe=bool(texts), rivals=texts))
    fighters = caster.all(caster.recipes(texts))
    place = request.place or _haunt(caster, fighters)
    return stage_duel(caster.library, fighters, request.house, place, request.terms)


def _scenario(caster: Caster, request: Request) -> Staged:
    library = caster.library
    scenario: Scenario = library.scenarios[
        find_id(library.scenarios, request.scenario or "", "scenario")
    ]
    if scenario.kind != request.kind:
        raise UsageError(
            f"'{request.scenario}' is a {scenario.kind}. Try: "
            f"barsoom {scenario.kind} {request.scenario}"
        )
    scenario = replace(scenario, place=request.place or scenario.place)
    terms = Terms(scenario.flight, scenario.quarter)
    house = request.house.switched(scenario.house).switched(dict(request.switches))
    if scenario.kind == "war":
        staged = stage_war(caster, scenario, house, terms)
    else:
        combatants = muster(caster, scenario.allies, scenario.foes)
        staged = stage_skirmish(library, combatants, house, scenario, terms)
    return staged._replace(
        title=scenario.title, intro=scenario.intro, won=scenario.won, lost=scenario.lost
    )


def _in_hand(library: Library, staged: Staged, players: int, policy: str | None) -> Staged:
    """Mark the sides that are a player's, and give the first its policy."""
    fight = staged.fight
    chosen = find_id(library.temperaments, policy, "policy") if policy else None

    def taken(fighter: Fighter, side: int) -> Fighter:
        fighter = fighter._replace(policy=chosen) if chosen and not side else fighter
        return as_hero(fighter) if side < players else fighter

    if isinstance(fight, Melee):
        combatants = (
            each._replace(fighter=taken(each.fighter, each.side)) for each in fight.field.combatants
        )
        return staged._replace(fight=fight._replace(field=Field(tuple(combatants))))
    fighters = tuple(taken(fighter, fight.side(who)) for who, fighter in enumerate(fight.fighters))
    return staged._replace(fight=fight._replace(fighters=fighters))
