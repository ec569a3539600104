import pytest

from solo.rules.dice import Stream
from solo.staging.casting import Caster
from solo.staging.request import Request, stage


def names(library, request, seeds=40):
    casts = (stage(library, request, seed).setting.fighters for seed in range(seeds))
    return [[fighter.name for fighter in cast] for cast in casts]


@pytest.mark.parametrize(("other", "all_short"), [("he", True), ("she", False)])
def test_two_who_share_a_pronoun_are_given_short_names(library, other, all_short):
    request = Request("duel", fighters=("panthan:pronouns=he", f"padwar:pronouns={other}"))
    dealt = [name for cast in names(library, request) for name in cast]
    assert all(" " not in name for name in dealt) is all_short


def test_whoever_leads_a_crowd_has_a_short_name_and_the_rest_need_not(library):
    sides = (("panthan", "panthan"), ("panthan",))
    casts = names(library, Request("skirmish", sides=sides))
    assert not any(" " in cast[0] for cast in casts)
    assert any(" " in cast[1] for cast in casts)


def test_no_name_is_given_that_looks_like_one_present(library):
    casters = (Caster(library, Stream(seed), Stream(seed), ["Yorvan"]) for seed in range(300))
    assert {caster.name("red", "he") for caster in casters}.isdisjoint({"Vorlan", "Norvak"})
