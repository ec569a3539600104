"""The Warlord Round, and raids on a warlord (W5, W6, H10)."""

import pytest

from solo.rules.decisions import Ask, Option, Verb
from solo.rules.fighter import Stats
from solo.rules.house import House
from solo.rules.melee.events import TacticTried, WarlordGuarded
from solo.rules.melee.field import Zone
from tests.builders import HIT, MISS, WAIT, Table, attack, champion, fighter, unit, war, warlord

JED = warlord(fighter("Jed", stats=Stats(intelligence=9, wisdom=13)))
HOST, ARCHERS = unit(hp=20), unit("ranged", hp=20)
ENGAGE, GUARD = Option(Verb.ENGAGE, 1), Option(Verb.GUARD, 1)


def tactic(name: str = "flank") -> Option:
    return Option(Verb.TACTIC, detail=name)


def favour(target: int) -> Option:
    return Option(Verb.FAVOUR, target)


def favoured() -> Table:
    table = Table(war([HOST, JED], [HOST]))
    return table.round(WAIT, WAIT, tactic(), favour(0), dice=[13])


def test_w5_the_warlord_round_follows_the_outside_round():
    table = Table(war([HOST, JED], [ARCHERS])).round(WAIT)
    assert table.asked == (2, Ask.ORDER)
    assert table.choose(WAIT).asked == (1, Ask.TACTIC)


@pytest.mark.parametrize(("d20", "ask"), [(13, Ask.FAVOUR), (14, Ask.PROCEED)])
def test_w5_a_warlord_rolls_under_the_better_of_intelligence_and_wisdom(d20, ask):
    assert Table(war([HOST, JED], [HOST])).round(WAIT, WAIT, tactic(), dice=[d20]).asked[1] is ask


def test_w5_a_success_adds_a_die_to_one_units_damage_next_round():
    assert favoured().round(attack(2), WAIT, dice=[HIT, 2, 5]).hp[2] == 13


def test_w5_the_die_is_lost_on_a_miss():
    table = favoured().round(attack(2), WAIT, tactic(), dice=[MISS, 20])
    assert table.round(attack(2), WAIT, dice=[HIT, 2]).hp[2] == 18


def test_w5_spending_this_rounds_die_keeps_one_just_won_for_the_next():
    first, second = [ARCHERS, JED, champion(fighter())], [HOST, champion(fighter(hp=2))]
    table = Table(war(first, second, house=House(generalship=True)))
    table.round(WAIT, WAIT, Option(Verb.CHALLENGE, 4), WAIT, tactic(), favour(0), dice=[1])
    table.round(WAIT, attack(4), attack(2), Option(Verb.SPARE, 4), favour(0), dice=[HIT, 2, MISS])
    table.choose(Option(Verb.SHOOT, 3), tactic(), dice=[HIT, 1, 2, 20])
    assert table.round(WAIT, Option(Verb.SHOOT, 3), WAIT, dice=[HIT, 1, 4]).hp[3] == 12


def test_w6_a_warlord_at_large_can_only_be_engaged():
    options = Table(war([HOST, JED], [ARCHERS])).round(WAIT).decision.options
    assert [option for option in options if option.target == 1] == [ENGAGE]


def test_w6_an_engaged_warlord_has_no_warlord_round_and_must_fight():
    table = Table(war([HOST, JED], [ARCHERS])).round(WAIT, ENGAGE)
    assert table.asked == (None, Ask.PROCEED)
    table.round(WAIT, attack(2), attack(1), dice=[MISS, HIT, 3])
    assert (table.hp[1], table.asked) == (9, (None, Ask.PROCEED))


def test_w6_a_warlord_swept_into_the_melee_can_still_be_attacked():
    table = Table(war([ARCHERS, JED], [ARCHERS])).round(WAIT, ENGAGE)
    table.round(WAIT, WAIT, Option(Verb.JOIN, 2))
    assert table.zones == [Zone.MELEE] * 3
    assert table.round(WAIT, WAIT, attack(1), dice=[HIT, 3]).hp[1] == 9


def test_w6_a_guard_prevents_the_engagement():
    table = Table(war([ARCHERS, JED], [ARCHERS])).round(GUARD, ENGAGE)
    assert table.seen(WarlordGuarded) == [WarlordGuarded(1, 0, foiled=2)]
    assert table.asked == (1, Ask.TACTIC)


def test_b9_w6_raids_that_are_always_foiled_end_in_a_standoff():
    table = Table(war([ARCHERS, JED], [ARCHERS]))
    for _ in range(3):
        table.round(GUARD, ENGAGE, tactic(), dice=[20])
    assert table.result == (None, "standoff")


@pytest.mark.parametrize(
    ("ours", "theirs"), [("assault", "flank"), ("flank", "stand"), ("stand", "assault")]
)
def test_h10_the_better_tactic_gains_a_die_and_the_worse_loses_one(ours, theirs):
    table = Table(war([HOST, JED], [HOST, JED], house=House(generalship=True)))
    table.round(WAIT, WAIT, tactic(ours), tactic(theirs), favour(0), favour(0), dice=[1, 1])
    assert [(each.edge, each.success) for each in table.seen(TacticTried)] == [
        (1, True),
        (-1, False),
    ]
    assert table.round(attack(2), attack(0), dice=[HIT, 1, 2, 3, HIT, 1]).hp[::2] == [19, 14]


def test_h10_in_classic_a_tactic_is_only_a_name():
    table = Table(war([HOST, JED], [HOST, JED]))
    table.round(WAIT, WAIT, tactic("assault"), tactic("flank"), dice=[20, 1])
    assert table.asked == (3, Ask.FAVOUR)
