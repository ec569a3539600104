import pytest
import tracery

from solo.errors import ContentError
from solo.narration.english import conjugate
from solo.narration.freshness import Freshness
from solo.narration.grammar import Grammar
from solo.narration.story_grammar import Moment, StoryGrammar
from solo.packs.conditions import holds, parse_condition
from solo.packs.grammars import Line
from solo.rules.dice import Stream


def rules(**symbols):
    def line(rule):
        when, text = rule if isinstance(rule, tuple) else ("", rule)
        return Line(text, parse_condition(when), "test", 1)

    return {
        key: [line(rule) for rule in ([value] if isinstance(value, str) else value)]
        for key, value in symbols.items()
    }


def flatten(rule, **symbols):
    return Grammar(rules(**symbols), Stream(1)).flatten(rule)


def test_it_is_a_tracery_grammar():
    assert isinstance(Grammar({}, Stream(1)), tracery.Grammar)


@pytest.mark.parametrize(
    ("rule", "text"),
    [
        ("[w:axe]#w# [w:bow]#w# [w:POP]#w#", "axe bow axe"),
        ("#[w:axe]use# then #w#", "an axe then sword"),
        ("[#set#]#w#", "lance"),
        ("#[#set#]use#", "a lance"),
        ("#[w:axe]##w#", "axe"),
        ("#w.s.capitalize.replace(S,Cl)#", "Clwords"),
        (r"\#1 \[sic\] \\ \#2", r"#1 [sic] \ #2"),
        (r"[n:Guard \#2]#n#", "Guard #2"),
        ("[t:12:30]#t#", "12:30"),
        ("[t:#w.replace(s,t)#]#t#", "tword"),
        ("#none.capitalize.s.a.ed#!", "!"),
    ],
)
def test_plain_tracery(rule, text):
    assert flatten(rule, w="sword", use="#w.a#", set="[w:lance]", none="") == text


def test_pushes_do_not_outlive_an_expansion():
    grammar = Grammar(rules(w="sword"), Stream(1))
    assert [grammar.flatten("[w:axe]#w#"), grammar.flatten("#w#")] == ["axe", "sword"]


def test_a_push_of_several_picks_among_them():
    grammar = Grammar({}, Stream(1))
    assert {grammar.flatten("[w:a,b,c]#w#") for _ in range(40)} == {"a", "b", "c"}


@pytest.mark.parametrize(
    "case",
    [
        "hour.a=an hour",
        "useful.a=a useful",
        "ulsio.a=an ulsio",
        "knife.s=knives",
        "swordsman.s=swordsmen",
        "moth.s=moths",
        "enemy.s=enemies",
        "stab.ed=stabbed",
        "slay.ed=slew",
        "parry.ed=parried",
        "play.ed=played",
        "open.ed=opened",
        "level.ed=levelled",
        "row.ed=rowed",
    ],
)
def test_modifiers_write_english(case):
    asked, text = case.split("=")
    word, modifier = asked.split(".")
    assert flatten(f"#w.{modifier}#", w=word) == text


def test_verbs_agree():
    forms = [conjugate(verb, "one", True) for verb in ("go", "have", "be", "can", "slash", "parry")]
    assert forms == ["goes", "has", "is", "can", "slashes", "parries"]
    assert [conjugate("be", who, False) for who in ("I", "many")] == ["was", "were"]


@pytest.mark.parametrize(
    ("symbols", "limit"),
    [
        ({"s0": "#s0#"}, "100 levels"),
        ({f"s{n}": f"#s{n + 1}#" * 9 for n in range(9)} | {"s9": "word"}, "100,000 characters"),
        ({f"s{n}": f"#s{n + 1}#" * 9 for n in range(20)} | {"s20": ""}, "steps"),
        ({"s0": "#s1" + ".replace(a,aaaaaaaaaa)" * 12 + "#", "s1": "a"}, "100,000 characters"),
        ({"s0": "#missing#"}, "has no rules"),
    ],
)
def test_a_runaway_grammar_is_stopped(symbols, limit):
    with pytest.raises(ContentError, match=limit):
        flatten("#s0#", **symbols)


@pytest.mark.parametrize(
    ("when", "fits"),
    [
        ("crowd", True),
        ("!crowd", False),
        ("hurt=light|solid", True),
        ("hurt != solid", False),
        ("n>=2 n<3", True),
        ("n>2", False),
        ("n=2", True),
        ("absent<=0", True),
    ],
)
def test_conditions(when, fits):
    assert holds(parse_condition(when), {"crowd": True, "hurt": "solid", "n": 2}) is fits


def told(grammar, times, **facts):
    return [grammar.tell("line", Moment(facts, {}, {})) for _ in range(times)]


def test_a_pool_is_used_up_before_any_line_returns_even_across_a_reload():
    pool, memory = rules(line=list("abcdefgh")), Freshness()
    first = told(StoryGrammar(pool, Stream(1), memory), 5)
    reloaded = StoryGrammar(pool, Stream(2), Freshness(dict(memory.last_used), memory.clock))
    assert sorted(first + told(reloaded, 3)) == list("abcdefgh")
    assert told(reloaded, 1)[0] in first[:2]


def test_lines_that_contradict_are_dropped_and_a_voice_shuts_out_the_rest():
    grammar = StoryGrammar(
        rules(line=["any", ("beast", "claws"), ("style=spare", "dry")]), Stream(1)
    )
    assert set(told(grammar, 6)) == {"any"}
    assert set(told(grammar, 6, beast=True)) == {"any", "claws"}
    assert set(told(grammar, 6, beast=True, style="spare")) == {"dry"}


def with_motifs(**symbols):
    return {
        key: [Line(text, (), "test", 1, frozenset(motifs.split())) for text, motifs in lines]
        for key, lines in symbols.items()
    }


@pytest.mark.parametrize("seed", range(10))
def test_a_motif_comes_once_in_a_fight_whatever_symbol_has_it(seed):
    pool = with_motifs(
        measure=[("flung away", "scabbard")], fall=[("tangled", "scabbard heap"), ("fell", "")]
    )
    grammar, moment = StoryGrammar(pool, Stream(seed)), Moment({}, {}, {}, motifs=[])
    assert grammar.tell("measure", moment) == "flung away"
    assert {grammar.tell("fall", moment) for _ in range(4)} == {"fell"}
    assert grammar.tell("fall", Moment({}, {}, {}, motifs=[])) == "tangled"


def test_a_spent_motif_silences_colour_but_never_a_beat():
    grammar = StoryGrammar(with_motifs(line=[("hushed", "hush")]), Stream(1))
    moment = Moment({}, {}, {}, motifs=["hush"])
    assert not grammar.has_fresh_line("line", moment, rest=0)
    assert grammar.tell("line", moment) == "hushed"


@pytest.mark.parametrize(
    ("remote", "subject", "in_the_present"),
    [
        ("had once known", "I", "once knew"),
        ("had sold", "one", "sold"),
        ("had trained", "many", "trained"),
        ("had been", "I", "was"),
        ("had never been", "many", "were never"),
    ],
)
def test_the_remote_past_is_a_simple_past_in_a_story_told_in_the_present(
    remote, subject, in_the_present
):
    assert conjugate(remote, subject, present=False) == remote
    assert conjugate(remote, subject, present=True) == in_the_present
