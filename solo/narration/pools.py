"""A symbol's lines, indexed so that those which fit a moment are found quickly."""

import re
from collections.abc import Callable, Iterable, Sequence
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


class Choice(NamedTuple):
    """Lines to choose among, each known by the checksum that it is remembered by."""

    lines: dict[int, Line]
    lots: list[int]  # the checksums, each as many times over as its line's weight

    def keeping(self, wanted: Callable[[int], object]) -> "Choice":
        lots = list(filter(wanted, self.lots))
        return Choice({key: self.lines[key] for key in lots}, lots)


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
    """Lines are grouped by condition, and sets of groups are kept as bits of an integer."""

    def __init__(self, symbol: str, lines: Sequence[Line]) -> None:
        groups: dict[Condition, Choice] = {}
        self._with_motif: dict[str, set[int]] = {}
        for line in lines:
            when, key = full_condition(line), crc32(f"{symbol}:{line.text}".encode())
            group = groups.setdefault(when, Choice({}, []))
            group.lines[key] = line
            group.lots.extend([key] * min(_MOST_WEIGHT, 1 + sum(each.wanted for each in when)))
            for motif in line.motifs:
                self._with_motif.setdefault(motif, set()).add(key)
        self._groups = list(groups.values())
        self._spare = sum(1 << n for n, when in enumerate(groups) if _SPARE in when)
        self._facts = list({clause.fact: None for when in groups for clause in when})
        self._allowed = [_Allowed(fact, list(groups)) for fact in self._facts]

    def fitting(self, facts: Facts, spent: Iterable[str] = ()) -> Choice:
        """Lines with no `spent` motif. Those in the spare voice, if any fit, shut out the rest."""
        everything = (1 << len(self._groups)) - 1
        fit = reduce(and_, map(getitem, self._allowed, map(facts.get, self._facts)), everything)
        fit, lines, lots = fit & self._spare or fit, dict[int, Line](), list[int]()
        while fit:
            group = self._groups[(fit & -fit).bit_length() - 1]
            lines |= group.lines
            lots += group.lots
            fit &= fit - 1
        for barred in filter(None, map(self._with_motif.get, spent)):
            for key in barred:
                lines.pop(key, None)
        return Choice(lines, list(filter(lines.__contains__, lots)))


@lru_cache(maxsize=1000)
def pool_of(symbol: str, lines: tuple[Line, ...]) -> Pool:
    """Indexing is slow, and every fight of a batch wants the same pool of names."""
    return Pool(symbol, lines)
