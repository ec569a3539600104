"""The dice themselves, and the protocol that every fight follows."""

from collections import Counter

import pytest

from solo.rules.decisions import PROCEED
from solo.rules.dice import OutOfDice, Recorded, Roll, Scripted, Stream
from solo.rules.engine import IllegalChoice, step
from solo.rules.house import CLASSIC, HEROIC
from tests.builders import FLURRY, Table, attack, duel, fighter


def test_a_stream_goes_on_from_a_saved_position():
    stream = Stream(7)
    faces = stream.several(20, 20, "any", None)
    assert stream.position == 20
    assert Stream(7, position=5).several(15, 20, "any", None) == faces[5:]


def test_streams_of_one_seed_differ_by_name():
    dice, prose = (Stream(7, name).several(20, 20, "any", None) for name in ("dice", "prose"))
    assert dice != prose


def test_a_seeded_die_is_fair():
    counts = Counter(Stream(1).several(6_000, 6, "any", None))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1_100 for count in counts.values())


def test_scripted_dice_say_which_roll_they_lack():
    with pytest.raises(OutOfDice) as lack:
        step(duel(), PROCEED, Scripted(FLURRY))
    assert (lack.value.sides, lack.value.label, lack.value.who) == (8, "move", 1)


def test_scripted_dice_refuse_a_face_that_the_die_lacks():
    with pytest.raises(ValueError, match="a d6 for damage cannot show 7"):
        Scripted(7).roll(6, "damage")


def test_secret_rolls_are_made_behind_the_screen_and_go_unrecorded():
    dice = Recorded(Scripted(4), Scripted(99))
    assert (dice.roll(100, "tell"), dice.roll(6, "damage", 1)) == (99, 4)
    assert dice.rolls == [Roll(6, "damage", 1, 4)]


def test_a_choice_that_was_not_offered_is_refused():
    with pytest.raises(IllegalChoice):
        step(duel(), attack(1), Scripted())


def test_a_finished_fight_takes_no_more_steps():
    table = Table(duel(fighter(hp=1), fighter(hp=1))).turn(FLURRY, FLURRY, 1, 1)
    with pytest.raises(IllegalChoice):
        step(table.fight, PROCEED, Scripted())


def test_each_house_rule_is_a_switch_of_its_own():
    assert not any(CLASSIC) and all(HEROIC)
    assert HEROIC.switched({"tells": False}) == HEROIC._replace(tells=False)
