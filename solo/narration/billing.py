"""Who has had the stage so far, so that the next line can spare the reader a run of one name."""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby

from solo.narration.markers import STATES, given_a_pronoun, last_subject, opener, people_in

_LONG_RUN = 2
_OPENER = re.compile(r"#([abc])(?:#|\.(?:do|he|his|names?)\b)")
_DEED = re.compile(rf"#[abc]\.do\((?!(?:{'|'.join(STATES)})\))")
_MENTION = re.compile(r"#([ab])(?:#|\.(?:do|him|his|hers|name|whom|names)\b)")
_TEACHES = re.compile(r"#([abc])\.(?:own|himself)#")


@lru_cache(maxsize=20_000)
def _roles_in(text: str) -> tuple[str, frozenset[str], int]:
    """Who opens a line, whose pronoun it shows, and how often it turns between a and b to spare."""
    found = _OPENER.match(text)
    turns = len(list(groupby(_MENTION.findall(text))))
    needed = 2 if text.endswith((".", '"')) else 1  # a sentence is about two, a clause about one
    return found[1] if found else "", frozenset(_TEACHES.findall(text)), max(0, turns - needed)


class Billing:
    def __init__(self, known: list[int], all_alike: bool = False, crowded: bool = False) -> None:
        self._crowded = crowded  # so that a pronoun reaches back only to a sole subject
        self._all_alike = all_alike  # so that each turn from one to the other takes a name
        self._openers: list[int | None] = []
        self.last_subject: int | None = None
        self._known = set(known)
        self._wants_a_deed = self._ended_in_speech = False
        self._in_hand: list[int | None] = []  # who opens each rule of the line being told
        self._runs: dict[int, int] = {}  # how many lines running have had each person in them

    def has_shown_pronoun(self, who: int) -> bool:
        return who in self._known

    def is_overexposed(self, who: int) -> bool:
        return self._runs.get(who, 0) >= _LONG_RUN

    def want_a_deed(self) -> None:
        """The next line is to follow "At last", which cannot go before "he was still shouting"."""
        self._wants_a_deed = True

    def begin(self, text: str, roles: Mapping[str, int]) -> None:
        """A rule has been chosen: the line itself, or one of the clauses that it calls."""
        self._in_hand.append(roles.get(_roles_in(text)[0]))

    def note(self, marked: str) -> None:
        self._in_hand, people = [], people_in(marked)
        if not people and not marked.endswith((".", '"')):
            return  # "Presently" is told after the line that it goes before, and is part of it
        self._openers = [*self._openers[-1:], opener(marked)]
        self.last_subject = last_subject(marked)
        self._runs = {who: self._runs.get(who, 0) + 1 for who in people}
        self._known |= given_a_pronoun(marked)
        self._wants_a_deed, self._ended_in_speech = False, marked.endswith('"')

    def cost(self, text: str, roles: Mapping[str, int]) -> float:
        """A line costs for opening as the last two did, and a little for leaving a sex untold."""
        opens, teaches, turns = _roles_in(text)
        before = [*self._openers, *self._in_hand[:1]][-2:]
        third_time = opens in roles and before == [roles[opens]] * 2
        twice_in_a_line = opens in roles and self._in_hand[:1] == [roles[opens]]
        idle = self._wants_a_deed and not _DEED.match(text)
        two_speakers = self._ended_in_speech and text.startswith('"')  # who would be taken for one
        untold = [role for role in "ab" if role in roles and roles[role] not in self._known]
        silent = bool(untold) and teaches.isdisjoint(untold)
        if self._all_alike and text.endswith("."):  # to carry on with the last subject saves a name
            turns += roles.get(opens) != self.last_subject
        urgency = 0.5 if self._known else 1.5
        drumming = 3 * (third_time or self._names_again(roles.get(opens))) + twice_in_a_line
        misfit = 6 * (idle or two_speakers)
        return misfit + drumming + urgency * silent + 0.9 * turns * self._all_alike

    def _names_again(self, who: int | None) -> bool:
        """ "Gor struck, and Tan fell. Gor": in a crowd, no pronoun could take the name's place."""
        opened_last = who is not None and self._openers[-1:] == [who] and not self._in_hand
        return self._crowded and opened_last and (who != self.last_subject or len(self._runs) > 2)
