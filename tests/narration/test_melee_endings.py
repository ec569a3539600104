import pytest

from solo.narration.melee_beats import Beat
from solo.narration.melee_endings import ending
from solo.narration.melee_ledger import Ledger
from solo.narration.melee_sides import Sides
from solo.narration.narrator import Narrator
from solo.narration.story_grammar import StoryGrammar
from solo.rules.decisions import Outcome
from solo.rules.dice import Stream
from solo.staging.request import Request, stage

PARTY = ("panthan:name=Ana", "panthan:name=Bel", "panthan:name=Cor")


def defeat(library, seed, fates, verdicts_told):
    setting = stage(library, Request("skirmish", sides=(PARTY, ("padwar",))), seed).setting
    narrator = Narrator(StoryGrammar(library.grammar, Stream(seed)), setting)
    ledger = Ledger(narrator)
    for who, fate in enumerate(fates):
        verdict = Beat(f"melee_{fate}", (3, who), 1, fate=(who, fate))
        (ledger.tell if verdicts_told else ledger.pass_over)(verdict)
    lines = ending(narrator, Sides(narrator), Outcome(1, "defeat", 1, ()), ledger, [], adorned=True)
    return narrator.passage(lines).text


@pytest.mark.parametrize("seed", range(8))
def test_a_defeat_names_once_each_companion_whose_death_was_not_told(library, seed):
    text = defeat(library, seed, ["slain"] * 3, verdicts_told=False)
    assert (text.count("Bel"), text.count("Cor")) == (1, 1)


@pytest.mark.parametrize("told", [False, True])
def test_a_defeat_with_deaths_in_it_accounts_for_one_who_lives(library, told):
    assert ("Cor" in defeat(library, 1, ["slain", "slain", "spared"], told)) != told
