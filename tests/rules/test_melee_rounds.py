"""The round, the attack roll, mercy and the end of a skirmish (B1 to B4, B8, B18)."""

import pytest

from solo.rules.decisions import Ask, Option, Terms, Verb
from solo.rules.engine import view
from solo.rules.events import Fell, Spared
from solo.rules.fighter import Fate
from solo.rules.house import House
from solo.rules.melee.events import PartEnded
from solo.rules.melee.field import Zone
from solo.rules.melee.state import Order, Part, begin_skirmish
from tests.builders import (
    BOW,
    HIT,
    MISS,
    PISTOL,
    STAFF,
    WAIT,
    Table,
    attack,
    fighter,
    inside,
    outside,
    skirmish,
)

ARCHER = fighter("Archer", weapon=BOW)


def test_b1_melee_then_duel_rounds_then_outside():
    table = Table(skirmish([fighter(), ARCHER], [fighter(), ARCHER]))
    table.round(Option(Verb.CHARGE, 3), WAIT, WAIT, WAIT, dice=[MISS])
    assert [ended.part for ended in table.seen(PartEnded)] == [Part.MELEE, Part.DUEL, Part.OUTSIDE]


def test_b1_one_pushed_outside_does_not_act_twice():
    table = Table(skirmish([fighter(weapon=STAFF)], [fighter()]))
    table.round(attack(1), WAIT, dice=[HIT, 1])
    assert (table.zones[1], table.asked) == (Zone.OUTSIDE, (None, Ask.PROCEED))


def test_b1_unless_the_scene_says_otherwise_shooters_and_the_unarmed_start_outside():
    table = Table(begin_skirmish([fighter(), ARCHER], [fighter(weapon=None)]))
    assert table.zones == [Zone.MELEE, Zone.OUTSIDE, Zone.OUTSIDE]


def test_b2_any_foe_in_the_melee_may_be_struck_but_not_shot():
    table = Table(skirmish([inside(fighter(weapon=PISTOL))], [fighter(), fighter()])).round()
    assert table.decision.options[:2] == (attack(1), attack(2))
    assert table.verbs == {Verb.ATTACK, Verb.GRAPPLE, Verb.SHOVE, Verb.LEAVE, Verb.WAIT}


def test_b2_b3_leaving_costs_the_action_and_the_leaver_takes_declared_blows():
    table = Table(skirmish([fighter()], [fighter()]))
    table.round(Option(Verb.LEAVE), attack(0), dice=[HIT, 4])
    assert (table.hp, table.zones[0], table.asked) == ([8, 12], Zone.OUTSIDE, (None, Ask.PROCEED))


def test_b3_players_declare_first_and_the_other_side_does_not_see():
    table = Table(skirmish([fighter(), fighter()], [fighter()])).round(attack(2), WAIT)
    assert table.asked == (2, Ask.ORDER)
    assert view(table.fight, 2).orders == ((), ())
    assert view(table.fight, 1).orders == ((Order(0, attack(2)), Order(1, WAIT)), ())


def test_b3_the_fallen_still_give_their_blows():
    table = Table(skirmish([fighter()], [fighter(hp=2)]))
    assert table.round(attack(1), attack(0), dice=[HIT, 5, HIT, 4]).hp == [8, 0]


def test_b3_a_blow_on_the_already_felled_is_not_redirected():
    table = Table(skirmish([fighter(), fighter()], [fighter(hp=2), fighter()]))
    table.round(attack(2), attack(2), WAIT, WAIT, dice=[HIT, 5, HIT, 4])
    assert (table.hp, table.seen(Fell)) == ([12, 12, 0, 12], [Fell(2, 0)])


@pytest.mark.parametrize(
    ("hd", "guard", "needed"),
    [
        (3, {"armour": 9}, 10),
        (3, {"armour": 7}, 12),
        (3, {"armour": 5}, 14),
        (3, {"armour": 7, "shield": True}, 13),
        (4, {"armour": 7}, 10),
        (3, {"armour": -5}, 20),
        (10, {"armour": 12}, 2),
    ],
)
def test_b4_a_hit_needs_thac0_less_ac_but_twenty_always_hits_and_one_never(hd, guard, needed):
    table = Table(skirmish([fighter(hd=hd)], [fighter(**guard)]))
    assert table.round(attack(1), WAIT, dice=[needed - 1]).hp[1] == 12
    assert table.round(attack(1), WAIT, dice=[needed, 4]).hp[1] == 8


@pytest.mark.parametrize(
    ("verdict", "fate", "hp"), [(Verb.SPARE, Fate.SPARED, 1), (Verb.KILL, Fate.SLAIN, 0)]
)
def test_b8_whoever_dealt_most_kills_or_spares_on_the_spot(verdict, fate, hp):
    table = Table(skirmish([fighter(), fighter()], [fighter(hp=3), fighter()]))
    table.round(attack(2), attack(2), WAIT, WAIT, dice=[HIT, 3, HIT, 5])
    assert table.asked == (1, Ask.MERCY)
    table.choose(Option(verdict, 2)).round()
    assert (table.fates[2], table.hp[2]) == (fate, hp)
    assert {option.target for option in table.decision.options} == {3, None}


def test_b8_one_felled_from_outside_waits_for_an_action_from_the_melee():
    table = Table(skirmish([fighter(), ARCHER], [fighter(), outside(fighter(hp=2))]))
    table.round(WAIT, WAIT, Option(Verb.SHOOT, 3), WAIT, dice=[HIT, 2])
    assert (table.fates[3], table.asked) == (Fate.FALLEN, (None, Ask.PROCEED))
    table.round(Option(Verb.KILL, 3), WAIT)
    assert table.fates[3] is Fate.SLAIN
    assert not table.verbs & {Verb.KILL, Verb.SPARE}


def test_b8_the_victors_judge_whoever_is_still_down():
    table = Table(skirmish([fighter(hp=2), fighter()], [fighter(hp=2)]))
    table.round(attack(2), WAIT, attack(0), dice=[HIT, 2, HIT, 2])
    assert table.asked == (1, Ask.MERCY)
    assert table.choose(Option(Verb.SPARE, 2)).outcome.fates == ("fallen", "standing", "spared")


def test_b8_terms_decide_for_the_foe():
    table = Table(skirmish([fighter(hp=2)], [fighter()], terms=Terms(spares=True)))
    table.round(WAIT, attack(0), dice=[HIT, 2])
    assert (table.seen(Spared), table.result) == ([Spared(0, 1)], (1, "defeat"))


def test_b18_both_sides_may_fall():
    table = Table(skirmish([fighter(hp=2)], [fighter(hp=2)]))
    table.round(attack(1), attack(0), dice=[HIT, 2, HIT, 2])
    assert table.outcome == (None, "both_fell", 1, (Fate.FALLEN, Fate.FALLEN))


def test_b18_an_earlier_flight_does_not_make_a_double_fall_a_withdrawal():
    table = Table(skirmish([fighter(hp=2), ARCHER], [fighter(hp=2)]))
    table.round(WAIT, WAIT, Option(Verb.FLEE)).round(attack(2), attack(0), dice=[HIT, 2, HIT, 2])
    assert table.result == (None, "both_fell")


@pytest.mark.parametrize("place", [inside, outside])
def test_b18_if_both_sides_yield_at_once_it_is_a_draw(place):
    table = Table(skirmish([place(fighter())], [place(fighter())], house=House(yielding=True)))
    assert table.round(Option(Verb.YIELD), Option(Verb.YIELD)).result == (None, "both_withdrew")
