"""Sentences that are built alike, whatever their words."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from solo.narration.echoes import formulas_in, is_striking, mannerisms_in
from solo.narration.vocabulary import BONES, HINGES
from solo.proofreading.page import LEAD_IN, PERSON, Blemish, Page, Sentence

_MANNERISM_REACH = 4  # lines
_FORMULA_REACH = 30
_ASIDE = re.compile(rf"{PERSON}, (?!and |but |who |which )")  # "Gor, hard hit, fell"
_LIMP = re.compile(r"(?: and [^,;]+){3}")
_BONES = re.compile(rf"[{PERSON},;]|\b(?:{'|'.join(BONES.split())})\b")
_RUN = 6  # of those
_NEAR = 100  # words


def repeated_frames(page: Page) -> Iterator[Blemish]:
    yield from _same_sentences(page)
    yield from _turns_of_phrase(page)
    sentences = page.sentences
    for one, two in pairwise(sentences):
        if one.line != two.line and (weight := _likeness(one, two)):
            yield Blemish(weight, "frame", (one.line, two.line))
    for run in zip(sentences, sentences[1:], sentences[2:], strict=False):
        if run[0].line != run[2].line and _are_all_alike(run):
            yield Blemish(1.5, "frame", tuple(sentence.line for sentence in run))
    yield from (
        Blemish(1.5, "frame", (each.line,)) for each in sentences if _LIMP.search(each.shape)
    )
    yield from _same_ends(page)
    yield from _too_many_turns(sentences)
    yield from _same_skeletons(page)
    asides = (sentence for sentence in sentences if _ASIDE.match(sentence.shape))
    for one, two in pairwise(asides):
        if two.place - one.place <= _NEAR:
            yield Blemish(1.5, "frame", (one.line, two.line))


def _same_sentences(page: Page) -> Iterator[Blemish]:
    """But for the names, and however far apart."""
    first: dict[str, int] = {}
    for sentence in page.sentences:
        line = first.setdefault(sentence.shape, sentence.line)
        if line != sentence.line and len(sentence.words) > _RUN:
            yield Blemish(4.0, "frame", (line, sentence.line))


def _too_many_turns(sentences: list[Sentence]) -> Iterator[Blemish]:
    """ "He was cut, but", three times in a few lines."""
    turns = [sentence for sentence in sentences if "but" in _hinges(sentence.shape)]
    for run in zip(turns, turns[1:], turns[2:], strict=False):
        if run[2].place - run[0].place <= _NEAR:
            yield Blemish(1.5, "frame", tuple(sentence.line for sentence in run))


def _same_ends(page: Page) -> Iterator[Blemish]:
    """Sentences, not far apart, that open on one deed or close on one word."""
    last: dict[tuple[bool, str], Sentence] = {}
    for sentence in page.sentences:
        words = sentence.words
        first = [n for n, mention in sentence.people[:1] if n <= LEAD_IN and mention.case == "he"]
        ends = [(False, words[-1]), *((True, word) for n in first for word in words[n + 1 : n + 2])]
        for opens, word in ends:
            earlier = last.get((opens, word.stem))
            is_near = earlier and sentence.place - earlier.place <= _NEAR
            if earlier and is_near and earlier.line != sentence.line and is_striking(word.text):
                yield Blemish(2.0, "frame", (earlier.line, sentence.line), (word.stem,))
            last[opens, word.stem] = sentence


def _same_skeletons(page: Page) -> Iterator[Blemish]:
    """ "He cut, but was too slow, and was hit" and "She swung, but was too close, and was hurt"."""
    last: dict[tuple[str, ...], Sentence] = {}
    for sentence in page.sentences:
        runs = _skeleton(sentence.shape)
        earlier = map(last.get, runs)
        lines = {each.line for each in earlier if each and sentence.place - each.place <= 3 * _NEAR}
        for line in sorted(lines - {sentence.line}):
            yield Blemish(2.0, "frame", (line, sentence.line))
        last |= dict.fromkeys(runs, sentence)


@lru_cache(maxsize=500)
def _skeleton(shape: str) -> list[tuple[str, ...]]:
    """Runs of the words and stops that hold a sentence up, with the rest left out."""
    bones = _BONES.findall(shape)
    runs = (tuple(bones[n : n + _RUN]) for n in range(len(bones) - _RUN + 1))
    return [run for run in runs if len({*run} - {PERSON, ","}) > 2]


def _turns_of_phrase(page: Page) -> Iterator[Blemish]:
    last: dict[str, int] = {}
    for line, proof in enumerate(page.proofs):
        for rule in proof.rules:
            for find, reach in (formulas_in, _FORMULA_REACH), (mannerisms_in, _MANNERISM_REACH):
                for turn in find(rule.text):
                    if turn in last and line - last[turn] <= reach:
                        weight = 3.0 if line - last[turn] <= _MANNERISM_REACH else 2.0
                        yield Blemish(weight, "formula", (last[turn], line))
                    last[turn] = line


@lru_cache(maxsize=500)
def _hinges(shape: str) -> frozenset[str]:
    return frozenset(found.lastgroup or "" for found in re.finditer(HINGES, shape))


def _likeness(one: Sentence, two: Sentence) -> float:
    """Two sentences running that open or close on one word, or turn on one hinge."""
    opens, closes = one.words[0].text == two.words[0].text, one.words[-1].text == two.words[-1].text
    weight = 2.0 * (opens and one.words[0].text not in (PERSON, "the"))
    weight += 2 * (closes and one.words[-1].text != PERSON)
    weight += 3 * ('"' in one.shape and two.shape.startswith('"'))  # as if another answered
    weight += 2 * ("but" in _hinges(one.shape) and two.words[0].text in ("but", "yet"))
    shared = _hinges(one.shape) & _hinges(two.shape)
    weight += 1.5 * (opens and "but" in shared)
    return weight + len(shared) + 2 * len(shared & {"so", "simile"})


def _are_all_alike(run: tuple[Sentence, ...]) -> bool:
    """Three that open on one pronoun, or that each go "Gor did this, and that"."""
    openers = [sentence.words[0].mention for sentence in run]
    if not all(openers):
        return False
    same_word = len({mention.words for mention in openers if mention}) == 1
    return same_word or all(", and " in sentence.shape for sentence in run)
