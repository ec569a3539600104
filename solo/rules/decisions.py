"""What an engine is waiting for: a decision among legal options, or nothing, as it is over."""

from enum import StrEnum
from typing import Literal, NamedTuple

from solo.rules.fighter import Fate


class Ask(StrEnum):
    PROCEED = "proceed"  # nobody's choice: the next turn or round is ready to roll
    MORALE = "morale"
    MERCY = "mercy"
    PLAY = "play"
    DISCARD = "discard"
    WITHDRAW = "withdraw"
    EIGHT = "eight"
    YIELD = "yield"
    ORDER = "order"
    OFFHAND = "offhand"
    CHASE = "chase"
    THROW = "throw"
    SPILL = "spill"
    TACTIC = "tactic"
    FAVOUR = "favour"
    PURSUE = "pursue"


class Verb(StrEnum):
    PROCEED = "proceed"
    DECLINE = "decline"
    SPEND = "spend"
    ROLL = "roll"
    SPARE = "spare"
    KILL = "kill"
    MOVE = "move"
    AIM_ARM = "arm"
    AIM_LEG = "leg"
    ATTACK = "attack"
    SHOOT = "shoot"
    CHARGE = "charge"
    GRAPPLE = "grapple"
    SHOVE = "shove"
    HOLD = "hold"
    RELEASE = "release"
    SUBDUE = "subdue"
    ESCAPE = "escape"
    FREE = "free"
    POWER = "power"
    HAZARD = "hazard"
    RELOAD = "reload"
    RECOVER = "recover"
    ENTER = "enter"
    CLOSE = "close"
    JOIN = "join"
    LEAVE = "leave"
    FLEE = "flee"
    CHASE = "chase"
    YIELD = "yield"
    WORK = "work"
    WAIT = "wait"
    THROW = "throw"
    CHALLENGE = "challenge"
    ENGAGE = "engage"
    GUARD = "guard"
    TACTIC = "tactic"
    FAVOUR = "favour"
    PURSUE = "pursue"


class Option(NamedTuple):
    verb: Verb
    target: int | None = None
    detail: str = ""  # a move, a tactic, or the id of a power or hazard
    amount: int = 0


class Decision(NamedTuple):
    who: int | None
    ask: Ask
    options: tuple[Option, ...]
    about: int | None = None  # the other fighter concerned, if there is one


Reason = Literal["defeat", "flight", "surrender", "both_fell", "both_withdrew", "standoff", "aim"]


class Outcome(NamedTuple):
    winner: int | None  # side 0 or 1
    reason: Reason
    turns: int
    fates: tuple[Fate, ...]


Quarter = Literal["released", "exchange", "ransom", "no_quarter"]


class Terms(NamedTuple):
    """What the scene allows the first side, and what its foes will do with the beaten (D6, D9)."""

    flight: bool = True
    quarter: Quarter = "released"
    spares: bool | None = None  # None leaves the fallen to the victor's temperament

    @property
    def verdict(self) -> Verb | None:
        if self.quarter == "no_quarter":
            return Verb.KILL
        return None if self.spares is None else Verb.SPARE if self.spares else Verb.KILL


PROCEED = Option(Verb.PROCEED)
DECLINE = Option(Verb.DECLINE)
READY = Decision(None, Ask.PROCEED, (PROCEED,))


def mercy_decision(victor: int, fallen: int) -> Decision:
    options = (Option(Verb.SPARE, fallen), Option(Verb.KILL, fallen))
    return Decision(victor, Ask.MERCY, options, fallen)
