"""Policies by id."""

from collections.abc import Mapping

from solo.ai.field.tactics import Tactics
from solo.ai.policy import Policy
from solo.ai.steady import Steady
from solo.ai.table import ask_policy
from solo.ai.temperament import Temperament
from solo.rules.decisions import Decision, Option
from solo.rules.dice import Stream
from solo.rules.engine import Fight


def build_policies(
    temperaments: Mapping[str, Temperament], tactics: Mapping[str, Tactics]
) -> dict[str, Policy]:
    return {name: Steady() for name in temperaments}


def advise(
    fight: Fight, decision: Decision, policies: Mapping[str, Policy], mind: Stream
) -> tuple[Option, str]:
    """What the tactician would do in this fighter's place, and why, in a line."""
    return ask_policy(fight, decision, policies, mind, "tactician"), "It is the plainest course."
