"""Exact odds, estimates, and what they may not know."""

from collections import Counter

import pytest

from solo.odds.forecast import forecast, morale_curve
from solo.odds.secrets import redrawn
from solo.odds.simulate import simulate
from solo.rules.decisions import Option, Verb
from solo.rules.morale import Morale
from solo.rules.moves import Move
from tests.ai.duelling import POLICIES, cast, declaring, picking
from tests.builders import FLURRY, PARRY, Table, attack, duel, fighter, hero, skirmish
from tests.odds.reference import REFERENCE


@pytest.mark.parametrize("row", REFERENCE)
def test_exact_odds_match_the_reference_table(row):
    fight, expected = REFERENCE[row]
    odds = forecast(fight, POLICIES, 1)
    assert odds.exact
    assert odds[:4] == pytest.approx(expected, abs=1e-6)


def test_exact_odds_for_other_temperaments_agree_with_simulation():
    craven = fighter(hp=6, policy="craven", morale=Morale(1))
    fight = duel(fighter(hp=6, policy="tactician"), craven)
    exact, fought = forecast(fight, POLICIES, 1), simulate(lambda _: fight, POLICIES, 1, 500, 1)
    assert exact.exact
    assert exact[:3] == pytest.approx(fought[:3], abs=1.5 * fought.margin)
    assert exact.mean_turns == pytest.approx(fought.mean_turns, rel=0.1)


def test_odds_in_the_middle_of_a_turn():
    fight = declaring(duel(fighter(), fighter(hp=1))._replace(turn=7), Move.EIGHT, Move.PARRY)
    assert forecast(fight, POLICIES, 1)[:5] == pytest.approx((1, 0, 0, 0, True))


def test_odds_of_a_fight_that_is_over():
    table = Table(duel(fighter(hp=1), fighter())).turn(PARRY, FLURRY, 1)
    assert forecast(table.fight, POLICIES, 1).b == 1
    assert forecast(table.choose(Option(Verb.SPARE, 0)).fight, POLICIES, 1).b == 1


def test_a_duel_too_big_to_count_is_estimated():
    odds = forecast(duel(fighter(hp=200), fighter(hp=100)), POLICIES, 1, fights=5)
    assert (odds.exact, odds.fights) == (False, 5)
    assert odds.margin > 0


def test_every_morale_die_helps():
    curve = [odds.a for odds in morale_curve(duel(hero(hp=2), fighter(hp=4)), POLICIES, 1, 10)]
    assert len(set(curve)) == 5
    assert curve == sorted(curve)


def _facing_a_tell(pick):
    foe = cast("panthan:policy=reckless,hp=3")
    return picking(fighter(hp=3), "parry slash", foe, "thrust flurry", pick=pick, tell=Move.THRUST)


def test_odds_do_not_turn_on_a_hidden_pick():
    one, other = (_facing_a_tell(pick) for pick in (Move.THRUST, Move.FLURRY))
    assert forecast(one, POLICIES, 1, 10) == forecast(other, POLICIES, 1, 10)


def test_odds_do_heed_the_tell():
    fight = _facing_a_tell(Move.FLURRY)
    picks = Counter(redrawn(fight, POLICIES, seed).seats[1].pick for seed in range(200))
    assert 170 < picks[Move.THRUST] < 200


def test_odds_do_not_turn_on_hidden_orders():
    start = skirmish([fighter(hp=3)], [fighter(hp=3), fighter(hp=3)])
    one, other = (
        Table(start).round(attack(1), each).fight for each in (attack(0), Option(Verb.WAIT))
    )
    assert forecast(one, POLICIES, 1, 10) == forecast(other, POLICIES, 1, 10)
