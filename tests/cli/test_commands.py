import json
import os
import subprocess
import sys

import pytest

from solo.cli.arguments import KINDS

COMMAND = [sys.executable, "-m", "solo"]


def piped(*arguments, typed=b"", **environment):
    return subprocess.run(
        [*COMMAND, *arguments],
        input=typed,
        capture_output=True,
        env=os.environ | environment,
        check=False,
    )


def test_the_first_chapter_through_a_pipe_gives_the_same_bytes_each_time():
    first, second = (
        piped(
            "play", "--seed", "1", ("--rules"), "classic", typed=b"1\r\n" * 60, PYTHONHASHSEED=salt
        )
        for salt in "12"
    )
    assert first.returncode == 0 and first.stdout == second.stdout
    assert b"Chapter 2" in first.stdout and b"\x1b" not in first.stdout


def test_an_ascii_locale_keeps_names_and_loses_only_signs():
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for command in ("tell", "duel"), ("duel", "--auto"):
        ran = piped(*command, "panthan:name=Łucja 火", "thark", "--seed", "1", **ascii_only)
        assert ran.returncode == 0 and "Łucja 火".encode() in ran.stdout


def test_output_into_head_ends_quietly():
    with subprocess.Popen(
        [*COMMAND, "tell", "-n", "9000"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as told:
        told.stdout.readline()
        told.stdout.close()
        assert told.wait() == 0 and b"Error" not in told.stderr.read()


def test_nothing_needs_a_unix_only_module():
    blocked = (
        "import sys; sys.modules.update(dict.fromkeys(['fcntl', 'termios', 'pwd', 'resource', "
        "'curses', 'readline']))"
    )
    code = f"{blocked}; from solo.cli.main import main; sys.exit(main(['duel', '--auto']))"
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, check=False).returncode
        == 0
    )


@pytest.mark.parametrize(
    "command", [(), ("play",), ("duel",), ("skirmish",), ("war",), ("play", "freeplay")]
)
def test_end_of_input_is_a_clean_exit(barsoom, command):
    assert barsoom(*command, typed=["", "zzz"]).status == 0


def test_the_title_menu_asks_for_the_rules_once_and_offers_to_continue(barsoom):
    assert "Which rules?" in barsoom("--seed", 1, typed=["skirmish", "heroic"]).out
    again = barsoom("--seed", 1, typed=["skirmish"]).out
    assert "Which rules?" not in again and "[1]* Continue: a skirmish" in again


@pytest.mark.parametrize("kind", ["duel", "skirmish", "war"])
def test_auto_needs_no_input_and_leaves_no_save(barsoom, saves, kind):
    status, out, _ = barsoom(kind, "--auto", "--seed", "word", "--rules", "heroic")
    assert status == 0 and out.endswith("Seed word\n") and not list(saves.glob("*.barsoom"))


def test_odds_are_exact_for_a_classic_duel(barsoom):
    odds = json.loads(barsoom("odds", "panthan:hp=20", "panthan:hp=12", "--json").out)
    assert odds["exact"] and odds["a"] == pytest.approx(0.794372, abs=1e-6)
    assert (
        "An estimate from 50 fights"
        in barsoom("odds", "panthan", "thark", "--rules", "heroic", "-n", 50).out
    )


def test_simulate_takes_sides_and_house_rules(barsoom):
    sides = "--side", "panthan:hp=20,hd=4", "--side", *["panthan:hp=4,hd=1"] * 3
    plain, sweeping = (
        json.loads(
            barsoom("simulate", "skirmish", *sides, "-n", 200, "--seed", 1, "--json", *more).out
        )
        for more in ((), ("--house", "sweep=on"))
    )
    assert plain["a"] == pytest.approx(0.32, abs=0.1) and sweeping["a"] > 0.8


@pytest.mark.parametrize("kind", sorted(set(KINDS) - {"saves"}))
def test_list(barsoom, kind):
    rows, text = json.loads(barsoom("list", kind, "--json").out), barsoom("list", kind).out
    assert rows and all(row["id"] in text for row in rows)


def test_expand_gives_a_line_for_each(barsoom, tmp_path):
    (tmp_path / "g.json").write_text('{"origin": "#[x:axe]line#", "line": ["#x.a.capitalize#."]}')
    assert barsoom("expand", tmp_path / "g.json", "-n", 2).out == "An axe.\nAn axe.\n"


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("dule", 2, "Did you mean 'duel'?"),
        ("duel pantan", 2, "Did you mean 'panthan'?"),
        ("duel panthan:hp=1000", 2, "1 to 999"),
        ("duel panthan:colour=red", 2, "known key"),
        ("duel panthan:shield=true,offhand=dagger", 2, "not both"),
        ("duel guard guard guard guard", 2, "one or two"),
        ("duel --house tels=on", 2, "Did you mean 'tells'?"),
        ("skirmish --side panthan", 2, "--side twice"),
        ("skirmish --side panthan --side" + " guard" * 200, 2, "at most 200"),
        ("tell -n 0", 2, "whole number"),
        ("odds panthan", 2, "both fighters"),
        ("play nowhere", 2, "no campaign"),
        ("play --pack nowhere", 1, "no pack"),
        ("expand nowhere.yaml", 1, "Cannot be read"),
        ("export nobody", 1, "no save"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_mistakes_get_a_message_and_a_status(barsoom, arguments, status, message):
    ran = barsoom(*arguments.split())
    assert (ran.status, ran.out) == (status, "") and message in ran.err
