"""Skirmishes and wars: pickup difficulty, policies, weapons, and the cost of a crowd."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product
from time import process_time

from solo.ai.table import ask_policy, fight_out
from solo.packs.cache import built_in_library
from solo.rules.arms import RANGED, TWO_HANDED, Trait
from solo.rules.decisions import Outcome
from solo.rules.dice import Stream
from solo.rules.engine import Fight, pending, step
from solo.rules.house import HEROIC, RULE_SETS, House
from solo.rules.melee.field import Field
from solo.rules.melee.state import Melee, Stage
from solo.staging.casting import Caster
from solo.staging.fights import muster
from solo.staging.request import Request, stage
from tests.bench.figure import Figure

WIN_RATES = {"easy": 0.75, "fair": 0.50, "hard": 0.30}
_NOT_ARMS = {Trait.NATURAL, Trait.FISTS, Trait.INFANTRY, Trait.CAVALRY}
ARMS = [trait for trait in Trait if trait not in _NOT_ARMS]
HAND_ARMS = [trait for trait in ARMS if trait not in RANGED]
OFF_HAND_ARMS = [trait for trait in HAND_ARMS if trait not in TWO_HANDED]
_HEATS = (50, 16), (150, 3), (600, 1)  # fights for each set of arms, and how many sets go on


def figures(quick: bool = False) -> Iterator[Figure]:
    scale = 5 if quick else 1
    yield from _difficulty(500 // scale)
    yield from _against_steady(800 // scale)
    yield _best_arms(scale)
    yield from _crowds(5 // scale)


def winners(fights: Iterable[Fight]) -> Counter[int | None]:
    policies = built_in_library().policies
    return Counter(
        fight_out(fight, policies, Stream(seed), Stream(seed, "ai")).outcome.winner
        for seed, fight in enumerate(fights)
    )


def win_rate(request: Request, count: int) -> float:
    library = built_in_library()
    return winners(stage(library, request, seed).fight for seed in range(count))[0] / count


def mirror_share(policy: str, house: House, count: int) -> float:
    """The share of decided 4-against-4 mirror fights won from `steady`, half on each side."""
    won = lost = 0
    for side in 0, 1:
        seeds = range(side, count, 2)
        tally = winners(_mirror(seed, policy, side, house) for seed in seeds)
        won, lost = won + tally[side], lost + tally[1 - side]
    return won / (won + lost)


def _lined_up(first: list[str], second: list[str], house: House, seed: int) -> Melee:
    caster = Caster(built_in_library(), Stream(seed, "casting"), Stream(seed, "names"))
    return Melee(Field(tuple(muster(caster, first, second))), house)


def _mixed_arms(whim: Stream, count: int) -> list[str]:
    roster = []
    for _ in range(count):
        main = whim.choice(ARMS)
        other = whim.choice(("", "", ",shield=yes", f",offhand={whim.choice(OFF_HAND_ARMS)}"))
        one_handed = main in OFF_HAND_ARMS
        roster.append(f"panthan:name=A,hp={8 + whim.below(11)},weapon={main}{other * one_handed}")
    return roster


def _mirror(seed: int, policy: str, side: int, house: House) -> Melee:
    whim = Stream(seed, "rosters")
    roster = _mixed_arms(whim, 4)
    first, second = (
        [f"{text},policy={policy if n == side else 'steady'}" for text in whim.shuffled(roster)]
        for n in (0, 1)
    )
    return _lined_up(first, second, house, seed)


def _difficulty(count: int) -> Iterator[Figure]:
    for kind, (rules, house), (level, wanted) in product(
        ("skirmish", "war"), RULE_SETS.items(), WIN_RATES.items()
    ):
        rate = win_rate(Request(kind, house=house, difficulty=level), count)
        name = f"{level} {kind}, {rules}: wins in {count}"
        yield Figure(name, f"{rate:.0%}", f"{wanted:.0%} ± 7", abs(rate - wanted) <= 0.07)


def _against_steady(count: int) -> Iterator[Figure]:
    for rules, house in RULE_SETS.items():
        share = mirror_share("tactician", house, count)
        name = f"tactician against steady, {rules}: decided of {count} mirror fights"
        yield Figure(name, f"{share:.0%}", "60% or more", share >= 0.6)


def _arms_share(kit: str, count: int) -> float:
    sides = ([f"panthan:name=A,hp=16,{each}"] * 3 for each in (kit, "weapon=sword,shield=yes"))
    tally = winners([_lined_up(*sides, HEROIC, 0)] * count)
    return tally[0] / (tally[0] + tally[1])


def _best_arms(scale: int) -> Figure:
    """Every set fights a few times, and ever fewer of the best fight ever more."""
    others = ["offhand=none", "shield=yes", *(f"offhand={each}" for each in OFF_HAND_ARMS)]
    kits = [f"weapon={main},{other}" for main, other in product(HAND_ARMS, others)]
    name = f"best of {len(kits)} sets of arms against sword and shield, heroic"
    for count, kept in _HEATS:
        shares = sorted(((_arms_share(kit, count // scale), kit) for kit in kits), reverse=True)
        kits = [kit for _, kit in shares[:kept]]
    share, kit = shares[0]
    return Figure(name, f"{share:.0%} ({kit})", "65% or less", share <= 0.65)


def round_seconds(combatants: int, house: House, seed: int) -> float:
    """The processor time of a round, over the first three, with every fighter an officer."""
    roster = _mixed_arms(Stream(seed, "rosters"), combatants // 2)
    side = [f"{text},policy=officer" for text in roster]
    fight: Fight = _lined_up(side, side, house, seed)
    policies, dice, mind = built_in_library().policies, Stream(seed), Stream(seed, "ai")
    began = process_time()
    while not isinstance(asked := pending(fight), Outcome):
        assert isinstance(fight, Melee)
        if fight.round == 3 and fight.stage is Stage.READY:
            break
        fight, _ = step(fight, ask_policy(fight, asked, policies, mind), dice, asked)
    return (process_time() - began) / 3


def _crowds(count: int) -> Iterator[Figure]:
    for rules, house in RULE_SETS.items():
        few = many = 0.0
        for seed in range(count):  # turn about, and the best of three, to discount a busy machine
            few += min(round_seconds(20, house, seed) for _ in range(3))
            many += min(round_seconds(200, house, seed) for _ in range(3))
        name, measured = f"a round of 200 against one of 20, {rules}", f"{many / few:.1f} times"
        yield Figure(name, measured, "15 times or less", many <= 15 * few)
