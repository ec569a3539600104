from itertools import cycle

import pytest

from solo.narration.recollection import Mark
from solo.narration.wound_sites import Sites, zone_for
from solo.rules.dice import Stream
from solo.rules.events import Blow


def chosen(sites, who, *parts):
    draws = cycle(parts)
    return sites.choose(who, lambda: Mark("solid", "trunk", next(draws))).part


@pytest.mark.parametrize(
    ("told", "parts", "best"),
    [
        (["0 side"], ("flank", "chest"), "chest"),
        (["0 side", "1 chest"], ("flank", "chest"), "chest"),
        (["1 side", "1 chest"], ("chest", "side"), "side"),
        (["1 left thigh"], ("left shoulder", "shoulder"), "shoulder"),
        (["0 side"], ("side",), "side"),
    ],
)
def test_a_wound_goes_where_it_is_least_like_an_earlier_one(told, parts, best):
    assert chosen(Sites(told), 0, *parts) == best


def test_a_part_that_was_never_mentioned_is_free_again():
    sites = Sites([])
    sites.release(0, Mark("solid", "trunk", chosen(sites, 0, "side")))
    assert chosen(sites, 0, "side", "chest") == "side"


@pytest.mark.parametrize(("means", "in_the_head"), [("firearm", False), ("sword", True)])
def test_nobody_fights_on_with_a_bullet_in_the_head(means, in_the_head):
    blow, stream = Blow(0, 1, 5, (5,), means), Stream(1)
    zones = {zone_for(stream, "human", blow, "solid", False) for _ in range(100)}
    assert ("head" in zones) == in_the_head
