"""The shipped scenarios, fought out by their own policies."""

from collections.abc import Iterator
from itertools import product

from solo.ai.table import ask_policy
from solo.packs.cache import built_in_library
from solo.rules.arms import Trait
from solo.rules.decisions import Outcome, Verb
from solo.rules.dice import Stream
from solo.rules.engine import pending, step
from solo.rules.events import Event
from solo.rules.house import RULE_SETS, House
from solo.rules.melee import events as melee_events
from solo.staging.request import Request, stage

SCENARIOS = built_in_library().scenarios
DUEL_VERBS = {Verb.MOVE, Verb.AIM_ARM, Verb.AIM_LEG}
MOST_SEEDS = 60


def what_happens(key: str, house: House, seed: int) -> Iterator[object]:
    """The verbs, weapon traits and kinds of event in one fight, and then who won it."""
    library, dice, mind = built_in_library(), Stream(seed), Stream(seed, "ai")
    fight = stage(library, Request(SCENARIOS[key].kind, scenario=key, house=house), seed).fight
    while not isinstance(asked := pending(fight), Outcome):
        choice = ask_policy(fight, asked, library.policies, mind)
        fight, events = step(fight, choice, dice, asked)
        yield choice.verb
        yield from (type(event) for event in events)
        yield from (each.weapon.trait for each in events if isinstance(each, melee_events.Attacked))
    assert asked.reason != "standoff" and asked.turns < 50, (key, seed)
    yield key, asked.winner


def test_there_are_enough_with_every_aim_and_all_their_words() -> None:
    kinds = [each.kind for each in SCENARIOS.values()]
    assert kinds.count("skirmish") >= 12 and kinds.count("war") >= 4
    goals = {each.aim.goal for each in SCENARIOS.values()}
    assert goals == {"rout", "hold", "work", "escape", "capture", "fell"}
    assert all(each.aim.say and each.won and each.lost for each in SCENARIOS.values())


def test_each_can_go_either_way_and_together_they_use_every_rule() -> None:
    classes = (each for each in vars(melee_events).values() if isinstance(each, type))
    events = {each for each in classes if issubclass(each, Event)} - {Event}
    unseen = {*Verb, *Trait, *events, *product(SCENARIOS, (0, 1))} - DUEL_VERBS
    for seed, key, house in product(range(MOST_SEEDS), SCENARIOS, RULE_SETS.values()):
        unseen.difference_update(what_happens(key, house, seed))
        if not unseen:
            break
    assert not unseen
