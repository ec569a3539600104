"""What a whole story owes its reader."""

import re

import pytest

import solo
from solo.ai.table import fight_out
from solo.narration.billing import Billing
from solo.narration.echoes import Echoes, stem_of
from solo.narration.markers import marker
from solo.narration.melee_beats import Beat, rounds_of
from solo.narration.melee_rounding import with_lone_exits
from solo.narration.melee_teller import MeleeTeller
from solo.narration.narrator import Narrator
from solo.narration.story_grammar import Moment, StoryGrammar
from solo.packs.grammars import Line
from solo.rules.dice import Stream
from solo.rules.events import Fell
from solo.rules.melee.events import HoldEnded
from solo.staging.request import Request, stage
from solo.telling.drafts import retell

SPEECH = re.compile(r'"[^"]*"|“[^”]*”')


@pytest.mark.parametrize("kind", ["skirmish", "war"])
@pytest.mark.parametrize("length", ["brief", "scene"])
def test_everyone_who_leaves_a_fight_is_told_to_leave(library, monkeypatch, kind, length):
    accounted = []
    say = Narrator.say

    def listen(self, symbol, *who, detail=None):
        if symbol != "muster":
            accounted.extend(who)
        return say(self, symbol, *who, detail=detail)

    monkeypatch.setattr(Narrator, "say", listen)
    monkeypatch.setattr(
        "solo.narration.melee_sides.roll_call",
        lambda cast, who, introduced: (introduced and accounted.extend(who)) or "them",
    )
    grammar = StoryGrammar(library.grammar, Stream(1))
    for seed in range(15):
        accounted.clear()
        staged = stage(library, Request(kind), seed)
        events = fight_out(staged.fight, library.policies, Stream(seed), Stream(seed, "ai")).events
        retell(Narrator(grammar, staged.setting), events, length)
        gone = {beat.fate[0] for _, beats in rounds_of(events) for beat in beats if beat.exits}
        assert gone <= set(accounted)


def test_a_skirmish_names_its_people_before_they_fight():
    sides = [["panthan:name=Ana", "panthan:name=Bel"], ["thark:name=Cor", "thark:name=Dak"]]
    for story in solo.tell(kind="skirmish", sides=sides, n=10, seed=1, revisions=5):
        opening = story.text.split("\n")[0]
        assert all(name in opening for name in ("Ana", "Bel", "Cor", "Dak"))


@pytest.mark.parametrize("kind", ["duel", "skirmish"])
def test_the_slain_do_not_go_on_telling_the_story(kind):
    deaths = 0
    for story in solo.tell(kind=kind, person="first", n=60, seed=2, revisions=2):
        told = story.to_dict()
        if told["fighters"][0]["fate"] == "slain" and len(told["passages"]) > 2:
            deaths += 1
            assert not re.search(r"\b(I|me|my)\b", SPEECH.sub("", told["passages"][-1]["text"]))
    assert deaths


def test_a_turn_against_two_is_one_paragraph():
    for story in solo.tell("panthan", "thark", "thark", length="full", n=5, seed=3, revisions=5):
        assert all(passage["events"] for passage in story.to_dict()["passages"][1:-1])


def test_a_line_that_echoes_the_last_is_passed_over():
    lines = [Line(text, (), "", 0) for text in ("The tower fell.", "The moss burned.")]
    told = []
    for seed in range(100):
        echoes = Echoes()
        echoes.hear("She saw the towers.")
        grammar = StoryGrammar({"x": lines}, Stream(seed))
        told.append(grammar.tell("x", Moment({}, {}, {}, echoes)))
    assert told.count("The tower fell.") < 20


def test_a_beast_is_met_in_its_own_country():
    stories = solo.tell("panthan", "sith", n=8, seed=4, length="brief")
    assert {story.to_dict()["place"] for story in stories} == {"kaol"}


def test_a_third_line_running_would_rather_open_on_somebody_else():
    billing, roles = Billing([0, 1]), {"a": 0, "b": 1}
    billing.note(marker(0, "do", "cut"))
    assert billing.cost("#a.do(cut)#.", roles) == 0
    billing.note(marker(0, "names") + " sword fell.")
    assert billing.cost("#a.do(cut)#.", roles) > billing.cost("#b.do(reel)#.", roles) == 0


def test_a_line_is_preferred_if_it_tells_the_reader_a_pronoun():
    billing, roles = Billing([1]), {"a": 0, "b": 1}
    assert billing.cost("#a.do(cut)#.", roles) > billing.cost("#a.do(set)# #a.own# jaw.", roles)
    billing.note(marker(0, "own"))
    assert billing.cost("#a.do(cut)#.", roles) == 0


@pytest.mark.parametrize(
    "words", ["heavy heavier heavily", "tower towers towering", "deep deepest"]
)
def test_the_forms_of_a_word_echo_one_another(words):
    assert len(set(map(stem_of, words.split()))) == 1


