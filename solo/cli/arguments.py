"""Every command and option. Each command names the function that runs it, loaded only then."""

import argparse
import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from solo.errors import UsageError, suggest
from solo.rules.house import RULE_SETS, House
from solo.terminal.streams import argument
from solo.typed import truth, whole_number

KINDS = (
    "fighters",
    "scenarios",
    "campaigns",
    "policies",
    "saves",
    "places",
    "weapons",
    "powers",
    "situations",
    "facts",
)
_FIGHTER = 'Write a fighter as an id, with any changes after a colon: "thark:name=Zad Kor,hp=20".'
_FIGHT = "duel [A [B [B2]]], skirmish [SCENARIO] or war [SCENARIO]"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{self.prog}: {message}. Try '{self.prog} --help'.")


def _count(what: str, most: int = 100_000_000) -> Callable[[str], int]:
    return lambda text: whole_number(text, what, 1, most)


def _word(text: str) -> str:
    return text.lower().replace("-", "_")


def _usual_name(text: str) -> str:
    return {"md": "markdown", "txt": "text", "temperaments": "policies"}.get(
        text.lower(), text.lower()
    )


def _seed(text: str) -> str:
    seed = argument(text).strip()
    if not 0 < len(seed) <= 200 or not seed.isprintable():
        raise UsageError("A seed is a number or a word, of at most 200 characters.")
    return str(int(seed)) if re.fullmatch(r"[-+]?[0-9]+", seed) else seed


def _switch(text: str) -> tuple[str, bool]:
    name, equals, value = text.partition("=")
    if _word(name) not in House._fields:
        raise UsageError(f"There is no house rule '{name[:40]}'. {suggest(name, House._fields)}")
    return _word(name), truth(value if equals else "on", name)


def _common(add: Callable[..., Any]) -> None:
    add("--seed", type=_seed, metavar="S", help="any integer or word")
    add("--pack", type=Path, action="append", default=[], metavar="PATH", help="add a content pack")
    add("--saves", metavar="DIR", help="the folder of saves")
    add("--plain", action="store_true", help="no colour, bars or redrawing")


def _rules(add: Callable[..., Any]) -> None:
    add("--rules", type=str.lower, choices=RULE_SETS, help="default classic")
    add(
        "--house",
        type=_switch,
        action="append",
        default=[],
        metavar="RULE=on|off",
        help=", ".join(House._fields),
    )


def _playing(add: Callable[..., Any]) -> None:
    add("--save", type=argument, metavar="NAME", help="resume this save, or start it")
    add("--auto", action="store_true", help="policies play your side too")
    add("--ironman", action="store_true", help="no undo")
    add(
        "--roll",
        type=str.lower,
        choices=("auto", "manual"),
        default="auto",
        help="manual: type in real dice",
    )
    add("--step", action="store_true", help="stop before every turn")
    add("--set", action="append", default=[], metavar="NAME=VALUE", help="a setting, for this run")


def _staging(add: Callable[..., Any]) -> None:
    add("--place", type=argument, help="see 'barsoom list places'")
    add(
        "--terms",
        type=_word,
        choices=("released", "exchange", "ransom", "no_quarter"),
        default="released",
    )
    add("--no-flight", action="store_true", help="the scene bars flight")


def _sides(add: Callable[..., Any]) -> None:
    add(
        "--side",
        type=argument,
        nargs="+",
        action="append",
        default=[],
        metavar="F",
        help="the fighters of one side",
    )
    add(
        "--difficulty",
        type=str.lower,
        choices=("easy", "fair", "hard"),
        default="fair",
        help="for a generated fight",
    )


def _writing(add: Callable[..., Any]) -> None:
    add(
        "--format",
        type=_usual_name,
        choices=("text", "markdown", "html", "jsonl", "docx"),
        help="default: guessed from FILE, or text",
    )
    add("-o", "--output", type=Path, metavar="FILE")
    add("--force", action="store_true", help="overwrite FILE")
    add("--dice", action="store_true", help="show the rolls")


def _json(add: Callable[..., Any]) -> None:
    add("--json", action="store_true", help="for programs")


