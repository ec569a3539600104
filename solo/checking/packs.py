"""Checks whole packs, and opens a library only if they pass."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from solo.checking.campaigns import CampaignChecker
from solo.checking.entries import Fault, fighter_faults, scenario_faults, temperament_faults
from solo.checking.grammar import check_rules, check_situations
from solo.narration.situations import SITUATIONS
from solo.packs.document import read_document
from solo.packs.grammars import Rules, add_grammar
from solo.packs.library import BUILT_IN, Library, Reading, read_packs
from solo.packs.problems import Problem, refuse


def problems_in(reading: Reading, built_in_too: bool) -> Iterator[Problem]:
    library = reading.library
    yield from reading.problems
    files = {line.file for lines in library.grammar.values() for line in lines}
    theirs = (
        None
        if built_in_too
        else {file for file in files if not Path(file).is_relative_to(BUILT_IN)}
    )
    yield from check_rules(library.grammar, narrated=True, only=theirs)
    yield from check_situations(library.grammar, str(BUILT_IN / "grammars"))
    checker = CampaignChecker(library, {key for kind, key in reading.sources if kind == "scenes"})
    checks: dict[str, Callable[[str], Iterator[Fault]]] = {
        "fighters": partial(fighter_faults, library),
        "temperaments": partial(temperament_faults, library),
        "scenarios": partial(scenario_faults, library),
        "campaigns": checker.campaign_faults,
        "scenes": checker.scene_faults,
    }
    for kind, faults in checks.items():
        for key in getattr(library, kind):
            document = reading.sources[kind, key]
            for trail, cause, mend in faults(key):
                # A pack may cut built-in scenes off from their campaign, and that is no fault.
                if (
                    built_in_too
                    or "cannot be reached" not in cause
                    or not Path(document.file).is_relative_to(BUILT_IN)
                ):
                    yield document.problem((key, *trail), cause, mend)


def checked_library(packs: Sequence[Path], built_in_too: bool = False) -> Library:
    reading = read_packs(packs)
    refuse(problems_in(reading, built_in_too))
    return reading.library


def checked_grammar(path: Path) -> Rules:
    """A grammar that stands alone, as `expand` runs it."""
    document, rules = read_document(path), Rules()
    add_grammar(document, rules)
    refuse([*document.problems, *check_rules(rules, narrated=False)])
    return rules


def is_for_the_narrator(path: Path) -> bool:
    """Whether a lone grammar file adds to the game's prose, rather than standing by itself."""
    rules = Rules()
    add_grammar(read_document(path), rules)
    conditional = any(line.when for lines in rules.values() for line in lines)
    return "origin" not in rules and (conditional or bool(rules.keys() & SITUATIONS.keys()))
