import json
import re
from html.parser import HTMLParser

import docx
import pytest

import solo

NAMES = ["Guard #2", "Kan [the Red]", "<b>A & B</b>", "*star*", "Łucja 火"]
EVEN = ("panthan:hp=16,name=Sel,pronouns=she", "panthan:hp=16,name=Gor,pronouns=he")


def records(barsoom, *arguments):
    status, out, err = barsoom("tell", *arguments, "--format", "jsonl")
    assert status == 0, err
    return [json.loads(line) for line in out.splitlines()]


def of_kind(record, name):
    return [event for event in record["events"] if event["event"] == name]


@pytest.mark.parametrize("kind", ["duel", "skirmish", "war"])
def test_a_records_seed_gives_the_same_events_again(barsoom, kind):
    last = records(barsoom, kind, "-n", 3, "--seed", "word")[-1]
    (again,) = records(barsoom, kind, "--seed", last["seed"])
    assert (again["events"], again["winner"]) == (last["events"], last["winner"])


def test_rewording_never_changes_the_fight(barsoom):
    tellings = records(barsoom, "--seed", 3, "--retell", 3)
    tellings += records(
        barsoom, "--seed", 3, "--style", "spare", "--pov", "onlooker", "--person", "first"
    )
    assert len({each["text"] for each in tellings}) == 4
    assert all(each["events"] == tellings[0]["events"] for each in tellings)


@pytest.mark.parametrize(("length", "least", "most"), [("brief", 80, 125), ("scene", 380, 520)])
def test_lengths(length, least, most):
    words = [
        len(story.text.split()) for story in solo.tell(n=20, seed=5, length=length, revisions=10)
    ]
    assert least < sum(words) / len(words) < most


@pytest.mark.parametrize("ending", ["slain", "spared", "fled", "surrendered"])
def test_a_wished_winner_and_ending_are_found(barsoom, ending):
    for record in records(barsoom, "duel", *EVEN, "-n", 3, "--winner", "Gor", "--ending", ending):
        assert record["winner"] == "b" and record["fighters"][0]["fate"] == ending


def test_a_flawless_winner_was_never_hurt():
    (story,) = solo.tell("panthan:hp=16", "panthan:hp=8", want="flawless", winner="a", seed=1)
    wounds = [event for event in story.events if event["event"] == "wounded"]
    assert wounds and all(event["blow"]["target"] == 1 or event["after"] == 16 for event in wounds)


@pytest.mark.parametrize(
    ("wish", "reason"),
    [
        (["--winner", "a", "--ending", "both_fell"], "a draw has no winner"),
        (["--want", "flawless", "--want", "close"], "both close and flawless"),
        (["--want", "upset"], "not one had upset"),
    ],
)
def test_an_impossible_wish_is_refused_with_the_reason(barsoom, monkeypatch, wish, reason):
    monkeypatch.setattr("solo.telling.batch._SEARCH_EVENTS", 2000)
    status, out, err = barsoom("tell", "duel", *EVEN, *wish)
    assert (status, out) == (2, "") and reason in err


def test_the_best_are_drawn_from_the_same_fights(barsoom):
    batch = "duel", *EVEN, "-n", 30, "--seed", 2, "--revisions", 0
    everything = {each["seed"]: each for each in records(barsoom, *batch)}
    best = records(barsoom, *batch, "--best", 3)

    def left(fights):
        return sum(
            min(e["after"] for e in of_kind(f, "wounded") if e["blow"]["target"] == who)
            for f in fights
            for who in (0, 1)
        ) / len(fights)

    assert len(best) == 3 and all(each["seed"] in everything for each in best)
    assert left(best) < left(list(everything.values()))