def _telling(add: Callable[..., Any]) -> None:
    choice = partial(add, type=_word)
    add("fight", type=argument, nargs="*", metavar="FIGHT", help=_FIGHT)
    add("-n", type=_count("-n"), help="how many fights (default 1, or 20 for each of --best)")
    add("--pov", type=argument, default="a", help="a, b, onlooker, or a fighter's name")
    choice("--person", choices=("first", "second", "third"), default="third")
    choice("--tense", choices=("past", "present"), default="past")
    choice("--length", choices=("brief", "scene", "full"), default="scene")
    choice("--style", choices=("pulp", "spare"), default="pulp")
    choice("--gore", choices=("low", "high"), default="low")
    add("--winner", type=argument, help="a, b, draw, or a duellist's name")
    choice("--ending", help="slain, spared, fled, surrendered or both_fell")
    choice(
        "--want",
        action="append",
        default=[],
        help="comeback, upset, close, flawless, seesaw, rally, quick or long",
    )
    add("--moves", help='a file, or pairs such as "thrust/parry, flurry:4/slash:2"')
    add(
        "--retell",
        type=_count("--retell", 10_000),
        metavar="K",
        help="tell each fight K times, in other words",
    )
    add(
        "--best",
        type=_count("--best", 10_000),
        metavar="K",
        help="only the most dramatic K of the N",
    )
    add(
        "--revisions",
        type=lambda text: whole_number(text, "--revisions", 0, 10_000),
        metavar="K",
        help="most tries at mending a story's repeats (default 160, or 0 for over 100 stories)",
    )


def _build() -> tuple[_Parser, dict[str, _Parser]]:
    top = _Parser(
        prog="barsoom",
        description=(
            "Duels, skirmishes and wars on Burroughs' Mars. With no command, the title menu."
        ),
    )
    top.add_argument("--version", action="store_true", help="print the version")
    commands = top.add_subparsers(metavar="COMMAND")

    def command(
        name: str, run: str, about: str, *groups: Callable[[Callable[..., Any]], None]
    ) -> Callable[..., Any]:
        parser = commands.add_parser(
            name, help=about, description=about, epilog=_FIGHTER * (_staging in groups)
        )
        parser.set_defaults(run=run, command=name)
        for group in *groups, _common:
            group(parser.add_argument)
        return parser.add_argument

    command("menu", "playing.menu", "the title menu", _rules, _playing)
    add = command("play", "playing.campaign", "play a campaign, or resume a save", _rules, _playing)
    add(
        "campaign",
        type=argument,
        nargs="?",
        help="main (the default), panthan, freeplay, or a pack's",
    )
    add = command(
        "duel",
        "playing.fight",
        "fight a duel; you are the first fighter",
        _rules,
        _playing,
        _staging,
    )
    add("names", type=argument, nargs="*", metavar="FIGHTER")
    add("--players", type=_count("--players", 2), default=1, help="2 for two at one keyboard")
    for name, about in ("skirmish", "fight a skirmish"), ("war", "fight a mass battle"):
        add = command(name, "playing.fight", about, _rules, _playing, _staging, _sides)
        add("names", type=argument, nargs="*", metavar="SCENARIO")
    add = command("odds", "counting.odds", "the odds of a duel", _rules, _staging, _json)
    add("names", type=argument, nargs="+", metavar="FIGHTER")
    add("-n", type=_count("-n"), help="fights behind an estimate (default up to 1000)")
    add = command(
        "simulate",
        "counting.simulate",
        "many fights, without prose",
        _rules,
        _staging,
        _sides,
        _json,
    )
    add("fight", type=argument, nargs="+", metavar="FIGHT", help=f"{_FIGHT}; or campaign [ID]")
    add("-n", type=_count("-n"), help="default 1000 fights, or 100 campaigns")
    add("--policy", help="for the first side")
    add("--jobs", type=_count("--jobs", 256), help="processes to use; default, every core")
    command(
        "tell",
        "writing.tell",
        "finished stories, for writers",
        _telling,
        _rules,
        _staging,
        _sides,
        _writing,
    )
    command("export", "writing.export", "a saved game as a book", _writing)(
        "name", type=argument, metavar="SAVE"
    )
    add = command("check", "authoring.check", "check a pack, a grammar, or the built-in content")
    add("path", type=Path, nargs="?")
    add("--coverage", action="store_true", help="list the lines never used, and those used most")
    add("-n", type=_count("-n"), default=600, help="fights or expansions behind --coverage")
    add = command("expand", "authoring.expand", "expand any Tracery grammar")
    add("file", type=Path)
    add("symbol", type=argument, nargs="?", default="origin")
    add("-n", type=_count("-n"), default=1)
    command("new-pack", "authoring.new_pack", "write a small working pack")(
        "folder", type=Path, metavar="DIR"
    )
    command("list", "listing.list_kind", "list content or saves", _json)(
        "kind", type=_usual_name, choices=KINDS, metavar="KIND", help=", ".join(KINDS)
    )
    command("rules", "listing.rules", "the rules, by topic")("topic", nargs="*")
    return top, commands.choices


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    top, commands = _build()
    first = arguments[0] if arguments else "--"
    if first in ("-h", "--help", "help"):
        top.parse_args(["--help"])
    if first == "--version":
        return argparse.Namespace(run="listing.version")
    if first.startswith("-"):
        return commands["menu"].parse_args(arguments)
    if first not in commands:
        raise UsageError(f"There is no command '{first[:40]}'. {suggest(first, commands)}")
    parser = commands[first]
    # Fighters may come before, after or between the options.
    return parser.parse_intermixed_args(arguments[1:])
