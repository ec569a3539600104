"""The grammar as the narrator uses it: lines must fit the facts, and are not soon repeated."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple
from zlib import crc32

from solo.errors import ContentError
from solo.narration.grammar import Grammar
from solo.narration.reference import FORMS, marker
from solo.narration.syntax import Parts, Tag
from solo.packs.conditions import Clause, Condition, Facts, holds
from solo.packs.grammars import Line, Rules
from solo.rules.dice import Stream

# A line that uses one of these words needs the fact of the same name.
_NEEDY_WORD = re.compile(r"#((?:\w+\.(?:old|part|scar))|crowd|witness)[#.]")
_SWAP = (("swap", ()),)
_SWAPPED = {"a": "b", "b": "a"}


class Moment(NamedTuple):
    """What a line is chosen and filled in from."""

    facts: Facts
    roles: Mapping[str, int]  # each role's place in the cast
    words: Mapping[str, str]

    def swapped(self) -> "Moment":
        return Moment(
            {_swap(key): fact for key, fact in self.facts.items()},
            {_SWAPPED.get(role, role): who for role, who in self.roles.items()},
            {_swap(key): word for key, word in self.words.items()},
        )


def _swap(key: str) -> str:
    return _SWAPPED.get(key[0], key[0]) + key[1:] if key[1:2] == "." else key


@dataclass
class Freshness:
    """When each line was last used. Lines are known by a checksum, so that this can be saved."""

    last_used: dict[int, int] = field(default_factory=dict)
    clock: int = 0
    unsaved: dict[int, int] = field(default_factory=dict)

    def use(self, key: int) -> None:
        self.clock += 1
        self.last_used[key] = self.unsaved[key] = self.clock


class _Group(NamedTuple):
    when: Condition
    weight: int
    voiced: bool
    lines: list[tuple[int, Line]]


class StoryGrammar(Grammar):
    def __init__(self, rules: Rules, stream: Stream, freshness: Freshness | None = None) -> None:
        super().__init__(rules, stream)
        self.freshness = freshness or Freshness()
        self.moment = Moment({}, {}, {})
        self.gaps: set[str] = set()  # symbols that had no line for some moment
        self.trace: list[tuple[str, Line, Facts]] | None = None  # set it to a list to keep one
        self._groups: dict[str, list[_Group]] = {}
        self._parts: dict[str, Parts] = {}

    def tell(self, symbol: str, moment: Moment) -> str:
        self.moment = moment
        return self.expand_symbol(symbol)

    def fill(self, text: str, moment: Moment) -> str:
        self.moment = moment
        return self.run(self._parsed(text))

    def can_tell(self, symbol: str, facts: Facts) -> bool:
        return bool(self._fitting(symbol, facts))

    def has_fresh_line(self, symbol: str, facts: Facts, rest: int) -> bool:
        """Whether a fitting line has gone unused for `rest` picks."""
        used, since = self.freshness.last_used, self.freshness.clock - rest
        lines = (key for group in self._fitting(symbol, facts) for key, _ in group.lines)
        return any(key not in used or used[key] < since for key in lines)

    def _parsed(self, text: str) -> Parts:
        if text not in self._parts:
            self._parts[text] = self.compiled(text)
        return self._parts[text]

    def _fitting(self, symbol: str, facts: Facts) -> list[_Group]:
        if symbol not in self._groups:
            self._groups[symbol] = _grouped(symbol, self.rules.get(symbol, []))
        groups = [group for group in self._groups[symbol] if holds(group.when, facts)]
        return [group for group in groups if group.voiced] or groups

    def select_rule(self, key: str, node: object = None, errors: object = None) -> Parts:
        groups = self._fitting(key, self.moment.facts)
        if not groups:
            self.gaps.add(key)
            return ()
        used = self.freshness.last_used
        fresh = [
            each for group in groups for each in group.lines * group.weight if each[0] not in used
        ]
        if not fresh:
            by_age = sorted(
                [each for group in groups for each in group.lines], key=lambda each: used[each[0]]
            )
            fresh = by_age[: 1 + len(by_age) // 5]
        checksum, line = fresh[self.draw(len(fresh))]
        self.freshness.use(checksum)
        if self.trace is not None:
            self.trace.append((key, line, self.moment.facts))
        return self._parsed(line.text)

    def _tag(self, tag: Tag, level: int) -> str:
        symbol, modifiers, actions = tag
        moment = self.moment
        if actions or self._pushed.get(symbol):
            return super()._tag(tag, level)
        if symbol in moment.roles:
            return self._role(tag, moment.roles[symbol])
        if symbol in moment.words:
            return self.modified(moment.words[symbol], modifiers)
        if modifiers[:1] == _SWAP:
            self.moment = moment.swapped()
            text = super()._tag(Tag(symbol, modifiers[1:], ()), level)
            self.moment = moment
            return text
        return super()._tag(tag, level)

    def _role(self, tag: Tag, who: int) -> str:
        form, arguments = tag.modifiers[0] if tag.modifiers else ("", ())
        if form in FORMS:
            return marker(who, form, *arguments[:1])
        word = self.moment.words.get(f"{tag.symbol}.{form}")
        if word is None:
            raise ContentError(f"A line uses #{tag.symbol}.{form}#, which has no meaning there.")
        return self.modified(word, tag.modifiers[1:])


def full_condition(line: Line) -> Condition:
    needs = dict.fromkeys(_NEEDY_WORD.findall(line.text))
    return line.when + tuple(Clause(word, "is") for word in needs)


def _grouped(symbol: str, lines: list[Line]) -> list[_Group]:
    groups: dict[Condition, _Group] = {}
    for line in lines:
        when = full_condition(line)
        if when not in groups:
            specific = sum(clause.wanted for clause in when)
            voiced = any(
                clause.fact == "style" and clause.values == {"spare"}
                for clause in when
                if clause.wanted
            )
            groups[when] = _Group(when, 1 + min(specific, 3), voiced, [])
        groups[when].lines.append((crc32(f"{symbol}:{line.text}".encode()), line))
    return list(groups.values())