def trace_of(library, beats):
    """Each symbol asked for, with its facts, when these beats of two against one are told."""
    request = Request("skirmish", sides=(("panthan", "panthan"), ("thark",)))
    grammar = StoryGrammar(library.grammar, Stream(1))
    teller = MeleeTeller(Narrator(grammar, stage(library, request, 1).setting))
    grammar.trace = []
    teller.paragraph([], beats, set(beats), adorned=False)
    return [(symbol, facts) for symbol, _, facts in grammar.trace if symbol != "lead_in"]


def test_a_hold_taken_soon_after_an_escape_is_told_as_a_second(library):
    beats = [Beat("grapple_won", (0, 2), 9), Beat("struggle_freed", (2, 0, 2), 9)]
    beats += [Beat("grapple_won", (holder, 2), 9) for holder in (1, 0)]
    symbols = [symbol for symbol, _ in trace_of(library, beats)]
    assert symbols == ["grapple_won", "struggle_freed", "grapple_won", "held_again"]


def test_there_is_no_press_to_leave_in_charging_the_last_foe(library):
    trace = trace_of(library, [Beat("charged", (0, 2), 9)])
    assert not trace[0][1]["press"]
    assert trace_of(library, [Beat("charged", (2, 0), 9)])[0][1]["press"]


def test_losses_that_went_to_and_fro_are_not_summed_up_out_of_order(library):
    request = Request("skirmish", sides=(("panthan", "panthan"), ("thark",)))
    falls = [Beat("ran", (who,), 9, fate=(who, "fled")) for who in (0, 2, 1)]
    assert with_lone_exits(falls, set(), stage(library, request, 1).setting) == {falls[1]}


def test_after_a_bout_a_line_that_opens_with_a_deed_is_wanted():
    billing, roles = Billing([0, 1]), {"a": 0, "b": 1}
    billing.want_a_deed()
    assert billing.cost("#b.do(be)# still shouting.", roles) > billing.cost("#a.do(cut)#.", roles)


def test_to_have_begun_the_stronger_is_not_to_lead(library):
    setting = stage(library, Request("duel", ("panthan:hp=20", "panthan:hp=10")), 1).setting
    narrator = Narrator(StoryGrammar(library.grammar, Stream(1)), setting)
    narrator.grammar.trace = []
    for hp in 20, 15:
        narrator.past.fighters[0].hp = hp
        narrator.say("measure", 0, 1)
    assert [
        facts["a.leads"] for symbol, _, facts in narrator.grammar.trace if symbol == "measure"
    ] == [True, False]


def test_a_hold_is_not_let_go_by_one_who_is_about_to_fall(library):
    ended_by_a_fall = 0
    for seed in range(60):
        staged = stage(library, Request("skirmish"), seed)
        events = fight_out(staged.fight, library.policies, Stream(seed), Stream(seed, "ai")).events
        for run, beats in rounds_of(events):
            fallen = {event.who for event in run if isinstance(event, Fell)}
            ended_by_a_fall += any(isinstance(e, HoldEnded) and e.holder in fallen for e in run)
            assert fallen.isdisjoint(beat.who[0] for beat in beats if beat.symbol == "released")
    assert ended_by_a_fall


def test_two_sentences_running_are_not_jointed_alike():
    echoes = Echoes()
    echoes.hear("She dropped so suddenly that he stared.")
    echoes.begin_line()
    assert (
        echoes.loudness("He killed so swiftly that none saw.") > echoes.loudness("He killed.") == 0
    )


def test_a_retold_opening_knows_the_end_and_its_sequel_answers_it(library):
    grammar, sequels = StoryGrammar(library.grammar, Stream(1)), 0
    for seed in range(20):
        staged = stage(library, Request("duel", ("panthan", "padwar")), seed)
        events = fight_out(staged.fight, library.policies, Stream(seed), Stream(seed, "ai")).events
        grammar.trace, narrator = [], Narrator(grammar, staged.setting)
        retell(narrator, events, "scene")
        told = {symbol: (line, facts) for symbol, line, facts in grammar.trace}
        opening, facts = told["opening"]
        assert [facts["a.doom"], facts["b.doom"]] == [each.fate for each in narrator.past.fighters]
        both_fell = facts["a.doom"] == facts["b.doom"] == "fallen"  # which ends any quarrel alike
        if "sequel" in told and not both_fell:
            sequels += 1
            assert {clause.fact for clause in told["sequel"][0].when} & {
                f"told.{motif}" for motif in opening.motifs
            }
    assert sequels >= 10


def test_a_skirmish_ends_on_what_came_of_its_errand_unless_the_victors_mourn(library):
    grammar, outcomes = StoryGrammar(library.grammar, Stream(1)), set()
    for seed in range(30):
        staged = stage(library, Request("skirmish"), seed)
        events = fight_out(staged.fight, library.policies, Stream(seed), Stream(seed, "ai")).events
        grammar.trace = []
        retell(Narrator(grammar, staged.setting), events, "scene")
        told = {symbol: (line, facts) for symbol, line, facts in grammar.trace}
        if "melee_sequel" in told:
            sequel, facts = told["melee_sequel"]
            outcomes.add(facts["cause"])
            assert facts["cause"] == ("won", "lost")[events[-1].outcome.winner]
            assert "mourning" not in told
            errands = {f"told.{motif}" for motif in told["muster"][0].motifs}
            assert errands & {clause.fact for clause in sequel.when}
    assert outcomes == {"won", "lost"}


