"""Everything that a save holds about the present moment."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from solo.campaign.saga import Saga
from solo.chronicle.codec import AsEvents
from solo.narration.recollection import Recollection
from solo.rules.decisions import Option
from solo.rules.dice import Roll
from solo.rules.events import Event
from solo.rules.house import House
from solo.staging.fights import Staged
from solo.staging.request import Request


@dataclass
class StandingOrders:
    morale: Literal["last", "always", "ask", "never"] = "last"
    withdraw: Literal["danger", "ask", "never"] = "danger"
    mercy: Literal["ask", "spare", "kill"] = "ask"


@dataclass
class Bout:
    """A fight in progress, and how the player is running it."""

    staged: Staged
    recollection: Recollection
    commanded: list[int]  # the fighters whose decisions are the player's
    untold: Annotated[list[Event], AsEvents()] = field(default_factory=list)
    warned: list[int] = field(default_factory=list)  # of danger, which is done once
    pause: Literal["", "claim", "danger", "step"] = ""
    stepped: int = -1  # the turn whose step-by-step pause is over
    intent: dict[int, str] = field(default_factory=dict)  # what to do with the next Withdraw
    thrift: list[int] = field(default_factory=list)  # those who will fall sooner than spend morale
    plan: dict[int, Option] = field(default_factory=dict)  # orders given ahead, for this round
    second_targets: dict[int, int] = field(default_factory=dict)
    last_orders: dict[int, Option] = field(default_factory=dict)
    repeating: bool = False  # last round's orders stand for the rest of this one
    narrowed: Option | None = None  # an order that still needs its target
    verdict: str = ""  # for all the fallen of this fight
    auto: bool = False
    board_seen: list[int] = field(default_factory=list)  # the round, and the foes in order


@dataclass
class Rolling:
    """A line that is waiting on real dice. It is played again with each new face."""

    line: str | None  # None for a step that was nobody's choice
    faces: list[int] = field(default_factory=list)
    shown: int = 0  # how much of its output the player has seen
    sides: int = 6
    purpose: str = ""


@dataclass
class Game:
    seed: str
    house: House
    packs: dict[str, str] = field(default_factory=dict)
    positions: dict[str, int] = field(default_factory=dict)  # of the random streams
    orders: StandingOrders = field(default_factory=StandingOrders)
    ironman: bool = False
    manual_dice: bool = False
    auto: bool = False
    named: bool = False  # the player chose its save's name
    saga: Saga | None = None
    request: Request | None = None  # for a quick fight
    quick_seed: str = ""
    quick_fights: int = 0
    bout: Bout | None = None
    rolling: Rolling | None = None
    rolls: list[Roll] = field(default_factory=list)  # of the turn in hand
    why: list[str] = field(default_factory=list)
    over: bool = False
