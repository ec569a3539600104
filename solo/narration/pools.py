"""A symbol's lines, indexed so that those which fit a moment are found quickly."""

import re
from collections.abc import Iterable, Sequence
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
    """Lines alike in condition and motifs, each with the checksum that it is remembered by."""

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
        groups: dict[tuple[Condition, frozenset[str]], Group] = {}
        for line in lines:
            when = full_condition(line)
            if (when, line.motifs) not in groups:
                weight = min(_MOST_WEIGHT, 1 + sum(clause.wanted for clause in when))
                groups[when, line.motifs] = Group(weight, [])
            groups[when, line.motifs].lines.append((crc32(f"{symbol}:{line.text}".encode()), line))
        self._groups = list(groups.values())
        conditions = [when for when, _ in groups]
        self._spare = sum(1 << n for n, when in enumerate(conditions) if _SPARE in when)
        self._facts = list({clause.fact: None for when in conditions for clause in when})
        self._allowed = [_Allowed(fact, conditions) for fact in self._facts]
        self._with_motif: dict[str, int] = {}
        for n, (_, motifs) in enumerate(groups):
            for motif in motifs:
                self._with_motif[motif] = self._with_motif.get(motif, 0) | 1 << n

    def fitting(self, facts: Facts, spent: Iterable[str] = ()) -> list[Group]:
        """Lines with no `spent` motif. Those in the spare voice, if any fit, shut out the rest."""
        everything = (1 << len(self._groups)) - 1
        fit = reduce(and_, map(getitem, self._allowed, map(facts.get, self._facts)), everything)
        fit, found = fit & self._spare or fit, []
        for motif in spent:
            fit &= ~self._with_motif.get(motif, 0)
        while fit:
            found.append(self._groups[(fit & -fit).bit_length() - 1])
            fit &= fit - 1
        return found


@lru_cache(maxsize=1000)
def pool_of(symbol: str, lines: tuple[Line, ...]) -> Pool:
    """Indexing is slow, and every fight of a batch wants the same pool of names."""
    return Pool(symbol, lines)
