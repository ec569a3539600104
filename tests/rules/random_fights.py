"""Seeded random fights of every kind, and a driver that plays them with random legal choices."""

from collections.abc import Iterator
from typing import NamedTuple, get_args

from solo.rules.arms import (
    Effect,
    Hazard,
    Method,
    Power,
    Prey,
    Reach,
    Save,
    Special,
    Stat,
    Trait,
    Weapon,
)
from solo.rules.decisions import Decision, Option, Outcome, Quarter, Terms
from solo.rules.dice import Dice, Stream
from solo.rules.engine import Fight, pending, step
from solo.rules.events import Event
from solo.rules.fighter import Fighter, UnitKind, roll_stats
from solo.rules.house import House
from solo.rules.melee.field import Zone
from solo.rules.melee.state import Aim, Goal
from solo.rules.melee.war import UNIT_HD
from solo.rules.morale import Morale
from solo.rules.moves import DAMAGE_DIE, FACES, Move
from tests import builders
from tests.builders import Placed

KINDS = ("duel", "duel against two", "skirmish", "war")
MAX_STEPS = 5_000


class Step(NamedTuple):
    before: Fight
    decision: Decision
    choice: Option
    after: Fight
    events: list[Event]


def random_fight(kind: str, seed: int) -> Fight:
    luck = Stream(seed, "setup")
    house = House(*(luck.chance(0.5) for _ in House._fields))
    terms = Terms(
        luck.chance(0.75), luck.choice(get_args(Quarter)), luck.choice((None, None, True, False))
    )
    if kind.startswith("duel"):
        fighters = [_fighter(luck) for _ in range(2 if kind == "duel" else 3)]
        return builders.duel(*fighters, house=house, terms=terms)
    first, second = (_army(luck) if kind == "war" else _band(luck) for _ in range(2))
    hazards = tuple(
        Hazard(f"rock-{n}", "rock", luck.choice(get_args(Method)), luck.choice(get_args(Stat)))
        for n in range(luck.below(3))
    )
    aim = _aim(luck, len(first), len(second))
    return builders.skirmish(
        first, second, kind=kind, house=house, terms=terms, hazards=hazards, aim=aim
    )


def random_play(fight: Fight, dice: Dice, whim: Stream) -> Iterator[Step]:
    """Each step of a fight, to its end."""
    for _ in range(MAX_STEPS):
        decision = pending(fight)
        if isinstance(decision, Outcome):
            return
        assert decision.options, f"nothing to choose in {decision}"
        choice = _choose(decision, whim)
        after, events = step(fight, choice, dice)
        yield Step(fight, decision, choice, after, events)
        fight = after
    raise AssertionError(f"the fight has not ended after {MAX_STEPS} steps")


def _choose(decision: Decision, whim: Stream) -> Option:
    """Any option can be chosen, but ways out seldom are, so that fights run deep."""
    leaving = ("flee", "surrender", "yield")
    weights = [
        0.1 if option.verb in leaving or option.detail in leaving else 1
        for option in decision.options
    ]
    return whim.weighted(decision.options, weights)


def _weapon(luck: Stream) -> Weapon:
    trait = luck.choice(tuple(Trait))
    shots = {Trait.FIREARM: luck.choice((1, 6, 10)), Trait.CROSSBOW: 1}.get(trait, 0)
    return builders.weapon(trait, shots)


def _power(luck: Stream, name: str) -> Power:
    return Power(
        name,
        name,
        spell=luck.chance(0.5),
        effect=luck.choice(get_args(Effect)),
        reach=luck.choice(get_args(Reach)),
        dice=luck.roll(2, "dice"),
        attack_roll=luck.chance(0.4),
        save=luck.choice(get_args(Save)) if luck.chance(0.6) else None,
        uses=luck.choice((1, 2, None)),
        affects=luck.choice(("all", *get_args(Prey))),
    )


def _special(luck: Stream) -> Special:
    return Special(
        "pounce",
        "pounce",
        dice=luck.roll(3, "dice"),
        foiled_by=(luck.choice((Move.PARRY, Move.FEINT, Move.DEFEND)),),
        exposed_to=(luck.choice(tuple(DAMAGE_DIE)),),
        crushes_guard=luck.chance(0.5),
        unbalances=luck.chance(0.5),
    )


def _fighter(luck: Stream) -> Fighter:
    most = luck.roll(20, "hit points")
    one = builders.fighter(
        hp=luck.choice((most, luck.roll(most, "wounds"))),
        max_hp=most,
        hd=luck.choice((1, 1, 2, 3, 4, 7, 10)),
        armour=luck.choice((9, 7, 5)),
        weapon=_weapon(luck) if luck.chance(0.9) else None,
        offhand=_weapon(luck) if luck.chance(0.35) else None,
        shield=luck.chance(0.25),
        stats=roll_stats(luck),
        powers=tuple(_power(luck, f"power-{n}") for n in range(luck.choice((0, 0, 1, 2)))),
        hero=luck.chance(0.3),
        candour=luck.choice((None, 75, 100)),
        bluff=luck.choice((0, 30)),
        nerve=luck.choice((4, 8, 12)),
        four_armed=luck.chance(0.25),
    )
    if luck.chance(0.4):
        one = one._replace(morale=Morale(luck.below(3), luck.below(4), luck.chance(0.3)))
    if luck.chance(0.25):
        faces = (Move.GATHER, Move.FLURRY, *(luck.choice(FACES) for _ in range(6)))
        one = one._replace(beast=True, weapon=builders.CLAWS, faces=faces, special=_special(luck))
    return one


def _band(luck: Stream) -> list[Placed]:
    zones = (None, None, Zone.MELEE, Zone.OUTSIDE)
    return [Placed(_fighter(luck), luck.choice(zones)) for _ in range(luck.roll(4, "band"))]


def _army(luck: Stream) -> list[Placed]:
    army = []
    for _ in range(luck.roll(4, "units")):
        kind = luck.choice(get_args(UnitKind))
        powers = (_power(luck, "spell")._replace(spell=True),) if kind == "spell" else ()
        men, hp = luck.choice(tuple(UNIT_HD)), luck.roll(12, "hit points")
        army.append(Placed(builders.unit(kind, men, hp, powers=powers)))
    for role in builders.champion, builders.warlord:
        army += [role(_fighter(luck)) for _ in range(luck.choice((0, 1, 1, 2)))]
    return army


def _aim(luck: Stream, ours: int, theirs: int) -> Aim:
    goal = luck.choice(get_args(Goal)) if luck.chance(0.5) else "rout"
    return Aim(
        goal,
        needed=luck.roll(ours if goal == "escape" else 5, "needed"),
        target=ours + luck.below(theirs) if goal in ("capture", "fell") else None,
        ward=luck.below(ours) if luck.chance(0.15) else None,
    )
