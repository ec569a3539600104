"""One against two (D11)."""

from solo.rules.decisions import Option, Verb
from solo.rules.fighter import Fate
from solo.rules.morale import Morale
from solo.rules.moves import Move
from tests.builders import (
    FEINT,
    FLURRY,
    PARRY,
    SLASH,
    THRUST,
    WITHDRAW,
    Table,
    duel,
    fighter,
    hero,
    move,
    spend,
)


def test_d11_each_pairing_has_its_own_die_and_hit_points_are_shared():
    table = Table(duel(fighter(), fighter(), fighter()))
    assert table.turn(FEINT, THRUST, SLASH, FLURRY, 4, 2, 5).hp == [3, 12, 10]


def test_d11_each_pairing_has_its_own_balance():
    table = Table(duel(fighter(), fighter(), fighter())).turn(PARRY, FEINT, PARRY, PARRY)
    assert table.turn(THRUST, PARRY, THRUST, 4).hp == [8, 12, 12]


def test_d11_morale_is_shared():
    table = Table(duel(hero(morale=Morale(points=5)), fighter(), fighter()))
    table.turn(FEINT, THRUST, FEINT, THRUST, 3, 4).choose(spend(3), spend(2))
    assert (table.hp[0], table.morale(0)) == (10, Morale())


def test_d11_a_withdraw_from_one_foe_is_from_the_pair_at_a_single_price():
    table = Table(duel(hero(), fighter(), fighter())).turn(FLURRY, THRUST, WITHDRAW, THRUST)
    table.choose(move(Move.FLEE), spend(0), spend(0), dice=[6, 4])
    assert table.hp == [7, 12, 12]
    assert (table.result, table.morale(0)) == ((1, "flight"), Morale(3))


def test_d11_the_duel_goes_on_until_both_foes_are_beaten():
    table = Table(duel(fighter(), fighter(hp=2), fighter(hp=2)))
    table.turn(FLURRY, PARRY, PARRY, PARRY, 2).turn(FLURRY, PARRY, 2)
    table.choose(Option(Verb.KILL, 1), Option(Verb.SPARE, 2))
    assert table.outcome == (0, "defeat", 2, (Fate.STANDING, Fate.SLAIN, Fate.SPARED))


def test_d11_one_foes_flight_leaves_the_other_fighting():
    table = Table(duel(fighter(), fighter(), fighter())).turn(PARRY, WITHDRAW, PARRY, PARRY)
    assert table.choose(move(Move.FLEE)).turn(SLASH, FEINT, 2).hp == [12, 12, 10]
