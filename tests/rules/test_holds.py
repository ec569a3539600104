"""Grapples, escapes and shoves (B6, B7, B15)."""

import pytest

from solo.rules.decisions import DECLINE, Ask, Option, Verb
from solo.rules.fighter import Fate
from solo.rules.melee.events import HoldEnded
from solo.rules.melee.field import Hold, Zone
from tests.builders import (
    CLAWS,
    DAGGER,
    HIT,
    STAFF,
    SWORD,
    WAIT,
    Table,
    attack,
    fighter,
    skirmish,
)

GRAPPLE, HOLD, ESCAPE = Option(Verb.GRAPPLE, 1), Option(Verb.HOLD, 1), Option(Verb.ESCAPE)
SLIGHT = fighter(hd=1)


def holding(*friends_of_the_captive, **holder) -> Table:
    """Fighter 0 has taken hold of fighter 1 with a total of 4."""
    table = Table(skirmish([fighter(hd=1, **holder)], [SLIGHT, *friends_of_the_captive]))
    return table.round(GRAPPLE, WAIT, *[WAIT] * len(friends_of_the_captive), dice=[4, 1])


def hold_on(table: Table, who: int = 1) -> Hold | None:
    return table.fight.field[who].hold


def test_b6_each_rolls_a_die_per_hd_and_the_winning_total_is_recorded():
    table = Table(skirmish([fighter(hd=3)], [fighter(hd=2)]))
    assert hold_on(table.round(GRAPPLE, WAIT, dice=[3, 4, 5, 6, 5])) == Hold(0, 12, 1)


def test_b6_the_held_can_neither_attack_nor_leave():
    assert holding().round(HOLD).verbs == {Verb.ESCAPE, Verb.WAIT}


def test_b6_a_grapple_stops_one_who_was_leaving():
    table = Table(skirmish([SLIGHT], [SLIGHT])).round(GRAPPLE, Option(Verb.LEAVE), dice=[4, 1])
    assert table.zones == [Zone.MELEE, Zone.MELEE]


def test_b6_a_grappler_who_loses_sits_out_the_next_round():
    table = Table(skirmish([SLIGHT], [SLIGHT])).round(GRAPPLE, WAIT, DECLINE, dice=[1, 4])
    assert table.round().asked == (1, Ask.ORDER)
    assert table.choose(WAIT).round().asked == (0, Ask.ORDER)


def test_b6_the_target_may_throw_a_failed_grappler_outside():
    table = Table(skirmish([SLIGHT], [SLIGHT])).round(GRAPPLE, WAIT, dice=[1, 4])
    assert table.asked == (1, Ask.THROW)
    assert table.choose(Option(Verb.THROW, 0)).zones == [Zone.OUTSIDE, Zone.MELEE]


def test_b6_a_tie_does_nothing():
    table = Table(skirmish([SLIGHT], [SLIGHT])).round(GRAPPLE, WAIT, dice=[3, 3])
    assert (hold_on(table), table.round().asked) == (None, (0, Ask.ORDER))


def test_b7_the_captive_must_beat_the_recorded_total():
    table = holding().round(HOLD, ESCAPE, dice=[4])
    assert hold_on(table) == Hold(0, 4, 1)
    assert hold_on(table.round(HOLD, ESCAPE, dice=[5])) is None


def test_b7_a_friend_may_break_the_hold():
    table = holding(fighter(hd=2)).round(HOLD, WAIT, Option(Verb.FREE, 1), dice=[2, 3])
    assert hold_on(table) is None


@pytest.mark.parametrize(("weapon", "strikes"), [(DAGGER, True), (CLAWS, True), (SWORD, False)])
def test_b7_the_holder_strikes_only_the_captive_with_a_dagger_or_claws(weapon, strikes):
    options = holding(fighter(), weapon=weapon).round().decision.options
    assert options == (HOLD, *[attack(1)] * strikes, Option(Verb.RELEASE, 1))


@pytest.mark.parametrize(
    ("order", "dice"),
    [(attack(0), [HIT, 5]), (attack(0), [HIT, 1]), (Option(Verb.GRAPPLE, 0), [6, 1])],
    ids=["falls", "is pushed out", "is held"],
)
def test_b7_the_hold_ends_when_the_holder(order, dice):
    table = holding(fighter(hd=1, weapon=STAFF), hp=5).round(HOLD, WAIT, order, dice=dice)
    assert (hold_on(table), table.seen(HoldEnded)) == (None, [HoldEnded(0, 1, by_choice=False)])


def test_b7_the_holder_may_let_go():
    table = holding().round(Option(Verb.RELEASE, 1), WAIT)
    assert (hold_on(table), table.seen(HoldEnded)) == (None, [HoldEnded(0, 1, by_choice=True)])


def test_b7_after_three_rounds_held_the_captive_may_be_subdued():
    table = holding().round(HOLD, WAIT).round(HOLD, WAIT)
    table.round(Option(Verb.SUBDUE, 1), ESCAPE, dice=[2])
    assert table.outcome == (0, "defeat", 4, (Fate.STANDING, Fate.SUBDUED))


def test_b7_a_last_struggle_comes_before_the_binding():
    table = holding().round(HOLD, WAIT).round(HOLD, WAIT)
    assert table.round(Option(Verb.SUBDUE, 1), ESCAPE, dice=[6]).fates[1] is Fate.STANDING


@pytest.mark.parametrize(("dice", "hold"), [([5, 1, 3, 1], (0, 5, 1)), ([3, 1, 5, 1], (1, 5, 1))])
def test_b7_of_several_grapplers_the_best_total_holds(dice, hold):
    table = Table(skirmish([SLIGHT, SLIGHT], [SLIGHT]))
    assert hold_on(table.round(*[Option(Verb.GRAPPLE, 2)] * 2, WAIT, dice=dice), 2) == hold


def test_b15_a_shove_moves_the_target_instead_of_holding():
    table = Table(skirmish([SLIGHT], [SLIGHT])).round(Option(Verb.SHOVE, 1), WAIT, dice=[4, 1])
    assert (table.zones[1], hold_on(table)) == (Zone.OUTSIDE, None)


def test_b15_a_lost_shove_stuns_like_a_lost_grapple():
    table = Table(skirmish([SLIGHT], [SLIGHT]))
    table.round(Option(Verb.SHOVE, 1), WAIT, DECLINE, dice=[1, 4])
    assert table.round().asked == (1, Ask.ORDER)
