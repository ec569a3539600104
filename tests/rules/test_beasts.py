"""A beast's own faces, and its special move (H6)."""

from solo.rules.arms import Special
from solo.rules.duel.events import Exchanged, Staggered
from solo.rules.duel.exchange import worst_turn
from solo.rules.house import House
from solo.rules.moves import FACES, Move
from tests.builders import DEFEND, FEINT, PARRY, SLASH, THRUST, Table, beast, duel, fighter

GATHER = 1


def banth(**traits):
    special = Special("spring", "spring", dice=2, **traits)
    return beast(faces=(Move.GATHER, *FACES[1:]), special=special)


def about_to_spring(**traits) -> Table:
    return Table(duel(fighter(), banth(**traits), house=House(beasts=True))).turn(FEINT, GATHER)


def test_h6_the_special_is_signalled_a_turn_ahead_and_takes_that_turns_die():
    table = about_to_spring()
    assert (table.seen(Exchanged)[0].second.move, table.hp) == (Move.GATHER, [12, 12])
    assert table.turn(PARRY, 3, 4).hp == [5, 12]
    assert table.turn(PARRY, THRUST).hp == [5, 12]


def test_h6_the_right_move_foils_it():
    table = about_to_spring(foiled_by=(Move.FEINT,)).turn(FEINT)
    assert table.seen(Exchanged)[1].second.result == "foiled"


def test_h6_the_right_attack_deals_double_as_it_comes():
    assert about_to_spring(exposed_to=(Move.THRUST,)).turn(THRUST, 4, 1, 1).hp == [10, 4]
    assert about_to_spring(exposed_to=(Move.THRUST,)).turn(SLASH, 3, 1, 1).hp == [10, 9]


def test_h6_defend_contests_it_unless_it_crushes_a_guard():
    assert about_to_spring().turn(DEFEND, 1, 6).hp == [12, 12]
    assert about_to_spring(crushes_guard=True).turn(DEFEND, 1, 6).hp == [5, 12]


def test_h6_it_may_unbalance():
    table = about_to_spring(unbalances=True).turn(PARRY, 1, 1)
    assert table.seen(Staggered) == [Staggered(0, 1, "special")]
    assert table.turn(THRUST, 3).hp == [7, 12]


def test_h6_the_worst_turn_counts_both_the_special_and_its_risk():
    fight = about_to_spring(exposed_to=(Move.THRUST,)).fight
    assert [worst_turn(fight, who) for who in (0, 1)] == [12, 12]
    assert worst_turn(about_to_spring().fight, 1) == 6


def test_h6_in_classic_a_beast_rolls_the_common_faces():
    table = Table(duel(fighter(), banth())).turn(THRUST, GATHER)
    assert table.seen(Exchanged)[0].first.result == "parried"
