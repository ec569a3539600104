"""The nerve of those who see their friends fall (H9)."""

from solo.rules.decisions import Option, Terms, Verb
from solo.rules.house import House
from solo.rules.melee.events import NerveTested
from tests.builders import HIT, WAIT, Table, attack, beast, fighter, hero, skirmish

NERVE = House(nerve=True)
FRAIL = fighter(hp=2)


def fell(table: Table, target: int, standing: int, *nerve_dice: int) -> Table:
    orders = (attack(target), *[WAIT] * standing, Option(Verb.KILL, target))
    return table.round(*orders, dice=[HIT, 2, *nerve_dice])


def test_h9_nerve_is_tested_at_the_first_loss_and_at_half_strength():
    table = Table(skirmish([fighter()], [FRAIL] * 6, house=NERVE))
    fell(table, 1, 6, *[4, 4] * 5)
    fell(table, 2, 5)
    fell(table, 3, 4, *[4, 4] * 3)
    fell(table, 4, 3)
    tests = [(each.who, each.held) for each in table.seen(NerveTested)]
    assert tests == [(who, True) for who in (2, 3, 4, 5, 6, 4, 5, 6)]


def test_h9_the_shaken_can_only_get_away_or_yield():
    table = fell(Table(skirmish([fighter()], [FRAIL] * 2, house=NERVE)), 1, 2, 4, 5)
    assert table.round(WAIT).verbs == {Verb.LEAVE, Verb.YIELD}
    assert table.choose(Option(Verb.LEAVE)).round(WAIT).verbs == {Verb.FLEE, Verb.YIELD}
    assert table.choose(Option(Verb.YIELD)).result == (0, "surrender")


def test_h9_a_shaken_beast_with_no_way_out_fights_on():
    fight = skirmish([fighter()], [FRAIL, beast()], house=NERVE, terms=Terms(flight=False))
    table = fell(Table(fight), 1, 2, 6, 6)
    assert table.round(WAIT, attack(0), dice=[HIT, 3]).hp[0] == 9


def test_h9_heroes_never_test():
    table = fell(Table(skirmish([fighter()], [FRAIL, hero()], house=NERVE)), 1, 2)
    assert table.seen(NerveTested) == []


def test_h9_nobody_tests_once_the_last_foe_is_down():
    table = Table(skirmish([FRAIL], [FRAIL, FRAIL], house=NERVE))
    table.round(attack(1), attack(0), WAIT, dice=[HIT, 2, HIT, 2])
    assert table.seen(NerveTested) == []
