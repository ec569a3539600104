"""The small questions that come up in a round: a second target, a throw, a chase."""

from collections.abc import Iterator

from solo.ai.field.outlook import Outlook, Plan
from solo.ai.field.striking import strike_value
from solo.rules.decisions import DECLINE, Decision, Option, Verb

_MOST_OPTIONS = 8


def aim_off_hand(here: Outlook, decision: Decision) -> Iterator[Plan]:
    for foe in here.at_hand():
        yield Plan(strike_value(here, foe, here.weapons[1:]), Option(Verb.ATTACK, foe), "")


def spill(here: Outlook, decision: Decision) -> Iterator[Plan]:
    for option in decision.options[:_MOST_OPTIONS]:
        assert option.target is not None
        fells = here.field[option.target].fighter.hp <= option.amount
        score = here.harm(option.target, option.amount) * (3 if fells else 1)
        yield Plan(score, option, "what is left of the blow will fell this foe" if fells else "")


def throw(here: Outlook, decision: Decision) -> Iterator[Plan]:
    foe = decision.about
    assert foe is not None
    nearly_down = here.field[foe].fighter.hp <= here.threat.close * 2
    keep = nearly_down or here.survey.threats[foe].stands_back or foe == here.aim.target
    yield Plan(1, DECLINE, "this foe is better kept within reach")
    score = 2 if here.aim.goal == "hold" or not keep else 0
    yield Plan(score, Option(Verb.THROW, foe), "a foe thrown out loses a round in getting back")


def chase(here: Outlook, decision: Decision) -> Iterator[Plan]:
    yield Plan(1, DECLINE, "a foe who runs is beaten already")
    runners = decision.options[1:]
    all_running = len(runners) == here.survey.forces[here.enemy].heads
    for option in runners[:_MOST_OPTIONS]:
        if here.side and here.aim.goal == "escape":
            score = 3 if option.target == here.aim.ward else 2
            yield Plan(score, option, "they win if they get away")
        elif option.target == here.aim.target:
            yield Plan(3, option, "the aim is lost if this one gets away")
        elif here.tactics.chases and all_running:
            yield Plan(2, option, "there is nobody else left to fight")