def test_the_opening_of_a_duel_shows_the_pronoun_of_the_one_it_follows():
    for story in solo.tell("panthan:pronouns=she", "padwar:pronouns=he", n=15, seed=1):
        assert re.search(r"\b(she|her|herself)\b", story.text.split("\n")[0], re.IGNORECASE)


def test_an_army_that_outlasts_its_warlord_is_said_to_fight_on(library):
    grammar, told = StoryGrammar(library.grammar, Stream(1)), []
    for seed in range(25):
        staged = stage(library, Request("war"), seed)
        events = fight_out(staged.fight, library.policies, Stream(seed), Stream(seed, "ai")).events
        grammar.trace = []
        retell(Narrator(grammar, staged.setting), events, "scene")
        told += [facts for symbol, _, facts in grammar.trace if symbol == "leaderless"]
    assert told and all(facts["a.fate"] and facts["a.named"] for facts in told)


def test_speech_does_not_follow_hard_on_speech():
    billing, speech = Billing([]), '"Stand," somebody said.'
    billing.note("A moon rose.")
    assert billing.cost(speech, {}) == 0
    billing.note('"Here, and here."')
    assert billing.cost(speech, {}) > billing.cost("A moon rose.", {}) == 0


@pytest.mark.parametrize("crowded", [True, False])
def test_in_a_crowd_a_line_would_rather_not_open_on_the_name_that_opened_the_last(crowded):
    billing, roles = Billing([0, 1], crowded=crowded), {"a": 0, "b": 1}
    billing.note(f"{marker(0, 'name')} struck, and {marker(1, 'name')} fell.")
    again = billing.cost("#a.do(stop)# there.", roles)
    assert (again > billing.cost("No death blow followed.", roles)) == crowded


def test_a_lead_in_does_not_wipe_out_who_had_the_stage():
    billing = Billing([0])
    for line in f"{marker(0, 'name')} struck.", "Presently", f"{marker(0, 'name')} ran.", "Then":
        billing.note(line)
    assert billing.last_subject == 0 and billing.is_overexposed(0)
    billing.note("The moons rose.")
    assert not billing.is_overexposed(0)


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("thrust:3/feint, thrust:6/feint", "same"),
        ("feint/thrust:3, thrust:6/feint", "swapped"),
        ("slash:3/feint, thrust:6/feint", None),
    ],
)
def test_a_story_notices_when_the_dice_repeat_themselves(monkeypatch, moves, cause):
    causes, say = [], Narrator.say

    def listen(self, symbol, *who, detail=None):
        causes.extend([detail["cause"]] if symbol == "once_more" else [])
        return say(self, symbol, *who, detail=detail)

    monkeypatch.setattr(Narrator, "say", listen)
    next(solo.tell("panthan:hp=9", "padwar:hp=6", moves=moves, seed=1, revisions=0))
    assert causes == [cause] * bool(cause)


def test_a_line_of_colour_rests_even_if_the_others_would_echo():
    lines = [Line(text, (), "", 0) for text in ("The moss burned.", "The tower fell.")]
    grammar, echoes = StoryGrammar({"view": lines}, Stream(1)), Echoes()
    first = grammar.tell("view", Moment({}, {}, {}))
    echoes.hear(next(line.text for line in lines if line.text != first))
    assert grammar.tell("view", Moment({}, {}, {}, echoes), rest=5) != first


def test_nothing_is_said_of_the_odds_while_the_last_foe_awaits_a_verdict(library):
    request = Request("skirmish", sides=(("panthan", "panthan"), ("thark", "thark")))
    grammar = StoryGrammar(library.grammar, Stream(1))
    teller = MeleeTeller(Narrator(grammar, stage(library, request, 1).setting, live=True))
    beats = [Beat("subdued", (who - 2, who), 9, fate=(who, "subdued")) for who in (2, 3)]
    grammar.trace = []
    teller.paragraph([], beats, set(beats), adorned=True)
    assert {symbol for symbol, _, _ in grammar.trace} - {"lead_in"} == {"subdued"}


def test_killings_told_as_one_name_all_the_dead(library):
    sides = (("panthan", "panthan:name=Bel", "panthan:name=Cor"), ("thark",))
    setting = stage(library, Request("skirmish", sides=sides), 1).setting
    teller = MeleeTeller(Narrator(StoryGrammar(library.grammar, Stream(1)), setting))
    killing = Beat("melee_slain", (3, 2), 1, fate=(2, "slain"), others=(1,))
    (passage,) = teller.paragraph([], [killing], {killing}, adorned=False)
    assert "Bel and Cor" in passage.text
