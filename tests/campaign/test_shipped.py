import json

import pytest

from solo.campaign.bots import play_campaign
from solo.rules.house import RULE_SETS
from tests.player import Player


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("campaign", ["main", "panthan"])
def test_bots_reach_an_ending(library, campaign, rules):
    for seed in range(6):
        run = play_campaign(library, campaign, RULE_SETS[rules], "officer", seed)
        assert library.scenes[run.ending].ending and run.fights


@pytest.mark.parametrize("campaign", ["main", "panthan"])
def test_the_first_option_always_leads_to_an_ending(saves, campaign):
    player = Player(saves).campaign(campaign)
    player.play_on()
    assert player.game.saga.ending


def test_ten_generated_chapters_repeat_no_contract(library, saves):
    director = Player(saves).campaign("panthan").table.director()
    deck = max(
        {scene.deck for scene in library.scenes.values() if scene.deck and "contract" in scene.deck}
    )
    dealt = [director.deal(deck) for _ in range(60)]
    assert all(len(set(dealt[start : start + 10])) == 10 for start in range(50))


def test_simulate_campaign_is_the_same_on_any_number_of_cores(barsoom):
    one, two = (
        barsoom("simulate", "campaign", "-n", 3, "--seed", 1, "--json", "--jobs", jobs).out
        for jobs in (1, 2)
    )
    report = json.loads(one)
    assert one == two and sum(report["endings"].values()) == pytest.approx(1)
    assert report["unreached_scenes"] and report["mean_fights"] > 5 and 0 < report["fights_won"] < 1
