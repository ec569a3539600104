"""The master's mix, the tactician's reading, and the hints that come of them."""

from collections import Counter

import pytest

from solo.ai.duel.matrix_game import solve
from solo.ai.duel.reading import Candour
from solo.ai.roster import advise
from solo.rules.dice import Stream
from solo.rules.duel.rolling import pick
from solo.rules.duel.state import Seat
from solo.rules.moves import Move
from tests.ai.duelling import POLICIES, asked, cast, choice, choices, declaring, hand, picking
from tests.builders import duel, fighter, hero

TACTICIAN = fighter(hp=16, policy="tactician", hero=True)


def test_a_small_game_is_solved():
    value, mix = solve([[0, -1, 2], [1, 0, -1], [-2, 1, 0]])
    assert (value, mix) == (pytest.approx(0), pytest.approx([0.25, 0.5, 0.25]))


def test_the_master_mixes_where_a_fixed_choice_could_be_caught():
    fight = picking(fighter(policy="master"), "thrust withdraw", hero(), "parry withdraw")
    assert 70 < choices(fight, 200)["thrust"] < 130


@pytest.mark.parametrize(("tell", "die"), [(Move.THRUST, "parry"), (Move.FEINT, "flurry")])
def test_the_tactician_follows_the_tell_and_not_the_hidden_pick(tell, die):
    for hidden in hand("thrust feint"):
        foe = cast("panthan:policy=honourable")
        fight = picking(TACTICIAN, "parry flurry", foe, "thrust feint", tell=tell, pick=hidden)
        assert choice(fight) == die


def test_tells_are_weighed_as_the_engine_shows_them():
    held, dice = hand("thrust feint feint"), Stream(1)
    fight = picking(hero(), "parry", fighter(candour=80, bluff=25), "thrust")
    fight = fight.with_seat(1, Seat(1, 0, held))
    shown = Counter(pick(fight, 1, Move.THRUST, dice, []).seats[1].tell for _ in range(3000))
    for tell, times in shown.items():
        assert Candour(80, 25).shows(tell, Move.THRUST, held) == pytest.approx(
            times / 3000, abs=0.03
        )


@pytest.mark.parametrize(("hp", "answer"), [(30, "flurry"), (2, "parry")])
def test_hit_points_decide_the_use_of_an_eight(hp, answer):
    fight = duel(TACTICIAN._replace(hp=hp), fighter())
    assert choice(declaring(fight, Move.EIGHT, Move.THRUST)) == answer


@pytest.mark.parametrize(("kind", "die"), [("banth", "thrust"), ("white_ape", "slash")])
def test_each_special_has_its_own_answer(kind, die):
    fight = picking(TACTICIAN, "thrust slash", cast(kind), "slash slash", gathered=True)
    assert choice(fight) == die


def test_a_hint_gives_the_reading_and_the_reason():
    foe = cast("panthan:policy=reckless")
    fight = picking(hero(), "parry flurry", foe, "thrust feint", tell=Move.THRUST)
    option, line = advise(fight, asked(fight), POLICIES, Stream(1))
    assert option.detail == "parry"
    assert line == "The tell points to Thrust (97%); Parry stops it."
