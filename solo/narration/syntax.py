"""Rules parsed once, by Tracery's own parser, into parts that are quick to expand."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import tracery

Modifier = tuple[str, tuple[str, ...]]
# Tracery's parser garbles escapes, so escaped characters pass through it in disguise.
_DISGUISE = 0x10FF00
_UNMASK = {_DISGUISE + code: code for code in range(128)}
_MODIFIER = re.compile(r"\.([^.(]*)(?:\(([^)]*)\))?")


class Action(NamedTuple):
    """`[symbol:rule,rule]` pushes, `[symbol:POP]` pops, and `[rule]` only runs its actions."""

    symbol: str | None
    rules: "tuple[Parts, ...] | None"


class Tag(NamedTuple):
    symbol: str
    modifiers: tuple[Modifier, ...]
    actions: tuple[Action, ...]


Parts = tuple[str | Tag | Action, ...]


def compile_rule(rule: str) -> Parts:
    """Raises ValueError if the rule is not well formed."""
    try:
        return _compile(re.sub(r"\\(.)", _disguised, rule, flags=re.DOTALL))
    except RecursionError as error:
        raise ValueError("actions are nested too deeply") from error


def _disguised(escape: re.Match[str]) -> str:
    return chr(_DISGUISE + ord(escape[1])) if escape[1].isascii() else escape[1]


def _sections(rule: str) -> list[tuple[int, str]]:
    sections, errors = tracery.parse(rule)
    if errors:
        raise ValueError(errors[0].rpartition(": ")[2])
    return [(section["type"], section["raw"]) for section in sections]


def _compile(rule: str) -> Parts:
    if not re.search(r"[#\[\]]", rule):
        return (rule.translate(_UNMASK),)
    return tuple(
        raw.translate(_UNMASK) if kind == 0 else _tag(raw) if kind == 1 else _action(raw)
        for kind, raw in _sections(rule)
    )


@cache
def _tag(raw: str) -> Tag:
    sections = _sections(raw)
    names = [text for kind, text in sections if kind == 0]
    if len(names) > 1:
        raise ValueError(f"the tag #{raw}# names two symbols")
    symbol, dot, rest = "".join(names).partition(".")
    modifiers = tuple(
        (
            found[1],
            () if found[2] is None else tuple(a.translate(_UNMASK) for a in found[2].split(",")),
        )
        for found in _MODIFIER.finditer(dot + rest)
    )
    return Tag(symbol, modifiers, tuple(_action(text) for kind, text in sections if kind))


def _action(raw: str) -> Action:
    symbol, colon, rules = raw.partition(":")
    if not colon or re.search(r"[#\[]", symbol):
        return Action(None, (_compile(raw),))
    return Action(symbol, None if rules == "POP" else tuple(map(_compile, _alternatives(rules))))


def _alternatives(rules: str) -> Iterator[str]:
    """Split at the commas that are outside any tag or action."""
    depth, in_tag, start = 0, False, 0
    for index, char in enumerate(rules):
        depth += (char == "[") - (char == "]")
        in_tag ^= char == "#" and not depth
        if char == "," and not depth and not in_tag:
            yield rules[start:index]
            start = index + 1
    yield rules[start:]


def walk(parts: Parts) -> Iterator[Tag | Action]:
    """Every tag and action in a rule, however deeply nested."""
    for part in parts:
        if isinstance(part, Tag):
            yield part
            yield from walk(part.actions)
        elif isinstance(part, Action):
            yield part
            for rule in part.rules or ():
                yield from walk(rule)
