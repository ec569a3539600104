"""Words and phrases that come again sooner than a reader will bear."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from solo.narration.echoes import (
    is_memorable,
    is_rare,
    is_stock,
    is_striking,
    stem_of,
    stems_of,
)
from solo.narration.facts import TOLD
from solo.narration.vocabulary import GLUE, PARTICLES, SMALL_WORDS
from solo.proofreading.page import PERSON, Blemish, Page, Sentence, Word

_STORY = 500  # words: a longer telling is not remembered whole
# For each sort of word: within so many words of its last use, it weighs so much.
_REACH = {
    "small": ((12, 1.5),),
    "stock": ((12, 3.0), (26, 1.0)),
    "common": ((16, 3.0), (36, 1.5)),
    "rare": ((30, 4.0), (70, 2.0), (140, 1.0)),
    "memorable": ((40, 4.0), (140, 2.5), (_STORY, 1.0)),
}
_CLUSTER = 70  # words, within which even the plainest is noticed the third time
_WORN = 4  # uses in one story
_PHRASE_REACH, _PUN_REACH, _RECALL = 120, 24, 40
_ALIKE = 3  # words in common, where a rare one counts for two and a stock one for a half
_SMALL, _GLUE, _PARTICLES = (frozenset(each.split()) for each in (SMALL_WORDS, GLUE, PARTICLES))

Use = tuple[int, int]  # a place among the story's words, and a line


@lru_cache(maxsize=20_000)
def _sort_of(word: str) -> str:
    stem = stem_of(word)
    if not is_striking(word):
        return "small" if word in _SMALL else ""
    if not is_rare(stem):
        return "stock" if is_stock(stem) else "common"
    return "memorable" if is_memorable(word) else "rare"


def repeated_words(page: Page) -> Iterator[Blemish]:
    uses: defaultdict[str, list[Use]] = defaultdict(list)
    for sentence in page.sentences:
        for place, (text, stem, _) in enumerate(sentence.words, sentence.place):
            if not (sort := _sort_of(text)):
                continue
            earlier, line = uses[stem], sentence.line
            if earlier and not _is_meant(page, stem, earlier, (place, line)):
                gap = place - earlier[-1][0]
                if earlier[-1][0] >= sentence.place and sort != "small":
                    gap //= 2  # a sentence is taken in at one breath
                weight = next((weight for reach, weight in _REACH[sort] if gap <= reach), 0.0)
                reach = _CLUSTER // 2 if sort == "small" else _CLUSTER
                near = [line for at, line in earlier if place - at <= reach]
                weight += 2 * (len(near) > 1)
                weight += len(earlier) + 1 >= _WORN and sort not in ("small", "stock")
                if weight:
                    yield Blemish(weight, "word", (*near[:-1], earlier[-1][1], line), (stem,))
            earlier.append((place, line))


def repeated_pictures(page: Page) -> Iterator[Blemish]:
    """Two sentences with several words in common are likely to show one thing twice."""
    with_stem: defaultdict[str, list[Sentence]] = defaultdict(list)
    for sentence in page.sentences:
        here, shared = (sentence.place, sentence.line), defaultdict[Use, list[str]](list)
        for stem in _picture(sentence.words):
            for other in with_stem[stem]:
                shared[other.place, other.line].append(stem)
            with_stem[stem].append(sentence)
        for last, stems in shared.items():
            alike = len(stems) + sum(map(is_rare, stems)) - sum(map(is_stock, stems)) / 2
            is_in_reach = last[1] != here[1] and here[0] - last[0] <= _STORY
            if not (stems[1:] and alike >= _ALIKE and is_in_reach):
                continue
            if alike >= 2 * _ALIKE or not _is_meant(page, "", [last], here):
                yield Blemish(alike - 1.5, "picture", (last[1], here[1]), tuple(stems))


@lru_cache(maxsize=500)
def _picture(words: tuple[Word, ...]) -> list[str]:
    return list({word.stem: None for word in words if is_striking(word.text)})


def puns_on_labels(page: Page) -> Iterator[Blemish]:
    """ "The guards failed to guard", or "the bruiser" and "a bruise"."""
    latest: dict[tuple[str, bool], Use] = {}
    for sentence in page.sentences:
        for place, (text, _, mention) in enumerate(sentence.words, sentence.place):
            if mention and mention.named and (mention.who < 0 or not page.cast[mention.who].proper):
                text = mention.words.lower().removesuffix("'s")
            for stem in map(stem_of, filter(is_striking, text.replace("-", " ").split(" "))):
                last = latest.get((stem, not mention))
                if last and place - last[0] <= _PUN_REACH:
                    yield Blemish(2.5, "pun", (last[1], sentence.line), (stem,))
                latest[stem, bool(mention)] = place, sentence.line


def repeated_phrases(page: Page) -> Iterator[Blemish]:
    """Two words running, or three with any person for one of them: "by @ jaws"."""
    seen: dict[tuple[str, ...], Use] = {}
    for sentence in page.sentences:
        here, shared = (sentence.place, sentence.line), dict[int, tuple[str, ...]]()
        for phrase, reach in _phrases(sentence.words):
            last = seen.get(phrase)
            in_reach = last and last[1] != here[1] and here[0] - last[0] <= reach
            if last and in_reach and not _is_meant(page, "", [last], here):
                shared[last[1]] = (*shared.get(last[1], ()), *phrase)
            seen[phrase] = here
        for line, stems in shared.items():
            yield Blemish(min(4.0, 1 + len(set(stems)) / 2), "phrase", (line, here[1]), stems)


@lru_cache(maxsize=500)
def _phrases(words: tuple[Word, ...]) -> list[tuple[tuple[str, ...], int]]:
    """Each with the number of words within which it would be known again."""
    phrases: list[tuple[tuple[str, ...], int]] = []
    for one, two, three in zip(words, words[1:], (*words[2:], None), strict=False):
        striking = is_striking(one.text), is_striking(two.text)
        is_a_turn = one.text in _SMALL and striking[1]  # "too late"
        owns_or_does = one.mention and (one.mention.case == "his" or two.text not in _GLUE)
        if one.mention and one.mention.named and one.mention.case != "him" and owns_or_does:
            phrases.append(((one.mention.words.lower(), two.stem), _PHRASE_REACH))
        elif all(striking) or (striking[0] and two.text in _PARTICLES and is_rare(one.stem)):
            phrases.append(((one.stem, two.stem), _STORY))
        elif is_a_turn or (two.text in _PARTICLES and one.text not in (*_GLUE, PERSON)):
            phrases.append(((one.stem, two.stem), _PHRASE_REACH))
        if three and (any(striking) or is_striking(three.text)):
            has_a_person = one.mention or two.mention or three.mention
            reach = _PHRASE_REACH if has_a_person else _STORY
            phrases.append(((one.stem, two.stem, three.stem), reach))
    return phrases


def _is_meant(page: Page, stem: str, earlier: list[Use], again: Use) -> bool:
    """A writer's own "blow for blow", or a line that harks back to a wound, a quarrel, a place."""
    (place, line), rules = earlier[-1], page.proofs[again[1]].rules
    if line == again[1]:
        in_this_line = sum(each == line for _, each in earlier)
        return any(stems_of(rule.text).count(stem) > in_this_line for rule in rules)
    if again[0] - place <= _RECALL:
        return False
    is_a_wound = any(".old#" in rule.text and stem not in stems_of(rule.text) for rule in rules)
    answered = {TOLD + motif for rule in page.proofs[line].rules for motif in rule.motifs}
    facts = {clause.fact for rule in rules for clause in rule.when if clause.wanted}
    return is_a_wound or bool(facts & answered) or (line == 0 and "feature" in facts)
