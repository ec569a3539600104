"""Each behaviour of the skirmish policies, in a fight set up to call for it."""

from typing import Any

import pytest

from solo.ai.field.policy import FieldPolicy
from solo.packs.cache import built_in_library
from solo.rules.arms import Hazard, Power
from solo.rules.decisions import DECLINE, PROCEED, Ask, Option, Terms, Verb
from solo.rules.dice import Stream
from solo.rules.engine import pending, step, view
from solo.rules.house import HEROIC
from solo.rules.melee.field import Field, Hold, Zone
from solo.rules.melee.state import Aim, Melee
from tests.builders import (
    BOW,
    DAGGER,
    PISTOL,
    POLEARM,
    WAIT,
    Table,
    attack,
    beast,
    champion,
    fighter,
    inside,
    outside,
    skirmish,
    unit,
    war,
    warlord,
)

A = fighter()
GUNNER = fighter(weapon=PISTOL)


def policy(tactics: str) -> FieldPolicy:
    return FieldPolicy(built_in_library().tactics[tactics])


def changed(melee: Melee, who: int, **changes: Any) -> Melee:
    combatants = list(melee.field.combatants)
    combatants[who] = combatants[who]._replace(**changes)
    return melee._replace(field=Field(tuple(combatants)))


def wounded(hp: int, **changes: Any) -> Any:
    return fighter(hp=hp, max_hp=12, **changes)


def answer(fight: Any, tactics: str = "drilled", seed: int = 0) -> Option:
    asked: Any = pending(fight)
    seen: Any = view(fight, asked.who)
    choice = policy(tactics).choose(seen, asked, Stream(seed))
    assert policy(tactics).reason(seen, asked, choice) != "nothing better is open"
    return choice


def order(melee: Melee, who: int = 0, tactics: str = "drilled", seed: int = 0) -> Option:
    """What one combatant does in the next round, if all before them do as little as they can."""
    fight: Any = step(melee, PROCEED, Stream(0))[0]
    asked: Any = pending(fight)
    while asked.who != who:
        fight = step(fight, WAIT if WAIT in asked.options else asked.options[0], Stream(0))[0]
        asked = pending(fight)
    return answer(fight, tactics, seed)


def test_they_gang_up_on_one_foe() -> None:
    table = Table(skirmish([A, A], [A, A, A])).round(attack(3))
    assert answer(table.fight) == attack(3)


def test_the_gallant_seek_a_foe_of_their_own() -> None:
    table = Table(skirmish([A, A], [A, A])).round(attack(2))
    assert answer(table.fight, "gallant") == attack(3)


def test_no_more_blows_are_spent_on_a_foe_who_is_as_good_as_down() -> None:
    table = Table(skirmish([A] * 4, [wounded(1), A])).round(*[attack(4)] * 3)
    assert answer(table.fight) == attack(5)


@pytest.mark.parametrize(
    ("tactics", "target"), [("sly", 1), ("headlong", 2), ("guarded", 3), ("feral", 4), ("timid", 5)]
)
def test_tactics_differ_in_whom_they_attack(tactics: str, target: int) -> None:
    small, big, deadly = fighter(hp=3), fighter(hp=40), fighter(hd=7, offhand=DAGGER)
    bleeding, harmless = fighter(hp=10, max_hp=40), inside(fighter(weapon=None))
    melee = skirmish([A], [small, big, deadly, bleeding, harmless])
    chosen = [order(melee, 0, tactics, seed).target for seed in range(15)]
    assert max(chosen, key=chosen.count) == target


def test_shooters_are_charged() -> None:
    assert order(skirmish([A], [A, fighter(weapon=BOW, hp=6)])) == Option(Verb.CHARGE, 2)


def test_a_cornered_shooter_gets_help() -> None:
    melee = skirmish([A, fighter(weapon=BOW)], [A, A])
    melee = changed(changed(melee, 1, zone=Zone.DUEL, partner=3), 3, zone=Zone.DUEL, partner=1)
    assert order(melee, 0, "gallant") == Option(Verb.CHARGE, 3)


