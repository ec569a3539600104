"""Chooses orders in a skirmish or a war."""

from solo.ai.field.tactics import Tactics
from solo.rules.decisions import Decision, Option
from solo.rules.dice import Stream
from solo.rules.melee.state import Melee


class FieldPolicy:
    def __init__(self, tactics: Tactics) -> None:
        self.tactics = tactics

    def choose(self, view: Melee, decision: Decision, mind: Stream) -> Option:
        return decision.options[0]

    def reason(self, view: Melee, decision: Decision, option: Option) -> str:
        """Why this option, in a few words."""
        return ""
