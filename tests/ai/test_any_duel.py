"""Every temperament makes legal, sane choices under any switches, and the hint has a line."""

import pytest

from solo.ai.roster import advise
from solo.ai.table import ask_policy
from solo.rules.decisions import Outcome, Terms
from solo.rules.dice import Stream
from solo.rules.engine import pending, step
from solo.rules.house import House
from solo.rules.morale import Morale
from solo.rules.moves import Move
from tests.ai.duelling import POLICIES, cast
from tests.builders import duel, fighter, hero, skirmish, unit, war, warlord

KINDS = ("panthan", "panthan", "thark", "banth", "white_ape", "apt")


def random_duel(policy, chance):
    def one(policy):
        morale = Morale(chance.below(2), 0, chance.chance(0.1))
        return cast(chance.choice(KINDS))._replace(hp=9, max_hp=14, policy=policy, morale=morale)

    foes = [one(chance.choice(list(POLICIES))) for _ in range(chance.choice((1, 1, 2)))]
    house = House(*(chance.chance(0.6) for _ in House._fields))
    terms = Terms(chance.chance(0.5), chance.choice(("released", "no_quarter")))
    return duel(one(policy), *foes, house=house, terms=terms)


def play_with_hints(fight, chance):
    while not isinstance(asked := pending(fight), Outcome):
        if asked.who == 0:
            advice, line = advise(fight, asked, POLICIES, chance)
            assert advice in asked.options
            assert line[0].isupper() and line.endswith(".") and "\n" not in line
        option = ask_policy(fight, asked, POLICIES, chance)
        assert not (option.detail == Move.SURRENDER and fight.terms.quarter == "no_quarter")
        fight, _ = step(fight, option, chance, asked)


@pytest.mark.parametrize("policy", POLICIES)
def test_random_duels(policy):
    chance = Stream(policy)
    for _ in range(3):
        play_with_hints(random_duel(policy, chance), chance)


def test_hints_in_a_skirmish_and_a_war():
    play_with_hints(skirmish([hero()], [fighter(), fighter()]), Stream(1))
    play_with_hints(war([unit(), warlord(hero())], [unit()]), Stream(1))
