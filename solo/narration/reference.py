"""Name, epithet or pronoun, and verbs that agree.

Lines are expanded with markers where people stand. The markers are filled in here, last of
all, so that a name is only ever literal text.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from solo.narration.english import capitalized, conjugate
from solo.rules.fighter import Look

ONE, MANY = -1, -2  # stand-ins for a thing, and things, as the subject of a verb
FORMS = frozenset({"", "do", "v", "he", "him", "his", "own", "hers", "himself", "name", "names"})
_MARKER = re.compile("\x01(-?\\d+)\x02(\\w*)\x02([^\x03]*)\x03")
_CASES = {"he": 0, "him": 1, "his": 2, "hers": 3, "himself": 4}
_PRONOUNS = {
    "I": ("I", "me", "my", "mine", "myself"),
    "you": ("you", "you", "your", "yours", "yourself"),
    "he": ("he", "him", "his", "his", "himself"),
    "she": ("she", "her", "her", "hers", "herself"),
    "they": ("they", "them", "their", "theirs", "themselves"),
    "it": ("it", "it", "its", "its own", "itself"),
}
_SENTENCE_START = re.compile(r"(?:[.!?] +[“\"]?|\.[”\"] +|[.!?][”\"] +[“\"]|, [“\"])$")
_INNER_START = re.compile(r"([.!?] +[“\"]?|\.[”\"] +)([a-z])")
_PREPOSITION = re.compile(r"\b(?:between|to|at|with|upon|from|of|toward) $")
_PRONOUNS_IN_A_ROW = 7
_SMALL_CAST = 3
_UNNAMED = -1
LINE_BREAK = "\x04"  # between one told line and the next


def marker(who: int, form: str, verb: str = "") -> str:
    return f"\x01{who}\x02{form}\x02{verb}\x03"


class Voice(NamedTuple):
    person: str = "third"
    tense: str = "past"
    style: str = "pulp"
    gore: str = "low"
    pov: int = 0  # a place in the cast


def _epithet(cast: Sequence[Look], who: int) -> str:
    """One that fits nobody else. In a crowd there are names enough to keep track of."""
    if len(cast) > _SMALL_CAST:
        return ""
    others = [look for index, look in enumerate(cast) if index != who]
    taken = " ".join(title for look in others for title in (look.name, *look.epithets))
    alike = not cast[who].proper and any(look.people == cast[who].people for look in others)
    fitting = (each for each in cast[who].epithets if each.split()[-1] not in taken and not alike)
    return next(fitting, "")


class Referrer:
    """Fills in one paragraph at a time, keeping track of whom each pronoun would point to."""

    def __init__(
        self, cast: Sequence[Look], voice: Voice, namings: dict[int, int] | None = None
    ) -> None:
        """`namings` counts how often each has been named since their epithet was introduced."""
        self.cast, self.voice = cast, voice
        self._pronouns = [look.pronouns for look in cast]
        self._namings = {} if namings is None else namings
        self._epithets = [
            _epithet(cast, who) if who != voice.pov else "" for who in range(len(cast))
        ]

    def paragraph(self, marked: str) -> str:
        self._named: dict[int, int] = {}  # pronouns used since each was last named
        self._subject: dict[str, int | None] = {}  # for each pronoun, whom the text is about
        self._latest: dict[str, int] = {}  # and the last who answered to it, in any case
        self._last_mentioned: int | None = None
        self._as_pronoun: dict[int, bool] = {}
        self._previous: tuple[int, str] | None = None
        self._subjects: list[int] = []  # of the sentence in hand
        self._in_sentence: set[int] = set()
        self._in_last_line: set[int] = set()
        return " ".join(self._line(line) for line in marked.split(LINE_BREAK) if line.strip())

    def _line(self, marked: str) -> str:
        pieces = _MARKER.split(marked.strip())
        present = {int(who) for who in pieces[1::4]} - {ONE, MANY}
        # A reader loses hold of anyone who sat out the last line, or when the cast changes.
        crowded = len(self.cast) > _SMALL_CAST and present != self._in_last_line
        for who in present:
            if who not in self._in_last_line or (crowded and self._in_last_line != {who}):
                self._named[who] = _UNNAMED
        self._in_last_line = present
        text, starting = "", True
        for index in range(0, len(pieces), 4):
            if plain := pieces[index]:
                if "." in plain or "!" in plain or "?" in plain:
                    plain = _INNER_START.sub(lambda found: found[1] + found[2].upper(), plain)
                    self._end_sentence()
                text += capitalized(plain) if starting else plain
                starting = plain in ('"', "“") if starting else False
                starting = starting or bool(_SENTENCE_START.search(plain))
            if index + 1 < len(pieces):
                who, form, verb = int(pieces[index + 1]), pieces[index + 2], pieces[index + 3]
                words, literal = self._fill(who, form, verb, plain, pieces[index + 4])
                text += capitalized(words) if starting and not literal else words
                starting = False
        return text

    def _end_sentence(self) -> None:
        """After a sentence with two subjects who share a pronoun, neither can claim it."""
        for who in self._subjects:
            if self._subject[self._pronoun_of(who)] != who:
                self._subject[self._pronoun_of(who)] = None
        self._subjects, self._in_sentence = [], set()

    def _fill(self, who: int, form: str, verb: str, before: str, after: str) -> tuple[str, bool]:
        """The words, and whether they start with a name that must stay as it was typed."""
        if form == "v":
            self._previous = who, "he"  # whatever follows is this subject's object
            return self._verb(who, verb), False
        if form == "do":
            subject, literal = self._fill(who, "", "", before, "")
            return f"{subject} {self._verb(who, verb)}", literal
        case = {"": "he", "name": "he", "own": "his", "names": "his"}.get(form, form)
        if case == "he" and after and _PREPOSITION.search(before):  # `after` is empty for .do()
            case = "him"
        pronoun = self._pronoun_of(who)
        stressed = form in ("name", "names") or (
            not form and after.startswith((",", " and ", " nor "))
        )
        as_pronoun = (
            pronoun in ("I", "you")
            or form in ("he", "own", "himself")
            or (not stressed and self._is_clear(who, case, before))
        )
        self._note(who, case, as_pronoun)
        if as_pronoun:
            return _PRONOUNS[pronoun][_CASES[case]], False
        name, literal = self._title(who, plain=form in ("name", "names"))
        if case in ("his", "hers"):
            name += "'" if self.cast[who].plural and name.endswith("s") else "'s"
        return name, literal

    def _pronoun_of(self, who: int) -> str:
        if who == self.voice.pov and self.voice.person != "third":
            return "I" if self.voice.person == "first" else "you"
        return self._pronouns[who]

    def _is_clear(self, who: int, case: str, since_last: str) -> bool:
        """Whether a reader would take this pronoun for this person."""
        if self._named[who] == _UNNAMED:
            return False
        pronoun = self._pronouns[who]
        rivals = [
            n
            for n, uses in self._named.items()
            if n != who and uses != _UNNAMED and self._pronoun_of(n) == pronoun
        ]
        if pronoun == "they" and not self.cast[who].plural and case != "his":
            # Once anyone else has been mentioned, "they" would mean both.
            return self._last_mentioned == who and (not rivals or self._subject.get(pronoun) == who)
        if not rivals:
            return case != "he" or self._named[who] < _PRONOUNS_IN_A_ROW
        if case == "him" and since_last == " " and self._previous in [(n, "he") for n in rivals]:
            # In "Gor cut him", the object cannot be Gor. "He cut him" is still a puzzle.
            return len(rivals) == 1 and not self._as_pronoun.get(rivals[0])
        return self._subject.get(pronoun) == who == self._latest[pronoun]

    def _note(self, who: int, case: str, as_pronoun: bool) -> None:
        pronoun = self._pronoun_of(who)
        if not as_pronoun:
            self._named[who] = 0
        elif self._named[who] != _UNNAMED:
            self._named[who] += 1
        self._latest[pronoun] = self._last_mentioned = who
        self._previous = who, case
        if case == "he":
            self._subject[pronoun], self._as_pronoun[who] = who, as_pronoun
            self._subjects.append(who)
        elif not as_pronoun and not self._subjects:
            # "Gor's arm was tiring" makes Gor the topic, unless Tan is in the sentence too.
            self._subject[pronoun] = who if self._in_sentence <= {who} else None
        self._in_sentence.add(who)

    def _title(self, who: int, plain: bool) -> tuple[str, bool]:
        """A name, and now and then an epithet, once the reader has seen the two together."""
        look, epithet = self.cast[who], self._epithets[who]
        if epithet and who not in self._namings:
            self._namings[who] = 0
            return f"{look.name} {epithet}" if look.proper else look.name, look.proper
        if who in self._namings and not plain:
            self._namings[who] += 1
            if self._namings[who] % 2 == 0:
                return epithet, False
        return look.name, look.proper

    def _verb(self, who: int, verb: str) -> str:
        if who < 0:
            subject = "one" if who == ONE else "many"
        else:
            pronoun = self._pronoun_of(who)
            they = pronoun == "they" and (self.cast[who].plural or self._as_pronoun.get(who, False))
            subject = "I" if pronoun == "I" else "many" if they or pronoun == "you" else "one"
        return conjugate(verb, subject, self.voice.tense == "present")


def fill_plainly(marked: str, cast: Sequence[Look]) -> str:
    """Fill in a scene's text, whose author has chosen between name and pronoun."""
    as_pronoun: dict[int, bool] = {}

    def fill(found: re.Match[str]) -> str:
        who, form, verb = int(found[1]), found[2], found[3]
        look = cast[who]
        if form == "v":
            many = who == MANY or (who >= 0 and look.pronouns == "they" and as_pronoun.get(who))
            return conjugate(verb, "many" if many else "one", present=False)
        before = marked[: found.start()]
        starting = not before.strip('"“') or bool(_SENTENCE_START.search(before))
        if form in ("", "name", "do", "names"):
            as_pronoun[who] = False
            name = capitalized(look.name) if starting and not look.proper else look.name
            return name + (
                "'s" if form == "names" else verb and " " + conjugate(verb, "one", False)
            )
        as_pronoun[who] = form == "he" or as_pronoun.get(who, False)
        word = _PRONOUNS[look.pronouns][_CASES["his" if form == "own" else form]]
        return capitalized(word) if starting else word

    return _MARKER.sub(fill, marked)
