from solo.narration.duel_beats import gather_exchanges
from solo.narration.duel_phases import phase_facts
from solo.telling.api import tell


def facts_of(moves):
    (story,) = tell("panthan:hp=20", "panthan:hp=20", moves=moves, seed=1)
    events = [event for passage in story._passages for event in passage.events]
    return phase_facts(gather_exchanges(events)[0][: moves.count("/")], 0, 1)


def test_a_summary_knows_who_pressed_and_how_the_worst_wound_came():
    facts = facts_of("parry/flurry:1, slash:2/feint, thrust/parry, flurry:5/parry")
    assert facts["pace"] == "brisk" and not facts["traded"]
    assert facts["a.pressing"] and not facts["b.pressing"]
    assert facts["a.first"] and facts["b.last"]
    assert (facts["a.move"], facts["b.move"], facts["b.guards"]) == ("flurry", "parry", 2)


def test_wounds_dealt_together_are_neither_first_nor_last():
    facts = facts_of("thrust:1/slash:2, flurry:3/flurry:1")
    assert facts["pace"] == "wild" and facts["traded"]
    assert not any(facts[key] for key in ("a.first", "b.first", "a.last", "b.last"))
