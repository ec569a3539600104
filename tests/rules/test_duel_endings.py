"""Withdrawing, falling and mercy (D5, D6, D9)."""

import pytest

from solo.rules.decisions import Ask, Option, Terms, Verb
from solo.rules.duel.events import Shamed
from solo.rules.events import Surrendered
from solo.rules.fighter import Fate
from solo.rules.morale import Morale
from solo.rules.moves import Move
from tests.builders import (
    EIGHT,
    FEINT,
    FLURRY,
    PARRY,
    THRUST,
    WITHDRAW,
    Table,
    beast,
    duel,
    fighter,
    hero,
    move,
    spend,
)

STAY, FLEE, SURRENDER = (move(each) for each in (Move.STAY, Move.FLEE, Move.SURRENDER))


def test_d5_one_who_declines_to_withdraw_is_open_for_that_turn_only():
    table = Table(duel()).turn(WITHDRAW, THRUST)
    assert table.decision.options == (STAY, FLEE, SURRENDER)
    assert table.choose(STAY, dice=[5]).hp == [7, 12]
    assert table.turn(PARRY, THRUST).hp == [7, 12]


def test_d5_against_an_eight_the_two_chooses_first():
    table = Table(duel()).turn(EIGHT, WITHDRAW)
    assert table.asked == (1, Ask.WITHDRAW)
    assert table.choose(FLEE).asked == (0, Ask.EIGHT)
    assert table.choose(move(Move.FLURRY), dice=[6]).hp == [12, 9]


@pytest.mark.parametrize(
    ("way", "reason", "fate"),
    [(FLEE, "flight", Fate.FLED), (SURRENDER, "surrender", Fate.SURRENDERED)],
)
def test_d6_a_withdraw_taken_ends_the_duel(way, reason, fate):
    table = Table(duel()).turn(WITHDRAW, PARRY).choose(way)
    assert table.outcome == (1, reason, 1, (fate, Fate.STANDING))


def test_d6_the_scene_may_bar_flight_and_set_terms():
    table = Table(duel(terms=Terms(flight=False, quarter="ransom"))).turn(WITHDRAW, PARRY)
    assert table.decision.options == (STAY, SURRENDER)
    assert table.choose(SURRENDER).seen(Surrendered) == [Surrendered(0, 1, "ransom")]


def test_d6_surrender_without_quarter_is_death():
    table = Table(duel(terms=Terms(quarter="no_quarter"))).turn(WITHDRAW, PARRY).choose(SURRENDER)
    assert table.outcome.fates == (Fate.SLAIN, Fate.STANDING)


def test_d6_a_beast_may_flee_but_never_surrenders():
    assert Table(duel(fighter(), beast())).turn(PARRY, WITHDRAW).decision.options == (STAY, FLEE)


def test_d6_one_felled_by_the_parting_blow_pays_nothing():
    table = Table(duel(hero(hp=2), fighter())).turn(WITHDRAW, THRUST)
    table.choose(FLEE, spend(0), Option(Verb.SPARE, 0), dice=[4])
    assert table.result == (1, "defeat")
    assert table.morale(0) == Morale(4)
    assert table.seen(Shamed) == []


def test_d6_two_withdrawals_draw_and_each_is_charged():
    table = Table(duel(hero(), hero())).turn(WITHDRAW, WITHDRAW).choose(FLEE, SURRENDER)
    assert table.result == (None, "both_withdrew")
    assert table.morale(0) == table.morale(1) == Morale(3)


@pytest.mark.parametrize(
    ("verdict", "fate", "hp"), [(Verb.SPARE, Fate.SPARED, 1), (Verb.KILL, Fate.SLAIN, 0)]
)
def test_d9_the_victor_kills_or_spares(verdict, fate, hp):
    table = Table(duel(fighter(), fighter(hp=3))).turn(FLURRY, FEINT, 6)
    assert (table.asked, table.hp) == ((0, Ask.MERCY), [12, 0])
    table.choose(Option(verdict, 1))
    assert (table.result, table.fates[1], table.hp[1]) == ((0, "defeat"), fate, hp)


@pytest.mark.parametrize(("spares", "fate"), [(True, Fate.SPARED), (False, Fate.SLAIN)])
def test_d9_terms_override_the_foes_temperament(spares, fate):
    table = Table(duel(fighter(hp=3), fighter(), terms=Terms(spares=spares)))
    assert table.turn(FEINT, FLURRY, 3).outcome.fates[0] is fate


def test_d9_terms_do_not_bind_the_player():
    table = Table(duel(fighter(), fighter(hp=3), terms=Terms(quarter="no_quarter")))
    assert table.turn(FLURRY, FEINT, 3).verbs == {Verb.SPARE, Verb.KILL}


def test_d9_both_may_fall():
    table = Table(duel(fighter(hp=2), fighter(hp=2))).turn(THRUST, THRUST, 2, 6)
    assert table.outcome == (None, "both_fell", 1, (Fate.FALLEN, Fate.FALLEN))


def test_d9_one_who_came_with_no_hit_points_falls_to_the_first_blow():
    table = Table(duel(fighter(), fighter(hp=0))).turn(FLURRY, FEINT, 1)
    assert table.fates == [Fate.STANDING, Fate.FALLEN]


def test_m7_wounds_are_carried_out_of_the_duel():
    wounded = Table(duel()).turn(WITHDRAW, THRUST).choose(FLEE, dice=[6]).fight.fighters[0]
    assert (wounded.hp, wounded.max_hp) == (9, 12)
