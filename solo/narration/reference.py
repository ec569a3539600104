"""Fills in a line's markers, last of all: name, epithet or pronoun, and verbs that agree."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from solo.narration.attention import Attention
from solo.narration.clarity import (
    carries_on,
    is_clear,
    is_near,
    is_one_of_several,
    is_still_in_view,
    is_unmistakable,
    was_just_named,
)
from solo.narration.english import capitalized, conjugate
from solo.narration.markers import (
    AFTER_A_NOUN,
    LINE_BREAK,
    MANY,
    MARKER,
    NAMED,
    ONE,
    PLACED,
    SUBJECTS,
    SURELY,
    marker,
    people_in,
)
from solo.narration.printed import Mention, Printed
from solo.narration.titles import Titles
from solo.narration.vocabulary import SUFFERING
from solo.rules.fighter import Look

_NAMELESS = ("v", "himself", *PLACED)  # forms that seldom give a name
_SUFFERING = frozenset(SUFFERING.split())
_COUPLE = re.compile("\x01(\\d+)\x02(name|whom|)\x02\x03( and | nor )\x01(\\d+)\x02\\2\x02\x03")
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
_STOP = re.compile(r"[.!?]")
_INNER_START = re.compile(r"([.!?] +[“\"]?|\.[”\"] +)([a-z])")


class Voice(NamedTuple):
    person: str = "third"
    tense: str = "past"
    style: str = "pulp"
    gore: str = "low"
    pov: int = 0  # a place in the cast


def _case_of(form: str) -> str:
    return NAMED.get(form) or PLACED.get(form) or form or "he"


@lru_cache(maxsize=20_000)
def _between_markers(plain: str) -> tuple[str, list[str], str, bool]:
    """The text with its capitals, the ends of sentences in it, the rest, and if one starts next."""
    plain = _INNER_START.sub(lambda found: found[1] + found[2].upper(), plain)
    *ended, begun = _STOP.split(plain)
    return plain, ended, begun, bool(_SENTENCE_START.search(plain))


def _rest_of_sentence(pieces: list[str], stops: set[str]) -> Iterator[tuple[int, str]]:
    """Each person still to come in this sentence, and in what form."""
    for plain, who, form in zip(pieces[::4], pieces[1::4], pieces[2::4], strict=False):
        if not stops.isdisjoint(plain):
            break
        if int(who) >= 0:
            yield int(who), form


def _next_subject(rest: list[tuple[int, str]]) -> int | None:
    """The next person in a sentence, if they come in as a subject."""
    who, form = next(((who, form) for who, form in rest if form != "own"), (None, ""))
    return who if form in SUBJECTS else None


def _is_manlike(look: Look) -> bool:
    return look.name.endswith(" man") or look.people == "kaldane"


class Referrer:
    """Fills in one paragraph at a time."""

    def __init__(
        self,
        cast: Sequence[Look],
        voice: Voice,
        namings: dict[int, int] | None = None,
        known: set[int] | None = None,
    ) -> None:
        """`namings` and `known` are what the reader has learned of titles and of pronouns."""
        self.cast, self.voice = cast, voice
        self._pronouns: list[str] = [look.pronouns for look in cast]
        if voice.person != "third" and voice.pov < len(cast):
            self._pronouns[voice.pov] = "I" if voice.person == "first" else "you"
        self._plural = [look.plural for look in cast]
        self._manlike = {n for n, look in enumerate(cast) if _is_manlike(look)}
        nameless = (n for n, look in enumerate(cast) if not look.proper)
        self._creatures = {n for n in nameless if self._pronouns[n] == "it"}
        self._titles = Titles(cast, voice.pov, {} if namings is None else namings)
        self._named_later: set[int] = set()  # in the clause that the marker in hand opens
        self._still_to_come: list[str] = []  # of the line, in pieces
        self.known = set() if known is None else known

    def lines(self, marked: str, gone: Collection[int] = ()) -> list[Printed]:
        """Those who are `gone` from the fight by the end of this paragraph free their labels."""
        self._titles.begin_paragraph()
        self._reader = Attention(self._pronouns, self.known, self._manlike)
        if self._reader.is_crowded:  # nobody can keep a crowd's pronouns by heart
            self.known &= {who for who in self.known if self.cast[who].proper}
        lines, printed = [line for line in marked.split(LINE_BREAK) if line.strip()], []
        last_seen = {who: n for n, line in enumerate(lines) if gone for who in people_in(line)}
        for n, line in enumerate(lines):  # a line with no word of them puts them out of mind
            self._titles.gone |= {who for who in gone if last_seen.get(who) == n - 2}
            printed.append(self._line(line))
        self._titles.gone = set(gone)
        return printed

    def _line(self, marked: str) -> Printed:
        polite = marked if self.voice.person == "third" else _COUPLE.sub(self._politely, marked)
        pieces, people = MARKER.split(polite.strip()), list[Mention]()
        present = {int(who) for who in pieces[1::4]} - {ONE, MANY}
        forms = zip(map(int, pieces[1::4]), pieces[2::4], strict=True)
        mentions = Counter(who for who, form in forms if who in present and form not in _NAMELESS)
        self._titles.begin_line(mentions, wording=" ".join(pieces[::4]).lower())
        self._reader.begin_line(present)
        text, starting, nobody_yet, led_in = "", True, True, False
        for index in range(0, len(pieces), 4):
            if plain := pieces[index]:
                plain, ended, begun, starts_another = _between_markers(plain)
                for words in ended:
                    self._reader.note_words(words)
                    if not (nobody_yet and plain.startswith('"')):  # a speaker is still to come
                        self._reader.end_sentence()
                self._reader.note_words(begun)
                if nobody_yet and plain.endswith(('" ', "” ")):
                    self._reader.note_speech()
                    nobody_yet = False
                text += capitalized(plain) if starting else plain
                starting = starts_another or (starting and plain in ('"', "“"))
            if index + 1 == len(pieces):
                break
            who, form, verb = int(pieces[index + 1]), pieces[index + 2], pieces[index + 3]
            after = pieces[index + 4]
            if form == "anew":
                # A clause that opens with its person carries straight on. A spare sentence cannot.
                if after or (starting and self.voice.style == "spare"):
                    self._reader.lose_topic()
                continue
            if form == "led_in":
                led_in = True
                continue
            if who < 0 or form == "v":
                words = self._word(who, form, verb)
                people += [Mention(who, form, words, len(text), "")] * (form == "literal")
                text += capitalized(words) if starting else words
                starting, nobody_yet = False, nobody_yet and who < 0
                continue
            opens, noun_form = not self._reader.sentence.people, "" if form == "do" else form
            rest = list(_rest_of_sentence(pieces[index + 4 :], {"."})) if opens else []
            leads = starting or (led_in and nobody_yet and not plain)
            ahead = None if leads else _next_subject(rest)
            if form == "own" and ahead == who:  # "Lifting his sword, Gor waited"
                words, as_typed = _PRONOUNS[self._pronouns[who]][_CASES["his"]], False
            else:
                # "As her sword fell, Sel...", or a line that opens "Having won, she..."
                fronted = opens and not leads
                if fronted and (ahead not in (None, who) or (nobody_yet and "," in text)):
                    self._reader.lose_topic()
                clause = _rest_of_sentence(pieces[index + 4 :], {*".,;"}) if opens else ()
                self._named_later = {other for other, how in clause if how not in _NAMELESS}
                self._still_to_come = pieces[index + 4 :]
                points_ahead = fronted and form == "names" and rest and rest[0][0] != who
                if points_ahead:  # "While his sword was busy, Gor's edge"
                    self._reader.named.pop(who, None)
                if form in ("", "do") and self._must_be_named(who, verb, rest, fronted):
                    self._reader.named.pop(who, None)
                words, as_typed = self._fill(who, noun_form, plain, "" if form == "do" else after)
            pronoun = self._pronouns[who] if words in _PRONOUNS[self._pronouns[who]] else ""
            people.append(Mention(who, _case_of(noun_form), words, len(text), pronoun))
            text += capitalized(words) if starting and not as_typed else words
            text += f" {self._verb(who, verb)}" if form == "do" else ""
            if after.startswith(", who "):
                relative = self._relative(who, form, pieces[index + 4 :])
                pieces[index + 4] = f", {relative}{after.removeprefix(', who')}"
            starting = nobody_yet = False
        return Printed(text, tuple(people), marked)

    def _relative(self, who: int, form: str, still_to_come: list[str]) -> str:
        """ "The ape, which fell", and not "hit me, who fell" but "hit me, and I fell"."""
        if who in self._creatures:
            return "which"
        later = _rest_of_sentence(still_to_come, {"."})
        to_the_end = not any(other != who and how == "v" for other, how in later)
        speaks = self._pronouns[who] in ("I", "you") and form in ("him", "whom")
        return f"and {self._pronouns[who]}" if speaks and to_the_end else "who"

    def _must_be_named(
        self, who: int, verb: str, rest: list[tuple[int, str]], fronted: bool
    ) -> bool:
        """Not "She hit Sel as she lay", "While she cut, Sel" or "Gor cut Tan. He was hurt"."""
        own = self._pronouns[who]
        forms = [how for other, how in rest if other != who and self._pronouns[other] == own]
        last = self._reader.latest.get(own, who)
        suffers = verb in _SUFFERING and last not in (who, ONE) and not self._reader.sentence.people
        return "he" in forms or (fronted and "do" in forms[:1]) or suffers

    def _politely(self, couple: re.Match[str]) -> str:
        """Sel and I, but you and Sel."""
        one, form, joiner, other = int(couple[1]), couple[2], couple[3], int(couple[4])
        if self._pronouns[one] == "I" or self._pronouns[other] == "you":
            one, other = other, one
        return marker(one, form) + joiner + marker(other, form)

    def _word(self, who: int, form: str, verb: str) -> str:
        """A marker that stands for nobody: literal text, or a verb alone."""
        if form == "literal":
            self._titles.forget_last_line()
            self._reader.sentence.bystander = True
            return verb
        if who < 0:
            self._reader.note_thing("it" if who == ONE else "they")
        else:
            self._reader.note_verb(who)
        return self._verb(who, verb)

    def _fill(self, who: int, form: str, before: str, after: str) -> tuple[str, bool]:
        """The words, and whether they start with a name that must stay as it was typed."""
        reader = self._reader
        if form == "name" and was_just_named(reader, who):
            form = ""
        case, pronoun = _case_of(form), self._pronouns[who]
        reader.sentence.couple |= case == "he" and before == " and " and reader.acting is not None
        needs_a_noun = (not form or form in NAMED) and after.startswith(AFTER_A_NOUN)
        if pronoun in ("I", "you") or form == "himself":
            as_pronoun = True
        elif is_one_of_several(reader, who, case):
            as_pronoun = False
        elif form == SURELY or self._is_in_view(who, form, case, before, after):
            as_pronoun = True
            reader.named.setdefault(who, 0)
        elif needs_a_noun or (form not in PLACED and reader.follows_a_bystander(who)):
            as_pronoun = False
        elif form in NAMED:
            its_own = case == "his" and pronoun == "it" and reader.sentence.subjects == [who]
            as_pronoun = its_own or (before != " and " and is_unmistakable(reader, who))
        elif form in ("", "his") and self._carries_on(who):
            as_pronoun = True
        elif form in PLACED:
            as_pronoun = is_near(reader, who, case)
        else:
            as_pronoun = is_clear(reader, who, case, self._plural[who], follows_verb=before == " ")
        if as_pronoun:
            reader.note(who, case, as_pronoun)
            return _PRONOUNS[pronoun][_CASES[case]], False
        owning = case in ("his", "hers")
        # After "She cut", "The padwar" would be taken for a change of subject.
        goes_on = who == reader.sole_subject and case == "he" and reader.as_pronoun.get(who, False)
        plain = goes_on or (form in NAMED and not self._titles.drums(who))
        again = who in reader.sentence.people
        name = title = self._titles.title(who, plain, owning, again)
        if case != "he" and not after.startswith(", who") and self._is_faced(who):
            theirs = _PRONOUNS[self._pronouns[1 - who]][_CASES["his"]]
            name = self._titles.relieved(name, owning, theirs, again)
        as_typed = self.cast[who].proper and name.startswith(self.cast[who].name)
        reader.note(who, case, as_pronoun)
        if name != title:
            del reader.named[who]  # "his opponent" is no name for a pronoun to go back to
        if owning:
            name += "'" if self.cast[who].plural and name.endswith("s") else "'s"
        return name, as_typed

    def _is_in_view(self, who: int, form: str, case: str, before: str, after: str) -> bool:
        """Lines for a crowd ask for names, which are not needed while the same people go on."""
        listed = before.endswith((" and ", " by ")) and case != "he"
        another_verb = after == " and " and self._still_to_come[2:3] == ["v"]
        goes_on = another_verb or after.startswith((", and ", ", but "))
        described = after.startswith(AFTER_A_NOUN) and not goes_on
        just_so = case == "him" and who in self._reader.last_sentence.unnamed
        rivalled = self._reader.follows_a_bystander(who) and not just_so
        if len(self.cast) == 2 or listed or described or rivalled:
            return False
        later = _rest_of_sentence(self._still_to_come, {"."})
        own = self._pronouns[who]
        comes_again = any(self._pronouns[other] == own and how != "v" for other, how in later)
        return form != "hers" and is_still_in_view(self._reader, who, case, comes_again)

    def _is_faced(self, who: int) -> bool:
        """Whether the sentence is the other's, of two who share a pronoun, and ends with this."""
        alike = len(self.cast) == 2 and self._pronouns[0] == self._pronouns[1] != "it"
        if not alike or self._reader.sentence.governing != 1 - who:
            return False
        later = (other for other, _ in _rest_of_sentence(self._still_to_come, {*".;"}))
        again = who in self._reader.sentence.people
        return who not in later and (again or not self._reader.as_pronoun.get(1 - who))

    def _carries_on(self, who: int) -> bool:
        singular_they = self._pronouns[who] == "they" and not self._plural[who]
        return not singular_they and carries_on(self._reader, who, self._named_later)

    def _verb(self, who: int, verb: str) -> str:
        if who < 0:
            subject = "one" if who == ONE else "many"
        else:
            pronoun = self._pronouns[who]
            they = pronoun == "they" and (self._plural[who] or self._reader.as_pronoun.get(who))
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
        if form in ("", "do", *NAMED):
            as_pronoun[who] = False
            name = capitalized(look.name) if starting and not look.proper else look.name
            return name + (
                "'s" if form == "names" else verb and " " + conjugate(verb, "one", False)
            )
        as_pronoun[who] = form == "he" or as_pronoun.get(who, False)
        word = _PRONOUNS[look.pronouns][_CASES["his" if form == "own" else form]]
        return capitalized(word) if starting else word

    return MARKER.sub(fill, marked)
