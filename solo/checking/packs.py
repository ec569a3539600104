"""Checks whole packs, and opens a library only if they pass."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from solo.checking.campaigns import CampaignChecker
from solo.checking.entries import Fault, fighter_faults, scenario_faults, temperament_faults
from solo.checking.grammar import check_rules, check_situations, misspelt_situations, reached_from
from solo.narration.situations import SITUATIONS
from solo.packs.document import read_document
from solo.packs.grammars import Rules, add_grammar
from solo.packs.home import BUILT_IN
from solo.packs.library import KINDS, Library, Reading, read_packs
from solo.packs.problems import Problem, refuse


def _is_built_in(file: str) -> bool:
    return Path(file).is_relative_to(BUILT_IN)


def problems_in(reading: Reading, built_in_too: bool) -> Iterator[Problem]:
    grammar = reading.library.grammar
    files = {line.file for lines in grammar.values() for line in lines}
    theirs = None if built_in_too else {file for file in files if not _is_built_in(file)}
    yield from reading.problems
    yield from check_rules(grammar, narrated=True, only=theirs)
    yield from misspelt_situations(grammar, theirs, repr(reading.library.scenes))
    yield from check_situations(grammar, str(BUILT_IN / "grammars"))
    # A pack may cut built-in scenes off from their campaign, and that is no fault.
    yield from (
        each for each in entry_problems(reading) if built_in_too or not _is_built_in(each.file)
    )


def entry_problems(reading: Reading) -> Iterator[Problem]:
    library = reading.library
    checker = CampaignChecker(library, {key for kind, key in reading.sources if kind == "scenes"})
    checks: dict[str, Callable[[str], Iterator[Fault]]] = {
        "fighters": partial(fighter_faults, library),
        "temperaments": partial(temperament_faults, library),
        "scenarios": partial(scenario_faults, library),
        "campaigns": checker.campaign_faults,
        "scenes": checker.scene_faults,
    }
    # An entry that could not be read has been reported once; each use of it need not be.
    unread = [f"'{key}'" for kind, key in reading.sources if key not in getattr(library, kind)]
    for (kind, key), document in reading.sources.items():
        if kind in checks and key in getattr(library, kind):
            for trail, cause, mend in checks[kind](key):
                if not any(name in cause for name in unread):
                    yield document.problem((key, *trail), cause, mend)


def checked_library(packs: Sequence[Path], built_in_too: bool = False) -> Library:
    reading = read_packs(packs)
    refuse(problems_in(reading, built_in_too))
    return reading.library


def checked_grammar(path: Path, start: str | None = None) -> Rules:
    """A grammar that stands alone: the whole of it, or as much as the symbol `start` needs."""
    document = read_document(path)
    rules: Rules = {}
    add_grammar(document, rules)
    needed = reached_from(rules, [start]) if start in rules and start else rules
    known: Rules = {symbol: [] for symbol in rules}
    refuse([*document.problems, *check_rules({**known, **needed}, narrated=False)])
    return rules


def pack_around(path: Path) -> Path:
    """A pack's parts refer to one another, so a part of one is checked by checking the whole."""
    whole = path.resolve()
    kinds = {*KINDS} | ({"grammars"} if path.is_dir() else set())
    homes = (each.parent for each in (whole, *whole.parents) if each.name in kinds)
    return next((home for home in homes if (home / "pack.yaml").is_file()), path)


def is_for_the_narrator(path: Path) -> bool:
    """Whether a lone grammar file adds to the game's prose, rather than standing by itself."""
    rules: Rules = {}
    add_grammar(read_document(path), rules)
    conditional = any(line.when for lines in rules.values() for line in lines)
    return "origin" not in rules and (conditional or bool(rules.keys() & SITUATIONS.keys()))
