"""A fight retold and read over, each section being told again if it repeats itself."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from solo.narration.duel_story import retell_duel
from solo.narration.freshness import Freshness
from solo.narration.melee_story import retell_melee
from solo.narration.narrator import Narrator, Passage
from solo.narration.proofreading import blemishes
from solo.narration.recollection import Setting
from solo.narration.reference import Voice
from solo.narration.story_grammar import StoryGrammar
from solo.rules.events import Event
from solo.rules.fighter import Look

LENGTHS = ("brief", "scene", "full")

Sections = Iterator[list[Passage]]


class Standard(NamedTuple):
    blemishes: float  # that may pass in a hundred words
    drafts: int  # of each section, at most
    draws: int  # for each line, at most
    reads_back: bool  # whether a section is read with all that went before, or alone


_THOROUGH = Standard(0.5, 8, 20, reads_back=True)
_QUICK = Standard(2.3, 2, 10, reads_back=False)  # three times as fast, for duels by the thousand


def retell(narrator: Narrator, events: list[Event], length: str) -> Sections:
    narrator.grammar.terse = length == "brief"
    tell = retell_duel if narrator.setting.kind == "duel" else retell_melee
    return tell(narrator, events, length)


class _Draft:
    """A telling in progress, which the same starts in the stream will give again."""

    def __init__(
        self, grammar: StoryGrammar, freshness: Freshness, begin: Callable[[], Sections]
    ) -> None:
        self._grammar, self._begin, self._unused = grammar, begin, freshness
        self._sections: Sections | None = None
        self._starts: list[int] = []
        self.freshness = freshness.copy()
        self.passages: list[Passage] = []
        self.latest: list[Passage] = []  # section

    def go_on(self) -> bool:
        """Tell the next section, if there is one."""
        self._grammar.freshness, start = self.freshness, self._grammar.stream.position
        self._sections = self._sections or self._begin()
        section = next(self._sections, None)
        if section is not None:
            self._starts.append(start)
            self.passages, self.latest = self.passages + section, section
        return section is not None

    def reworded(self) -> "_Draft":
        """The same up to its last section, and that told anew."""
        other, stream = _Draft(self._grammar, self._unused, self._begin), self._grammar.stream
        for start in (*self._starts[:-1], stream.position):
            stream.position = start
            other.go_on()
        return other

    @property
    def new_words(self) -> int:
        return sum(passage.text.count(" ") + 1 for passage in self.latest)


def fair_copy(
    grammar: StoryGrammar,
    setting: Setting,
    voice: Voice,
    events: list[Event],
    length: str,
    witness: Look | None = None,
    in_bulk: bool = False,
) -> list[Passage]:
    """Of each section, the first draft that passes, or else the best. The rest use up no lines."""
    standard = _QUICK if in_bulk and setting.kind == "duel" else _THOROUGH
    grammar.draws = standard.draws
    cast = [fighter.look for fighter in setting.fighters]

    def begin() -> Sections:
        return retell(Narrator(grammar, setting, voice, witness=witness), events, length)

    def marks_on(draft: _Draft) -> float:
        read = draft.passages if standard.reads_back else draft.latest
        return blemishes([passage.text for passage in read], cast)

    best, marks = _Draft(grammar, grammar.freshness, begin), 0.0
    while best.go_on():
        allowed = marks * standard.reads_back + standard.blemishes * best.new_words / 100
        marks = marks_on(best)
        for _ in range(standard.drafts - 1):
            if marks <= allowed:
                break
            other = best.reworded()
            if (fewer := marks_on(other)) < marks:
                best, marks = other, fewer
    return best.passages
