"""Spells, special abilities and hazards (B2, B5, B10, B16, B17)."""

import pytest

from solo.rules.arms import Hazard, Power
from solo.rules.decisions import Ask, Option, Verb
from solo.rules.events import Fled
from solo.rules.fighter import Fate, Stats
from solo.rules.melee.field import Zone
from tests.builders import HIT, MISS, WAIT, Table, attack, beast, fighter, outside, skirmish

GUARD = fighter()
USE = Option(Verb.POWER, 2, "gaze")
TOPPLE = Option(Verb.HAZARD, 2, "statue")


def gifted(spell: bool, effect="harm", **traits):
    return fighter(powers=(Power("gaze", "gaze", spell, effect, **traits),))


def casts(*faces: int, foes=(GUARD, GUARD), **traits) -> Table:
    """Fighter 1 casts from Outside at fighter 2, while fighter 0 stands in the Melee."""
    table = Table(skirmish([fighter(), outside(gifted(True, **traits))], foes))
    return table.round(*[WAIT] * (1 + len(foes)), USE, dice=faces)


def topples(method, *dice: int) -> Table:
    strong = outside(fighter(stats=Stats(strength=14)))
    hazards = (Hazard("statue", "statue", method),)
    return Table(skirmish([fighter(), strong], [fighter()], hazards=hazards)).round(
        WAIT, WAIT, TOPPLE, dice=dice
    )


@pytest.mark.parametrize("spell", [True, False])
def test_b2_spells_are_cast_from_outside_and_abilities_used_in_the_melee(spell):
    table = Table(skirmish([gifted(spell), outside(gifted(spell))], [fighter()])).round()
    assert (USE in table.decision.options) == (not spell)
    assert (USE in table.choose(WAIT, WAIT).decision.options) == spell


def test_b2_an_ability_may_take_a_group_of_three_foes():
    table = Table(skirmish([gifted(False, reach="group"), GUARD], [GUARD] * 4))
    assert table.round(USE, *[WAIT] * 5, dice=[1, 2, 3]).hp == [12, 12, 11, 10, 9, 12]


def test_b5_a_save_at_or_over_its_number_avoids_the_power():
    assert casts(16, save="spell", dice=2).hp[2] == 12
    assert casts(15, 3, 4, save="spell", dice=2).hp[2] == 5


def test_b10_a_spell_with_an_attack_roll_strays():
    assert casts(HIT, 5, attack_roll=True).hp == [12, 12, 7, 12]
    assert casts(MISS, 5, 3, 1, attack_roll=True).hp == [9, 12, 12, 12]


def test_b10_an_area_spell_catches_friends_too():
    assert casts(1, 2, 3, reach="area").hp == [10, 12, 11, 9]


@pytest.mark.parametrize(("uses", "again"), [(1, False), (2, True), (None, True)])
def test_b17_a_power_has_its_uses(uses, again):
    assert (Verb.POWER in casts(1, uses=uses).round(WAIT, WAIT, WAIT).verbs) == again


def test_b17_a_power_may_touch_only_beasts():
    table = casts(4, foes=(beast(), GUARD), reach="area", affects="beasts")
    assert table.hp == [12, 12, 8, 12]


def test_b17_the_stunned_sit_out_the_next_round():
    assert casts(effect="stun").round(WAIT).asked == (3, Ask.ORDER)


def test_b17_the_repelled_go_outside():
    assert casts(effect="repel").zones[2] is Zone.OUTSIDE


def test_b17_the_routed_flee():
    assert casts(effect="rout").fates[2] is Fate.FLED


def test_b17_one_felled_as_he_is_routed_does_not_also_flee():
    table = Table(skirmish([gifted(False, "rout"), GUARD], [fighter(hp=2)]))
    table.round(USE, attack(2), WAIT, dice=[HIT, 2])
    assert (table.fates[2], table.seen(Fled)) == (Fate.FALLEN, [])


def test_b8_b17_one_routed_as_he_fells_a_foe_passes_no_sentence():
    table = Table(skirmish([gifted(False, "rout"), fighter(hp=2)], [GUARD, GUARD]))
    table.round(USE, WAIT, attack(1), WAIT, dice=[HIT, 2])
    assert (table.fates[1:3], table.asked) == ([Fate.FALLEN, Fate.FLED], (None, Ask.PROCEED))


def test_b6_b17_the_held_cannot_be_routed():
    table = Table(skirmish([gifted(False, "rout"), fighter(hd=1)], [fighter(hd=1)]))
    table.round(USE, Option(Verb.GRAPPLE, 2), WAIT, dice=[6, 1])
    assert table.fates[2] is Fate.STANDING


@pytest.mark.parametrize(
    ("method", "d20s"), [("check", [14]), ("attack", [20, 12]), ("save", [14])]
)
def test_b16_a_hazard_deals_three_dice(method, d20s):
    assert topples(method, *d20s, 1, 2, 3).hp == [12, 12, 6]


@pytest.mark.parametrize("method", ["check", "save"])
def test_b16_a_failed_check_or_a_made_save_harms_nobody(method):
    assert topples(method, 15).hp == [12, 12, 12]


def test_b16_an_attack_takes_the_worse_d20_and_a_miss_strikes_another():
    assert topples("attack", 20, 11, 1, 2, 3).hp == [6, 12, 12]


def test_b16_each_hazard_serves_once():
    assert Verb.HAZARD not in topples("check", 20).round(WAIT, WAIT).verbs
