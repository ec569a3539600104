"""Grammar files: plain Tracery, in which a rule may also carry a condition and motifs."""

from collections.abc import MutableMapping
from typing import Any, NamedTuple

from solo.errors import suggest
from solo.packs.conditions import Condition, parse_condition
from solo.packs.document import QUOTE_IT, Document, Trail


class Line(NamedTuple):
    text: str
    when: Condition
    file: str
    line: int
    motifs: frozenset[str] = frozenset()  # two lines that share one are not told of one fight


Rules = MutableMapping[str, list[Line]]
# A plain Tracery grammar in a pack is filed under this prefix, so that a `name` or a `wound` of
# its own neither joins the narrator's nor is hidden by it.
APART = "apart:"
_DIRECTIVES = ("$when", "$replace", "$schema")
_GROUP_KEYS = ("when", "motif", "say")


def stands_alone(document: Document) -> bool:
    data = document.data
    return isinstance(data, dict) and "origin" in data and not data.keys() & {"$when", "$replace"}


def rules_apart(rules: Rules) -> Rules:
    return {key.removeprefix(APART): lines for key, lines in rules.items() if key.startswith(APART)}


def add_grammar(document: Document, rules: Rules, prefix: str = "") -> None:
    """Add a file's lines to the pools of their symbols, or replace the pools that it names."""
    data = document.data
    if data is None:
        return
    if not isinstance(data, dict):
        _complain(document, (), "A grammar maps symbols to rules.", "Start with `origin:`.")
        return
    always = _condition(document, ("$when",), data.get("$when"))
    for symbol in _listed(data.get("$replace")):
        if isinstance(symbol, str) and symbol in data:
            rules.pop(symbol, None)
        else:
            cause = f"$replace names '{symbol}', which this file does not define."
            _complain(document, ("$replace",), cause, "List only this file's symbols.")
    for symbol, value in data.items():
        if symbol.startswith("$") and symbol not in _DIRECTIVES:
            _complain(document, (symbol,), f"Unknown key '{symbol}'.", suggest(symbol, _DIRECTIVES))
        elif symbol not in _DIRECTIVES:
            if value in (None, []):
                _complain(
                    document, (symbol,), f"'{symbol}' has no rules.", f"Give it one. {QUOTE_IT}"
                )
            rules.setdefault(prefix + symbol, []).extend(_lines(document, (symbol,), value, always))


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _complain(document: Document, trail: Trail, cause: str, mend: str) -> None:
    document.problems.append(document.problem(trail, cause, mend))


def _condition(document: Document, trail: Trail, text: Any) -> Condition:
    try:
        if not isinstance(text, str | None):
            raise ValueError("a condition is one line of text")
        return parse_condition(text or "")
    except ValueError as error:
        _complain(
            document, trail, f"{error}.", "Write facts like: a.beast !crowd b.hurt=light|solid"
        )
        return ()


def _motifs(document: Document, trail: Trail, text: Any) -> frozenset[str]:
    if isinstance(text, str | None):
        return frozenset((text or "").replace(",", " ").lower().split())
    _complain(document, trail, "Motifs are one line of words.", "Write, say: motif: hush scabbard")
    return frozenset()


def _lines(
    document: Document,
    trail: Trail,
    value: Any,
    when: Condition,
    motifs: frozenset[str] = frozenset(),
) -> list[Line]:
    lines = []
    for index, rule in enumerate(_listed(value)):
        here = (*trail, index)
        if isinstance(rule, dict):
            rule = {key.lower(): each for key, each in rule.items()}
        if isinstance(rule, str):
            lines.append(Line(rule, when, document.file, document.line_of(here), motifs))
        elif isinstance(rule, dict) and "say" in rule:
            for key in rule.keys() - _GROUP_KEYS:
                _complain(
                    document, (*here, key), f"Unknown key '{key}'.", suggest(key, _GROUP_KEYS)
                )
            narrower = when + _condition(document, (*here, "when"), rule.get("when"))
            if not rule["say"]:
                _complain(document, (*here, "say"), "There is nothing to say.", QUOTE_IT)
            more = motifs | _motifs(document, (*here, "motif"), rule.get("motif"))
            lines += _lines(document, (*here, "say"), rule["say"], narrower, more)
        elif isinstance(rule, dict):
            cause = "This rule has a colon, so YAML read it as a mapping (one without `say`)."
            _complain(document, here, cause, QUOTE_IT)
        elif isinstance(rule, list):
            _complain(
                document, here, "This rule starts with [, so YAML read it as a list.", QUOTE_IT
            )
        else:
            _complain(document, here, "This rule is empty.", 'Write "" if that is meant.')
    return lines
