"""What is wrong with a content file, and where."""

from collections.abc import Iterable
from typing import NamedTuple

from solo.errors import ContentError


class Problem(NamedTuple):
    file: str
    line: int
    cause: str
    mend: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause} {self.mend}"


def refuse(problems: Iterable[Problem]) -> None:
    """Raise one error that lists every problem, if there are any."""
    if found := sorted(set(problems)):
        count = f"{len(found)} problem{'s' * (len(found) > 1)}."
        raise ContentError("\n".join([*map(str, found), count]))
