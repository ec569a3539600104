from itertools import islice, pairwise

import pytest

import solo
from solo.ai.table import fight_out
from solo.errors import UsageError
from solo.narration.narrator import Narrator
from solo.narration.reference import Voice
from solo.narration.story_grammar import StoryGrammar
from solo.rules.dice import Stream
from solo.staging.request import Request, stage
from solo.telling.drafts import REVISIONS, drafts, fair_copy


def fought(library, kind, seed):
    two_men = ("panthan:pronouns=he,hp=18", "padwar:pronouns=he,hp=18")  # whose names will drum
    staged = stage(library, Request(kind, two_men if kind == "duel" else ()), seed)
    events = fight_out(staged.fight, library.policies, Stream(seed), Stream(seed, "ai")).events
    return staged.setting, events


def revised(library, kind, seed, times):
    setting, events = fought(library, kind, seed)
    grammar = StoryGrammar(library.grammar, Stream(seed))
    tellings = drafts(grammar, lambda: Narrator(grammar, setting), events, "scene")
    return list(islice(tellings, 1 + times))


@pytest.mark.parametrize("kind", ["duel", "skirmish", "war"])
def test_revision_clears_a_third_of_the_marks(library, kind):
    stories = [revised(library, kind, seed, REVISIONS) for seed in range(3)]
    costs = ([draft.cost for draft in story] for story in stories)
    assert all(each == sorted(each, reverse=True) for each in costs)
    assert (
        sum(story[-1].marks for story in stories) < sum(story[0].marks for story in stories) * 2 / 3
    )


@pytest.mark.parametrize("kind", ["duel", "skirmish", "war"])
def test_a_revision_keeps_most_of_the_story_and_all_of_its_events(library, kind):
    for one, two in pairwise(dict.fromkeys(revised(library, kind, 1, 25))):
        before, after = one.wording.picks.items(), two.wording.picks.items()
        assert 0.6 * len(before) < len(before & after) < len(before)
        assert [event for passage in two.passages for event in passage.events] == [
            event for passage in one.passages for event in passage.events
        ]


def test_only_a_line_that_the_story_can_spare_is_cut(library):
    cut = {
        line for seed in range(6) for line in revised(library, "skirmish", seed, 60)[-1].wording.cut
    }
    assert cut and not any(line.startswith(("melee_down", "melee_hit", "muster")) for line in cut)


def test_a_discarded_draft_uses_up_no_lines(library):
    setting, events = fought(library, "duel", 1)
    grammar = StoryGrammar(library.grammar, Stream(1))
    fair_copy(grammar, setting, Voice(), events, "scene", revisions=20)
    best = revised(library, "duel", 1, 20)[-1]
    assert set(grammar.freshness.last_used) == set(best.wording.picks.values())


@pytest.mark.parametrize(
    ("order", "revisions"),
    [
        ({"n": 100}, REVISIONS),
        ({"n": 101}, 0),
        ({"n": 101, "best": 1}, REVISIONS),
        ({"n": 101, "revisions": 5}, 5),
        ({"revisions": 0}, 0),
    ],
)
def test_stories_in_bulk_are_first_drafts_unless_asked(monkeypatch, order, revisions):
    asked = []
    monkeypatch.setattr(
        "solo.telling.batch.fair_copy", lambda *given: asked.append(given[-1]) or []
    )
    next(solo.tell(seed=1, **order))
    assert asked == [revisions]


def test_revisions_must_be_a_count(barsoom):
    assert "--revisions" in barsoom("tell", "--revisions", "some").err
    with pytest.raises(UsageError, match="`revisions` must be a whole number"):
        solo.tell(revisions=-1)
