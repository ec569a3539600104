"""Each temperament can be told from the others by what it does."""

import pytest

from solo.ai.table import ask_policy
from solo.rules.decisions import Ask, Option, Terms, Verb
from solo.rules.dice import Stream
from solo.rules.moves import Move
from tests.ai.duelling import POLICIES, asked, cast, choice, choices, declaring, hand, picking
from tests.builders import (
    FLURRY,
    PARRY,
    PISTOL,
    Table,
    beast,
    duel,
    fighter,
    hero,
    outside,
    skirmish,
)


def npc(policy, hp=16):
    return fighter(hp=hp, max_hp=16, policy=policy)


@pytest.mark.parametrize(
    ("policy", "against", "answer"),
    [
        ("steady", Move.THRUST, "flurry"),
        ("reckless", Move.FLURRY, "flurry"),
        ("wary", Move.FLURRY, "defend"),
        ("cunning", Move.PARRY, "feint"),
        ("honourable", Move.OPEN, "defend"),
        ("master", Move.OPEN, "flurry"),
    ],
)
def test_an_eight_is_used_in_character(policy, against, answer):
    assert choice(declaring(duel(npc(policy), fighter()), Move.EIGHT, against)) == answer


@pytest.mark.parametrize(("policy", "favourite"), [("reckless", "flurry"), ("wary", "parry")])
def test_a_phrase_is_mixed_but_leans_one_way(policy, favourite):
    played = choices(picking(npc(policy), "feint parry flurry", hero(), "slash slash thrust"), 200)
    assert len(played) == 3
    assert played.most_common(1)[0][0] == favourite


def test_steady_plays_a_phrase_as_rolled():
    fight = picking(npc("steady"), "feint parry flurry", hero(), "slash slash thrust")
    assert choices(fight, 20) == {"feint": 20}


def test_the_cunning_learn_a_habit():
    def parries(habit):
        habits = ((hand("feint thrust"), habit), (hand("thrust feint"), habit)) * 2
        fight = picking(npc("cunning"), "parry flurry", hero(), "feint thrust", habits=habits)
        return choices(fight, 200)["parry"]

    assert parries(Move.THRUST) > parries(Move.FEINT) + 50


@pytest.mark.parametrize(
    ("policy", "terms", "foe", "way"),
    [
        ("steady", Terms(), fighter(), "stay"),
        ("reckless", Terms(), fighter(), "stay"),
        ("tactician", Terms(), fighter(), "stay"),
        ("craven", Terms(), fighter(), "flee"),
        ("craven", Terms(), fighter(hp=1), "stay"),
        ("craven", Terms(flight=False), fighter(), "surrender"),
        ("craven", Terms(flight=False), beast(), "stay"),
        ("craven", Terms(flight=False, quarter="no_quarter"), fighter(), "stay"),
        ("honourable", Terms(), fighter(), "surrender"),
        ("tactician", Terms(quarter="no_quarter"), fighter(), "flee"),
    ],
)
def test_who_leaves_at_one_hit_point(policy, terms, foe, way):
    fight = duel(npc(policy, hp=1), foe, terms=terms)
    assert choice(declaring(fight, Move.WITHDRAW, Move.PARRY)) == way


def test_the_craven_play_the_die_that_lets_them_run():
    assert choice(picking(npc("craven", 5), "flurry withdraw", hero(), "slash parry")) == "withdraw"


@pytest.mark.parametrize(("policy", "verb"), [("steady", "spend"), ("reckless", "roll")])
def test_morale_is_hoarded_or_squandered(policy, verb):
    table = Table(duel(hero(policy=policy), fighter())).turn(PARRY, FLURRY, 3)
    assert choice(table.fight) == verb


@pytest.mark.parametrize(("policy", "verdicts"), [("honourable", {"spare"}), ("beast", {"kill"})])
def test_mercy(policy, verdicts):
    table = Table(duel(npc(policy), fighter(hp=1))).turn(FLURRY, PARRY, 3)
    assert set(choices(table.fight, 30)) == verdicts


def test_the_honourable_aim_at_a_green_arm():
    fight = picking(npc("honourable"), "eight", cast("thark"), "feint")
    assert choice(declaring(fight, Move.EIGHT, Move.FEINT)) == "arm"


def _steady_order(fight, **changes):
    me = fight.field[0]._replace(**changes)
    field = type(fight.field)((me, *fight.field.combatants[1:]))
    table = Table(fight._replace(field=field)).round()
    while table.decision.who != 0:
        table.choose(Option(Verb.WAIT))
    return choice(table.fight)


def test_steady_does_the_plainest_thing_in_a_skirmish():
    gunman = skirmish([outside(fighter(weapon=PISTOL))], [fighter()])
    assert _steady_order(gunman) == "shoot"
    assert _steady_order(gunman, fired=(6, 0)) == "reload"
    assert _steady_order(skirmish([fighter()], [fighter()]), disarmed=True) == "recover"
    assert _steady_order(skirmish([outside(fighter())], [fighter()])) == "enter"


def test_steady_throws_nobody():
    fight = skirmish([fighter()], [fighter()])
    grapple = Option(Verb.WAIT), Option(Verb.GRAPPLE, 0)
    fight = Table(fight).round(*grapple, dice=[1, 1, 1, 6, 6, 6]).fight
    assert asked(fight).ask is Ask.THROW
    assert ask_policy(fight, asked(fight), POLICIES, Stream(1)).verb is Verb.DECLINE
