"""Weapon traits, the off hand, and the house rules that touch them (B13, B14, H7, H8)."""

import pytest

from solo.rules.arms import Trait
from solo.rules.decisions import Ask, Option, Verb
from solo.rules.engine import view
from solo.rules.house import CLASSIC, House
from solo.rules.melee.events import Attacked, Disarmed
from solo.rules.melee.field import Zone
from solo.rules.morale import Morale
from tests.builders import (
    BOW,
    CLAWS,
    CROSSBOW,
    DAGGER,
    GREAT,
    HAMMER,
    HIT,
    MISS,
    PISTOL,
    POLEARM,
    STAFF,
    SWORD,
    WAIT,
    WARPICK,
    WHIP,
    Table,
    attack,
    fighter,
    outside,
    skirmish,
    weapon,
)

EVEN_ARMS, SWEEP = House(even_arms=True), House(sweep=True)
GUARD, RABBLE = fighter(), fighter(hd=1)
SHOOT, RELOAD = Option(Verb.SHOOT, 1), Option(Verb.RELOAD)


def strikes(*dice: int, foe=GUARD, house=CLASSIC, **attacker) -> Table:
    """One round's attack on a foe who stands still."""
    table = Table(skirmish([fighter(**attacker)], [foe], house=house))
    return table.round(attack(1), WAIT, dice=dice)


def shooting(gun) -> Table:
    return Table(skirmish([fighter(weapon=gun)], [outside(fighter())]))


def test_b13_a_dagger_deals_six_to_the_grappled_but_must_hit():
    table = strikes(HIT, 2, weapon=DAGGER, hd=1, foe=RABBLE)
    table.round(Option(Verb.GRAPPLE, 1), WAIT, dice=[6, 1])
    assert table.round(attack(1), WAIT, dice=[MISS]).hp[1] == 10
    assert table.round(attack(1), WAIT, dice=[HIT]).hp[1] == 4


@pytest.mark.parametrize(("dice", "hp"), [([HIT, 4], 8), ([MISS], 12)])
def test_b13_a_polearm_strikes_from_outside_and_never_strays(dice, hp):
    table = Table(skirmish([fighter(), outside(fighter(weapon=POLEARM))], [fighter()]))
    assert table.round(WAIT, WAIT, attack(2), dice=dice).hp == [12, 12, hp]


def test_b13_a_great_weapon_spills_once_onto_a_foe_of_the_attackers_choice():
    table = Table(skirmish([fighter(weapon=GREAT)], [fighter(hp=2), fighter(), fighter(hp=1)]))
    table.round(attack(1), WAIT, WAIT, WAIT, dice=[HIT, 6])
    assert [(option.target, option.amount) for option in table.decision.options] == [(2, 4), (3, 4)]
    table.choose(table.decision.options[1])
    assert (table.hp, table.asked) == ([12, 0, 12, 0], (0, Ask.MERCY))


def test_b13_a_hammers_miss_bruises():
    assert strikes(MISS, weapon=HAMMER).hp[1] == 11


@pytest.mark.parametrize("die", range(1, 7))
def test_b13_a_staff_pushes_outside_on_one_or_six(die):
    assert (strikes(HIT, die, weapon=STAFF).zones[1] is Zone.OUTSIDE) == (die in (1, 6))


def test_b13_a_whips_six_leaves_fists_until_an_action_recovers_the_weapon():
    table = strikes(HIT, 6, weapon=WHIP).round(WAIT, attack(0), dice=[HIT, 5, 2])
    assert table.hp == [10, 6]
    table.round(WAIT, Option(Verb.RECOVER)).round(WAIT, attack(0), dice=[HIT, 5])
    assert table.hp == [5, 6]


@pytest.mark.parametrize(("die", "held"), [(5, SWORD), (6, CLAWS)])
def test_b13_a_whip_disarms_on_nothing_less_and_never_claws(die, held):
    assert strikes(HIT, die, weapon=WHIP, foe=fighter(weapon=held)).seen(Disarmed) == []


@pytest.mark.parametrize(("die", "ac"), [(5, 6), (6, 7)])
def test_b13_a_warpicks_six_destroys_a_shield(die, ac):
    assert strikes(HIT, die, weapon=WARPICK, foe=fighter(shield=True)).fight.fighters[1].ac == ac


def test_b13_triggers_read_the_natural_die():
    table = strikes(HIT, 2, 4, weapon=WHIP, foe=fighter(morale=Morale(demoralized=True)))
    assert (table.hp[1], table.seen(Disarmed)) == (6, [])


@pytest.mark.parametrize(("second", "hp"), [(5, 7), (1, 11)])
def test_b13_a_sword_rerolls_a_one_once(second, hp):
    assert strikes(HIT, 1, second).hp[1] == hp


