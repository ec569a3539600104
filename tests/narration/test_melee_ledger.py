import pytest

from solo.narration.markers import marker
from solo.narration.melee_beats import Beat
from solo.narration.melee_ledger import Ledger
from solo.narration.melee_sides import Sides
from solo.narration.melee_summaries import Summaries
from solo.narration.narrator import Narrator
from solo.narration.reference import Voice
from solo.narration.story_grammar import StoryGrammar
from solo.rules.dice import Stream
from solo.rules.events import Blow, Wounded
from solo.staging.request import Request, stage


@pytest.fixture
def narrator(library):
    request = Request("skirmish", sides=(("panthan:hp=12",) * 3, ("padwar:hp=12",) * 3))
    return Narrator(StoryGrammar(library.grammar, Stream(1)), stage(library, request, 1).setting)


def verdict(fate, by, on):
    return Beat(f"melee_{fate}", (by, on), 1, fate=(on, fate))


@pytest.mark.parametrize(
    ("earlier", "now", "told_as"),
    [
        (verdict("slain", 3, 1), verdict("slain", 0, 3), ("avenged", (0, 3, 1))),
        (verdict("slain", 3, 1), verdict("spared", 0, 3), ("unavenged", (0, 3, 1))),
        (verdict("spared", 0, 4), verdict("slain", 0, 3), ("mercy_spent", (0, 3, 4))),
        (verdict("spared", 3, 1), verdict("slain", 0, 3), ("mercy_unpaid", (0, 3, 1))),
        (verdict("spared", 4, 1), verdict("slain", 0, 3), ("melee_slain", (0, 3))),
    ],
)
def test_a_verdict_answers_only_one_that_was_told(narrator, earlier, now, told_as):
    told, untold = Ledger(narrator), Ledger(narrator)
    told.tell(earlier)
    untold.pass_over(earlier)
    assert told.in_its_light(now, None) == told_as
    assert untold.in_its_light(now, None) == (now.symbol, now.who)


def test_a_second_fall_to_one_hand_is_told_as_the_next(narrator):
    ledger, first = Ledger(narrator), Beat("melee_down", (0, 3), 1)
    assert ledger.in_its_light(Beat("melee_down", (0, 4), 1), first)[0] == "melee_down_next"
    assert ledger.in_its_light(Beat("melee_down", (1, 4), 1), first)[0] == "melee_down"


@pytest.mark.parametrize(("hp", "symbol"), [(7, "ran"), (6, "ran_hurt")])
def test_a_flight_tells_of_the_wounds_behind_it(narrator, hp, symbol):
    narrator.past.fighters[3].hp = hp
    assert Ledger(narrator).in_its_light(Beat("ran", (3,), 1), None)[0] == symbol


@pytest.mark.parametrize(
    ("person", "lines_on_stage", "symbol"),
    [("third", 2, "slain_at_once"), ("third", 1, "melee_slain"), ("first", 2, "melee_slain")],
)
def test_a_verdict_straight_after_a_fall_rests_a_name_that_drums(
    library, person, lines_on_stage, symbol
):
    request = Request("skirmish", sides=(("panthan:pronouns=she",), ("padwar:pronouns=he",)))
    grammar, setting = StoryGrammar(library.grammar, Stream(1)), stage(library, request, 1).setting
    narrator = Narrator(grammar, setting, Voice(person, pov=1))
    for _ in range(lines_on_stage):
        narrator.billing.note(marker(0, "name"))
    fall = Beat("melee_down", (0, 1), 1)
    assert Ledger(narrator).in_its_light(verdict("slain", 0, 1), fall)[0] == symbol


def test_a_shot_is_the_next_only_if_none_came_between(narrator):
    ledger = Ledger(narrator)
    assert not ledger.since_last_shot(0)
    ledger.tell(Beat("melee_hit", (0, 3), 1, {"means": "bow"}))
    assert ledger.since_last_shot(0) == "next"
    ledger.pass_over(Beat("melee_miss", (0, 3), 1, {"means": "bow"}))
    assert ledger.since_last_shot(0) == "later"


def test_a_company_broken_just_after_its_victory_is_told_as_the_victor(library):
    setting = stage(library, Request("war"), 1).setting
    ranks = [who for who, role in enumerate(setting.roles) if role == "ranks"]
    ledger = Ledger(Narrator(StoryGrammar(library.grammar, Stream(1)), setting))
    last = Beat("melee_down", (ranks[0], ranks[-1]), 1)
    assert (
        ledger.in_its_light(Beat("melee_down", (ranks[-2], ranks[0]), 1), last)[0] == "victor_down"
    )


def summaries_for(narrator):
    ledger = Ledger(narrator)
    return Summaries(narrator, Sides(narrator), ledger), ledger


@pytest.mark.parametrize(
    ("avenger_fate", "symbol"), [(None, "victor_down"), ("fled", "victor_spent")]
)
def test_a_toll_knows_that_the_company_which_breaks_has_just_won(library, avenger_fate, symbol):
    setting = stage(library, Request("war"), 1).setting
    ours, other, *_, theirs = (who for who, role in enumerate(setting.roles) if role == "ranks")
    grammar = StoryGrammar(library.grammar, Stream(1))
    narrator = Narrator(grammar, setting)
    narrator.past.fighters[other].fate = avenger_fate
    summaries, _ = summaries_for(narrator)
    routs = [(theirs, ours), (other, theirs)]
    grammar.trace = []
    summaries.tolls([Beat("melee_down", who, 1, fate=(who[1], "broken")) for who in routs], None)
    told = [each for each, *_ in grammar.trace if each.startswith(("melee_toll", "victor_"))]
    assert told == ["melee_toll_by", symbol]


