"""A temperament: a way of fighting, written in YAML over a few coded behaviours."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

from solo.shapes import Id, Percent, Shape


@dataclass(frozen=True)
class Temperament(Shape):
    about: str
    candour: Percent | None = None  # how many tells are true; left out, it shows none
    bluff: Percent = 0
    nerve: Annotated[int, Interval(ge=2, le=12)] = 8
    tactics: Id = "steady"  # how it fights in a skirmish or a war