def test_b13_a_firearm_doubles_hits_and_strays():
    table = Table(skirmish([fighter(weapon=PISTOL)], [fighter(), fighter()]))
    assert table.round(WAIT, WAIT, SHOOT, dice=[HIT, 4, 1]).hp == [12, 4, 12]
    assert table.round(WAIT, WAIT, SHOOT, dice=[MISS, 4, 3]).hp == [12, 4, 6]


@pytest.mark.parametrize("shots", [1, 6, 10])
def test_b13_an_empty_firearm_takes_a_round_to_reload(shots):
    table = shooting(weapon(Trait.FIREARM, shots))
    for _ in range(shots):
        table.round(SHOOT, WAIT, dice=[MISS])
    assert Verb.SHOOT not in table.round().verbs
    assert table.choose(RELOAD, WAIT).round(SHOOT, WAIT, dice=[HIT, 1]).hp[1] == 10


def test_b13_a_crossbow_takes_the_better_d20_and_reloads_after_each_shot():
    table = shooting(CROSSBOW).round(SHOOT, WAIT, dice=[MISS, 12, 3]).round()
    assert (table.hp[1], table.decision.options[0]) == (9, RELOAD)


def test_b13_a_bow_never_reloads():
    table = shooting(BOW).round(SHOOT, WAIT, dice=[HIT, 3]).round(SHOOT, WAIT, dice=[HIT, 1])
    assert (table.hp[1], table.fight.field[0].fired) == (8, (0, 0))


def test_b14_the_off_hand_attacks_for_the_lower_of_two_dice():
    assert strikes(HIT, 4, 12, 6, 2, offhand=DAGGER).hp[1] == 6


def test_b14_the_off_hands_trait_reads_the_kept_die():
    assert strikes(MISS, HIT, 1, 3, 5, offhand=SWORD).hp[1] == 7
    assert strikes(MISS, HIT, 6, 5, offhand=WHIP).seen(Disarmed) == []
    assert strikes(MISS, HIT, 6, 6, offhand=WHIP).seen(Disarmed) == [Disarmed(1, 0)]


def test_b14_the_off_hand_may_take_another_target():
    table = Table(skirmish([fighter(offhand=DAGGER)], [fighter(), fighter()])).round(attack(1))
    assert table.asked == (0, Ask.OFFHAND)
    assert [view(table.fight, who).asks[0].about for who in (0, 1)] == [1, None]
    assert table.choose(attack(2), WAIT, WAIT, dice=[HIT, 4, HIT, 3, 2]).hp == [12, 8, 10]


@pytest.mark.parametrize(
    "arms",
    [{"offhand": held} for held in (GREAT, STAFF, POLEARM)] + [{"offhand": DAGGER, "shield": True}],
)
def test_b14_no_off_hand_attack_with_a_long_weapon_or_a_shield(arms):
    assert [each.manner for each in strikes(MISS, **arms).seen(Attacked)] == ["main"]


def test_h7_a_sweep_is_one_attack_per_hd_shared_among_the_one_hd_foes():
    table = Table(skirmish([fighter(hd=3)], [RABBLE, GUARD, RABBLE], house=SWEEP))
    table.round(attack(1), WAIT, WAIT, WAIT, dice=[HIT, 2, HIT, 3, HIT, 4])
    assert table.hp == [12, 6, 12, 9]


@pytest.mark.parametrize(("house", "hd"), [(SWEEP, 2), (CLASSIC, 1)])
def test_h7_no_sweep_against_stronger_foes_or_in_classic(house, hd):
    assert len(strikes(MISS, foe=fighter(hd=hd), house=house).seen(Attacked)) == 1


def test_h8_grapples_take_only_those_at_half_strength():
    foes = [fighter(hp=7, max_hp=12), fighter(hp=6, max_hp=12)]
    options = Table(skirmish([fighter()], foes, house=EVEN_ARMS)).round().decision.options
    assert [option.target for option in options if option.verb is Verb.GRAPPLE] == [2]


def test_h8_the_off_hand_attacks_at_minus_six():
    assert strikes(MISS, 17, offhand=DAGGER, house=EVEN_ARMS).hp[1] == 12
    assert strikes(MISS, 18, 3, 3, offhand=DAGGER, house=EVEN_ARMS).hp[1] == 9


@pytest.mark.parametrize(("d20", "hp"), [(8, 11), (7, 12)])
def test_h8_a_hammer_bruises_only_on_a_near_miss_from_the_main_hand(d20, hp):
    assert strikes(d20, 17, weapon=HAMMER, offhand=HAMMER, house=EVEN_ARMS).hp[1] == hp
