"""The shapes of fighters, arms, places and fights in content files."""

from dataclasses import field
from typing import Annotated, Literal

from solo.rules.arms import Effect, Method, Prey, Reach, Save, Stat, Trait
from solo.rules.decisions import Quarter
from solo.rules.fighter import MAX_HP, Pronouns, UnitKind
from solo.rules.house import HouseRule
from solo.rules.melee.field import MAX_COMBATANTS
from solo.rules.melee.state import Goal
from solo.rules.melee.war import MAX_ARMY
from solo.rules.moves import Move
from solo.shapes import AnyCase, Id, Ids, Interval, Len, Name, OneOrMore, Shape, Texts

MAX_HD, MAX_MORALE = 30, 20
Moves = Annotated[tuple[Annotated[Move, AnyCase()], ...], OneOrMore()]
Score = Annotated[int, Interval(ge=3, le=18)]
DiceCount = Annotated[int, Interval(ge=1, le=10)]
Position = Annotated[int, Interval(ge=1, le=MAX_COMBATANTS)]


class Manifest(Shape):
    id: Id
    about: str = ""
    format: Annotated[int, Interval(ge=1, le=1)] = 1


class WeaponSpec(Shape):
    name: Name
    type: Annotated[Trait, AnyCase()]
    shots: Annotated[int, Interval(ge=1, le=10)] | None = None


class PowerSpec(Shape):
    name: Name
    effect: Annotated[Effect, AnyCase()]
    spell: bool = True
    reach: Annotated[Reach, AnyCase()] = "one"
    dice: DiceCount = 1
    attack_roll: bool = False
    save: Annotated[Save, AnyCase()] | None = None
    uses: Annotated[int, Interval(ge=1, le=99)] = 1
    affects: Annotated[Prey, AnyCase()] = "all"


class SpecialSpec(Shape):
    id: Id
    name: Name
    dice: DiceCount = 2
    foiled_by: Moves = ()
    exposed_to: Moves = ()
    crushes_guard: bool = False
    unbalances: bool = False


class FighterSpec(Shape):
    noun: Name
    about: str = ""
    name: Name | None = None
    named: bool = False  # draws a name of its people; otherwise it is "the" and its noun
    marks: Texts = ()  # adjectives that tell several of them apart
    pronouns: Annotated[Pronouns, AnyCase()] | None = None
    people: Id = "red"
    body: Id = "human"
    beast: bool = False
    epithets: Texts = ()
    hd: Annotated[int, Interval(ge=1, le=MAX_HD)] = 3
    hp: Annotated[int, Interval(ge=1, le=MAX_HP)] | None = None
    ac: Annotated[int, Interval(ge=-10, le=10)] = 7
    weapon: Id = "long_sword"
    offhand: Id | None = None
    shield: bool = False
    morale: Annotated[int, Interval(ge=0, le=MAX_MORALE)] = 0
    policy: Id = "steady"
    powers: Ids = ()
    strength: Score = 10
    dexterity: Score = 10
    intelligence: Score = 10
    wisdom: Score = 10
    faces: Annotated[tuple[Annotated[Move, AnyCase()], ...], Len(8, 8)] | None = None
    special: SpecialSpec | None = None
    bands: Ids = ()  # the kinds of company that generated fights may find it in


class HazardSpec(Shape):
    id: Id
    name: Name
    method: Annotated[Method, AnyCase()]
    stat: Annotated[Stat, AnyCase()] = "strength"


class Place(Shape):
    name: Name
    at: Name  # with its preposition: "in the plaza of Korad"
    ground: Name = "the ground"
    crowd: Name | None = None
    indoors: bool = False
    open_field: bool = False  # wide enough for a war
    firearms: bool = True  # whether a dealt company may bring any
    features: Ids = ()
    hazards: tuple[HazardSpec, ...] = ()
    bands: Ids = ()


class AimSpec(Shape):
    goal: Annotated[Goal, AnyCase()] = "rout"
    say: str = ""
    needed: Annotated[int, Interval(ge=1, le=50)] = 1
    target: Position | None = None  # among the foes, from 1
    ward: Position | None = None  # among the allies, from 1


class UnitSpec(Shape):
    name: Name
    kind: Annotated[UnitKind, AnyCase()] = "infantry"
    men: int = 100


class Army(Shape):
    name: Name
    units: tuple[UnitSpec, ...] = ()
    men: Annotated[int, Interval(ge=5, le=MAX_ARMY)] | None = None  # to be split into units
    kinds: Annotated[tuple[Annotated[UnitKind, AnyCase()], ...], Len(1), OneOrMore()] = (
        "infantry",
    )
    warlord: str | None = None
    champion: str | None = None


class FightSpec(Shape, kw_only=True):
    """What a scenario and a scene's fight have in common."""

    place: Id | None = None
    allies: Texts = ()
    foes: Texts = ()
    armies: Annotated[tuple[Army, ...], Len(2, 2)] | None = None
    aim: AimSpec = AimSpec()
    flight: bool = True
    quarter: Annotated[Quarter, AnyCase()] = "released"


class Scenario(FightSpec, kw_only=True):
    title: Name
    intro: str
    won: str = ""
    lost: str = ""
    house: dict[HouseRule, bool] = field(default_factory=dict)

    @property
    def kind(self) -> Literal["skirmish", "war"]:
        return "war" if self.armies else "skirmish"
