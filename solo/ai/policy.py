"""The one interface behind which every NPC decides."""

from typing import Protocol

from solo.rules.decisions import Decision, Option
from solo.rules.dice import Stream
from solo.rules.engine import Fight


class Policy(Protocol):
    def choose(self, view: Fight, decision: Decision, mind: Stream) -> Option:
        """One of the decision's options. `mind` is the only chance that a policy may use."""
        ...
