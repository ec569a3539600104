"""Fights that are won by something other than being left standing."""

from solo.rules.decisions import Option, Verb
from solo.rules.house import House
from solo.rules.melee.state import Aim
from tests.builders import HIT, WAIT, Table, attack, fighter, outside, skirmish

GUARD, FRAIL, LURKER = fighter(), fighter(hp=2), outside(fighter())
FLEE = Option(Verb.FLEE)
WON, LOST = (0, "aim"), (1, "aim")


def test_a_hold_is_won_by_lasting_its_rounds_however_quiet():
    table = Table(skirmish([GUARD], [GUARD], aim=Aim("hold", 4)))
    for _ in range(4):
        table.round(WAIT, WAIT)
    assert table.result == WON


def test_a_hold_is_lost_by_leaving_the_melee_to_the_foe():
    table = Table(skirmish([GUARD], [GUARD], aim=Aim("hold", 4)))
    assert table.round(Option(Verb.LEAVE), WAIT).result == LOST


def test_work_is_done_from_outside():
    table = Table(skirmish([GUARD, LURKER], [GUARD], aim=Aim("work", 2))).round()
    assert Verb.WORK not in table.verbs
    table.choose(WAIT, WAIT, Option(Verb.WORK))
    assert table.round(WAIT, WAIT, Option(Verb.WORK)).result == WON


def test_an_escape_needs_enough_runners_to_get_away():
    for needed, result in (1, WON), (2, LOST):
        table = Table(skirmish([FRAIL, LURKER], [GUARD], aim=Aim("escape", needed)))
        table.round(WAIT, attack(0), Option(Verb.SPARE, 0), FLEE, dice=[HIT, 2])
        assert table.result == result


def test_felling_the_target_wins_but_spoils_a_capture():
    for goal, result in ("fell", WON), ("capture", LOST):
        table = Table(skirmish([GUARD], [FRAIL, GUARD], aim=Aim(goal, target=1)))
        table.round(attack(1), WAIT, WAIT, Option(Verb.SPARE, 1), dice=[HIT, 2])
        assert table.result == result


def test_a_capture_is_won_when_the_target_yields():
    aim, house = Aim("capture", target=1), House(yielding=True)
    table = Table(skirmish([GUARD], [GUARD, GUARD], aim=aim, house=house))
    assert table.round(WAIT, Option(Verb.YIELD), WAIT).result == WON


def test_a_target_who_gets_away_is_lost():
    table = Table(skirmish([GUARD], [LURKER, GUARD], aim=Aim("fell", target=1)))
    assert table.round(WAIT, WAIT, FLEE).result == LOST


def test_a_ward_must_not_fall():
    table = Table(skirmish([GUARD, FRAIL], [GUARD], aim=Aim(ward=1)))
    assert table.round(WAIT, WAIT, attack(1), Option(Verb.SPARE, 1), dice=[HIT, 2]).result == LOST
