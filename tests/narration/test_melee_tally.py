import pytest

from solo.narration.melee_beats import Beat
from solo.narration.melee_sides import Sides
from solo.narration.melee_tally import Tally, mark_what_can_wait
from solo.narration.narrator import Narrator
from solo.narration.story_grammar import StoryGrammar
from solo.rules.dice import Stream
from solo.staging.request import Request, stage

PARTY = ("panthan:name=Ana", "panthan:name=Bel", "panthan:name=Cor")


@pytest.fixture
def setting(library):
    return stage(library, Request("skirmish", sides=(PARTY, ("calot",) * 6)), 1).setting


def fall(by, of, round_=1):
    return Beat("melee_down", (by, of), 1, fate=(of, "fallen"), round=round_)


@pytest.mark.parametrize(
    ("told", "first", "second", "wait"),
    [
        ([], fall(1, 3), fall(2, 4, 3), True),
        ([], fall(1, 3), fall(2, 4, 4), False),  # too far apart
        ([], fall(1, 3), fall(0, 4), False),  # the viewer's own deed
        ([], fall(1, 3), fall(4, 2), False),  # a friend
        ([], fall(1, 3, 8), fall(2, 4, 9), False),  # the last round
        ([Beat("melee_hit", (3, 0), 1)], fall(1, 3), fall(2, 4), False),  # just seen to strike
    ],
)
def test_only_lesser_exits_that_come_together_wait_to_be_told(setting, told, first, second, wait):
    finish = fall(0, 5, 9)
    mark_what_can_wait([*told, first, second, finish], {*told, finish}, setting, pov=0)
    assert (first.can_wait, second.can_wait) == (wait, wait)


def tallied(narrator, exits):
    tally = Tally(narrator, Sides(narrator))
    tally.waiting += exits
    text = narrator.passage([tally.line()]).text
    assert not tally.line()
    return text


def test_a_tally_credits_each_companion_and_counts_a_kind_once(library, setting):
    narrator = Narrator(StoryGrammar(library.grammar, Stream(1)), setting)
    text = tallied(narrator, [fall(1, 3), fall(2, 4), fall(1, 5), fall(2, 6)])
    assert all(words in text for words in ("Bel", "two of the calots", "Cor", "two more"))


def test_a_tally_gives_no_deed_to_one_who_has_been_seen_to_fall(library, setting):
    narrator = Narrator(StoryGrammar(library.grammar, Stream(1)), setting)
    narrator.past.fighters[1].fate = "fallen"
    text = tallied(narrator, [fall(1, 3), fall(1, 4)])
    assert "two of the calots" in text and "Bel" not in text


@pytest.mark.parametrize(("pov_side", "cause"), [(0, "ours"), (1, "theirs")])
def test_a_tally_of_companies_knows_whose_they_were(library, pov_side, cause):
    setting = stage(library, Request("war"), 1).setting
    ranks = [who for who, role in enumerate(setting.roles) if role == "ranks"]
    gone = [who for who in ranks if setting.sides[who] == pov_side][:2]
    grammar = StoryGrammar(library.grammar, Stream(1))
    grammar.trace = []
    text = tallied(Narrator(grammar, setting), [fall(0, who) for who in gone])
    assert grammar.trace[0][2]["cause"] == cause
    assert all(setting.fighters[who].look.name.split()[-1] in text for who in gone)
