import re

import pytest

from solo.narration.printed import Mention, Printed
from solo.packs.conditions import parse_condition
from solo.packs.grammars import Line
from solo.proofreading import blemishes
from solo.proofreading.page import Page, Proof
from solo.rules.fighter import Look

CAST = [
    Look("Sel", "she"),
    Look("Kan. [the Red]", "he"),
    Look("Gor", "he"),
    Look("the spy", "she", proper=False),
]
CASES = {"he": "he", "she": "he", "him": "him", "his": "his", "her": "his"}
PERSON = re.compile(r"<(\d):?(\w*)>")


def proof(written, when="", motif=""):
    """<0> is a name as subject, <0:whom> as object, and <0:her> a pronoun."""
    text, mentions, done = "", [], 0
    for found in PERSON.finditer(written):
        text, done = text + written[done : found.start()], found.end()
        look, word = CAST[int(found[1])], found[2] if found[2] in CASES else ""
        case = CASES.get(word, "him" if found[2] else "he")
        mentions.append(
            Mention(int(found[1]), case, word or look.name, len(text), word and look.pronouns)
        )
        text += word or look.name
    rules = (
        Line(part, parse_condition(when), "", 0, frozenset(motif.split()))
        for part in PERSON.sub("", written).split("|")
    )
    printed = Printed(text + written[done:], tuple(mentions), "")
    return Proof(printed, tuple(rules))


def kinds(*lines):
    proofs = [each if isinstance(each, Proof) else proof(each) for each in lines]
    return {blemish.kind for blemish in blemishes(Page(proofs, CAST))}


@pytest.mark.parametrize(
    ("lines", "marked"),
    [
        (["<0> lunged.", "<1> fell, and lay still."], ""),
        (["<0> bowed.", "Then <0:she> waited, very still.", "<0> looked up."], "name"),
        (["It was too late for that.", "<0> saw it too late, and fell."], "phrase word"),
        (["<2> cut at <1:whom>.", "After that <2:he> suffered."], "pronoun"),
        (["It bled freely.", "Bleeding, it ran."], "word"),
        (["An edge sheared through.", "It sheered away."], "word"),
        (["A tooth raked deep, | but steel sank deep too."], "word"),
        (["They gave blow for blow."], ""),
        (["Jars were set out to dry there.", "Two friends had set out early."], "phrase"),
        (["It held; but it bent.", "But nobody saw."], "frame"),
        (["Then it rained.", "Then night fell."], "word frame formula"),
        (["<0>, hard hit, fell.", "Dust rose.", "<2>, stung, ran."], "frame"),
        (["<0:she> rose.", "<0:she> ran.", "<0:she> fell."], "frame"),
        (["It cut <0:whom> badly.", "<0> fell."], "name"),
        (
            [
                "<2> got up slowly from the red moss, with a long look at all of them there.",
                "Presently <2> fell.",
            ],
            "name",
        ),
        (["It took <2:him> up, and never let go until <2> was dead."], "name"),
        (["<2> gave <1:him> a scratch, but <2:he> was cut."], "pronoun"),
        (["<2> stood firm, whereas <1> backed away.", "<1:he> ran."], "pronoun"),
        (["<3> lunged.", "<2:his> head was flung back."], "pronoun"),
        (["<3> crept up on the sleeper, meaning to spy."], "pun"),
        (
            ["A whirl of steel hid a banth.", "It is so, as it is. " * 28, "A banth whirled."],
            "word picture",
        ),
        (['"Lie still," <2> said.', '"We have won," <0> cried.'], "frame"),
        (
            [
                "<0> cut, but was too slow, and was hit.",
                "Dust rose from a floor of old red stone.",
                "<2> swung, but was too near, and was hurt.",
            ],
            "frame",
        ),
        (["<2> bound <1:whom>.", "<0> hit <2:him>."], "pronoun"),
        (["<0> made for <3:her>."], "pronoun"),
        (["<0> clasped <3:whom>, and locked <0:her> hands."], ""),
    ],
)
def test_what_a_proofreader_marks(lines, marked):
    assert kinds(*lines) == set(marked.split())


def test_a_line_that_answers_the_opening_may_use_its_words():
    opening, between = proof("A bracelet was stolen.", motif="theft"), "It is so, as it is. " * 8
    assert kinds(opening, between, "Nobody wore that bracelet.") == {"word"}
    assert kinds(opening, between, proof("Nobody wore that bracelet.", "told.theft")) == set()


def test_the_words_and_stops_of_a_name_are_not_read():
    page = Page([proof("<1> saw red.")], CAST)
    assert [sentence.shape for sentence in page.sentences] == ["@ saw red"]
    assert blemishes(page) == []


def test_one_sentence_told_twice_is_marked_however_long_the_story():
    filler = proof("So " * 600 + "on.")
    lines = [proof(f"<{who}> was in it, and had not been out.") for who in (0, 2)]
    marks = blemishes(Page([lines[0], filler, lines[1]], CAST))
    assert [blemish.lines for blemish in marks] == [(0, 2)]
