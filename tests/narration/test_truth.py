"""Text is tied to events over thousands of fights, in every person, tense and pronoun."""

import re
from collections import Counter
from itertools import product

import pytest

from solo.ai.table import fight_out
from solo.narration.dice_lines import dice_lines
from solo.narration.duel_beats import move_of
from solo.narration.english import IRREGULAR_PAST
from solo.narration.narrator import Narrator
from solo.narration.pools import full_condition
from solo.narration.reference import Voice
from solo.narration.situations import MELEE, SITUATIONS
from solo.narration.story_grammar import Moment, StoryGrammar
from solo.packs.conditions import holds
from solo.rules import events as common
from solo.rules.dice import Stream
from solo.rules.duel.events import Exchanged
from solo.rules.fighter import Look
from solo.rules.house import CLASSIC, HEROIC
from solo.staging.request import Request, stage
from solo.telling.drafts import retell

SLIPS = re.compile(
    r"[#\[\]{}\x00-\x08]|\(\(|  | [,.;]|[,;]\.|\.\.|"
    r"\. [a-z]|\b(?!had|that|her|it|you)([a-z]+) \1\b(?!-)"
    r"|\b(?:[Tt]hey|You) (?:was|is|has)\b|\b(?:He|She) (?:are|have|were)\b|(?<!and )\bI (?:is|are|"
    r"has)\b"
    r"|\b(?:I|[Yy]ou|[Tt]hey|[Ss]?[Hh]e)'s\b|\b[Aa] (?!one|once|us[eu]|uni)[aeiou]\w"
)
ENDINGS = {common.Slain: "slain", common.Spared: "spared"}


def random_telling(library, grammar, chance, kind):
    house = chance.choice((CLASSIC, HEROIC))
    request = Request(kind, house=house)
    if kind == "duel":
        ids = [chance.choice(list(library.fighters)) for _ in range(chance.choice((2, 2, 2, 3)))]
        fighters = (
            f"{key}:pronouns={chance.choice(('he', 'she', 'they', 'it'))},morale={chance.below(3)}"
            for key in ids
        )
        request = request._replace(fighters=tuple(fighters))
    elif chance.chance(0.5):
        request = request._replace(
            scenario=chance.choice([k for k, s in library.scenarios.items() if s.kind == kind])
        )
    staged = stage(library, request, chance.below(10**9))
    events = fight_out(staged.fight, library.policies, chance, chance).events
    cast = len(staged.setting.fighters)
    options = (
        ("first", "second", "third"),
        ("past", "present"),
        ("pulp", "pulp", "spare"),
        ("low", "high"),
        (0, cast - 1, cast),
    )
    voice = Voice(*map(chance.choice, options))
    narrator = Narrator(
        grammar,
        staged.setting,
        voice,
        witness=Look("Witness") if voice.pov == cast else None,
        live=chance.chance(0.2),
    )
    length, grammar.trace = chance.choice(("brief", "scene", "full")), []
    return staged.setting, events, length, retell(narrator, events, length)


@pytest.mark.parametrize(
    ("kind", "fights"), [*[("duel", 400)] * 5, *[("skirmish", 100)] * 3, ("war", 60)]
)
def test_text_is_true_to_events(library, request, kind, fights):
    chance = Stream(request.node.name)
    grammar = StoryGrammar(library.grammar, chance)
    for _ in range(fights):
        setting, events, length, passages = random_telling(library, grammar, chance, kind)
        text = "\n".join(passage.text for passage in passages)
        assert not (slip := SLIPS.search(text)), text[max(0, slip.start() - 60) : slip.end() + 30]
        assert [event for passage in passages for event in passage.events] == events
        assert all(holds(full_condition(line), facts) for _, line, facts in grammar.trace)
        assert dice_lines(events, [fighter.name for fighter in setting.fighters])
        if kind == "duel":
            check_duel(events, [(symbol, facts) for symbol, _, facts in grammar.trace], length)
    assert not grammar.gaps


