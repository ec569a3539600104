"""Entering, shooting, flight and charges (B9 to B12)."""

import pytest

from solo.rules.decisions import DECLINE, Ask, Option, Terms, Verb
from solo.rules.fighter import Fate
from solo.rules.melee.events import Attacked
from solo.rules.melee.field import Zone
from tests.builders import (
    BOW,
    CROSSBOW,
    HIT,
    MISS,
    PISTOL,
    STAFF,
    WAIT,
    Table,
    attack,
    fighter,
    outside,
    skirmish,
)

ARCHER, LURKER = fighter("Archer", weapon=BOW), outside(fighter("Lurker"))
MELEE, DUEL, OUTSIDE = Zone
FLEE, CHARGE = Option(Verb.FLEE), Option(Verb.CHARGE, 1)


def shoot(target: int) -> Option:
    return Option(Verb.SHOOT, target)


def test_b9_entering_the_melee_makes_no_attack_that_round():
    table = Table(skirmish([LURKER], [fighter()])).round(WAIT, Option(Verb.ENTER))
    assert (table.zones, table.asked) == ([MELEE, MELEE], (None, Ask.PROCEED))


def test_b9_with_no_melee_closing_with_a_foe_forms_one():
    table = Table(skirmish([LURKER], [ARCHER, ARCHER])).round()
    assert Verb.ENTER not in table.verbs
    table.choose(Option(Verb.CLOSE, 1), shoot(0), WAIT, dice=[HIT, 3])
    assert (table.zones, table.hp[0]) == ([MELEE, MELEE, OUTSIDE], 9)


def test_b9_three_quiet_rounds_are_a_standoff():
    table = Table(skirmish([ARCHER], [ARCHER])).round(WAIT, WAIT).round(WAIT, WAIT)
    table.round(shoot(1), WAIT, dice=[MISS])
    for _ in range(3):
        table.round(WAIT, WAIT)
    assert table.outcome[:3] == (None, "standoff", 6)


def test_b10_on_a_hit_into_the_melee_the_first_of_two_dice_counts():
    table = Table(skirmish([fighter(), ARCHER], [fighter()]))
    assert table.round(WAIT, WAIT, shoot(2), dice=[HIT, 2, 6]).hp == [12, 12, 10]


@pytest.mark.parametrize(("pick", "hp"), [(1, [10, 12, 12, 12]), (2, [12, 12, 12, 10])])
def test_b10_on_a_miss_the_lower_die_strikes_another_of_either_side(pick, hp):
    table = Table(skirmish([fighter(), ARCHER], [fighter(), fighter()]))
    assert table.round(WAIT, WAIT, WAIT, shoot(2), dice=[MISS, 5, 2, pick]).hp == hp


def test_b10_a_shot_at_an_outsider_cannot_stray():
    table = Table(skirmish([fighter(), ARCHER], [fighter(), LURKER]))
    assert table.round(WAIT, WAIT, shoot(3), WAIT, dice=[MISS]).hp == [12] * 4


def test_b11_only_an_outsider_may_flee_or_chase():
    table = Table(skirmish([fighter()], [LURKER])).round()
    assert Verb.FLEE not in table.verbs
    assert table.choose(WAIT, FLEE).result == (0, "flight")


def test_b11_the_scene_may_bar_flight():
    table = Table(skirmish([LURKER], [LURKER], terms=Terms(flight=False))).round()
    assert table.verbs == {Verb.CLOSE, Verb.WAIT}


@pytest.mark.parametrize(
    ("dice", "fate", "zone"),
    [([4, 3], Fate.FLED, OUTSIDE), ([3, 3], Fate.STANDING, OUTSIDE), ([3, 4], Fate.STANDING, DUEL)],
    ids=["escapes", "runs on", "is caught"],
)
def test_b11_a_chase_replaces_the_attack_and_is_settled_by_a_die_each(dice, fate, zone):
    table = Table(skirmish([LURKER], [ARCHER])).round(FLEE, shoot(0))
    assert table.asked == (1, Ask.CHASE)
    table.choose(Option(Verb.CHASE, 0), dice=dice)
    assert (table.fates[0], table.zones, table.hp[0]) == (fate, [zone, zone], 12)


def test_b11_one_who_does_not_chase_keeps_his_shot():
    table = Table(skirmish([LURKER], [ARCHER])).round(FLEE, shoot(0), DECLINE, dice=[HIT, 4])
    assert (table.hp[0], table.result) == (8, (1, "flight"))


def test_b12_a_charge_and_its_reply_are_a_duel_round_that_repeats():
    table = Table(skirmish([fighter()], [LURKER])).round(CHARGE, attack(0), dice=[HIT, 4, HIT, 2])
    assert (table.hp, table.zones, table.asked) == ([10, 8], [DUEL, DUEL], (None, Ask.PROCEED))
    assert table.round(attack(1), attack(0), dice=[MISS, HIT, 3]).hp == [7, 8]


def test_b12_a_duel_round_ends_when_one_leaves():
    table = Table(skirmish([fighter()], [LURKER])).round(CHARGE, Option(Verb.LEAVE), dice=[HIT, 4])
    assert (table.hp, table.zones) == ([12, 8], [OUTSIDE, OUTSIDE])


@pytest.mark.parametrize(("weapon", "fires"), [(BOW, False), (CROSSBOW, True), (PISTOL, True)])
def test_b12_only_a_crossbow_or_firearm_fires_in_a_duel_round(weapon, fires):
    table = Table(skirmish([fighter()], [fighter(weapon=weapon)])).round(CHARGE)
    assert (Verb.SHOOT in table.verbs) == fires


def test_b12_nothing_is_reloaded_in_a_duel_round():
    table = Table(skirmish([fighter()], [fighter(weapon=CROSSBOW)]))
    table.round(CHARGE, shoot(0), dice=[MISS] * 3).round(WAIT)
    assert not table.verbs & {Verb.SHOOT, Verb.RELOAD}


def test_b12_a_third_who_joins_from_outside_makes_it_part_of_the_melee():
    table = Table(skirmish([fighter()], [LURKER, LURKER]))
    assert table.round(CHARGE, WAIT, Option(Verb.JOIN, 0), dice=[MISS]).zones == [MELEE] * 3


def test_b12_two_who_charge_one_both_strike_and_then_are_a_melee():
    table = Table(skirmish([fighter(), fighter()], [LURKER]))
    table.round(*[Option(Verb.CHARGE, 2)] * 2, WAIT, dice=[HIT, 2, HIT, 3])
    assert (table.hp[2], table.zones) == (7, [MELEE] * 3)


def test_b3_b12_one_felled_as_he_charges_still_gives_the_blow():
    table = Table(skirmish([fighter(hp=2)], [LURKER, fighter()]))
    assert table.round(CHARGE, attack(0), dice=[HIT, 2, HIT, 5]).hp == [0, 7, 12]


def test_b3_b12_one_felled_and_shoved_as_he_charges_does_not_strike_from_outside():
    table = Table(skirmish([fighter(hp=1)], [LURKER, fighter(weapon=STAFF)]))
    table.round(CHARGE, attack(0), dice=[HIT, 1, HIT, 5])
    assert [blow.manner for blow in table.seen(Attacked)] == ["main", "main"]


def test_b6_b12_a_grapple_stops_a_charge():
    table = Table(skirmish([fighter(hd=1)], [LURKER, fighter(hd=1)]))
    table.round(CHARGE, Option(Verb.GRAPPLE, 0), dice=[6, 1])
    assert (table.zones, table.hp) == ([MELEE, OUTSIDE, MELEE], [12] * 3)
