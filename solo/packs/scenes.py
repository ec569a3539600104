"""The shapes of campaigns and their scenes in content files."""

from collections.abc import Iterator
from dataclasses import field
from typing import Annotated, Literal

from solo.packs.specs import DiceCount, FightSpec
from solo.rules.house import HouseRule
from solo.shapes import AnyCase, BareText, Id, Ids, Interval, Len, Name, OneOrMore, Shape, Texts

RETURN = "return"  # the route back from a dealt scene
Step = Annotated[int, Interval(ge=-99, le=99)]


class Paragraph(Shape):
    say: str
    when: str = ""


class Branch(Shape):
    go: Id
    when: str = ""


Prose = Annotated[tuple[Annotated[Paragraph, BareText("say")], ...], OneOrMore()]
Route = Annotated[tuple[Annotated[Branch, BareText("go")], ...], OneOrMore()]


class Effects(Shape):
    set: Ids = ()
    clear: Ids = ()
    add: dict[Id, Step] = field(default_factory=dict)
    heal: Annotated[Literal["full", "half"], AnyCase()] | None = None
    morale: Step = 0
    join: Ids = ()
    part: Ids = ()
    metal: Id | None = None
    deed: str = ""
    cast: dict[Id, Texts] = field(default_factory=dict)
    place: Ids = ()


class Choice(Shape):
    say: str
    go: Route
    when: str = ""
    text: Prose = ()
    do: Effects = Effects()


class Feat(Shape):
    what: str
    odds: Annotated[int, Interval(ge=1, le=5)]
    success: Route
    failure: Route


class Mishap(Shape):
    what: str
    go: Route
    dice: DiceCount = 1
    everyone: bool = False


class Deal(Shape):
    deck: Id
    then: Route = ()


class SceneFight(FightSpec, kw_only=True):
    won: Route
    lost: Route
    fled: Route = ()
    surrendered: Route = ()
    draw: Route = ()
    same_hero: bool = False
    start: Annotated[Literal["melee", "outside"], AnyCase()] | None = None

    def route(self, result: str) -> Route:
        found: Route = getattr(self, result)
        return found or self.lost


class Scene(Shape):
    chapter: str = ""
    deck: Id | None = None
    when: str = ""  # for a scene in a deck: when it may be dealt
    do: Effects = Effects()
    text: Prose = ()
    teach: Prose = ()
    choices: tuple[Choice, ...] = ()
    feat: Feat | None = None
    mishap: Mishap | None = None
    duel: SceneFight | None = None
    skirmish: SceneFight | None = None
    war: SceneFight | None = None
    deal: Deal | None = None
    go: Route = ()
    ending: Name | None = None

    @property
    def fight(self) -> SceneFight | None:
        return self.duel or self.skirmish or self.war

    @property
    def exits(self) -> list[str]:
        kinds = ("choices", "feat", "mishap", "duel", "skirmish", "war", "deal", "go", "ending")
        return [kind for kind in kinds if getattr(self, kind)]

    def routes(self) -> Iterator[tuple[tuple[str | int, ...], Route]]:
        """Every way on from this scene, with the keys that lead to it."""
        yield ("go",), self.go
        for index, choice in enumerate(self.choices):
            yield ("choices", index, "go"), choice.go
        names = ("success", "failure", "go", "then", "won", "lost", "fled", "surrendered", "draw")
        for kind in "feat", "mishap", "deal", "duel", "skirmish", "war":
            for name in names:
                yield (kind, name), getattr(getattr(self, kind), name, ())


class Campaign(Shape):
    title: Name
    start: Id
    about: str = ""
    fallen: Id | None = None  # the scene for when no hero is left alive
    heroes: Annotated[tuple[str, ...], Len(1, 3), OneOrMore()] = (
        "hero",
    )  # what each new hero is made from
    cast: dict[Id, str] = field(default_factory=dict)
    house: dict[HouseRule, bool] = field(default_factory=dict)
    freeplay: bool = False  # after the first scene, the player runs the story
