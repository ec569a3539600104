"""The one interface behind which every NPC decides."""

from collections.abc import Hashable
from typing import Protocol, runtime_checkable

from solo.rules.decisions import Decision, Option
from solo.rules.dice import Stream
from solo.rules.duel.state import Duel
from solo.rules.engine import Fight


class Policy(Protocol):
    def choose(self, view: Fight, decision: Decision, mind: Stream) -> Option:
        """One of the decision's options. `mind` is the only chance that a policy may use."""
        ...


@runtime_checkable
class Foreseeable(Policy, Protocol):
    """A policy whose classic duels can be counted exactly.

    How it spends morale depends only on its own fighter and the blow.
    """

    def outlook(self, duel: Duel, who: int) -> Hashable:
        """Equal for any two states of health in which it would choose the same moves."""
        ...
