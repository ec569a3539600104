"""Fights dealt on the spot. Their win rates are measured in tests/bench/field.py."""

from typing import Any

import pytest

from solo.ai.table import fight_out
from solo.errors import UsageError
from solo.packs.cache import built_in_library
from solo.rules.dice import Stream
from solo.rules.house import HEROIC, RULE_SETS
from solo.staging.request import Request, stage
from solo.staging.strength import ratio

LIBRARY = built_in_library()


def dealt(kind: Any, seed: int, **asked: Any) -> Any:
    return stage(LIBRARY, Request(kind, **asked), seed)


def side(staged: Any, number: int) -> list[Any]:
    return [each.fighter for each in staged.fight.field.combatants if each.side == number]


@pytest.mark.parametrize("place", LIBRARY.places)
def test_a_skirmish_is_a_few_heroes_against_a_band_of_the_place(place: str) -> None:
    for seed in range(3):
        staged = dealt("skirmish", seed, place=place)
        heroes, foes = side(staged, 0), side(staged, 1)
        assert 2 <= len(heroes) <= 4
        assert all(each.look.proper and each.policy == "officer" for each in heroes)
        shared = set.intersection(*(set(LIBRARY.fighters[foe.id].bands) for foe in foes))
        assert shared & set(LIBRARY.places[place].bands)
        assert len({each.name for each in heroes + foes}) == len(heroes + foes)
        assert staged.intro[0].isupper() and staged.intro.endswith(".")


@pytest.mark.parametrize("kind", ["skirmish", "war"])
def test_a_seed_deals_one_fight_and_other_seeds_deal_others(kind: str) -> None:
    assert dealt(kind, 1) == dealt(kind, 1)
    assert len({dealt(kind, seed).intro for seed in range(20)}) >= 15


@pytest.mark.parametrize("kind", ["skirmish", "war"])
@pytest.mark.parametrize("rules", RULE_SETS)
def test_harder_fights_have_stronger_foes_and_all_come_to_an_end(kind: str, rules: str) -> None:
    house = RULE_SETS[rules]
    for seed in range(4):
        levels = [dealt(kind, seed, house=house, difficulty=d) for d in ("easy", "fair", "hard")]
        easy, fair, hard = (ratio(each.fight.field.combatants, house) for each in levels)
        assert easy < fair < hard
        assert levels[1].setting.fighters[-1].hp == levels[1].fight.fighters[-1].hp
        outcome = fight_out(levels[1].fight, LIBRARY.policies, Stream(seed), Stream(0)).outcome
        assert outcome.reason != "standoff" and outcome.turns < 40


def test_each_army_has_a_warlord_and_a_champion() -> None:
    staged = dealt("war", 0, house=HEROIC)
    assert staged.setting.place.open_field
    assert staged.setting.roles.count("warlord") == staged.setting.roles.count("champion") == 2


def test_a_place_may_be_typed_loosely_but_must_exist() -> None:
    assert dealt("war", 0, place="Sea Bottom").setting.place_id == "sea_bottom"
    with pytest.raises(UsageError, match="no place"):
        dealt("skirmish", 0, place="Jasoom")


def test_duellists_are_named_people_and_now_and_then_a_monster_for_a_foe() -> None:
    firsts, foes = zip(*(dealt("duel", seed).fight.fighters for seed in range(100)), strict=True)
    assert all(each.look.proper and each.look.body == "human" for each in firsts)
    assert len({each.look.people for each in firsts}) >= 4
    assert 10 <= sum(each.look.body != "human" for each in foes) <= 30
    assert all(12 <= each.hp <= 22 for each in firsts + foes)


def test_nobody_is_dealt_a_gun_in_manator() -> None:
    for seed in range(40):
        fighters = dealt("skirmish", seed, place="jetan_field").setting.fighters
        assert all(one.weapon.trait != "firearm" for one in fighters if one.weapon)


def test_dealt_duellists_do_not_share_an_epithet() -> None:
    for seed in range(60):
        one, other = dealt("duel", seed).setting.fighters
        assert one.look.epithets[0] not in (other.name, *other.look.epithets[:1])


def test_no_two_companies_in_a_dealt_war_are_called_alike(library):
    for seed in range(40):
        fighters = stage(library, Request("war", difficulty="hard"), seed).setting.fighters
        nouns = [each.name.split()[-1] for each in fighters if each.look.plural]
        assert len(nouns) == len(set(nouns)) > 4
