"""The eight sections of a green warrior (H5)."""

import pytest

from solo.rules.decisions import Option, Verb
from solo.rules.duel.events import ArmDisabled, PhraseRolled, Staggered
from solo.rules.house import House
from solo.rules.morale import Morale
from solo.rules.moves import Move
from tests.builders import (
    DEFEND,
    EIGHT,
    FEINT,
    FLURRY,
    PARRY,
    SLASH,
    THRUST,
    WITHDRAW,
    Table,
    duel,
    fighter,
    spend,
)

SECTIONS = House(sections=True)
THARK = fighter("Thark", hp=30, four_armed=True)


def against_a_thark(lost=(), thark=THARK, house=SECTIONS) -> Table:
    return Table(duel(fighter(), thark, house=house)._replace(maimed=((), lost)))


@pytest.mark.parametrize("lost", [(), (1,)])
def test_h5_three_good_arms_roll_an_extra_die_and_keep_the_better(lost):
    assert against_a_thark(lost).turn(FEINT, PARRY, THRUST, 4).hp == [8, 30]


def test_h5_two_good_arms_roll_one_die():
    assert against_a_thark((1, 2)).turn(FEINT, THRUST, 4).hp == [8, 30]


def test_h5_a_phrase_has_an_extra_die_for_each_move():
    table = against_a_thark(house=House(phrases=True, sections=True))
    table.turn(*[PARRY] * 3, WITHDRAW, FEINT, EIGHT, FLURRY, DEFEND, SLASH)
    assert table.seen(PhraseRolled)[1] == PhraseRolled(1, 0, ("feint", "eight", "slash"), 3)


def test_h5_a_blow_under_three_finds_no_section():
    assert against_a_thark().turn(FLURRY, PARRY, PARRY, 2).hp == [12, 28]


@pytest.mark.parametrize("arm", [1, 2, 3, 4])
def test_h5_one_to_four_disables_that_arm(arm):
    table = against_a_thark().turn(FLURRY, PARRY, PARRY, 3, arm)
    assert table.seen(ArmDisabled) == [ArmDisabled(1, 0, arm, 3)]


@pytest.mark.parametrize("arm", [3, 4], ids=["already lost", "the last"])
def test_h5_a_lost_arm_and_the_last_arm_are_only_wounded(arm):
    table = against_a_thark((1, 2, 3)).turn(FLURRY, PARRY, 3, arm)
    assert (table.hp[1], table.seen(ArmDisabled)) == (27, [])


@pytest.mark.parametrize("leg", [5, 6])
def test_h5_five_or_six_strikes_a_leg_and_unbalances(leg):
    table = against_a_thark().turn(FLURRY, PARRY, PARRY, 3, leg)
    assert table.seen(Staggered) == [Staggered(1, 0, "leg")]
    assert table.turn(SLASH, 2).hp == [12, 25]


@pytest.mark.parametrize(("section", "hp"), [(7, 26), (8, 22)])
def test_h5_seven_is_the_body_and_eight_the_head_for_double(section, hp):
    assert against_a_thark().turn(FLURRY, PARRY, PARRY, 4, section).hp[1] == hp


def test_h5_a_blow_chosen_on_an_eight_may_name_an_arm_or_a_leg():
    arm, leg = (
        against_a_thark()
        .turn(EIGHT, PARRY, PARRY)
        .choose(Option(limb, None, Move.FLURRY), dice=[3])
        for limb in (Verb.AIM_ARM, Verb.AIM_LEG)
    )
    assert arm.seen(ArmDisabled) == [ArmDisabled(1, 0, 4, 3)]
    assert leg.seen(Staggered) == [Staggered(1, 0, "leg")]


def test_h5_morale_that_blunts_the_blow_saves_the_limb():
    table = against_a_thark(thark=THARK._replace(morale=Morale(points=1)))
    assert table.turn(FLURRY, PARRY, PARRY, 3, 1).choose(spend(1)).seen(ArmDisabled) == []


def test_h5_in_classic_he_fights_like_anyone():
    assert against_a_thark(house=House()).turn(FLURRY, PARRY, 6).hp == [12, 24]
