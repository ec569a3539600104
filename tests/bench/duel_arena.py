"""Duels at 16 hit points each with no morale, and the share of them that a policy wins."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import Any

from solo.ai.policy import Policy
from solo.odds.result import Odds
from solo.odds.simulate import simulate
from solo.packs.library import Library, read_packs
from solo.rules.dice import Stream
from solo.rules.duel.state import Duel, begin_duel
from solo.rules.fighter import Fighter
from solo.rules.house import HEROIC, House
from solo.staging.casting import Caster, as_hero

HP = 16
SEED = "bench"


@cache
def library() -> Library:
    return read_packs().library


def cast(kind: str, **changes: Any) -> Fighter:
    chance = Stream(SEED)
    return Caster(library(), chance, chance).one(kind)._replace(hp=HP, max_hp=HP, **changes)


def of_temperament(policy: str) -> Fighter:
    return cast(f"panthan:policy={policy}")


def player(policy: str) -> Fighter:
    return as_hero(cast("panthan", policy=policy))


def readable() -> list[str]:
    return [name for name, each in library().temperaments.items() if each.candour is not None]


def odds_against(
    foes: Sequence[Fighter], policy: str | Policy, fights: int, house: House = HEROIC
) -> Odds:
    """Each duel is against one of the foes, drawn by its seed: the same draw for every policy."""
    named = isinstance(policy, str)
    policies: Mapping[str, Policy] = library().policies
    if not named:
        policies = {**policies, "on trial": policy}
    deal = partial(_deal, player(policy if named else "on trial"), foes, house)
    return simulate(deal, policies, SEED, fights)


def _deal(me: Fighter, foes: Sequence[Fighter], house: House, seed: int) -> Duel:
    return begin_duel((me, Stream(seed, "foe").choice(foes)), house)
