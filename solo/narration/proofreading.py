"""Reads a finished draft for what no single line could show: names that drum, and repeats."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, filterfalse, pairwise

from solo.narration.echoes import is_memorable, is_rare, is_stock, is_striking, stem_of
from solo.rules.fighter import Look

_PERSON = "\x05"  # with a number, stands for one name or epithet
_WORD = re.compile(rf"{_PERSON}\d+|[a-z]+")
_SENTENCE_END = re.compile(r'[.!?]"? ')
_BACK_TO_BACK, _CROWDED = 6, 30  # words: between two namings, and across three
_SENTENCES_RUNNING = 3  # that may all have one name in them

Sentence = list[str]


def blemishes(paragraphs: Sequence[str], cast: Sequence[Look]) -> float:
    """Roughly, the number of places at which an editor's pencil would stop."""
    titles = sorted({title.lower() for look in cast for title in (look.name, *look.epithets)})
    titles.sort(key=len, reverse=True)
    pages = [_sentences(paragraph, titles) for paragraph in paragraphs]
    sentences = [sentence for page in pages for sentence in page]
    names = sum(map(_drumming, pages)) + _never_rested(sentences)
    openings = [page[0][0] for page in pages if page]
    names += 2 * sum(one == other and one[0] == _PERSON for one, other in pairwise(openings))
    striking = set(filter(is_striking, set().union(*sentences)))
    return names + _repeated_phrases(sentences, striking) + _repeated_words(sentences, striking)


@lru_cache(maxsize=500)
def _mention(title: str) -> re.Pattern[str]:
    """The title leads, as a pattern that starts with plain text is searched for much faster."""
    return re.compile(rf"{re.escape(title)}(?<!\w.{{{len(title)}}})(?!\w)(?:'s)?")


def _sentences(paragraph: str, titles: list[str]) -> list[Sentence]:
    text = paragraph.lower()
    for number, title in enumerate(titles):
        if title in text:
            text = _mention(title).sub(f"{_PERSON}{number}", text)
    return [words for each in _SENTENCE_END.split(text) if (words := _WORD.findall(each))]


def _drumming(paragraph: list[Sentence]) -> float:
    """One name twice with hardly a word between, thrice in a few lines, or at every opening."""
    places: dict[str, list[int]] = {}
    for place, word in enumerate(word for sentence in paragraph for word in sentence):
        if word[0] == _PERSON:
            places.setdefault(word, []).append(place)
    found = 0.0
    for seen in places.values():
        found += sum(later - first <= _BACK_TO_BACK for first, later in pairwise(seen))
        found += sum(
            third - first <= _CROWDED for first, third in zip(seen, seen[2:], strict=False)
        )
    openings = [sentence[0] for sentence in paragraph]
    found += 2 * sum(one == other and one[0] == _PERSON for one, other in pairwise(openings))
    threes = zip(openings, openings[1:], openings[2:], strict=False)
    return found + 2 * sum(one == two == three != "the" for one, two, three in threes)


def _never_rested(sentences: list[Sentence]) -> float:
    """One name in sentence after sentence, which is worse the longer it goes on."""
    runs: dict[str, int] = {}
    found = 0
    for words in sentences:
        runs = {word: runs.get(word, 0) + 1 for word in words if word[0] == _PERSON}
        found += sum(max(0, run - _SENTENCES_RUNNING) for run in runs.values())
    return found


def _repeated_phrases(sentences: list[Sentence], striking: set[str]) -> float:
    """Sentences that share four words running, or two striking ones, with an earlier sentence."""
    seen: set[tuple[str, ...]] = set()
    found = 0.0
    uses = Counter(chain(*map(striking.intersection, sentences)))
    striking = {word for word, count in uses.items() if count > 1}  # no other can be in a repeat
    for words in filterfalse(striking.isdisjoint, sentences):
        runs = zip(words, words[1:], words[2:], words[3:], strict=False)
        phrases: set[tuple[str, ...]] = set(filterfalse(striking.isdisjoint, runs))
        phrases.update(filter(striking.issuperset, pairwise(words)))
        found += len(seen & phrases) ** 0.5  # a whole clause is worse than a phrase
        seen |= phrases
    return found


def _repeated_words(sentences: list[Sentence], striking: set[str]) -> float:
    """A striking word in two sentences running or in three of the story; a long one in two."""
    stems = [set(map(stem_of, striking.intersection(words))) for words in sentences]
    near = [stem for one, other in pairwise(stems) for stem in one & other if not is_stock(stem)]
    uses = Counter(chain(*stems))
    long = set(map(stem_of, filter(is_memorable, striking)))
    worn = sum(
        count - (1 if stem in long else 2)
        for stem, count in uses.items()
        if count > 1 and not is_stock(stem)
    )
    thrice = sum(len(a & b & c) for a, b, c in zip(stems, stems[1:], stems[2:], strict=False))
    near += (stem for words in sentences for stem in _jingles(striking.intersection(words)))
    puns = sum(words.count("left") > 1 for words in sentences)  # "his left arm left him"
    return sum(1.5 if is_rare(stem) else 0.5 for stem in near) + thrice + worn / 4 + 3 * puns


def _jingles(words: set[str]) -> list[str]:
    """ "Dreadful" and "dreadfully" in one sentence. The very same word twice is likely meant."""
    forms = Counter(map(stem_of, words))
    return [stem for stem, count in forms.items() if count > 1 and is_rare(stem)]
