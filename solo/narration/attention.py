"""A reader's attention within one paragraph: whom each pronoun would be taken for."""

from collections.abc import Sequence

_PRONOUNS_IN_A_ROW = 7
_GENDERED = ("he", "she")
_THING = -1


class Attention:
    def __init__(self, pronouns: Sequence[str], plural: Sequence[bool], known: set[int]) -> None:
        """`known` holds those whose pronoun the reader has learned, and is added to."""
        self._pronouns, self._plural, self._known = pronouns, plural, known
        self._named: dict[int, int] = {}  # those in mind, and pronouns used since each was named
        self._topic: dict[str, int | None] = {}  # for each pronoun, whom the text is about
        self._latest: dict[str, int] = {}  # and the last who answered to it, in any case
        self._mentioned: int | None = None
        self._subject: int | None = None
        self._acting: int | None = None  # a subject whose object may come next
        self._governing: int | None = None  # the subject of the clause in hand
        self._subjects: list[int] = []  # of the sentence in hand
        self._in_sentence: set[int] = set()
        self._owner: int | None = None  # the last mentioned, if that was as a possessive
        self._agents: set[int] = set()  # whose things are subjects in the sentence in hand
        self._about_a_thing = False
        self._in_last_sentence: set[int] = set()
        self._in_last_line: set[int] = set()
        self._leading: list[int] = []  # the first subject of the last sentences, once for each
        self._sole_subject: int | None = None  # of the last
        self.as_pronoun: dict[int, bool] = {}  # how each last stood as a subject

    @property
    def awaits_subject(self) -> bool:
        return not self._in_sentence

    def is_in_sentence(self, who: int) -> bool:
        return who in self._in_sentence

    def was_alone(self, who: int) -> bool:
        return self._in_last_sentence == {who}

    def begin_line(self, present: set[int], crowded: bool) -> None:
        """A reader loses hold of anyone who sat out the last line, or when a crowd shifts."""
        shifted = crowded and (present != self._in_last_line or len(present) == 1)
        for who in present:
            if who not in self._in_last_line or (shifted and who != self._sole_subject):
                self._named.pop(who, None)
        self._in_last_line = present

    def end_sentence(self) -> None:
        """After a sentence with two subjects who share a pronoun, neither can claim it."""
        for who in self._subjects:
            if self._topic[self._pronouns[who]] != who:
                self._topic[self._pronouns[who]] = None
        if self._in_sentence:
            first = self._subjects[:1]
            goes_on = first and first == self._leading[-1:] and not self.as_pronoun[first[0]]
            self._leading = self._leading + first if goes_on else first
            self._sole_subject = (
                first[0] if first and {*self._subjects, *self._agents} == {*first} else None
            )
        self._in_last_sentence = self._in_sentence
        self._subjects, self._in_sentence, self._about_a_thing = [], set(), False
        self._governing, self._owner, self._agents = None, None, set()

    def lose_topic(self) -> None:
        if self._in_sentence:
            return  # "She stumbled before Sel was hit" would make two of her
        self._topic = dict.fromkeys(self._topic)
        self._subject = self._mentioned = self._acting = self._governing = None

    def note_thing(self, pronoun: str) -> None:
        """A blade or a blow is the subject, and has first claim to "it" or "they"."""
        if self._owner is not None:  # "..., and Tan's blows fell" is as good as "Tan struck"
            self._agents.add(self._owner)
        self._latest[pronoun], self._about_a_thing = _THING, True
        self._acting = self._governing = None

    def note_verb(self, who: int) -> None:
        self._acting = self._governing = who

    def note(self, who: int, case: str, as_pronoun: bool) -> None:
        pronoun = self._pronouns[who]
        if not as_pronoun:
            self._named[who] = 0
        elif who in self._named:
            self._named[who] += 1
            self._known.add(who)
        self._latest[pronoun] = self._mentioned = who
        self._acting = who if case == "he" else None
        self._owner = who if case == "his" else None
        if case == "he":
            self._topic[pronoun] = self._subject = self._governing = who
            self.as_pronoun[who] = as_pronoun
            self._subjects.append(who)
        elif not as_pronoun and not self._subjects:
            # "Gor's arm was tiring" makes Gor the topic, unless Tan is in the sentence too.
            self._topic[pronoun] = who if self._in_sentence <= {who} else None
            rivalled = pronoun == "it" and self._about_a_thing  # "The blade cut the ape's arm. It"
            self._subject = None if rivalled else self._topic[pronoun]
        self._in_sentence.add(who)

    def is_clear(self, who: int, case: str, follows_verb: bool) -> bool:
        """Whether a reader would take this pronoun for this person, and nobody else."""
        if who not in self._named:
            return False
        if case == "he" and self.is_drumming(who):
            return True
        bound = case == "him" and self._is_bound(who, follows_verb)
        return bound or self._is_clear_by_topic(who, case, follows_verb)

    def is_drumming(self, who: int) -> bool:
        """One who has led two sentences running is the subject of a third."""
        running = (
            self._leading[-2:] == [who, who] and who == self._sole_subject and not self._in_sentence
        )
        return running and self._pronouns[who] in _GENDERED

    def _is_bound(self, who: int, follows_verb: bool) -> bool:
        """Nobody writes "Gor had Tan with Gor", or "Gor stood over Tan and killed Tan"."""
        if who not in self._in_sentence:
            return False
        if self._governing is None:  # "Gor was turning when Tan's sword took him"
            return set(self._subjects) == {who}
        return not follows_verb if who == self._governing else len(self._in_sentence) <= 2

    def _is_clear_by_topic(self, who: int, case: str, follows_verb: bool) -> bool:
        pronoun, rivals = self._pronouns[who], self._rivals(who)
        singular_they = pronoun == "they" and not self._plural[who]
        if singular_they and case != "his" and self._mentioned != who:
            return False  # once anyone else has been mentioned, "they" would mean both
        if pronoun not in _GENDERED and not self._outranks_things(who, case):
            return False
        if case in ("he", "his") and self._is_unexpected(who):
            return False
        stranger = pronoun in _GENDERED and who not in self._known
        if stranger and who not in self._in_sentence | self._in_last_sentence:
            return False
        if stranger and case == "he" and who not in (self._sole_subject, *self._subjects):
            return False
        if case != "him" and self._is_overshadowed(who):
            return False
        if not rivals:
            return case != "he" or self._named[who] < _PRONOUNS_IN_A_ROW
        if case == "him" and follows_verb and self._acting in rivals:
            # In "Gor cut him", the object cannot be Gor. "He cut him" is still a puzzle.
            lately = who in self._in_sentence or self._in_last_sentence - {self._acting} == {who}
            return lately and len(rivals) == 1 and not self.as_pronoun.get(rivals[0])
        if any(self._pronouns[rival] != pronoun for rival in rivals) and self._mentioned != who:
            return False
        return self._topic.get(pronoun) == who == self._latest[pronoun]

    def is_near(self, who: int, case: str) -> bool:
        """The looser test, for a pronoun that the writer placed: "Gor felt Tan cut his arm"."""
        if who not in self._named:
            return False
        if case == "he" and self._is_unexpected(who):
            return False
        return not self._rivals(who) or who in (self._subject, self._mentioned, self._governing)

    def _outranks_things(self, who: int, case: str) -> bool:
        latest, pronoun = self._latest[self._pronouns[who]] == who, self._pronouns[who]
        if case == "his":
            return latest or who in self._in_sentence
        if pronoun == "they":
            return latest
        return latest and (self._subject == who if case == "he" else who in self._in_sentence)

    def _is_unexpected(self, who: int) -> bool:
        """Whether a newcomer's pronoun would be taken, for a moment, for the last subject."""
        last = self._subject
        if last is None or last == who or who in self._in_sentence:
            return False
        if self._pronouns[who] not in _GENDERED or self._pronouns[last] not in (*_GENDERED, "it"):
            return False
        only_owns = last in self._in_sentence and not self._subjects  # "Gor's jaw bled when she"
        return only_owns or not {who, last} <= self._known

    def _is_overshadowed(self, who: int) -> bool:
        """Whether somebody of unknown sex has been named since: "Avena's chest and his hip"."""
        last = self._mentioned
        if last is None or who in (last, self._governing) or self._pronouns[who] not in _GENDERED:
            return False
        unknown = self._pronouns[last] in _GENDERED and last not in self._known
        return unknown and last in self._in_sentence

    def note_speech(self) -> None:
        """Words in quotation marks are given to the last subject, unless a name says otherwise."""
        for who in set(self._named) - {self._subject} - self._in_sentence:
            del self._named[who]

    def _rivals(self, who: int) -> list[int]:
        """Those who share the pronoun, or might, for all that the reader has been told."""
        pronoun = self._pronouns[who]
        unsure = pronoun in _GENDERED and who not in self._known
        passed = self._in_last_sentence - {self._governing} if who != self._subject else set()
        return [
            other
            for other in self._named
            if other != who
            and (
                self._pronouns[other] == pronoun
                or (
                    (unsure or other in passed)
                    and self._pronouns[other] in _GENDERED
                    and other not in self._known
                )
            )
        ]
