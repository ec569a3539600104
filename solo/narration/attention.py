"""What a reader has in mind at each point of a paragraph: who has been named, and who is acting."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from solo.narration.titles import SMALL_CAST

_THING = -1
GENDERED = ("he", "she")
_THING_IN_HAND = re.compile(
    r"\bthe (?:blade|sword|point|hilt|steel|edge|shield|weapon|hook|belt)\b|;"
)
_BYSTANDER = re.compile(
    r"\b(?:governor|jed(?:dak)?|chieftain|envoy|officer|captain|keeper|watchman|marshal|woman"
    r"|trumpeter|runner|bearer|friend|youth|warrior|recruit|enemy|escort|bodyguard|zitidar"
    r"|embalmer|courtier|slave|seller|clerk|pilot|servant|child|priest|player|driver|farmer|jailer"
    r"|flier)\b"
)


@lru_cache(maxsize=20_000)
def _nouns_in(words: str) -> tuple[bool, bool]:
    """Whether plain words mention a thing, and a person who is not in the cast."""
    return bool(_THING_IN_HAND.search(words)), bool(_BYSTANDER.search(words))


@dataclass
class Sentence:
    people: set[int] = field(default_factory=set)
    subjects: list[int] = field(default_factory=list)
    agents: set[int] = field(default_factory=set)  # "Tan's blows fell", or "Tan, who fell"
    principals: set[int] = field(default_factory=set)  # mentioned as more than an owner
    unnamed: set[int] = field(default_factory=set)  # referred to by a pronoun
    by_name: set[int] = field(default_factory=set)  # as a subject
    about_a_thing: bool = False
    couple: bool = False  # two are its subject together
    governing: int | None = None  # the subject of the clause in hand
    owner: int | None = None  # the last mentioned, if that was as a possessive
    bystander: bool = False  # somebody outside the cast is in it, and might claim a pronoun
    past_a_noun: bool = False  # some thing has been mentioned since the last subject or "it"

    @property
    def doer(self) -> int | None:
        """The subject of the clause in hand, or else whoever is behind the thing that is."""
        behind = [*sorted(self.agents - {*self.subjects}), *self.subjects[-1:]]
        return next(iter(behind), None) if self.governing is None else self.governing

    @property
    def sole_subject(self) -> int | None:
        doers = {*self.subjects, *self.agents}
        return self.subjects[0] if self.subjects and len(doers) == 1 else None


class Attention:
    def __init__(self, pronouns: Sequence[str], known: set[int], manlike: set[int]) -> None:
        """`known` holds those whose pronoun the reader has learned, and is added to."""
        self.pronouns, self.known = pronouns, known
        self.manlike = manlike  # a plant man or a kaldane is "it", but "he" may be taken for one
        self.named: dict[int, int] = {}  # those in mind, and pronouns used since each was named
        self.as_pronoun: dict[int, bool] = {}  # how each last stood as a subject
        self.unnamed: set[int] = set()  # all who have had a pronoun in this paragraph
        self.topic: dict[str, int | None] = {}  # for each pronoun, whom the text is about
        self.latest: dict[str, int] = {}  # and the last who answered to it, in any case
        self.mentioned: int | None = None
        self.words_since = 0  # that mention
        self.subject: int | None = None
        self.acting: int | None = None  # a subject whose object may come next
        self.sentence, self.last_sentence = Sentence(), Sentence()
        self.leading: list[int] = []  # the first subject of the last sentences, once for each
        self.sole_subject: int | None = None  # of the last sentence that had anybody in it
        self._last_line: set[int] = set()

    def begin_line(self, present: set[int]) -> None:
        """A reader loses hold of anyone who sat out the last line, and of most of a crowd."""
        for who in present:
            if who not in self._last_line or (self.is_crowded and not self._is_kept(who, present)):
                self.named.pop(who, None)
        self._last_line = present

    def _is_kept(self, who: int, present: set[int]) -> bool:
        last = self.last_sentence
        if who == self.sole_subject:
            return True
        plain = who in last.principals and not last.couple
        return plain and self.stands_out(who, self._last_line | present)

    @property
    def is_crowded(self) -> bool:
        return len(self.pronouns) > SMALL_CAST

    def stands_out(self, who: int, among: set[int]) -> bool:
        """Whether the reader knows that this one is "he" or "she", and that the rest are not."""
        own, rest = self.pronouns[who], among - {who}
        if own not in GENDERED or who not in self.known or (own == "he" and rest & self.manlike):
            return False
        persons = {other for other in rest if self.pronouns[other] in GENDERED}
        return all(other in self.known and self.pronouns[other] != own for other in persons)

    def can_place(self, who: int) -> bool:
        """Whether this one's pronoun is known, or is the only one left for it to be."""
        if who in self.known or len(self.pronouns) != 2:
            return who in self.known
        return self.pronouns[who] != self.pronouns[1 - who] and self.is_settled(1 - who)

    def is_settled(self, who: int) -> bool:
        """Whether the reader will take no pronoun but its own for this one's."""
        lone_beast = len(self.pronouns) == 2 and self.pronouns[who] == "it"
        speaks = self.pronouns[who] in ("I", "you")
        return speaks or who in self.known or (lone_beast and who not in self.manlike)

    def may_pass_for_a_man(self, who: int) -> bool:
        return who in self.manlike and (self.is_crowded or who not in self.known)

    def is_at_hand(self, who: int) -> bool:
        return who in self.sentence.people or who in self.last_sentence.people

    def end_sentence(self) -> None:
        """After a sentence with two subjects who share a pronoun, neither can claim it."""
        for who in self.sentence.subjects:
            if self.topic[self.pronouns[who]] != who:
                self.topic[self.pronouns[who]] = None
        if self.sentence.people:
            first = self.sentence.subjects[:1] or sorted(self.sentence.agents)[:1]
            goes_on = first and first == self.leading[-1:] and not self.as_pronoun.get(first[0])
            self.leading = self.leading + first if goes_on else first
            self.sole_subject = self.sentence.sole_subject
        self.sentence, self.last_sentence = Sentence(), self.sentence

    def lose_topic(self) -> None:
        if self.sentence.people:
            return  # "She stumbled before Sel was hit" would make two of her
        self.topic = dict.fromkeys(self.topic)
        self.subject = self.mentioned = self.acting = self.sentence.governing = None

    def note_words(self, words: str) -> None:
        thing, bystander = _nouns_in(words)
        self.words_since += len(words.split())
        self.sentence.past_a_noun |= thing
        self.sentence.bystander |= bystander

    def follows_a_bystander(self, who: int) -> bool:
        seen = self.last_sentence.bystander or self.sentence.bystander
        unnamed_since = seen and who not in self.sentence.people
        return unnamed_since and self.pronouns[who] != "it"

    def note_speech(self) -> None:
        """Words in quotation marks are given to the last subject, unless a name says otherwise."""
        alike = [self.pronouns[who] for who in self.last_sentence.people]
        acted = self.subject in self.last_sentence.principals  # not "The blade cut Tan's arm"
        acted |= self.last_sentence.people == self.last_sentence.unnamed == {self.subject}
        speaker = self.subject if acted and len(alike) == len(set(alike)) else None
        for who in set(self.named) - {speaker} - self.sentence.people:
            del self.named[who]

    def note_thing(self, pronoun: str) -> None:
        """A blade or a blow is the subject, and has first claim to "it" or "they"."""
        if self.sentence.owner is not None:
            self.sentence.agents.add(self.sentence.owner)
        self.latest[pronoun], self.sentence.about_a_thing = _THING, True
        self.acting = self.sentence.governing = None

    def note_verb(self, who: int) -> None:
        self.acting = self.sentence.governing = who
        self.sentence.agents.add(who)

    def note(self, who: int, case: str, as_pronoun: bool) -> None:
        pronoun, sentence = self.pronouns[who], self.sentence
        if not as_pronoun:
            self.named[who] = 0
        elif who in self.named:
            self.named[who] += 1
            self.known.add(who)
        self.latest[pronoun] = self.mentioned = who
        self.words_since = 0
        self.acting = who if case == "he" else None
        sentence.past_a_noun &= pronoun != "it" and case != "he"
        sentence.owner = who if case == "his" else None
        if case == "he":
            self.topic[pronoun] = self.subject = sentence.governing = who
            self.as_pronoun[who] = as_pronoun
            sentence.subjects.append(who)
            sentence.by_name.update([who] * (not as_pronoun))
        elif not as_pronoun and not sentence.subjects:
            # "Gor's arm was tiring" makes Gor the topic, unless Tan is in the sentence too.
            self.topic[pronoun] = who if sentence.people <= {who} else None
            rivalled = pronoun == "it" and sentence.about_a_thing  # "The blade cut the ape. It"
            self.subject = None if rivalled else self.topic[pronoun]
        sentence.people.add(who)
        if case != "his":
            sentence.principals.add(who)
        if as_pronoun:
            sentence.unnamed.add(who)
            self.unnamed.add(who)
