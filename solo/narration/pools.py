"""A symbol's lines, indexed so that those which fit a moment are found quickly."""

import re
from collections.abc import Sequence
from functools import lru_cache, reduce
from operator import and_, getitem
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


class _Allowed(dict[Fact, int]):
    """For each value of one fact, the conditions that it does not break, as bits."""

    def __init__(self, fact: str, conditions: list[Condition]) -> None:
        self._fact = fact
        about = (tuple(c for c in when if c.fact == fact) for when in conditions)
        self._tests = [(1 << n, when) for n, when in enumerate(about) if when]

    def __missing__(self, value: Fact) -> int:
        self[value] = ~sum(bit for bit, when in self._tests if not holds(when, {self._fact: value}))
        return self[value]


class Pool:
    """Sets of groups are kept as bits of an integer."""

    def __init__(self, symbol: str, lines: Sequence[Line]) -> None:
        groups: dict[Condition, Group] = {}
        for line in lines:
            when = full_condition(line)
            if when not in groups:
                groups[when] = Group(
                    min(_MOST_WEIGHT, 1 + sum(clause.wanted for clause in when)), []
                )
            groups[when].lines.append((crc32(f"{symbol}:{line.text}".encode()), line))
        self._groups = list(groups.values())
        self._spare = sum(1 << n for n, when in enumerate(groups) if _SPARE in when)
        self._facts = list({clause.fact: None for when in groups for clause in when})
        self._allowed = [_Allowed(fact, list(groups)) for fact in self._facts]

    def fitting(self, facts: Facts) -> list[Group]:
        """Lines in the spare voice, if any fit, shut out all others."""
        everything = (1 << len(self._groups)) - 1
        fit = reduce(and_, map(getitem, self._allowed, map(facts.get, self._facts)), everything)
        fit, found = fit & self._spare or fit, []
        while fit:
            found.append(self._groups[(fit & -fit).bit_length() - 1])
            fit &= fit - 1
        return found


@lru_cache(maxsize=1000)
def pool_of(symbol: str, lines: tuple[Line, ...]) -> Pool:
    """Indexing is slow, and every fight of a batch wants the same pool of names."""
    return Pool(symbol, lines)
