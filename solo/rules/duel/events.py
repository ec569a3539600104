"""What happens in a duel."""

from typing import Literal, NamedTuple

from solo.rules.events import Blow, Event
from solo.rules.morale import Morale
from solo.rules.moves import Move

Result = Literal["nothing", "parried", "deflected", "foiled", "landed", "unbalanced"]


class Stroke(NamedTuple):
    """One fighter's move, and what it did to the other."""

    who: int
    rolled: Move
    move: Move
    result: Result
    contest: tuple[int, int] | None = None  # attacker's die, defender's die
    blow: Blow | None = None


class TurnBegan(Event):
    turn: int


class PhraseRolled(Event):
    who: int
    foe: int
    hand: tuple[Move, ...]
    extra_dice: int


class TellShown(Event):
    who: int
    to: int
    move: Move


class EightsRerolled(Event):
    """Both played an 8 from the hand. Two rolled 8s are simply rolled again."""

    who: int
    foe: int


class Exchanged(Event):
    first: Stroke
    second: Stroke


class ArmDisabled(Event):
    who: int
    by: int
    arm: int
    arms_left: int


class Staggered(Event):
    """Unbalanced by a blow, not by a feint."""

    who: int
    by: int
    cause: Literal["leg", "special"]


class Shamed(Event):
    who: int
    before: Morale
    after: Morale
