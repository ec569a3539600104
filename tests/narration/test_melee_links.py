import pytest

from solo.narration.markers import marker
from solo.narration.melee_beats import Beat
from solo.narration.melee_ledger import Ledger
from solo.narration.melee_links import Links
from solo.narration.melee_sides import Sides
from solo.narration.narrator import Narrator
from solo.narration.story_grammar import StoryGrammar
from solo.rules.dice import Stream
from solo.staging.request import Request, stage


@pytest.mark.parametrize(("helper", "ending"), [(None, " he lunged."), (1, " Gor lunged.")])
def test_a_victor_goes_on_as_a_pronoun_unless_the_victory_was_shared(library, helper, ending):
    party = ("panthan:name=Gor,pronouns=he", "panthan:name=Tan,pronouns=he")
    foes = ("padwar:name=Sel,pronouns=she", "padwar")
    setting = stage(library, Request("skirmish", sides=(party, foes)), 1).setting
    narrator = Narrator(StoryGrammar(library.grammar, Stream(1)), setting)
    links = Links(narrator, Sides(narrator), Ledger(narrator))
    felling = Beat("melee_down", (0, 2), 1, fate=(2, "fallen"), helper=helper)
    fall = f"{marker(0, 'do', 'strike')}, and {marker(2, 'do', 'fall')}."
    fall, beat = links.joined(fall, felling, felling.symbol), Beat("melee_miss", (0, 3), 1, round=1)
    narrator.billing.note(fall)
    links.prepare_for(beat, beat.symbol)
    line = links.joined(f"{marker(0, 'do', 'lunge')}.", beat, beat.symbol)
    assert narrator.passage([fall, line]).text.endswith(ending)
