"""A symbol's lines, indexed so that those which fit a moment are found quickly."""

import re
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from solo.packs.conditions import Clause, Condition, Fact, Facts, holds
from solo.packs.grammars import Line

# A line that uses one of these words needs the fact of the same name.
_NEEDY_WORD = re.compile(r"#((?:\w+\.(?:old|part|scar|company|champion))|crowd|witness)[#.]")
_SPARE = Clause("style", "in", values=frozenset({"spare"}))
_MOST_WEIGHT = 4


class Group(NamedTuple):
    """Lines with one condition. Each is paired with the checksum that it is remembered by."""

    weight: int
    lines: list[tuple[int, Line]]


@lru_cache(maxsize=20_000)
def _needs(text: str) -> Condition:
    return tuple(Clause(word, "is") for word in dict.fromkeys(_NEEDY_WORD.findall(text)))


def full_condition(line: Line) -> Condition:
    return line.when + _needs(line.text)


class Pool:
    """Sets of groups are kept as bits of an integer."""

    def __init__(self, symbol: str, lines: list[Line]) -> None:
        groups: dict[Condition, Group] = {}
        for line in lines:
            when = full_condition(line)
            if when not in groups:
                groups[when] = Group(
                    min(_MOST_WEIGHT, 1 + sum(clause.wanted for clause in when)), []
                )
            groups[when].lines.append((crc32(f"{symbol}:{line.text}".encode()), line))
        self._conditions, self._groups = list(groups), list(groups.values())
        self._spare = sum(1 << n for n, when in enumerate(groups) if _SPARE in when)
        # For each fact, and each value seen so far, the groups that it allows.
        self._allowed: dict[str, dict[Fact, int]] = {c.fact: {} for when in groups for c in when}

    def fitting(self, facts: Facts) -> list[Group]:
        """Lines in the spare voice, if any fit, shut out all others."""
        fit = (1 << len(self._groups)) - 1
        for fact, known in self._allowed.items():
            value = facts.get(fact)
            if value not in known:
                known[value] = self._allowing(fact, value)
            fit &= known[value]
        fit, found = fit & self._spare or fit, []
        while fit:
            found.append(self._groups[(fit & -fit).bit_length() - 1])
            fit &= fit - 1
        return found

    def _allowing(self, fact: str, value: Fact) -> int:
        about = (tuple(c for c in when if c.fact == fact) for when in self._conditions)
        return sum(1 << n for n, when in enumerate(about) if holds(when, {fact: value}))
