"""Policies by id."""

from collections.abc import Mapping

from solo.ai.field.tactics import Tactics
from solo.ai.policy import Policy
from solo.ai.steady import Steady
from solo.ai.temperament import Temperament


def build_policies(
    temperaments: Mapping[str, Temperament], tactics: Mapping[str, Tactics]
) -> dict[str, Policy]:
    return {name: Steady() for name in temperaments}
