import pytest

from solo.ai.table import ask_policy
from solo.chronicle.novella import fights_in
from solo.narration.dice_lines import dice_lines
from solo.play import chances
from solo.play.orders import repeated
from solo.play.standing import is_held_fast
from solo.rules.decisions import Ask, Decision, Option, Verb
from solo.rules.dice import Stream
from solo.rules.engine import pending
from solo.rules.house import CLASSIC, HEROIC
from tests.builders import WAIT, Table, fighter, skirmish
from tests.player import Player

OURS = (
    "panthan:name=Sel Dava,hp=90,offhand=dagger",
    "panthan:name=Tan,hp=90",
    "panthan:name=Ulo,hp=90,weapon=pistol",
)
THEIRS = (
    "white_ape:hp=90,policy=steady",
    "padwar:name=Gor,hp=90,policy=steady",
    "panthan:name=Zad,hp=90",
)


@pytest.fixture
def player(saves):
    return Player(saves).melee(OURS, THEIRS)


def orders_carried_out(player):
    """Every event so far, a line each."""
    ((_, setting, events),) = fights_in(player.chronicle)
    return "\n".join(dice_lines(events, [fighter.name for fighter in setting.fighters]))


def test_one_line_orders_everyone_and_enter_repeats_it(player):
    player.type("all attack zad", "")
    assert player.fight.round == 3
    text = orders_carried_out(player)
    assert [text.count(f"{name} at Zad") for name in ("Sel Dava", "Tan", "Ulo")] == [4, 2, 2]


def test_orders_by_number_noun_and_name(player):
    player.type("attack 2 and 3", "GRAPPLE ape", "shoot padwar")
    text = orders_carried_out(player)
    assert "Sel Dava at Gor (long-sword)" in text and "Sel Dava at Zad (dagger, off hand)" in text
    assert "Tan grappled the white ape" in text and "Ulo at Gor (radium pistol)" in text


def test_enter_never_turns_an_attack_into_a_charge():
    attack, charge = Option(Verb.ATTACK, 3), Option(Verb.CHARGE, 3)
    assert repeated(attack, [charge]) is None and repeated(charge, [attack]) == attack


def test_orders_for_others_can_be_given_ahead(player):
    assert "Tan stepped Outside" in player.type("tan leave; ulo wait; attack 1")
    assert player.fight.round == 2


def test_each_option_shows_its_chance_and_risk(player):
    assert player.prompt.picks[1].detail == "90 hp; 45%"
    player.type("1", "1")
    assert player.prompt.picks[1].detail.endswith("45%; a miss may hit Sel Dava or Tan")


@pytest.mark.parametrize(
    ("order", "why"),
    [
        ("shoot gor", "Sel Dava has nothing to shoot with"),
        ("flee", "No fleeing in the Melee: leave it first"),
        ("attack tan", "Tan is on your side"),
        ("attack 7", "from 1 to 3"),
        ("attack zda", "Did you mean 'zad'"),
        ("subdue gor", "three rounds"),
        ("ulo grapple gor", "Ulo is Outside"),
    ],
)
def test_an_illegal_order_says_why_and_costs_nothing(player, order, why):
    before = player.fight
    assert why in player.type(order) and player.fight == before


def test_no_shooting_in_the_melee(saves):
    player = Player(saves).melee(["panthan:offhand=pistol"], ["panthan"])
    assert player.type("shoot 1") == "No shooting in the Melee: leave it first."


def test_an_order_without_its_target_asks_for_one(player):
    player.type("shove")
    assert player.labels == ["Shove the white ape", "Shove Gor", "Shove Zad", "Back"]


def test_companions_can_be_left_to_a_policy(player):
    player.type("delegate tan", "delegate ulo to steady", "attack 1")
    assert player.fight.round == 2
    player.type("claim tan")
    assert player.game.bout.commanded == [0, 1]


def test_w3_units_are_claimed_at_the_start(saves):
    player = Player(saves).melee(kind="war")
    player.type("none")
    assert {player.fight.field[who].role for who in player.game.bout.commanded} <= {
        "warlord",
        "champion",
    }


@pytest.mark.parametrize("house", [CLASSIC, HEROIC], ids=["classic", "heroic"])
def test_every_order_that_a_policy_gives_can_be_typed(library, saves, house):
    mind, typed = Stream(1), set()
    for scenario, spec in library.scenarios.items():
        player = Player(saves).melee(kind=spec.kind, scenario=scenario, house=house)
        while player.game.bout and player.fight.round < 5:
            fight, line = player.fight, "1"
            if (asked := pending(fight)).ask is Ask.ORDER:
                wild = mind.chance(0.3)
                option = (
                    mind.choice(asked.options)
                    if wild
                    else ask_policy(fight, asked, library.policies, mind)
                )
                line = chances.label(fight, asked.who, option)
                chances.detail(fight, asked.who, option)
                typed.add(option.verb)
            player.type(line)
            assert not player.errors, line
    assert typed >= {
        Verb.ATTACK,
        Verb.SHOOT,
        Verb.CHARGE,
        Verb.SHOVE,
        Verb.HAZARD,
        Verb.POWER,
        Verb.LEAVE,
    }


@pytest.mark.parametrize(("grip", "hopeless"), [(5, False), (6, True)])
def test_a_captive_is_not_asked_to_choose_when_no_roll_could_break_the_hold(grip, hopeless):
    table = Table(skirmish([fighter(hd=1)], [fighter(hd=1)]))
    melee = table.round(Option(Verb.GRAPPLE, 1), WAIT, dice=[grip, 1]).fight
    asked = Decision(1, Ask.ORDER, (Option(Verb.ESCAPE), WAIT))
    assert is_held_fast(melee, asked) is hopeless
    assert not is_held_fast(melee, asked._replace(options=(*asked.options, Option(Verb.YIELD))))