def test_polearms_keep_outside_while_a_friend_holds_the_melee() -> None:
    pike = fighter(weapon=POLEARM)
    assert order(skirmish([outside(pike), A], [A])) == attack(2)
    assert order(skirmish([pike, A], [A]), 0, "guarded") == Option(Verb.LEAVE)
    assert order(skirmish([pike], [A]), 0, "guarded") == attack(1)


def test_fire_is_held_when_friends_are_in_the_way() -> None:
    melee = skirmish([GUNNER, A, A], [A])
    assert order(melee) == WAIT
    assert order(melee, 0, "headlong") == Option(Verb.SHOOT, 3)
    assert order(skirmish([GUNNER, A], [A, A, A])).verb is Verb.SHOOT


def test_an_empty_gun_is_reloaded_and_a_lost_sword_picked_up() -> None:
    assert order(changed(skirmish([GUNNER], [A]), 0, fired=(6, 0))) == Option(Verb.RELOAD)
    assert order(changed(skirmish([A], [A]), 0, disarmed=True)) == Option(Verb.RECOVER)


def test_a_much_smaller_foe_is_taken_prisoner() -> None:
    melee = skirmish([fighter(hd=6)], [fighter(hp=16, hd=2)])
    assert order(melee) == Option(Verb.GRAPPLE, 1)
    held = changed(melee, 1, hold=Hold(0, 20, 0))
    assert order(held) == Option(Verb.HOLD, 1)
    assert order(held._replace(round=2)) == Option(Verb.SUBDUE, 1)
    assert order(held, 1) == Option(Verb.ESCAPE)


def test_a_beast_mauls_what_it_holds() -> None:
    held = changed(skirmish([beast()], [A], round=5), 1, hold=Hold(0, 20, 0))
    assert order(held, 0, "feral") == attack(1)


def test_a_held_friend_is_freed() -> None:
    melee = skirmish([fighter(hd=4), fighter(hd=1)], [fighter(hd=6, hp=30)])
    assert order(changed(melee, 1, hold=Hold(2, 9, 0))) == Option(Verb.FREE, 1)


def test_a_failed_grappler_is_thrown_unless_better_off_outside() -> None:
    for foe, choice in (A, Option(Verb.THROW, 1)), (fighter(weapon=POLEARM), DECLINE):
        table = Table(skirmish([A], [foe]))
        table.round(WAIT, Option(Verb.GRAPPLE, 0), dice=[1, 1, 1, 6, 6, 6])
        assert answer(table.fight) == choice


def test_an_area_spell_is_kept_off_friends() -> None:
    volley = Power("volley", "volley", spell=True, effect="harm", reach="area")
    caster = outside(fighter(powers=(volley,)))
    assert order(skirmish([caster, A], [A, A, A])).verb is Verb.POWER
    assert order(skirmish([caster, A, A], [A])).verb is not Verb.POWER


def test_a_hazard_is_turned_by_one_of_a_side_only() -> None:
    statue = Hazard("statue", "statue", "check")
    topple = Option(Verb.HAZARD, 2, "statue")
    table = Table(skirmish([outside(A)] * 2, [A], hazards=(statue,))).round(WAIT)
    assert answer(table.fight) == topple
    assert answer(table.choose(topple).fight) == Option(Verb.ENTER)


def test_the_beaten_run_or_yield_and_the_brave_do_not() -> None:
    melee = skirmish([wounded(5)], [A, A, A], round=3, last_contact=3)
    assert order(melee, 0, "guarded") == Option(Verb.LEAVE)
    assert order(changed(melee, 0, zone=Zone.OUTSIDE), 0, "guarded") == Option(Verb.FLEE)
    cornered = melee._replace(house=HEROIC, terms=Terms(flight=False))
    assert order(cornered, 0, "guarded") == Option(Verb.YIELD)
    assert order(melee, 0, "gallant").verb is Verb.ATTACK


def test_a_runner_is_let_go_or_chased() -> None:
    melee = changed(skirmish([outside(A)], [outside(A)]), 1, shaken=True)
    assert order(melee) == WAIT
    table = Table(melee).round(WAIT, Option(Verb.FLEE))
    assert answer(table.fight) == DECLINE
    assert answer(table.fight, "feral") == Option(Verb.CHASE, 1)


