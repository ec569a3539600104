"""What happens in a skirmish or a war."""

from typing import Literal

from solo.rules.arms import Effect, Hazard, Power, Weapon
from solo.rules.events import Blow, Event
from solo.rules.melee.field import Zone
from solo.rules.melee.state import Part

MoveCause = Literal["entered", "left", "closed", "joined", "merged", "disengaged"]
PushCause = Literal["staff", "cavalry", "shove", "throw", "power"]
DuelCause = Literal["charge", "chase", "challenge", "engage"]
GrappleResult = Literal["won", "tied", "lost"]


class RoundBegan(Event):
    round: int


class PartEnded(Event):
    """Everything since the last of these happened at once."""

    part: Part


class Attacked(Event):
    who: int
    target: int
    weapon: Weapon
    d20s: tuple[int, ...]
    needed: int
    hit: bool
    blow: Blow | None  # on a miss, a hammer's bruise or a stray shot
    manner: Literal["main", "offhand", "sweep", "reach"] = "main"


class Spilled(Event):
    blow: Blow


class Disarmed(Event):
    who: int
    by: int


class Rearmed(Event):
    who: int


class ShieldBroken(Event):
    who: int
    by: int


class Reloaded(Event):
    who: int


class Grappled(Event):
    who: int
    target: int
    totals: tuple[int, int]
    result: GrappleResult  # the loser of a grapple or shove is stunned
    shove: bool


class Struggled(Event):
    who: int
    captive: int
    holder: int
    totals: tuple[int, int]
    freed: bool


class HoldEnded(Event):
    holder: int
    captive: int
    by_choice: bool


class Subdued(Event):
    who: int
    by: int


class Moved(Event):
    who: int
    to: Zone
    cause: MoveCause
    foe: int | None = None


class Pushed(Event):
    who: int
    by: int
    cause: PushCause


class DuelBegan(Event):
    who: int
    foe: int
    cause: DuelCause


class Chased(Event):
    runner: int
    chaser: int
    faces: tuple[int, int]


class PowerUsed(Event):
    who: int
    power: Power
    targets: tuple[int, ...]


class PowerFelt(Event):
    """One target's share of a power: its roll, and the effect if it took hold."""

    who: int
    by: int
    power: Power
    test: Literal["attack", "save", "none"]
    d20: int
    needed: int
    effect: Effect | None
    blow: Blow | None = None  # on a miss, a stray


class HazardTurned(Event):
    who: int
    target: int
    hazard: Hazard
    d20s: tuple[int, ...]
    needed: int
    hit: bool
    blow: Blow | None


class Worked(Event):
    who: int
    done: int
    needed: int


class NerveTested(Event):
    who: int
    roll: int
    nerve: int
    held: bool


class Broke(Event):
    who: int
    by: int


class WarlordGuarded(Event):
    warlord: int
    guard: int
    foiled: int | None


class TacticTried(Event):
    who: int
    tactic: str
    d20: int
    needed: int
    edge: int  # 1 if it beat the enemy's tactic, -1 if it lost to it
    success: bool


class Favoured(Event):
    unit: int
    by: int


class LossesCounted(Event):
    side: int
    d10s: tuple[int, ...]
    men: int
    lost: int
    reformed: tuple[int, ...]  # the sizes of the new units
    pursued: bool
    pursuers_lost: int
