"""Policies by id."""

from collections.abc import Mapping

from solo.ai.character import Adviser, Character
from solo.ai.duel.duellist import Duellist
from solo.ai.duel.leaning import Leaning
from solo.ai.duel.master import Master
from solo.ai.duel.tactician import Tactician
from solo.ai.field.policy import FieldPolicy
from solo.ai.field.tactics import Tactics
from solo.ai.policy import Policy
from solo.ai.steady import Steady
from solo.ai.table import ask_policy
from solo.ai.temperament import Temperament
from solo.rules.decisions import Decision, Option
from solo.rules.dice import Stream
from solo.rules.engine import Fight, view

ADVISER = "tactician"


def build_policies(
    temperaments: Mapping[str, Temperament], tactics: Mapping[str, Tactics]
) -> dict[str, Policy]:
    known: dict[str, Duellist] = {
        name: Master() if each.method == "unexploitably" else Leaning(each)
        for name, each in temperaments.items()
        if each.method != "to_win"
    }

    def character(name: str, temperament: Temperament) -> Policy:
        plain = temperament.tactics == "steady" or temperament.tactics not in tactics
        field = Steady() if plain else FieldPolicy(tactics[temperament.tactics])
        if name in known:
            return Character(temperament, known[name], field)
        return Adviser(temperament, Tactician(known), field)

    return {name: character(name, each) for name, each in temperaments.items()}


def advise(
    fight: Fight, decision: Decision, policies: Mapping[str, Policy], mind: Stream
) -> tuple[Option, str]:
    """What the tactician would do in this fighter's place, and why, in a line."""
    option, adviser = ask_policy(fight, decision, policies, mind, ADVISER), policies.get(ADVISER)
    if decision.who is None:
        return option, "There is nothing to decide yet."
    if not isinstance(adviser, Adviser):  # a pack has replaced it
        return option, "It is what a tactician would do."
    return option, adviser.explain(view(fight, decision.who), decision, option)
