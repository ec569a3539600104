"""Conditions on facts, such as `b.hurt=solid|grave !a.beast honour>=2`. Every part must hold."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

Fact = str | int | bool | None
Facts = Mapping[str, Fact]
_CLAUSE = re.compile(r"(!?)([\w.-]+)|([\w.-]+)(!?=)([\w|-]+)|([\w.-]+)([<>]=?)(-?\d{1,9})")
_SPACED_OPERATOR = re.compile(r"\s*(!=|[<>]=?|=|\|)\s*")


class Clause(NamedTuple):
    fact: str
    test: str  # "is", "in", ">=" or "<="
    wanted: bool = True
    values: frozenset[Fact] = frozenset()
    bound: int = 0


Condition = tuple[Clause, ...]


@cache
def parse_condition(text: str) -> Condition:
    """Raises ValueError, naming the part that cannot be read."""
    return tuple(map(_clause, _SPACED_OPERATOR.sub(r"\1", text.lower()).split()))


def _clause(word: str) -> Clause:
    found = _CLAUSE.fullmatch(word)
    if not found:
        raise ValueError(f"'{word}' is not a condition")
    negated, flag, fact, equals, values, counter, compare, bound = found.groups()
    if flag:
        return Clause(flag, "is", not negated)
    if fact:
        typed = (int(v) if re.fullmatch(r"-?\d{1,9}", v) else v for v in values.split("|"))
        return Clause(fact, "in", equals == "=", frozenset(typed))
    strict = {">": 1, "<": -1}.get(compare, 0)
    return Clause(counter, compare[0] + "=", bound=int(bound) + strict)


def holds(condition: Condition, facts: Facts) -> bool:
    for fact, test, wanted, values, bound in condition:
        value = facts.get(fact)
        if test == "in":
            passed = value in values
        elif test == "is":
            passed = bool(value)
        else:
            number = value if isinstance(value, int) else 0
            passed = number >= bound if test == ">=" else number <= bound
        if passed != wanted:
            return False
    return True
