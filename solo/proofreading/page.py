"""A draft as the proofreader sees it: sentences of words, with each person known for who it is."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from solo.narration.echoes import stem_of
from solo.narration.printed import Mention, Printed
from solo.packs.grammars import Line
from solo.rules.fighter import Look

PERSON = "@"  # stands for any name or pronoun
LEAD_IN = 5  # words at most, such as "At much the same time"
_TOKEN = re.compile(r"""(?<!\w)(?<!\w')[a-z]+|[.!?]"?(?: |$)""")
_IN_SPEECH = re.compile(r'[!?]" ')  # which "she cried" may follow


class Blemish(NamedTuple):
    weight: float  # 1 for what a reader might notice, up to 4 for what nobody could miss
    kind: str
    lines: tuple[int, ...]  # any of which might be changed to mend it
    stems: tuple[str, ...] = ()  # the words at fault, if words are


class Word(NamedTuple):
    text: str
    stem: str
    mention: Mention | None = None


class Proof(NamedTuple):
    printed: Printed
    rules: tuple[Line, ...] = ()  # that went into the line
    opens_a_paragraph: bool = False


class Sentence(NamedTuple):
    words: tuple[Word, ...]
    people: tuple[tuple[int, Mention], ...]  # each with its place among the words
    shape: str  # the text, with its people masked
    line: int = 0
    paragraph: int = 0
    place: int = 0  # of its first word, among all the words of the story


class Page:
    def __init__(self, proofs: Sequence[Proof], cast: Sequence[Look]) -> None:
        self.proofs, self.cast = proofs, cast
        self.sentences: list[Sentence] = []
        paragraph = place = 0
        for line, proof in enumerate(proofs):
            paragraph += proof.opens_a_paragraph
            for words, people, shape, *_ in _sentences(proof.printed):
                self.sentences.append(Sentence(words, people, shape, line, paragraph, place))
                place += len(words)


@lru_cache(maxsize=500)
def _sentences(printed: Printed) -> list[Sentence]:
    masked, mentions = printed.text, {}
    for mention in reversed(printed.mentions):  # a name may hold any words or stops
        masked = f"{masked[: mention.at]}\0{masked[mention.at + len(mention.words) :]}"
    masked = masked.lower()
    for mention, found in zip(printed.mentions, re.finditer("\0", masked), strict=False):
        mentions[found.start()] = mention
    tokens = [(found.start(), found[0]) for found in _TOKEN.finditer(masked)]
    sentences, words, start = [], list[Word](), 0
    for at, token in sorted([*tokens, *((at, PERSON) for at in mentions), (len(masked), ".")]):
        if token == PERSON or token.isalpha():
            words.append(Word(token, stem_of(token), mentions.get(at)))
        elif words and not _IN_SPEECH.match(token):
            marked = ((n, word.mention) for n, word in enumerate(words) if word.mention)
            people = tuple((n, mention) for n, mention in marked if mention.who >= 0)
            shape = masked[start:at].replace("\0", PERSON)
            sentences.append(Sentence(tuple(words), people, shape))
            words, start = [], at + len(token)
    return sentences
