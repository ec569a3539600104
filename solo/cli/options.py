"""Parsed options as the values that the game works with."""

import sys
import time
from argparse import Namespace
from typing import Any

from solo.errors import UsageError
from solo.rules.decisions import Terms
from solo.rules.house import RULE_SETS, House
from solo.staging.request import Request, fresh_seed
from solo.typed import one_of

_BAR = 30


def house_of(options: Namespace) -> House:
    return RULE_SETS[options.rules or "classic"].switched(dict(options.house))


def seed_of(options: Namespace) -> int | str:
    seed: str = options.seed or str(fresh_seed())
    return int(seed) if seed.removeprefix("-").isdecimal() and seed.isascii() else seed


def kind_and_names(words: list[str], default: str = "duel") -> tuple[str, list[str]]:
    """Two or more words with no kind of fight before them can only be duellists."""
    kinds = ("duel", "skirmish", "war", "campaign")
    if words and ((len(words) == 1 and ":" not in words[0]) or words[0].lower() in kinds):
        return words[0].lower(), words[1:]
    return default, words


def request_of(options: Namespace, kind: str, names: list[str], players: int = 0) -> Request:
    known: Any = one_of(kind, "The kind of fight", ("duel", "skirmish", "war"))
    sides = tuple(map(tuple, getattr(options, "side", ())))
    if sides and (known != "skirmish" or names):
        raise UsageError("--side is for a skirmish, in place of a scenario.")
    if known != "duel" and len(names) > 1:
        raise UsageError(f"Name one scenario for a {known}. Fighters of your own go after --side.")
    return Request(
        known,
        fighters=tuple(names) if known == "duel" else (),
        scenario=names[0] if names and known != "duel" else None,
        sides=sides,
        place=options.place,
        house=house_of(options),
        switches=tuple(options.house),
        terms=Terms(not options.no_flight, options.terms),
        difficulty=getattr(options, "difficulty", "fair"),
        players=players,
        policy=getattr(options, "policy", None),
    )


class Progress:
    """A bar on standard error if that is a terminal; otherwise a line now and then."""

    def __init__(self, total: int, plain: bool, quiet: bool = False) -> None:
        self.total, self.quiet = total, quiet
        self.redraws = sys.stderr.isatty() and not plain
        self._due = time.monotonic() + (0.1 if self.redraws else 2)
        self._drawn = False

    def __call__(self, done: int) -> None:
        if self.quiet or time.monotonic() < self._due:
            return
        self._due, self._drawn = time.monotonic() + (0.1 if self.redraws else 5), True
        filled, count = _BAR * done // self.total, f"{done:,} of {self.total:,}"
        bar = f"\r{'█' * filled}{'░' * (_BAR - filled)} {count}"
        print(bar if self.redraws else f"{count}\n", end="", file=sys.stderr, flush=True)

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *_: object) -> None:
        if self._drawn and self.redraws:
            print("\r" + " " * (_BAR + 26) + "\r", end="", file=sys.stderr, flush=True)
