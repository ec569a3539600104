"""The driver that takes a fight from decision to decision, for people and policies alike."""

from collections.abc import Mapping
from typing import NamedTuple

from solo.ai.policy import Policy
from solo.rules.decisions import Decision, Option, Outcome
from solo.rules.dice import Dice, Stream
from solo.rules.engine import Fight, pending, step, view
from solo.rules.events import Event
from solo.rules.melee.state import Melee


class Fought(NamedTuple):
    start: Fight
    end: Fight
    outcome: Outcome
    events: list[Event]


def ask_policy(
    fight: Fight, decision: Decision, policies: Mapping[str, Policy], mind: Stream, policy: str = ""
) -> Option:
    """What a fighter's own policy, or the one named, chooses on seeing only what it may."""
    who = decision.who
    if who is None or len(decision.options) == 1:
        return decision.options[0]
    fighter = fight.field[who].fighter if isinstance(fight, Melee) else fight.fighters[who]
    chooser = policies.get(policy or fighter.policy) or policies["steady"]
    return chooser.choose(view(fight, who), decision, mind)


def fight_out(start: Fight, policies: Mapping[str, Policy], dice: Dice, mind: Stream) -> Fought:
    """Play a fight to its end with every fighter left to their policy."""
    fight, events = start, []
    while not isinstance(asked := pending(fight), Outcome):
        fight, happened = step(fight, ask_policy(fight, asked, policies, mind), dice, asked)
        events += happened
    return Fought(start, fight, asked, events)
