from itertools import chain

import pytest

import solo
from solo.ai.table import fight_out
from solo.narration.narrator import Narrator
from solo.narration.proofreading import blemishes
from solo.narration.reference import Voice
from solo.narration.story_grammar import StoryGrammar
from solo.rules.dice import Stream
from solo.rules.fighter import Look
from solo.staging.request import Request, stage
from solo.telling.drafts import fair_copy, retell

CAST = [Look("Sel Dava", "she"), Look("Kan [the Red]", "he")]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Sel Dava lunged. Kan [the Red] fell, and she spared him.", 0),
        ("He cut at Sel Dava's arm. Sel Dava fell.", 1),
        ("Kan [the Red] rose up slowly from the red moss. Kan [the Red] fell.", 2),
        ("She rose. She ran. She fell.", 2),
        ("It was a hair from him. A moon rose. The next was a hair from her.", 1),
        ("A feeble cry. A moon rose. It was a feeble one.", 0.25),
        ("The tower shook. Nobody was left in that tower.", 1.5),
        ("The turn was his. Nobody could turn.", 0.5),
        ("It was dreadful, and dreadfully torn.", 1.5),
        ("He gave way by inches, and she came on by inches.", 0),
        ("A wound here. A wound there. No wound at all.", 1),
    ],
)
def test_what_a_proofreader_marks(text, count):
    assert blemishes([text], CAST) == count


def test_a_name_in_sentence_after_sentence_is_marked_even_across_paragraphs():
    deeds = [
        f"{deed} Sel Dava." for deed in ("Up rose", "Off ran", "On came", "Out lay", "So died")
    ]
    assert [blemishes(deeds[:count], CAST) for count in (3, 4, 5)] == [0, 1, 3]


def fought(library, kind, seed):
    two_men = ("panthan:pronouns=he,hp=18", "padwar:pronouns=he,hp=18")  # whose names will drum
    staged = stage(library, Request(kind, two_men if kind == "duel" else ()), seed)
    events = fight_out(staged.fight, library.policies, Stream(seed), Stream(seed, "ai")).events
    return staged.setting, events


@pytest.mark.parametrize("kind", ["duel", "skirmish", "war"])
def test_the_fair_copy_has_fewer_blemishes_than_the_first_draft(library, kind):
    gains = []
    for seed in range(60 if kind == "duel" else 8):
        setting, events = fought(library, kind, seed)
        first, fair = (StoryGrammar(library.grammar, Stream(seed)) for _ in range(2))
        copies = (
            chain(*retell(Narrator(first, setting), events, "scene")),
            fair_copy(fair, setting, Voice(), events, "scene"),
        )
        cast = [fighter.look for fighter in setting.fighters]
        before, after = (blemishes([each.text for each in copy], cast) for copy in copies)
        gains.append(before - after)
    assert sum(gains) > 0


@pytest.mark.parametrize(
    ("order", "drafts"), [({"n": 100}, 8), ({"n": 101}, 2), ({"n": 101, "best": 1}, 8)]
)
def test_only_duels_in_bulk_are_read_over_in_haste(monkeypatch, order, drafts):
    readings = []
    monkeypatch.setattr("solo.telling.drafts.blemishes", lambda *read: readings.append(read) or 99)
    next(solo.tell(seed=1, length="brief", **order))  # which is all one section
    assert len(readings) == drafts


def test_a_discarded_draft_uses_up_no_lines(library, monkeypatch):
    # No draft passes, and none is better than the first.
    monkeypatch.setattr("solo.telling.drafts.blemishes", lambda texts, cast: 99)
    setting, events = fought(library, "duel", 1)
    first, fair = (StoryGrammar(library.grammar, Stream(1)) for _ in range(2))
    fair_copy(fair, setting, Voice(), events, "full")
    first.draws = fair.draws
    list(retell(Narrator(first, setting), events, "full"))  # which is all one section
    assert fair.stream.position > first.stream.position
    assert fair.freshness == first.freshness


def test_a_paragraph_is_reworded_without_disturbing_those_before_it(library, monkeypatch):
    drafts = []
    monkeypatch.setattr(
        "solo.telling.drafts.blemishes",
        lambda texts, _: drafts.append(texts) or 99 * len(texts) - len(drafts),
    )
    setting, events = fought(library, "skirmish", 1)
    grammar = StoryGrammar(library.grammar, Stream(1))
    fair = [passage.text for passage in fair_copy(grammar, setting, Voice(), events, "scene")]
    assert fair == drafts[-1]
    assert all(draft[:-1] == fair[: len(draft) - 1] for draft in drafts)
    assert len(set(map(tuple, drafts))) > 3 * len(fair)


def test_left_in_two_senses_is_marked():
    assert blemishes(["A cut in the left arm left her faint."], CAST) == 3
    assert blemishes(["A cut in the sword arm left her faint."], CAST) == 0
