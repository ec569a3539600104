"""Morale dice, points, feats and shame (M1 to M6)."""

import pytest

from solo.rules.decisions import Ask, Option, Verb
from solo.rules.events import Fled
from solo.rules.harm import ROLL_MORALE
from solo.rules.morale import Morale, feat_shortfall
from solo.rules.moves import Move
from tests.builders import (
    FEINT,
    HAMMER,
    HIT,
    MISS,
    PARRY,
    SLASH,
    THRUST,
    WAIT,
    WITHDRAW,
    Table,
    attack,
    duel,
    fighter,
    hero,
    move,
    outside,
    skirmish,
    spend,
)

DEMORALIZED = Morale(demoralized=True)


def test_m1_a_hero_has_four_dice_and_a_common_foe_has_none():
    table = Table(duel(hero(), fighter())).turn(THRUST, THRUST, 1, 1)
    assert (table.hp, table.asked) == ([12, 11], (0, Ask.MORALE))
    table.choose(*[ROLL_MORALE] * 4, dice=[6, 6, 6, 6])
    assert (table.morale(0), table.verbs) == (Morale(0, 24), {Verb.SPEND})


def test_m1_a_boss_has_morale_too():
    table = Table(duel(fighter(), fighter(morale=Morale(2)))).turn(THRUST, FEINT, 4)
    assert table.choose(ROLL_MORALE, spend(3), dice=[3]).hp == [12, 11]


def test_m2_points_are_banked_until_spent():
    table = Table(duel(hero(), fighter())).turn(FEINT, SLASH, 2)
    table.choose(ROLL_MORALE, ROLL_MORALE, spend(2), dice=[3, 4])
    assert table.morale(0) == Morale(2, 5)
    table.turn(FEINT, THRUST, 6).choose(spend(5))
    assert (table.hp[0], table.morale(0)) == (11, Morale(2, 0))


def test_m3_points_are_spent_once_the_damage_is_known_and_never_heal():
    table = Table(duel(hero(morale=Morale(points=9)), fighter())).turn(FEINT, SLASH, 2)
    assert table.hp[0] == 12
    assert table.decision.options == (spend(0), spend(1), spend(2))


def test_m3_points_cancel_damage_in_a_skirmish():
    table = Table(skirmish([hero(hp=2)], [fighter()])).round(WAIT, attack(0), dice=[HIT, 5])
    table.choose(ROLL_MORALE, spend(4), dice=[6])
    assert (table.hp[0], table.morale(0)) == (1, Morale(3, 2))


@pytest.mark.parametrize(("roll", "odds", "points"), [(2, 3, 0), (3, 3, 0), (4, 3, 1), (6, 1, 5)])
def test_m4_points_lower_a_feats_roll_to_its_odds(roll, odds, points):
    assert feat_shortfall(roll, odds) == points


@pytest.mark.parametrize("way", [Move.FLEE, Move.SURRENDER])
@pytest.mark.parametrize(
    ("before", "dice", "after"),
    [
        (Morale(2, 5), [], Morale(1, 5)),
        (Morale(0, 5), [3], Morale(0, 2)),
        (Morale(0, 2), [6], Morale(0, 0)),
        (Morale(0, 0), [], DEMORALIZED),
    ],
)
def test_m5_withdrawing_costs_a_die_or_points_or_heart(way, before, dice, after):
    table = Table(duel(hero(morale=before), fighter())).turn(WITHDRAW, PARRY)
    assert table.choose(move(way), dice=dice).morale(0) == after


def test_m5_fleeing_a_skirmish_costs_nothing():
    table = Table(skirmish([outside(hero())], [fighter()])).round(WAIT, Option(Verb.FLEE))
    assert (table.seen(Fled), table.morale(0)) == ([Fled(0)], Morale(4))


def test_m6_the_demoralized_take_an_extra_die_from_each_blow_that_lands():
    table = Table(duel(hero(morale=DEMORALIZED), fighter())).turn(PARRY, THRUST)
    assert table.turn(FEINT, SLASH, 1, 6).hp == [5, 12]


def test_m6_the_extra_die_comes_before_halving_and_does_not_stack():
    table = Table(duel(hero(morale=DEMORALIZED), fighter())).turn(WITHDRAW, THRUST)
    table.choose(move(Move.FLEE), dice=[3, 3])
    assert (table.hp[0], table.morale(0)) == (9, DEMORALIZED)


def test_m6_the_extra_die_comes_before_morale():
    table = Table(duel(hero(morale=Morale(0, 9, True)), fighter())).turn(FEINT, THRUST, 2, 5)
    assert table.choose(spend(7)).hp == [12, 12]


def test_m6_in_a_skirmish_a_hit_adds_the_die_and_a_bruise_does_not():
    table = Table(skirmish([hero(morale=DEMORALIZED)], [fighter(weapon=HAMMER)]))
    assert table.round(WAIT, attack(0), dice=[HIT, 2, 4]).hp[0] == 6
    assert table.round(WAIT, attack(0), dice=[MISS]).hp[0] == 5