def test_a_scripted_duel_is_told_as_written(barsoom):
    script = "thrust/parry, flurry:4/slash:2, feint/defend; 5:6 open, thrust:0/defend, flee/slash:1"
    (record,) = records(barsoom, "duel", *EVEN, "--moves", script)
    moves = [(e["first"]["move"], e["second"]["move"]) for e in of_kind(record, "exchanged")]
    assert moves == [
        ("thrust", "parry"),
        ("flurry", "slash"),
        ("feint", "defend"),
        ("thrust", "open"),
        ("thrust", "defend"),
        ("flee", "slash"),
    ]
    assert [e["after"] for e in of_kind(record, "wounded")] == [12, 14, 6, 13]
    assert record["winner"] == "b"


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("slash:5/feint", "Turn 1: slash against feint deals 1 to 3, not 5"),
        ("thrust:2/parry", "deals no damage"),
        ("feint/parry, thrust/parry", "Turn 2: Gor was unbalanced"),
        ("open/thrust", "Sel is not unbalanced"),
        ("flee/parry, thrust/parry", "ended on turn 1"),
        ("thrsut/parry", "Did you mean 'thrust'"),
    ],
)
def test_a_script_is_checked_against_the_rules(barsoom, script, message):
    status, _, err = barsoom("tell", "duel", *EVEN, "--moves", script)
    assert status == 2 and message in err


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.text, self.tags = "", set()
        self.feed(source)

    def handle_data(self, data):
        self.text += data

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)


READERS = {
    "txt": lambda path: path.read_text("utf-8"),
    "md": lambda path: re.sub(r"\\(.)|[*<>\[\]&#]", lambda m: m[1] or "", path.read_text("utf-8")),
    "jsonl": lambda path: json.loads(path.read_text("utf-8"))["text"],
    "html": lambda path: Page(path.read_text("utf-8")).text,
    "docx": lambda path: "\n".join(each.text for each in docx.Document(path).paragraphs),
}


@pytest.mark.parametrize("ending", READERS)
@pytest.mark.parametrize("name", NAMES)
def test_names_come_out_as_typed(barsoom, tmp_path, name, ending):
    path = tmp_path / f"story.{ending}"
    assert (
        barsoom("tell", "duel", f"panthan:name={name}", "thark", "--dice", "-o", path).status == 0
    )
    assert READERS[ending](path).count(name) >= 2


def test_the_page_is_self_contained_with_dice_and_a_chart(barsoom):
    out = barsoom("tell", "--format", "html", "--seed", 1).out
    assert {"svg", "polyline", "input", "style"} <= Page(out).tags
    assert 'class="dice"' in out and not re.search(r"https?:|<script|src=|href=", out)


def test_a_file_is_overwritten_only_by_force_and_only_on_success(barsoom, tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text("my novel")
    assert barsoom("tell", "-o", path).status == 2
    assert barsoom("tell", "duel", "nobody", "-o", path, "--force").status == 2
    assert path.read_text() == "my novel"
    assert barsoom("tell", "-o", path, "--force").status == 0
    assert len(path.read_text("utf-8")) > 500


def test_the_python_interface_matches_the_command(barsoom, tmp_path):
    assert solo.__all__ == ["BarsoomError", "Story", "tell", "write"]
    solo.write(solo.tell(*EVEN, n=2, seed=9, person="first"), tmp_path / "a.md")
    out = barsoom(
        "tell", "duel", *EVEN, "-n", 2, "--seed", 9, "--person", "first", "--format", "markdown"
    ).out
    assert (tmp_path / "a.md").read_text("utf-8") == out
    with pytest.raises(solo.BarsoomError, match="Did you mean 'past'"):
        solo.tell(tense="passt")


@pytest.mark.parametrize("name", ["mine.barsoom", "story.pdf"])
def test_a_story_is_never_written_over_a_save_or_under_a_false_ending(barsoom, tmp_path, name):
    assert barsoom("tell", "-o", tmp_path / name, "--force").status == 2
    assert not (tmp_path / name).exists()


def test_a_script_outlasts_rolled_hit_points(barsoom):
    told = records(barsoom, "panthan", "panthan", "-n", 6, "--moves", "thrust 6/feint, " * 3)
    assert all(record["fighters"][1]["hp"] > 12 for record in told)