def check_duel(events, told, length):
    """The facts that lines were chosen by must be ones that the events bear out."""
    symbols = Counter(symbol for symbol, _ in told)
    for kind, symbol in ENDINGS.items():
        assert symbols[symbol] == sum(isinstance(event, kind) for event in events)
    assert bool(symbols["fall"] + symbols["both_fell"]) == any(
        isinstance(e, common.Fell) for e in events
    )
    strokes = [
        s
        for e in events
        if isinstance(e, Exchanged)
        for s in ((e.first, e.second), (e.second, e.first))
    ]
    landed = Counter((move_of(a), move_of(b)) for a, b in strokes if a.blow)
    pairs = [Moment(facts, {}, {}) for symbol, facts in told if symbol == "both_wounds"]
    traded = [moment.facts for pair in pairs for moment in (pair, pair.swapped())]
    wounds = traded + [facts for symbol, facts in told if symbol == "wound" and facts not in traded]
    claimed = Counter((facts["a.move"], facts["b.move"]) for facts in wounds)
    assert claimed == landed if length == "full" else claimed <= landed
    hurts = [e for e in events if isinstance(e, common.Wounded)]
    assert sum(f["b.hurt"] == "down" for f in wounds) == sum(e.before > 0 == e.after for e in hurts)
    assert sum(f["b.hurt"] == "grave" for f in wounds) <= sum(e.taken >= 5 for e in hurts)
    assert sum(f["b.hurt"] == "saved" for f in wounds) <= sum(
        e.absorbed > 0 and not e.taken for e in hurts
    )


def _tense_of(tag):
    return "(had " if "(had " in tag[0] else ""


def test_every_finite_verb_in_the_narration_is_tagged_for_tense(library):
    """Past forms that are never participles or nouns can only follow a remote past."""
    sure = (
        "was were came went took gave saw fell drew threw knew grew began rang sprang drove rode "
        "broke spoke did ran became could would"
    )
    assert set(sure.split()) - {"was", "were"} <= set(IRREGULAR_PAST.values())
    untagged = re.compile(rf"\b({'|'.join(sure.split()[:-2])})\b")
    exempt = re.compile(r'\(had [^.]*|"[^"]*"|as if \w+ were')
    narration = [
        line
        for symbol, lines in library.grammar.items()
        if symbol in SITUATIONS.keys() - {"hook", "twist"}
        for line in lines
    ]
    found = [
        f"{line.file}:{line.line}"
        for line in narration
        if untagged.search(exempt.sub("", re.sub(r"#[^#]*#", _tense_of, line.text)))
    ]
    assert not found


def test_every_kind_of_event_in_the_shipped_scenarios_has_prose(library):
    unseen = {symbol for symbol, situation in MELEE.items() if situation.needs}
    summaries = {
        "melee_toll",
        "melee_toll_by",
        "melee_tally",
        "melee_bout",
        "captured",
        "driven_off",
        "slain_all",
        "victor_spent",
    }
    unseen -= summaries  # which a full telling never needs
    unseen -= {"harmed_too", "slain_though_held"}  # too rare; see test_melee_ledger.py
    grammar = StoryGrammar(library.grammar, Stream(1))
    for seed, (key, scenario) in product(range(150), library.scenarios.items()):
        staged = stage(
            library, Request(scenario.kind, scenario=key, house=(CLASSIC, HEROIC)[seed % 2]), seed
        )
        events = fight_out(staged.fight, library.policies, Stream(seed), Stream(seed, "ai")).events
        grammar.trace = []
        retell(Narrator(grammar, staged.setting), events, "full")
        unseen -= {symbol for symbol, _, _ in grammar.trace}
        if not unseen:
            break
    assert not unseen and not grammar.gaps


def test_no_opening_makes_a_slaver_or_an_abductor_of_a_first_born(library):
    crime = re.compile(r"sold (the thirty|#a)|slave|friend's ransom|ordered the chain|flogging")
    charges = [line for line in library.grammar["opening"] if crime.search(line.text)]
    assert charges
    for line in charges:
        about_people = tuple(clause for clause in line.when if clause.fact == "b.people")
        assert not holds(about_people, {"b.people": "first_born"}), line.text


def test_no_possessive_that_may_become_her_is_left_without_a_noun(library):
    bare = re.compile(r"#[abc]\.(?:names|his)#(?: #(?:one|many)\.v|[,.;]|$)")
    lines = (line for symbol in SITUATIONS for line in library.grammar.get(symbol, ()))
    assert not [line.text for line in lines if bare.search(line.text)]