@pytest.mark.parametrize(("strikes_back_in", "summed_up"), [(1, True), (2, False)])
def test_no_bout_is_dated_from_before_both_had_joined_it(narrator, strikes_back_in, summed_up):
    summaries, ledger = summaries_for(narrator)
    ledger.tell(Beat("melee_miss", (0, 4), 1, round=1))
    for round_ in 1, 2, 3:
        for pair in [(3, 0), (0, 3)][: 1 + (round_ >= strikes_back_in)]:
            ledger.pass_over(Beat("melee_miss", pair, 1, round=round_))
    fall = Beat("melee_down", (0, 3), 1, round=4)
    assert bool(summaries.bout(fall, Sides(narrator).overview())) == summed_up


def test_every_stray_shot_after_the_first_is_told_as_another(narrator):
    ledger, told = Ledger(narrator), []
    for victim in 1, 4, 2:
        stray = Beat("stray", (0, victim, 3), 1, {"means": "firearm"})
        told.append(ledger.in_its_light(stray, None)[0])
        ledger.tell(stray)
    assert told == ["stray", "stray_again", "stray_again"]


@pytest.mark.parametrize(("round_", "symbol"), [(3, "held_again"), (4, "grapple_won")])
def test_a_liberty_is_called_short_only_if_it_was(narrator, round_, symbol):
    ledger = Ledger(narrator)
    ledger.tell(Beat("struggle_freed", (3, 0, 3), 1, round=1))
    for _ in range(2):
        ledger.tell(Beat("melee_miss", (3, 1), 1, round=2))
    assert ledger.in_its_light(Beat("grapple_won", (0, 3), 1, round=round_), None)[0] == symbol


def test_a_blow_does_not_follow_on_from_a_shot(narrator):
    shot = Beat("melee_down", (0, 3), 1, {"means": "bow"})
    blow = Beat("melee_down", (0, 4), 1, {"means": "fists"})
    assert Ledger(narrator).in_its_light(blow, shot)[0] == "melee_down"


@pytest.mark.parametrize(("effect", "symbol"), [("repel", "repelled_too"), ("harm", "harmed_too")])
def test_a_second_victim_of_one_power_is_told_as_the_second(narrator, effect, symbol):
    use = Beat("power_used", (3, 0), 1)
    first, second = (
        Beat(
            "power_felt",
            (3, on),
            1,
            {"effect": effect},
            [Wounded(Blow(3, on, 3, (3,), "power"), 0, 12, 9)],
            cause=use,
        )
        for on in (0, 1)
    )
    assert Ledger(narrator).in_its_light(second, first)[0] == symbol
    assert narrator.say(symbol, 3, 1, detail={"b.part": True, "#b.part": "arm"})


@pytest.mark.parametrize(("fell_in", "symbol"), [(1, "spared_later"), (2, "melee_spared")])
def test_a_verdict_leads_back_to_one_who_fell_in_an_earlier_round(narrator, fell_in, symbol):
    ledger = Ledger(narrator)
    for who, round_ in (1, fell_in), (2, 2):
        ledger.tell(Beat("melee_down", (3, who), 1, fate=(who, "fallen"), round=round_))
    sparing = Beat("melee_spared", (3, 1), 1, fate=(1, "spared"), round=2)
    assert ledger.in_its_light(sparing, None)[0] == symbol


def test_a_killer_who_is_held_is_told_as_held(narrator):
    ledger = Ledger(narrator)
    ledger.tell(Beat("grapple_won", (0, 3), 1))
    assert ledger.in_its_light(verdict("slain", 3, 1), None)[0] == "slain_though_held"


@pytest.mark.parametrize(("helper", "symbol"), [(4, "gang_again"), (5, "melee_gang")])
def test_the_same_two_attacking_together_are_told_as_at_it_again(narrator, helper, symbol):
    ledger, wound = Ledger(narrator), Wounded(Blow(3, 0, 2, (2,), "sword"), 0, 12, 10)
    ledger.tell(Beat("melee_gang", (3, 0, 4), 1, wounds=[wound]))
    again = Beat("melee_gang", (3, 0, helper), 1, wounds=[wound])
    assert ledger.in_its_light(again, None)[0] == symbol


def test_a_stray_shot_just_after_anothers_is_told_as_the_same_mischance(narrator):
    ledger = Ledger(narrator)
    ledger.tell(Beat("stray", (0, 1, 3), 1, {"means": "firearm"}))
    second = Beat("stray", (4, 5, 0), 1, {"means": "firearm"})
    assert ledger.in_its_light(second, None)[0] == "stray_too"


def test_a_stray_shot_after_a_true_one_is_not_told_as_another(narrator):
    ledger, shot = Ledger(narrator), {"means": "firearm"}
    for beat in Beat("stray", (0, 1, 3), 1, shot), Beat("melee_hit", (0, 3), 1, shot):
        ledger.tell(beat)
    assert ledger.in_its_light(Beat("stray", (0, 2, 3), 1, shot), None)[0] == "stray"


@pytest.mark.parametrize(("fate", "symbol"), [(None, "driven_off"), ("fallen", "ran_hurt")])
def test_nobody_is_driven_off_by_one_who_has_fallen(narrator, fate, symbol):
    ledger, wound = Ledger(narrator), Wounded(Blow(0, 3, 6, (6,), "sword"), 0, 12, 6)
    ledger.pass_over(Beat("melee_hit", (0, 3), 1, wounds=[wound]))
    narrator.past.fighters[0].fate = fate
    assert ledger.in_its_light(Beat("ran", (3,), 1), None)[0] == symbol
