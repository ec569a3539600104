"""The turn, the move table, balance and the Rule of Eight (D1 to D4, D7)."""

import pytest

from solo.rules.decisions import Ask
from solo.rules.dice import Recorded, Scripted
from solo.rules.duel.events import Exchanged, TurnBegan
from solo.rules.duel.exchange import strike
from solo.rules.duel.state import Seat
from solo.rules.moves import FACES, Move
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
    move,
)

UNGUARDED = (Move.FLURRY, Move.THRUST, Move.SLASH, Move.FEINT, Move.STAY, Move.OPEN)
COLUMNS = ((Move.PARRY,), (Move.DEFEND,), (Move.FLEE, Move.SURRENDER), UNGUARDED)
ROWS = {
    Move.FLURRY: ("d6", "contest, d6", "half d6", "d6"),
    Move.THRUST: ("nothing", "contest, d6", "half d6", "d6"),
    Move.SLASH: ("nothing", "contest, d3", "half d3", "d3"),
    Move.FEINT: ("unbalances", "unbalances", "nothing", "nothing"),
    **dict.fromkeys(
        (Move.PARRY, Move.DEFEND, Move.FLEE, Move.SURRENDER, Move.STAY, Move.OPEN), ("nothing",) * 4
    ),
}
# For each cell: the dice rolled as (sides, face), the damage, and whether it unbalances.
CELLS = {
    "nothing": ([], None, False),
    "unbalances": ([], None, True),
    "d6": ([(6, 5)], 5, False),
    "d3": ([(3, 3)], 3, False),
    "half d6": ([(6, 5)], 2, False),
    "half d3": ([(3, 3)], 1, False),
    "contest, d6": ([(6, 2), (6, 1), (6, 5)], 5, False),
    "contest, d3": ([(6, 2), (6, 1), (3, 3)], 3, False),
}
TABLE = [
    (ours, theirs, cell)
    for ours, cells in ROWS.items()
    for column, cell in zip(COLUMNS, cells, strict=True)
    for theirs in column
]


def test_d1_the_faces_of_the_d8():
    names = ["parry", "withdraw", "flurry", "feint", "thrust", "slash", "defend", "eight"]
    assert list(FACES) == names


def test_d1_both_moves_resolve_at_once():
    table = Table(duel()).turn(THRUST, SLASH, 5, 2)
    assert table.hp == [10, 7]
    assert table.asked == (None, Ask.PROCEED)


@pytest.mark.parametrize(("ours", "theirs", "cell"), TABLE)
def test_d2_the_move_table(ours, theirs, cell):
    rolls, damage, unbalances = CELLS[cell]
    dice = Recorded(Scripted(*(face for _, face in rolls)), Scripted())
    stroke = strike(duel(), Seat(0, 1, rolled=ours, move=ours), Seat(1, 0, move=theirs), dice)
    assert [(roll.sides, roll.face) for roll in dice.rolls] == rolls
    assert (stroke.blow and stroke.blow.damage) == damage
    assert (stroke.result == "unbalanced") == unbalances


def test_d2_the_table_applies_both_ways():
    assert Table(duel()).turn(FLURRY, PARRY, 4).hp == [12, 8]
    assert Table(duel()).turn(PARRY, FLURRY, 4).hp == [8, 12]


def test_d3_a_higher_defender_takes_nothing():
    table = Table(duel()).turn(FLURRY, DEFEND, 2, 5)
    assert table.hp == [12, 12]
    assert table.seen(Exchanged)[0].first.result == "deflected"


def test_d3_a_tied_contest_is_rolled_again():
    table = Table(duel()).turn(DEFEND, THRUST, 3, 3, 6, 6, 4, 1, 5)
    assert table.seen(Exchanged)[0].second.contest == (4, 1)
    assert table.hp == [7, 12]


def test_d3_half_of_one_is_nothing():
    table = Table(duel()).turn(WITHDRAW, SLASH).choose(move(Move.FLEE), dice=[1])
    assert table.hp == [12, 12]


def test_d4_the_unbalanced_make_no_roll_and_are_open_for_one_turn():
    table = Table(duel()).turn(FEINT, PARRY).turn(THRUST, 6)
    assert table.hp == [12, 6]
    assert table.turn(THRUST, PARRY).hp == [12, 6]


def test_d4_the_open_cannot_be_feinted_again():
    table = Table(duel()).turn(DEFEND, FEINT).turn(FEINT).turn(SLASH, FEINT, 2)
    assert table.hp == [12, 10]


def test_d7_an_eight_sees_the_foes_move_and_chooses_any_of_the_seven():
    table = Table(duel()).turn(EIGHT, THRUST)
    assert table.asked == (0, Ask.EIGHT)
    assert table.fight.seats[1].move is Move.THRUST
    assert [option.detail for option in table.decision.options] == [
        *("flurry", "thrust", "slash", "feint", "parry", "defend", "flee", "surrender")
    ]
    assert table.choose(move(Move.PARRY)).hp == [12, 12]


def test_d7_two_eights_roll_again_within_the_turn():
    table = Table(duel()).turn(EIGHT, EIGHT, EIGHT, EIGHT, SLASH, FEINT, 3)
    assert table.hp == [12, 9]
    assert table.seen(TurnBegan) == [TurnBegan(1)]
