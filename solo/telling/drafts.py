"""A fight retold, read over, and retold again if the draft repeats itself."""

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


class Standard(NamedTuple):
    blemishes: float  # that may pass in a hundred words
    drafts: int  # at most


_DUEL, _MELEE = Standard(1.0, 3), Standard(0.5, 6)  # duels come by the thousand, and must be quick


class Draft(NamedTuple):
    blemishes: float
    passages: list[Passage]
    freshness: Freshness  # as it would stand if this draft were kept


def retell(narrator: Narrator, events: list[Event], length: str) -> list[Passage]:
    narrator.grammar.terse = length == "brief"
    if narrator.setting.kind == "duel":
        return retell_duel(narrator, events, length)
    return retell_melee(narrator, events, length)


def fair_copy(
    grammar: StoryGrammar,
    setting: Setting,
    voice: Voice,
    events: list[Event],
    length: str,
    witness: Look | None = None,
) -> list[Passage]:
    """The first draft that passes, or else the best. A discarded draft uses up no lines."""
    standard = _DUEL if setting.kind == "duel" else _MELEE
    cast = [fighter.look for fighter in setting.fighters]
    before, drafts = grammar.freshness, []
    for _ in range(standard.drafts):
        grammar.freshness = before.copy()
        passages = retell(Narrator(grammar, setting, voice, witness=witness), events, length)
        texts = [passage.text for passage in passages]
        drafts.append(Draft(blemishes(texts, cast), passages, grammar.freshness))
        words = sum(text.count(" ") + 1 for text in texts)
        if drafts[-1].blemishes <= standard.blemishes * words / 100:
            break
    _, passages, grammar.freshness = min(drafts, key=lambda draft: draft.blemishes)
    return passages
