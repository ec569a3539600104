"""Units, champions and losses (W1 to W4, W7, H10)."""

import pytest

from solo.rules.decisions import DECLINE, Ask, Option, Terms, Verb
from solo.rules.dice import Scripted
from solo.rules.fighter import Fate
from solo.rules.house import CLASSIC, House
from solo.rules.melee.events import Broke, LossesCounted
from solo.rules.melee.field import Zone
from solo.rules.melee.war import UNIT_HD, roll_unit_hit_points, split_armies, to_tens
from tests.builders import HIT, MISS, WAIT, Table, attack, champion, fighter, unit, war

GENERALSHIP = House(generalship=True)
PURSUE = Option(Verb.PURSUE)


def routed(house=CLASSIC) -> Table:
    """A hundred men have broken five thousand."""
    table = Table(war([unit()], [unit(men=5_000, hp=3)], house=house))
    return table.round(attack(1), WAIT, dice=[HIT, 3])


def champions_met(**changes) -> Table:
    first, second = [unit(), champion(fighter())], [unit("ranged"), champion(fighter(hp=2))]
    return Table(war(first, second, **changes)).round(WAIT, Option(Verb.CHALLENGE, 3), WAIT, WAIT)


def test_w1_armies_are_rounded_to_tens():
    assert [to_tens(men) for men in (14, 15, 1_234)] == [10, 20, 1_230]


def test_w1_a_unit_has_a_die_per_hd_with_nothing_added():
    assert UNIT_HD == {10: 1, 100: 2, 500: 4, 5_000: 8, 10_000: 16}
    assert roll_unit_hit_points(500, Scripted(1, 2, 3, 4)) == 10


def test_w1_sizes_may_mix_and_the_greatest_still_needs_twelve_and_deals_a_d6():
    table = Table(war([unit(men=10_000)], [unit(men=10)]))
    assert table.round(attack(1), attack(0), dice=[11, 12, 1]).hp == [6, 7]


@pytest.mark.parametrize(
    ("armies", "split"),
    [
        ((60, 44), (10, 6, 4)),
        ((800, 300), (100, 8, 3)),
        ((3_000, 2_000), (500, 6, 4)),
        ((70_000, 80_000), (10_000, 7, 8)),
        ((1, 1), (10, 1, 1)),
        ((1_000_000, 10), (10_000, 100, 1)),
    ],
)
def test_w1_both_armies_are_split_into_like_units(armies, split):
    assert split_armies(*armies) == split


def test_w1_a_handful_is_not_rounded_up_to_a_great_unit():
    assert split_armies(10_000, 60) == (100, 100, 1)


def test_w2_foot_and_horse_start_in_the_melee_and_the_rest_outside():
    table = Table(war([unit("infantry"), unit("cavalry")], [unit("ranged"), unit("spell")]))
    assert table.zones == [Zone.MELEE, Zone.MELEE, Zone.OUTSIDE, Zone.OUTSIDE]
    table.round(Option(Verb.LEAVE), WAIT, Option(Verb.ENTER), WAIT)
    assert table.zones == [Zone.OUTSIDE, Zone.MELEE, Zone.MELEE, Zone.OUTSIDE]


def test_w2_archers_in_the_melee_still_deal_a_d6():
    table = Table(war([unit("ranged")], [unit()])).round(WAIT, Option(Verb.ENTER))
    assert table.round(attack(1), WAIT, dice=[HIT, 5]).hp == [7, 2]


@pytest.mark.parametrize(("die", "zone"), [(4, Zone.MELEE), (5, Zone.OUTSIDE), (6, Zone.OUTSIDE)])
def test_w2_cavalry_pushes_on_five_or_six(die, zone):
    table = Table(war([unit("cavalry")], [unit()]))
    assert table.round(attack(1), WAIT, dice=[HIT, die]).zones[1] is zone


def test_w3_a_unit_at_nothing_breaks_and_there_is_no_mercy_choice():
    table = routed()
    assert (table.seen(Broke), table.fates[1]) == ([Broke(1, 0)], Fate.BROKEN)
    assert table.asked == (0, Ask.PURSUE)


def test_w3_a_fresh_unit_may_be_suppressed_even_with_even_arms():
    table = Table(war([unit()], [unit()], house=House(even_arms=True)))
    table.round(Option(Verb.GRAPPLE, 1), WAIT, dice=[6, 6, 1, 1]).round(Option(Verb.HOLD, 1))
    assert table.verbs == {Verb.ESCAPE, Verb.WAIT}


def test_w4_champions_fight_duel_rounds_that_nobody_may_join():
    table = champions_met().round()
    assert {option.target for option in table.decision.options} == {2, None}
    table.choose(WAIT, attack(3), attack(1), dice=[MISS, HIT, 4])
    assert {option.target for option in table.decision.options} == {0, None}
    assert (table.hp[1], table.zones[1::2]) == (8, [Zone.DUEL, Zone.DUEL])


@pytest.mark.parametrize("flight", [True, False])
def test_w4_a_champion_may_flee_only_if_the_scene_allows_flight(flight):
    assert (Verb.FLEE in champions_met(terms=Terms(flight)).round(WAIT).verbs) == flight


def test_w4_a_champion_alone_does_not_keep_an_army_in_the_field():
    table = Table(war([unit()], [unit(hp=1), champion(fighter())]))
    assert table.round(attack(1), WAIT, DECLINE, dice=[HIT, 1, 5]).result == (0, "defeat")


@pytest.mark.parametrize(
    ("choice", "d10s", "lost", "reformed"),
    [
        (DECLINE, (6,), 3_000, (500,) * 4),
        (PURSUE, (6, 2), 4_000, (500, 500)),
        (PURSUE, (9, 7), 5_000, ()),
    ],
)
def test_w7_each_pip_is_a_tenth_of_the_beaten_army(choice, d10s, lost, reformed):
    losses = routed().choose(choice, dice=d10s).seen(LossesCounted)
    assert losses == [LossesCounted(1, d10s, 5_000, lost, reformed, choice == PURSUE, 0)]


def test_h10_pursuit_costs_the_winner_men():
    table = routed(GENERALSHIP).choose(PURSUE, dice=[1, 1, 3])
    assert table.seen(LossesCounted)[0].pursuers_lost == 30


@pytest.mark.parametrize(("house", "ask"), [(GENERALSHIP, Ask.FAVOUR), (CLASSIC, Ask.ORDER)])
def test_h10_a_champions_victory_earns_a_warlord_die(house, ask):
    table = champions_met(house=house)
    table.round(WAIT, attack(3), attack(1), Option(Verb.SPARE, 3), dice=[HIT, 2, MISS])
    assert table.decision.ask is ask


def test_h10_the_champions_die_is_not_offered_to_a_unit_that_broke_as_he_won():
    first = [champion(fighter()), unit(hp=1), unit()]
    table = Table(war(first, [champion(fighter(hp=2)), unit("ranged")], house=GENERALSHIP))
    table.round(WAIT, WAIT, Option(Verb.CHALLENGE, 3), WAIT, WAIT)
    table.round(Option(Verb.CHARGE, 4), WAIT, attack(3), attack(0))
    table.choose(attack(1), Option(Verb.SPARE, 3), dice=[MISS, HIT, 2, MISS, HIT, 1])
    assert table.decision.options == (Option(Verb.FAVOUR, 2),)
