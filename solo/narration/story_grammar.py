"""The grammar as the narrator uses it: lines must fit the facts, and are not soon repeated."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from solo.errors import ContentError
from solo.narration.billing import Billing
from solo.narration.echoes import Echoes
from solo.narration.freshness import Freshness
from solo.narration.grammar import Grammar
from solo.narration.markers import ANEW, FORMS, marker
from solo.narration.pools import Choice, Pool, pool_of
from solo.narration.syntax import Parts, Tag
from solo.narration.wording import Pick, Wording
from solo.packs.conditions import Facts
from solo.packs.grammars import APART, Line, Rules, rules_apart
from solo.rules.dice import Stream

_TERSE_SHARE = 8  # a terse telling keeps to the shortest one in so many
_TOO_LOUD = 2
_DRAWS = 10  # in search of a line that does not echo
_SWAP = (("swap", ()),)
_SWAPPED = {"a": "b", "b": "a"}


class Moment(NamedTuple):
    """What a line is chosen and filled in from."""

    facts: Facts
    roles: Mapping[str, int]  # each role's place in the cast
    words: Mapping[str, str]
    echoes: Echoes | None = None
    billing: Billing | None = None
    motifs: list[str] | None = None  # those that the fight has used, which each line adds to

    def swapped(self) -> "Moment":
        return self._replace(
            facts={_swap(key): fact for key, fact in self.facts.items()},
            roles={_SWAPPED.get(role, role): who for role, who in self.roles.items()},
            words={_swap(key): word for key, word in self.words.items()},
        )

    def with_words(self, text: str) -> str:
        """A rule, followed by the words of the scene that it would bring in."""
        for word in _scene_words(text):
            text += " " + self.words.get(word, "")
        return text

    def repeats(self, text: str) -> bool:
        return bool(self.echoes and self.echoes.has_heard_a_phrase(self.with_words(text)))

    def loudness(self, text: str) -> float:
        """How much a line would jar, after what has been said."""
        echo = self.echoes.loudness(self.with_words(text)) if self.echoes else 0
        return echo + (self.billing.cost(text, self.roles) if self.billing else 0)


@lru_cache(maxsize=20_000)
def _scene_words(text: str) -> list[str]:
    return re.findall(r"#(ground|crowd|tool|[ab]\.weapon)[#.]", text)


@lru_cache(maxsize=1000)
def _swap(key: str) -> str:
    return _SWAPPED.get(key[0], key[0]) + key[1:] if key[1:2] == "." else key


def _shortest(choice: Choice) -> Choice:
    lengths = sorted(len(line.text) for line in choice.lines.values())
    most = lengths[min(len(lengths) - 1, 1 + len(lengths) // _TERSE_SHARE)]
    return choice.keeping(lambda key: len(choice.lines[key].text) <= most)


class StoryGrammar(Grammar):
    def __init__(self, rules: Rules, stream: Stream, freshness: Freshness | None = None) -> None:
        super().__init__(rules, stream)
        self.freshness = freshness or Freshness()
        self.moment = Moment({}, {}, {})
        self.terse = False  # lean toward short lines
        self.wording: Wording | None = None  # set while a story is being drafted
        self.gaps: set[str] = set()  # symbols that had no line for some moment
        self.trace: list[tuple[str, Line, Facts]] | None = None  # set it to a list to keep one
        self._rest = 0  # for the next pick
        self._story_pools: dict[str, Pool] = {}
        self._parts: dict[str, Parts] = {}

    def tell(self, symbol: str, moment: Moment, rest: int = 0) -> str:
        """With a `rest`, the line itself must not have been used within so many picks."""
        self.moment, self._rest = moment, rest
        if not self.wording:
            return self.expand_symbol(symbol)
        self.stream.position = self.wording.begin_line(symbol)
        said = self.wording.lines[-1]
        said.marked = "" if said.name in self.wording.cut else self.expand_symbol(symbol)
        return said.marked

    def fill(self, text: str, moment: Moment) -> str:
        self.moment = moment
        return self.run(self._parsed(text))

    def has_fresh_line(self, symbol: str, moment: Moment, rest: int) -> bool:
        """Whether a line fits and, unless `rest` is 0, is no echo and has rested so many picks."""
        lines = self._pool(symbol).fitting(moment.facts, moment.motifs or ()).lines
        rested = (line for key, line in lines.items() if self.freshness.has_rested(key, rest))
        return any(not (rest and moment.repeats(line.text)) for line in rested)

    def _parsed(self, text: str) -> Parts:
        if text not in self._parts:
            self._parts[text] = self.compiled(text)
        return self._parts[text]

    def _pool(self, symbol: str) -> Pool:
        if symbol not in self._story_pools:
            self._story_pools[symbol] = pool_of(symbol, tuple(self.rules.get(symbol, ())))
        return self._story_pools[symbol]

    def select_rule(self, key: str, node: object = None, errors: object = None) -> Parts:
        pool, moment = self._pool(key), self.moment
        choice = pool.fitting(moment.facts, moment.motifs or ())
        if not choice.lines:  # better a motif twice than a beat untold
            choice = pool.fitting(moment.facts)
        if not choice.lines:
            self.gaps.add(key)
            return ()
        if rest := self._rest:
            choice, self._rest = choice.keeping(lambda key: self.freshness.has_rested(key, rest)), 0
        choice = _shortest(choice) if self.terse else choice
        picked = self._drafted(key, choice, self.wording) if self.wording else self._picked(choice)
        line = choice.lines[picked]
        self.freshness.use(picked)
        if line.motifs and moment.motifs is not None:
            moment.motifs.extend(sorted(line.motifs.difference(moment.motifs)))
        if moment.echoes:
            moment.echoes.hear(moment.with_words(line.text))
        if moment.billing:
            moment.billing.begin(line.text, moment.roles)
        if self.trace is not None:
            self.trace.append((key, line, moment.facts))
        return self._parsed(line.text)

    def _drafted(self, symbol: str, choice: Choice, wording: Wording) -> int:
        slot = wording.slot_for(symbol)
        key = wording.kept.get(slot)
        if key not in choice.lines:
            struck = wording.struck.get(slot)
            others = choice.keeping(lambda key: key not in struck) if struck else choice
            key = self._picked(others if others.lines else choice)
        wording.lines[-1].picks.append(Pick(slot, key, choice.lines[key]))
        return key

    def _picked(self, choice: Choice) -> int:
        lines, freshness = choice.lines, self.freshness
        fresh = freshness.unused(choice.lots)
        loudness, key = self._quietest(lines, fresh or freshness.longest_unused(lines, 0.25))
        if loudness >= _TOO_LOUD:  # a line from an earlier story is better than an echo in this
            quieter, other = self._quietest(lines, freshness.longest_unused(lines, 0.75))
            key = other if 2 * quieter < loudness else key
        return key

    def _quietest(self, lines: Mapping[int, Line], lots: list[int]) -> tuple[float, int]:
        """Of a few draws, the line that repeats least of what has been said, and how much."""
        drawn: dict[int, float] = {}
        for tries in range(min(_DRAWS, 2 * len(lots) - 1)):
            key = lots[self.draw(len(lots))]
            if key not in drawn:
                drawn[key] = loudness = self.moment.loudness(lines[key].text)
                if loudness <= (tries >= _DRAWS // 2):  # late on, a murmur will do
                    break
        key = min(drawn, key=drawn.__getitem__)
        return drawn[key], key

    def _tag(self, tag: Tag, level: int) -> str:
        symbol, modifiers, actions = tag
        moment = self.moment
        if actions or self._pushed.get(symbol):
            return super()._tag(tag, level)
        if symbol in moment.roles:
            return self._role(tag, moment.roles[symbol])
        if symbol in moment.words:
            return self.modified(moment.words[symbol], modifiers)
        if symbol not in self.rules and APART + symbol in self.rules:
            return Grammar(rules_apart(self.rules), self.stream).run((tag,))
        # When both are hit, the last sentence is no guide to whose wound this is.
        anew = ANEW * (symbol == "wound" and bool(moment.facts.get("traded")))
        if modifiers[:1] == _SWAP:
            self.moment = moment.swapped()
            text = super()._tag(Tag(symbol, modifiers[1:], ()), level)
            self.moment = moment
            return anew + text
        return anew + super()._tag(tag, level)

    def _role(self, tag: Tag, who: int) -> str:
        form, arguments = tag.modifiers[0] if tag.modifiers else ("", ())
        if form in FORMS:
            return marker(who, form, *arguments[:1])
        word = self.moment.words.get(f"{tag.symbol}.{form}")
        if word is None:
            raise ContentError(f"A line uses #{tag.symbol}.{form}#, which has no meaning there.")
        return self.modified(word, tag.modifiers[1:])
