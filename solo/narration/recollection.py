"""What the narrator knows before a fight, and what it remembers as the fight goes on."""

from dataclasses import dataclass, field
from typing import NamedTuple

from solo.packs.specs import Place
from solo.rules.events import Wounded
from solo.rules.fighter import Fighter

NOWHERE = Place("the open", "in the open")
SCRATCH = 2  # hit points: a wound of no more is light, whoever takes it


class Setting(NamedTuple):
    """The cast list and the scene. Saved with the fight, so edits to content cannot upset it."""

    kind: str
    fighters: tuple[Fighter, ...]  # as they were at the start
    sides: tuple[int, ...]
    roles: tuple[str, ...]
    place_id: str = ""
    place: Place = NOWHERE
    quarter: str = "released"
    goal: str = "rout"
    met: tuple[int, ...] = ()  # foes who have fought these heroes before


class Mark(NamedTuple):
    hurt: str
    zone: str
    part: str


@dataclass
class Memory:
    """One fighter's share of the fight so far."""

    hp: int
    old: Mark | None = None  # the worst wound that is more than a scratch
    old_turn: int = 0
    feints: int = 0
    rallied: bool = False
    lost_arms: int = 0
    disarmed: bool = False
    shieldless: bool = False
    held: bool = False
    holding: int | None = None
    apart_with: int | None = None  # the foe in a Duel Round
    fate: str | None = None


@dataclass
class Recollection:
    fighters: list[Memory]
    feature: str = ""
    turn: int = 0
    blood: bool = False
    leader: int | None = None  # a side
    told: list[str] = field(default_factory=list)  # colour that is not to be told twice
    motifs: list[str] = field(default_factory=list)  # of the lines told
    since_colour: int = 0
    parts: list[str] = field(default_factory=list)  # whose wounds and where, the latest last
    namings: dict[int, int] = field(default_factory=dict)
    known: list[int] = field(default_factory=list)  # whose pronouns the reader has learned


HURTS = ("nil", "saved", "light", "solid", "grave", "down")


def severity(taken: int, max_hp: int) -> str:
    if taken <= SCRATCH or taken * 10 <= max_hp:
        return "light"
    return "grave" if taken >= 5 and taken * 4 >= max_hp else "solid"


def stage_of(turn: int) -> str:
    return "early" if turn <= 2 else "middle" if turn <= 7 else "late"


def state_of(hp: int, max_hp: int) -> str:
    if hp == max_hp:
        return "fresh"
    return "marked" if hp * 2 > max_hp else "hurt" if hp * 4 > max_hp else "failing"


def hurt_by(wound: Wounded, max_hp: int) -> str:
    if wound.before and not wound.after:
        return "down"
    if not wound.taken:
        return "saved" if wound.absorbed else "nil"
    return severity(wound.taken, max_hp)
