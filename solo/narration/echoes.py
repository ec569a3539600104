"""What a line should not repeat: a word of the last few lines, or a phrase of the whole story."""

import re
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from solo.narration.english import IRREGULAR_PAST, PARTICIPLES
from solo.narration.vocabulary import (
    COMMON_WORDS,
    FORMULAS,
    HEARD_AS,
    JOINTS,
    MANNERISMS,
    SELDOM_VERBS,
    STOCK_WORDS,
    UNNOTICED,
)

_LINES_RINGING, _LINES_HEARD = 2, 5
_LONG = 6  # letters
_STEM = 6  # letters: enough to tell "terrible" from "terror", and not from "terribly"
_ENDING = re.compile(r"(?<=...)(?:edly|i?ly|ings?|(?<!e)i?ed|i?ers?|i?est|ful(?:ly)?|ies|e?s|e|y)$")
_SOFT_L = re.compile(r"(?<=[bdfgkpt])l$")  # trifle and trifling; feeble and feebly
_DOUBLED = re.compile(r"(?<=([bdgmnpt]))\1$")
_SELDOM_VERBS = SELDOM_VERBS.split()
_PLAIN_FORMS = {
    **PARTICIPLES,
    **{past: verb for verb, past in IRREGULAR_PAST.items() if past not in _SELDOM_VERBS},
    **dict(pair.split(":") for pair in HEARD_AS.split()),
}
_TAG = re.compile(r"#\w+\.(?:do|v)\(([\w ]+)\)#|#[^#]*#")
_PLAIN_WORDS = frozenset(UNNOTICED.split())
_JOINTS, _JOINT = re.compile(JOINTS), "+"  # the sign marks one among the stems
_OPENING = re.compile(r"#[abc]\.do\((?!be\)|have\))(\w+)\)#|[Tt]he [a-z]+|Now\b")
_DEED = re.compile(r"#[ab]\.(?:do|v)\((put|take|make|come|set|let|get)\)#")


@lru_cache(maxsize=20_000)
def stem_of(word: str) -> str:
    """The same for words that a reader hears as one: "bled" and "bleeding", "shear" and "sheer"."""
    stem = _ENDING.sub("", _PLAIN_FORMS.get(word, word)).replace("ea", "ee")
    stem = _SOFT_L.sub("", _ENDING.sub("", stem) if stem.endswith("er") else stem)  # hammering
    return _DOUBLED.sub("", stem)[:_STEM]


_STOCK = frozenset(stem_of(word) for word in STOCK_WORDS.split())
_COMMON = frozenset(stem_of(word) for word in COMMON_WORDS.split())


def is_rare(stem: str) -> bool:
    return stem not in _STOCK and stem not in _COMMON and stem not in _PLAIN_WORDS


def is_stock(stem: str) -> bool:
    return stem in _STOCK


@lru_cache(maxsize=20_000)
def is_striking(word: str) -> bool:
    return len(word) > 2 and word.isalpha() and word not in _PLAIN_WORDS


@lru_cache(maxsize=20_000)
def is_memorable(word: str) -> bool:
    """A long word is noticed a second time, however far apart the two are."""
    return len(word) >= _LONG and is_striking(word) and not is_stock(stem_of(word))


@cache
def _compiled(patterns: tuple[str, ...]) -> list[re.Pattern[str]]:
    """Not at import, where so many would delay the first prompt."""
    return list(map(re.compile, patterns))


@lru_cache(maxsize=20_000)
def formulas_in(rule: str) -> list[str]:
    return [formula.pattern for formula in _compiled(FORMULAS) if formula.search(rule)]


@lru_cache(maxsize=20_000)
def mannerisms_in(rule: str) -> list[str]:
    return [habit.pattern for habit in _compiled(MANNERISMS) if habit.search(rule)]


@lru_cache(maxsize=20_000)
def stems_of(rule: str) -> list[str]:
    return list(map(stem_of, _words_of(rule)))


def _words_of(rule: str) -> list[str]:
    """With each verb in its plain form, and "it" for any other tag."""
    return re.findall("[a-z]+", _TAG.sub(lambda tag: tag[1] or "it", rule).lower())


class _Noticed(NamedTuple):
    stems: frozenset[str]
    phrases: frozenset[tuple[str, ...]]
    memorable: frozenset[str]  # stems


@lru_cache(maxsize=20_000)
def _noticed(text: str) -> _Noticed:
    """The words of a line that a reader notices, and the phrases that are built on them."""
    words = _words_of(text)
    striking = set(filter(is_striking, words))
    pairs = pairwise(word for word in words if word not in ("a", "an", "the", "of", "and"))
    runs = zip(words, words[1:], words[2:], words[3:], strict=False)
    phrases = [*filter(striking.issuperset, pairs), *filter(striking.intersection, runs)]
    threes = (run for run in zip(words, words[1:], words[2:], strict=False) if "it" not in run)
    phrases += filter(striking.intersection, threes)
    phrases += ((formula,) for formula in formulas_in(text))
    memorable = frozenset(map(stem_of, filter(is_memorable, striking)))
    stems = {*map(stem_of, striking), *_DEED.findall(text), *mannerisms_in(text)}
    stems.update(
        _JOINT + ("so" if joint[:3] == "so " else joint) for joint in _JOINTS.findall(text)
    )
    if opening := _OPENING.match(text):
        stems.add("^" + (opening[1] or opening[0]).lower())
    return _Noticed(frozenset(stems), frozenset(phrases), memorable)


class Echoes:
    def __init__(self) -> None:
        self._line = 0
        self._heard: dict[str, int] = {}  # each stem, and the lines that have had it, as bits
        self._phrases: set[tuple[str, ...]] = set()

    def begin_line(self) -> None:
        self._line += 1

    def hear(self, text: str) -> None:
        """A line may be heard in several parts, if it calls other symbols."""
        stems, phrases, _ = _noticed(text)
        for stem in stems:
            self._heard[stem] = self._heard.get(stem, 0) | 1 << self._line
        self._phrases |= phrases

    def has_heard_a_phrase(self, text: str) -> bool:
        return not self._phrases.isdisjoint(_noticed(text).phrases)

    def loudness(self, text: str) -> float:
        """How much of this text has been heard before, and how lately."""
        stems, phrases, memorable = _noticed(text)
        loudness, shared = 3.0 * len(phrases & self._phrases), 0
        last_two = 3 << max(0, self._line - 2)
        for stem in filter(self._heard.__contains__, stems):
            lines = self._heard[stem]
            since = self._line + 1 - lines.bit_length()
            if stem[0] == _JOINT:
                loudness += 1.5 if since <= 1 else 0.5 * (since == 2)
                continue
            loudness += 3 * (since == 0)
            if stem in _STOCK:
                loudness += 2 * (lines & last_two == last_two) + 0.5 * (since == 1)
            elif stem in _COMMON or stem in _PLAIN_WORDS:
                thrice = (lines >> max(0, self._line - _LINES_HEARD)).bit_count() > 1
                loudness += (since <= _LINES_RINGING) + (since == 1) + 2 * thrice
            else:
                near = since <= _LINES_HEARD
                loudness += (
                    4 if since <= _LINES_RINGING else 2 if near else 0.5 + (stem in memorable)
                )
                # Two words in common with any one line of the story are likely to be its picture.
                loudness += (shared & lines).bit_count()
                shared |= lines
        return loudness
