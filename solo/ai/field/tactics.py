"""A way of using the field, written in YAML."""

from dataclasses import dataclass

from solo.shapes import Shape


@dataclass(frozen=True)
class Tactics(Shape):
    about: str
