"""A fight retold and read over, and then told again with one line changed, while that helps."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import islice

from solo.narration.duel_story import retell_duel
from solo.narration.echoes import stems_of
from solo.narration.freshness import Freshness
from solo.narration.markers import after_the_opener
from solo.narration.melee_story import retell_melee
from solo.narration.narrator import Narrator, Passage
from solo.narration.recollection import Setting
from solo.narration.reference import Voice
from solo.narration.story_grammar import StoryGrammar
from solo.narration.wording import Pick, Said, Slot, Wording
from solo.proofreading import blemishes
from solo.proofreading.page import Blemish, Page, Proof
from solo.rules.events import Event
from solo.rules.fighter import Look

LENGTHS = ("brief", "scene", "full")
REVISIONS = 160
_TRIES = 8  # at one blemish, for each point of its weight
_STALE = 1.25  # marks for a sentence of an earlier story, and up to twice that
_HALF_FORGOTTEN = 300  # picks, or about seven stories
_CUT = 1.5  # marks, for a line left out
_DISPENSABLE = (
    *("charged", "melee_tide", "last_foe", "last_friend", "closeup", "place_field"),
    "melee_opening",
    *("tide", "recall", "speech", "onlookers", "place_touch"),
)
_PLACES = 1 << 48  # in the stream, at which a story may start


def retell(narrator: Narrator, events: list[Event], length: str) -> list[Passage]:
    narrator.grammar.terse = length == "brief"
    tell = retell_duel if narrator.setting.kind == "duel" else retell_melee
    return tell(narrator, events, length)


class Draft:
    def __init__(
        self, narrator: Narrator, wording: Wording, passages: list[Passage], before: Freshness
    ) -> None:
        self.passages, self.wording, self._narrator = passages, wording, narrator
        self.freshness, self._before = narrator.grammar.freshness, before

    @cached_property
    def _picks(self) -> list[list[Pick]]:
        """For each printed line, what went into it."""
        unplaced = [said for said in self.wording.lines if said.marked]
        printed = (line for paragraph in self._narrator.printed for line in paragraph)
        return [_picks_in(line.marked, unplaced) for line in printed]

    @cached_property
    def blemishes(self) -> list[Blemish]:
        picks = iter(self._picks)
        proofs = [
            Proof(line, tuple(pick.rule for pick in next(picks)), line is paragraph[0])
            for paragraph in self._narrator.printed
            for line in paragraph
        ]
        return blemishes(Page(proofs, self._narrator.cast))

    @cached_property
    def marks(self) -> float:
        return sum(blemish.weight for blemish in self.blemishes)

    @cached_property
    def staleness(self) -> float:
        """A sentence of an earlier story is the worse, the more lately it was told."""
        picks = (pick for picks in self._picks for pick in picks)
        keys = (pick.key for pick in picks if pick.rule.text.endswith((".", '"')))
        ages = filter(None, map(self._before.age, keys))
        return sum(_STALE + _STALE / (1 + age / _HALF_FORGOTTEN) for age in ages)

    @property
    def cost(self) -> float:
        return self.marks + self.staleness + _CUT * len(self.wording.cut)

    def suspects(self, blemish: Blemish, spent: set[Slot]) -> list[Pick]:
        """Of rules that might yet be changed, those with the words at fault, or else the rest."""
        picks = [pick for line in reversed(blemish.lines) for pick in self._picks[line]]
        stems = set(blemish.stems)
        sites = (said for said in self.wording.lines if said.name.startswith("part "))
        parts = [pick for said in sites for pick in said.picks]  # chosen apart from their lines
        guilty = [pick for pick in picks + parts if stems.intersection(stems_of(pick.rule.text))]
        guilty, picks = ([p for p in each if p.slot not in spent] for each in (guilty, picks))
        return guilty or picks


def _picks_in(marked: str, unplaced: list[Said]) -> list[Pick]:
    """A teller may have put a lead-in before a line, and changed the form of its first person."""
    line = next((said for said in unplaced if marked.endswith(after_the_opener(said.marked))), None)
    if line is None:
        return []
    unplaced.remove(line)
    lead_ins = [said for said in unplaced if marked.startswith(said.marked + " ")][:1]
    for said in lead_ins:
        unplaced.remove(said)
    return [pick for said in (line, *lead_ins) for pick in said.picks]


class _Reviser:
    """Strikes out one rule at a time, at the worst blemish that has not been tried too often."""

    def __init__(self) -> None:
        self.struck: defaultdict[Slot, set[int]] = defaultdict(set)
        self._spent: set[Slot] = set()  # which have no other rule to offer
        self._tries: Counter[tuple[str, tuple[int, ...]]] = Counter()

    def strike(self, draft: Draft) -> Slot | None:
        def promise(blemish: Blemish) -> float:
            return blemish.weight / (1 + self._tries[blemish.kind, blemish.lines])

        for blemish in sorted(draft.blemishes, key=promise, reverse=True):
            suspects = draft.suspects(blemish, self._spent)
            if suspects and promise(blemish) * _TRIES >= 1:
                self._tries[blemish.kind, blemish.lines] += 1
                pick = min(suspects, key=lambda pick: len(self.struck[pick.slot]))
                self.struck[pick.slot].add(pick.key)
                return pick.slot
        return None

    def would_cut(self, slot: Slot) -> bool:
        """Once, for a line that the story can spare, after another wording has failed."""
        return slot.line.split()[0] in _DISPENSABLE and len(self.struck[slot]) == 2

    def note(self, slot: Slot, replacement: int | None) -> None:
        if replacement is None or replacement in self.struck[slot]:
            self._spent.add(slot)
        else:
            self.struck[slot].add(replacement)


def drafts(
    grammar: StoryGrammar, narrate: Callable[[], Narrator], events: list[Event], length: str
) -> Iterator[Draft]:
    """The best draft so far: the first, and then after each revision until none is left to try."""
    reviser, unused, start = _Reviser(), grammar.freshness, grammar.stream.below(_PLACES)
    position = grammar.stream.position

    def drafted(kept: dict[Slot, int], cut: frozenset[str]) -> Draft:
        grammar.wording = wording = Wording(start, kept, reviser.struck, cut)
        grammar.freshness, grammar.stream.position = unused.copy(), start
        try:
            narrator = narrate()
            return Draft(narrator, wording, retell(narrator, events, length), unused)
        finally:
            grammar.wording, grammar.freshness, grammar.stream.position = None, unused, position

    yield (best := drafted({}, frozenset()))
    while slot := reviser.strike(best):
        kept, cut = best.wording.picks, best.wording.cut
        del kept[slot]
        others = [drafted(kept, cut)]
        if length != "full" and reviser.would_cut(slot):
            others.append(drafted(kept, cut | {slot.line}))
        reviser.note(slot, others[0].wording.picks.get(slot))
        yield (best := min(best, *others, key=lambda draft: draft.cost))


def fair_copy(
    grammar: StoryGrammar,
    setting: Setting,
    voice: Voice,
    events: list[Event],
    length: str,
    witness: Look | None = None,
    revisions: int = REVISIONS,
) -> list[Passage]:
    """The best draft after so many revisions. The others use up no lines."""
    tellings = drafts(
        grammar, lambda: Narrator(grammar, setting, voice, witness=witness), events, length
    )
    *_, best = islice(tellings, 1 + revisions)
    grammar.freshness = best.freshness
    return best.passages
