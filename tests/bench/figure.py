"""One measured figure, and the target that it is held to."""

from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    measured: str
    target: str
    met: bool
