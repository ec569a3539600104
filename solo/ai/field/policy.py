"""Chooses in a skirmish or a war: each behaviour offers plans, and the best legal one is taken."""

from collections.abc import Callable, Iterator
from operator import attrgetter

from solo.ai.field import answers, command, devices, footing, striking, wrestling
from solo.ai.field.outlook import Outlook, Plan
from solo.ai.field.purpose import serve_the_aim
from solo.ai.field.retreat import give_up
from solo.ai.field.tactics import Tactics
from solo.rules.decisions import Ask, Decision, Option
from solo.rules.dice import Stream
from solo.rules.melee.field import Zone
from solo.rules.melee.state import Melee

Behaviour = Callable[[Outlook], Iterator[Plan]]

_ALWAYS = (serve_the_aim, give_up, footing.recover, footing.bide)
_AT_CLOSE_QUARTERS = (striking.strike, wrestling.grapple, devices.use_power)
_BY_ZONE: dict[Zone, tuple[Behaviour, ...]] = {
    Zone.MELEE: (
        *_AT_CLOSE_QUARTERS,
        striking.charge,
        striking.finish_the_fallen,
        wrestling.shove,
        wrestling.free_friends,
        footing.stand_back,
        command.resume_command,
        *_ALWAYS,
    ),
    Zone.DUEL: (*_AT_CLOSE_QUARTERS, striking.shoot, *_ALWAYS),
    Zone.OUTSIDE: (
        striking.strike,
        striking.shoot,
        devices.use_power,
        devices.turn_hazard,
        footing.reload,
        footing.close_in,
        command.mind_the_warlords,
        *_ALWAYS,
    ),
}
_HELD = (wrestling.struggle, give_up)
_HOLDING = (wrestling.keep_hold, serve_the_aim, give_up)
_CHAMPION = (command.challenge, striking.strike, footing.recover, give_up)
_ANSWERS: dict[Ask, Callable[[Outlook, Decision], Iterator[Plan]]] = {
    Ask.OFFHAND: answers.aim_off_hand,
    Ask.SPILL: answers.spill,
    Ask.THROW: answers.throw,
    Ask.CHASE: answers.chase,
    Ask.TACTIC: command.name_tactic,
    Ask.FAVOUR: command.give_die,
    Ask.PURSUE: command.pursue,
}
_EVERY_GAMBLE = (0.0, 0.999)  # the two ends of luck, at which a unit guards and raids


class FieldPolicy:
    """Answers every question of a skirmish or a war but those of morale and mercy."""

    def __init__(self, tactics: Tactics) -> None:
        self.tactics = tactics

    def choose(self, view: Melee, decision: Decision, mind: Stream) -> Option:
        assert decision.who is not None
        luck = mind.random() if view.kind == "war" else 0.5
        plans = _plans(Outlook(view, decision.who, self.tactics, luck), decision)
        if sway := self.tactics.whim / 100:
            plans.sort(key=lambda plan: plan.score * (1 - sway * mind.random()), reverse=True)
        else:
            plans.sort(key=attrgetter("score"), reverse=True)
        legal = (plan.option for plan in plans if plan.option in decision.options)
        return next(legal, decision.options[0])

    def reason(self, view: Melee, decision: Decision, option: Option) -> str:
        """Why this option, in a few words."""
        assert decision.who is not None
        for luck in _EVERY_GAMBLE:
            here = Outlook(view, decision.who, self.tactics, luck)
            if plans := [plan for plan in _plans(here, decision) if plan.option == option]:
                why = max(plans, key=attrgetter("score")).why
                # Most blows are never asked about, so their reasons are worked out only here.
                return why if why or option.target is None else here.why_attack(option.target)
        return "nothing better is open"


def _plans(here: Outlook, decision: Decision) -> list[Plan]:
    if decision.ask in _ANSWERS:
        return list(_ANSWERS[decision.ask](here, decision))
    return [plan for behaviour in _behaviours(here) for plan in behaviour(here)]


def _behaviours(here: Outlook) -> tuple[Behaviour, ...]:
    if here.me.hold:
        return _HELD
    if here.who in here.field.captives:
        return _HOLDING
    return _CHAMPION if here.me.role == "champion" else _BY_ZONE[here.me.zone]
