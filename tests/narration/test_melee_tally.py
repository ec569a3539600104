import pytest

from solo.narration.melee_beats import Beat
from solo.narration.melee_sides import Sides
from solo.narration.melee_tally import Tally, mark_what_can_wait
from solo.narration.narrator import Narrator
from solo.narration.story_grammar import StoryGrammar
from solo.rules.dice import Stream
from solo.staging.request import Request, stage


@pytest.fixture
def setting(library):
    return stage(library, Request("war"), 1).setting


def companies(setting, side):
    places = zip(setting.sides, setting.roles, strict=True)
    return [who for who, place in enumerate(places) if place == (side, "ranks")]


def rout(of, round_=1):
    return Beat("melee_down", (0, of), 1, fate=(of, "broken"), round=round_)


@pytest.mark.parametrize(
    ("rounds", "was_just_seen", "wait"),
    [((1, 3), False, True), ((1, 4), False, False), ((8, 9), False, False), ((1, 1), True, False)],
)
def test_routs_wait_if_they_come_together_unseen_before_the_last_round(
    setting, rounds, was_just_seen, wait
):
    one, other, last = companies(setting, 1)[:3]
    seen, finish = Beat("melee_hit", (one if was_just_seen else last, 0), 1), rout(last, 9)
    routs = list(map(rout, (one, other), rounds))
    mark_what_can_wait([seen, *routs, finish], {seen, finish}, setting)
    assert [beat.can_wait for beat in routs] == [wait, wait]


@pytest.mark.parametrize(
    ("sides", "beat_after", "cause", "earlier"),
    [((0, 0), 0, "ours", "none"), ((1, 1), 1, "theirs", "some"), ((1, 0), 2, "both", "all")],
)
def test_a_tally_names_each_company_and_knows_whose_it_was_and_when(
    library, setting, sides, beat_after, cause, earlier
):
    grammar = StoryGrammar(library.grammar, Stream(1))
    narrator, grammar.trace = Narrator(grammar, setting), []
    gone = [companies(setting, side)[n] for n, side in enumerate(sides)]
    tally = Tally(narrator, Sides(narrator))
    tally.waiting += map(rout, gone[:beat_after])
    tally.note_a_beat_told()
    tally.waiting += map(rout, gone[beat_after:])
    text, facts = narrator.passage([tally.line()]).text, grammar.trace[0][2]
    assert (facts["cause"], facts["earlier"]) == (cause, earlier)
    assert all(setting.fighters[who].look.name.split()[-1] in text for who in gone)
    assert not tally.line()