def test_lurking_outside_does_not_force_a_standoff() -> None:
    melee = skirmish([A, A], [outside(wounded(2))], round=2, last_contact=1)
    assert order(melee) == Option(Verb.CHARGE, 2)


def test_the_last_defender_of_a_door_stays_and_is_shoved() -> None:
    melee = skirmish([A], [fighter(hd=4), GUNNER], aim=Aim("hold", 5))
    assert order(melee) == attack(1)
    assert order(melee, 1) == Option(Verb.SHOVE, 0)


def test_one_works_while_another_fights_and_the_foe_goes_for_the_worker() -> None:
    aim = Aim("work", 5)
    assert order(skirmish([fighter(hp=6), A], [A], aim=aim)) == Option(Verb.LEAVE)
    melee = skirmish([outside(fighter(hp=6)), A], [A], aim=aim)
    assert order(melee) == Option(Verb.WORK)
    assert order(melee, 2) == Option(Verb.CHARGE, 0)


def test_in_an_escape_the_ward_goes_first() -> None:
    melee = skirmish([A, A], [A], aim=Aim("escape", 1, ward=1))
    assert [order(melee, who).verb for who in (0, 1)] == [Verb.ATTACK, Verb.LEAVE]


def test_a_captive_is_weakened_only_as_far_as_a_grapple_needs() -> None:
    aim = Aim("capture", target=1)
    assert order(skirmish([A], [fighter(hp=16)], aim=aim, house=HEROIC)) == attack(1)
    assert order(skirmish([A], [wounded(5)], aim=aim, house=HEROIC)) == Option(Verb.GRAPPLE, 1)


def test_the_foe_to_be_felled_comes_before_easier_ones() -> None:
    assert order(skirmish([A], [wounded(5), A], aim=Aim("fell", target=2))) == attack(2)


def test_a_ward_keeps_out_and_is_sought_out() -> None:
    melee = skirmish([outside(A), A], [A], aim=Aim(ward=0))
    assert order(melee) == WAIT
    assert order(melee, 2, "sly") == Option(Verb.CHARGE, 0)


def test_champions_challenge() -> None:
    army = [champion(A), unit()]
    assert order(war(army, army)) == Option(Verb.CHALLENGE, 2)


def test_units_outside_mix_shooting_with_raiding_and_guarding() -> None:
    army = [unit("ranged"), unit(), warlord(A)]
    verbs = {order(war(army, army), seed=seed).verb for seed in range(60)}
    assert verbs == {Verb.SHOOT, Verb.ENGAGE, Verb.GUARD}


def test_a_large_unit_suppresses_a_small_one() -> None:
    assert order(war([unit(men=5_000)], [unit(hp=12)])) == Option(Verb.GRAPPLE, 1)


def test_warlords_mix_tactics_and_favour_a_unit_that_can_strike() -> None:
    melee = war([warlord(A), outside(unit()), unit()], [unit()])
    assert len({order(melee, seed=seed).detail for seed in range(20)}) == 3
    table = Table(melee).round(WAIT, WAIT, WAIT, Option(Verb.TACTIC, detail="flank"), dice=[1])
    assert answer(table.fight) == Option(Verb.FAVOUR, 2)


def test_pursuit_is_weighed_against_its_cost() -> None:
    def choice(men: int) -> Option:
        melee = war([unit(men=men)], [unit(hp=1)], house=HEROIC)
        table = Table(melee).round(attack(1), WAIT, dice=[20, 6])
        assert table.decision.ask is Ask.PURSUE
        return answer(table.fight)

    assert (choice(100), choice(5_000)) == (Option(Verb.PURSUE), DECLINE)


def test_in_a_crowd_blows_are_spread_over_many_foes() -> None:
    table = Table(skirmish([A] * 60, [A] * 60)).round()
    for _ in range(60):
        table.choose(answer(table.fight))
    assert len({each.option.target for each in table.fight.orders[0]}) >= 7
