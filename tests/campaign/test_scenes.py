"""The scene machinery, on small campaigns played with real dice typed in."""

import pytest

from solo.rules.house import CLASSIC
from solo.rules.morale import Morale
from tests.player import Player

CAMPAIGN = """
trial:
  title: Trial
  start: start
  fallen: bones
  cast: {varo: "panthan:name=Varo Tal,pronouns=he,hp=4"}
"""
ENDINGS = "bones: {ending: bones}\n"
HUB = """
hub:
  text:
    - {when: varo=spared varo.scar, say: "#varo# rubbed #varo.his# #varo.scar#."}
    - {when: died, say: "#dead# was gone, and #hero# went on."}
    - {when: last=fled, say: Fled.}
    - {when: last=surrendered, say: Yielded.}
    - {when: last=lost, say: Lost.}
  choices:
    - {say: End, go: bones}
    - {say: Again, go: start}
    - {say: Rest, go: second}
    - {say: Metal, do: {metal: varo}, go: hub}
    - {say: Boast, do: {add: {honour: 3}}, go: hub}
    - {say: Pay, do: {morale: -1, heal: half}, go: hub}
second: {chapter: Two, go: hub}
"""
FLURRY, WITHDRAW, FEINT = 3, 2, 4


@pytest.fixture
def begin(pack, saves):
    def start(scene, heroes=1, house=CLASSIC):
        """Each hero has 6 hit points."""
        folder = pack(campaigns=CAMPAIGN, scenes=f"start: {scene}\n{HUB}{ENDINGS}")
        player = Player(saves, packs=[folder], manual_dice=True).campaign("trial", house)
        player.type("orders withdraw ask", ("one", "two")[heroes - 1])
        for name in ("Sel", "Tan")[:heroes]:
            player.type(*((1, 1, 1, 1) if house.heroes else (1, 5)), name, "she")
        return player

    return start


DUEL = "{duel: {foes: varo, won: hub, lost: hub%s}}"


def hero(player, index=0):
    return player.game.saga.heroes[index].fighter


def test_m7_wounds_and_morale_carry_until_a_new_chapter(begin):
    player = begin(DUEL % "")
    player.type("fight on", FLURRY, FLURRY, 6, 6, 3, "spare")
    assert (hero(player).hp, hero(player).morale) == (1, Morale(3, 2))
    assert "Sel: 1/6 hit points, 3 morale dice, 2 banked" in player.text
    player.type("again")
    assert player.fight.fighters[0].hp == 1 and player.fight.fighters[1].hp == 4
    player.type("1", FLURRY, FEINT, 6, "spare", "rest")
    assert (hero(player).hp, hero(player).morale) == (6, Morale(4))


def test_the_spared_remember_their_wound_and_mercy_is_honour(begin):
    player = begin(DUEL % "")
    text = player.type("1", FLURRY, FEINT, 6, "spare")
    assert "Varo Tal rubbed his " in text and player.game.saga.honour == 1
    player.type("again", "1", FLURRY, FEINT, 6, "kill")
    assert player.game.saga.honour == 0
    assert "Slain: Varo Tal." in player.type("end")


@pytest.mark.parametrize(("way", "text"), [("flee", "Fled."), ("surrender", "Yielded.")])
def test_withdrawing_leads_on_and_costs_a_die(begin, way, text):
    player = begin(DUEL % "")
    assert text in player.type("1", WITHDRAW, FEINT, way)
    assert hero(player).morale.dice == 3


def test_a_good_name_makes_surrender_free(begin):
    player = begin(DUEL % "")
    player.type("1", WITHDRAW, FEINT, "flee", "boast", "again", "1", WITHDRAW, FEINT, "surrender")
    assert hero(player).morale.dice == 3


def test_defeat_is_a_turn_of_the_plot_and_leaves_a_scar(begin):
    player = begin(DUEL % "")
    assert "Lost." in player.type("keep", FEINT, FLURRY, 6)
    assert hero(player).hp == 1 and hero(player).look.scars
    player.type("pay")
    assert (hero(player).hp, hero(player).morale.dice) == (4, 3)


def test_without_quarter_heroes_die_and_the_company_goes_on_while_one_lives(begin):
    player = begin(DUEL % ", quarter: no_quarter", heroes=2)
    assert "No quarter" in player.text
    assert "Sel was gone, and Tan went on." in player.type("sel", "keep", FEINT, FLURRY, 6)
    player.type("again", "keep", FEINT, FLURRY, 6)
    assert player.prompt is None and player.game.saga.ending == "bones"


def test_h4_heroes_start_with_four_dice_recover_and_grow(begin):
    player = begin(DUEL % "", house=CLASSIC._replace(heroes=True))
    assert (hero(player).hd, hero(player).hp) == (4, 8)
    player.type(FLURRY, FLURRY, 6, 5, "spare", 2)
    assert hero(player).hp == 5
    player.type("rest")
    assert hero(player).max_hp == 9


def test_taking_metal_brings_a_name(begin):
    player = begin("{go: hub}")
    player.type("metal")
    assert hero(player).name == "Sel Tal"


FEAT = "{feat: {what: leap, odds: 2, success: bones, failure: hub}}"


def test_m4_morale_can_mend_a_feat_after_the_roll(begin):
    player = begin(FEAT)
    player.type(5, "roll", 4)
    assert player.labels == ["Spend 3 points", "Let it fail"]
    player.type("spend")
    assert player.game.saga.ending == "bones" and hero(player).morale == Morale(3, 1)


def test_m4_a_feat_may_be_left_to_fail(begin):
    player = begin(FEAT)
    player.type(3, "let it fail")
    assert player.game.saga.scene == "hub" and hero(player).morale == Morale(4)


def test_m3_morale_cancels_a_mishap_which_never_kills(begin):
    player = begin("{mishap: {what: the fall, dice: 2, go: hub}}")
    player.type(2, 3, "roll", 2, "spend")
    assert hero(player).hp == 3
    player.type("again", 6, 6, "bear")
    assert hero(player).hp == 1


def test_a_pack_sets_house_rules_and_the_player_outranks_it(pack, saves):
    rules = "house: {sweep: on, Nerve: yes}"
    folder = pack(
        campaigns=f"mine: {{title: Mine, start: end, {rules}}}",
        scenes="end: {ending: End}",
        scenarios=f"mine: {{title: Mine, intro: Go., allies: hero, foes: thark, {rules}}}",
    )
    campaign = Player(saves, packs=[folder], switches={"nerve": False}).campaign("mine")
    assert campaign.game.saga.house == CLASSIC._replace(sweep=True)
    skirmish = Player(saves, packs=[folder]).melee(scenario="mine")
    assert skirmish.fight.house == CLASSIC._replace(sweep=True, nerve=True)
