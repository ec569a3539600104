"""A temperament: a way of fighting, written in YAML over a few coded behaviours."""

from dataclasses import field
from typing import Annotated, Literal, get_args

from solo.rules.moves import Move
from solo.shapes import AnyCase, Id, Interval, Percent, Shape

Method = Literal["as_rolled", "by_leaning", "unexploitably", "to_win"]
Answer = Literal["flurry", "thrust", "slash", "feint", "parry", "defend"]
ANSWERS: tuple[Answer, ...] = get_args(Answer)
AnyMove = Annotated[Move, AnyCase()]
Weight = Annotated[float, Interval(gt=0, le=1000)]


class Temperament(Shape):
    """Left to its defaults it is the reference policy."""

    about: str
    candour: Percent | None = None  # how many tells are true; left out, it shows none
    bluff: Percent = 0
    nerve: Annotated[int, Interval(ge=2, le=12)] = 8
    tactics: Id = "steady"  # how it fights in a skirmish or a war
    spares: Percent = 100  # of the beaten
    morale_floor: Percent = 0  # of its hit points, which it spends morale to keep; always 1 or more

    # How it orders a phrase. The last two methods work out the rest of a duel for themselves.
    plays: Annotated[Method, AnyCase()] | None = None  # by leaning if it has one, else as rolled
    favours: dict[AnyMove, Weight] = field(default_factory=dict)  # against 1 for other dice
    wits: Percent = 0  # how often it picks the best die against a move that it sees coming
    learns: bool = False  # whether it sees moves coming in the foe's habits too

    # What it makes of an 8, by the move that it faces. Anything else gets a Flurry.
    answers: dict[AnyMove, Annotated[Answer, AnyCase()]] = field(default_factory=dict)
    aims: Annotated[Literal["arm", "leg"], AnyCase()] | None = None  # at a green warrior

    # The share of its hit points, counting morale, at which it leaves a duel that it is losing.
    flees_at: Percent = 0
    yields_at: Percent = 0

    @property
    def method(self) -> Method:
        return self.plays or ("by_leaning" if self.favours or self.wits else "as_rolled")
