"""Name, epithet or pronoun, and verbs that agree.

Lines are expanded with markers where people stand. The markers are filled in here, last of
all, so that a name is only ever literal text.
"""

import re
from collections import Counter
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
_SENTENCE_START = re.compile(r"(?:[.!?] +[“\"]?|[.!?][”\"] +[“\"]|, [“\"])$")
_INNER_START = re.compile(r"([.!?] +[“\"]?|\.[”\"] +)([a-z])")
_PRONOUNS_IN_A_ROW = 7
LINE_BREAK = "\x04"  # between one told line and the next


def marker(who: int, form: str, verb: str = "") -> str:
    return f"\x01{who}\x02{form}\x02{verb}\x03"


class Voice(NamedTuple):
    person: str = "third"
    tense: str = "past"
    style: str = "pulp"
    gore: str = "low"
    pov: int = 0  # a place in the cast


class Referrer:
    """Fills in one paragraph at a time, keeping track of whom each pronoun would point to."""

    def __init__(self, cast: Sequence[Look], voice: Voice) -> None:
        self.cast, self.voice = cast, voice
        self._pronouns = [look.pronouns for look in cast]
        titles = Counter(title for look in cast for title in {look.name, *look.epithets})
        self._epithets = [[e for e in look.epithets if titles[e] == 1] for look in cast]
        self._namings = [0] * len(cast)

    def paragraph(self, marked: str) -> str:
        self._named: dict[int, int] = {}  # pronouns used since each was last named
        self._subject: dict[str, int] = {}  # for each pronoun, its last subject
        self._latest: dict[str, int] = {}  # and the last who answered to it, in any case
        self._as_pronoun: dict[int, bool] = {}
        self._previous: tuple[int, str] | None = None
        return " ".join(self._line(line) for line in marked.split(LINE_BREAK) if line.strip())

    def _line(self, marked: str) -> str:
        pieces = _MARKER.split(marked.strip())
        text, starting = "", True
        self._sentence_subject: dict[str, int] = {}
        for index in range(0, len(pieces), 4):
            if plain := pieces[index]:
                if "." in plain or "!" in plain or "?" in plain:
                    plain = _INNER_START.sub(lambda found: found[1] + found[2].upper(), plain)
                    self._sentence_subject = {}
                text += capitalized(plain) if starting else plain
                starting = plain in ('"', "“") if starting else bool(_SENTENCE_START.search(plain))
            if index + 1 < len(pieces):
                who, form, verb = int(pieces[index + 1]), pieces[index + 2], pieces[index + 3]
                words, literal = self._fill(who, form, verb, plain)
                text += capitalized(words) if starting and not literal else words
                starting = False
        return text

    def _fill(self, who: int, form: str, verb: str, since_last: str) -> tuple[str, bool]:
        """The words, and whether they start with a name that must stay as it was typed."""
        if form == "v":
            return self._verb(who, verb), False
        if form == "do":
            subject, literal = self._fill(who, "", "", since_last)
            return f"{subject} {self._verb(who, verb)}", literal
        case = {"": "he", "name": "he", "own": "his", "names": "his"}.get(form, form)
        pronoun = self._pronoun_of(who)
        as_pronoun = (
            pronoun in ("I", "you")
            or form in ("he", "own", "himself")
            or (form not in ("name", "names") and self._is_clear(who, case, since_last))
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
        if who not in self._named:
            return False
        pronoun = self._pronouns[who]
        rivals = [n for n in self._named if n != who and self._pronoun_of(n) == pronoun]
        if not rivals:
            return case != "he" or self._named[who] < _PRONOUNS_IN_A_ROW
        subject = self._subject.get(pronoun)
        if case == "he":
            return subject == who == self._latest[pronoun]
        if self._sentence_subject.get(pronoun) == who:
            return case != "him" or self._latest[pronoun] == who
        if case == "him" and len(rivals) == 1 and self._previous == (rivals[0], "he"):
            # In "Gor cut him", the object cannot be Gor.
            return since_last == " "
        return subject == who == self._latest[pronoun]

    def _note(self, who: int, case: str, as_pronoun: bool) -> None:
        pronoun = self._pronoun_of(who)
        self._named[who] = self._named.get(who, 0) + 1 if as_pronoun else 0
        self._latest[pronoun] = who
        self._previous = who, case
        if case == "he":
            self._subject[pronoun] = self._sentence_subject[pronoun] = who
            self._as_pronoun[who] = as_pronoun
        elif not as_pronoun and pronoun not in self._sentence_subject:
            self._subject[pronoun] = who  # "Gor's arm was tiring" makes Gor the topic

    def _title(self, who: int, plain: bool) -> tuple[str, bool]:
        look, epithets = self.cast[who], self._epithets[who]
        self._namings[who] += 1
        turn, remainder = divmod(self._namings[who], 3)
        if epithets and not plain and not remainder:
            return epithets[turn % len(epithets)], False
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
        starting = starting or before.endswith(('." ', ".” ", "\n"))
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
