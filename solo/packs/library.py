"""All the content in play: the built-in pack, and any others laid over it."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TypeVar

from solo.ai.field.tactics import Tactics
from solo.ai.policy import Policy
from solo.ai.temperament import Temperament
from solo.errors import ContentError, UsageError, suggest
from solo.packs.document import Document, read_document
from solo.packs.grammars import APART, Rules, add_grammar, stands_alone
from solo.packs.home import BUILT_IN
from solo.packs.problems import Problem
from solo.packs.scenes import Campaign, Scene
from solo.packs.specs import FighterSpec, Manifest, Place, PowerSpec, Scenario, WeaponSpec

T = TypeVar("T")
SUFFIXES = (".yaml", ".yml", ".json")
KINDS: dict[str, type] = {
    "weapons": WeaponSpec,
    "powers": PowerSpec,
    "tactics": Tactics,
    "temperaments": Temperament,
    "fighters": FighterSpec,
    "places": Place,
    "scenarios": Scenario,
    "campaigns": Campaign,
    "scenes": Scene,
}


@dataclass
class Library:
    packs: dict[str, str] = field(default_factory=dict)  # id and folder, for all but the built-in
    grammar: Rules = field(default_factory=dict)
    weapons: dict[str, WeaponSpec] = field(default_factory=dict)
    powers: dict[str, PowerSpec] = field(default_factory=dict)
    tactics: dict[str, Tactics] = field(default_factory=dict)
    temperaments: dict[str, Temperament] = field(default_factory=dict)
    fighters: dict[str, FighterSpec] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)
    scenarios: dict[str, Scenario] = field(default_factory=dict)
    campaigns: dict[str, Campaign] = field(default_factory=dict)
    scenes: dict[str, Scene] = field(default_factory=dict)

    @cached_property
    def policies(self) -> Mapping[str, Policy]:
        from solo.ai.roster import build_policies  # not needed until somebody fights

        return build_policies(self.temperaments, self.tactics)


@dataclass
class Reading:
    """A library as it was read, with where each entry came from and what was wrong."""

    library: Library = field(default_factory=Library)
    sources: dict[tuple[str, str], Document] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)


@lru_cache(maxsize=1000)
def as_id(typed: str) -> str:
    return re.sub(r"[\s-]+", "_", typed.strip().lower())


def find_id(entries: Mapping[str, T], typed: str, kind: str) -> str:
    """The id that was meant, in any letter case and with spaces or hyphens for underscores."""
    if (wanted := typed.strip().lower()) in entries:
        return wanted
    for key in entries:
        if as_id(key) == as_id(wanted):
            return key
    raise UsageError(f"There is no {kind} '{typed[:80]}'. {suggest(typed, entries)}")


def content_files(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            if name.lower().endswith(SUFFIXES) and not name.startswith("."):
                yield Path(parent, name)


def read_packs(extra: Sequence[Path] = ()) -> Reading:
    reading = Reading()
    read_pack(BUILT_IN, reading)
    for path in extra:
        if path.is_file():
            _read_file(path, "grammars", reading, set())
            pack_id = path.stem.lower()
        elif path.is_dir():
            pack_id = read_pack(path, reading)
        else:
            raise ContentError(f"There is no pack at {path}. Name a folder or a grammar file.")
        reading.library.packs[pack_id] = str(path.resolve())
    return reading


def read_pack(folder: Path, reading: Reading) -> str:
    """Lay one folder over what has been read, and return its id."""
    from solo.packs.validation import validated

    pack_id, root = folder.resolve().name.lower(), folder.resolve()
    seen: set[tuple[str, str]] = set()
    links = [path for path in folder.iterdir() if path.is_symlink() and path.is_dir()]
    files = list(content_files(folder))
    if not files:
        cause = "This folder has no YAML or JSON files."
        reading.problems.append(Problem(str(folder), 1, cause, "`barsoom new-pack` starts one."))
    for path in (*folder.glob("*/*.y*ml.txt"), *folder.glob("*/*.json.txt")):
        cause = "This file ends in .txt, so it would go unread."
        reading.problems.append(Problem(str(path), 1, cause, "Rename it."))
    for path in links + files:
        kind = Path(path.relative_to(folder).parts[0]).stem.lower()
        if path in links or not Path(os.path.realpath(path)).is_relative_to(root):
            cause = "This is a link, and a pack may read nothing outside its folder."
            reading.problems.append(Problem(str(path), 1, cause, "Copy the real file in."))
        elif kind == "pack":
            document = read_document(path, fold_keys=True)
            manifest = (
                None if document.problems else validated(document, (), document.data, Manifest)
            )
            pack_id = manifest.id if manifest else pack_id
            reading.problems += document.problems
        elif kind == "grammars" or kind in KINDS:
            _read_file(path, kind, reading, seen)
        elif kind != "schemas":
            cause = f"'{kind}' is not a kind of content, so this file would go unread."
            reading.problems.append(
                Problem(str(path), 1, cause, suggest(kind, ["grammars", *KINDS]))
            )
    return pack_id


def _read_file(path: Path, kind: str, reading: Reading, seen: set[tuple[str, str]]) -> None:
    from solo.packs.validation import validated

    document = read_document(path, fold_keys=kind != "grammars")
    if kind == "grammars":
        add_grammar(document, reading.library.grammar, APART * stands_alone(document))
    elif isinstance(document.data, dict):
        for key, data in document.data.items():
            if key.startswith("$"):  # a home for anchors, or an editor's $schema
                continue
            if (kind, key) in seen:
                cause = f"'{key}' is also defined in {reading.sources[kind, key].file}."
                document.problems.append(document.problem((key,), cause, "Rename one."))
            seen.add((kind, key))
            reading.sources[kind, key] = document
            if entry := validated(document, (key,), data, KINDS[kind]):
                getattr(reading.library, kind)[key] = entry
    elif document.data is not None:
        document.problems.append(
            document.problem((), f"A file of {kind} maps ids to entries.", "Start with `some_id:`.")
        )
    reading.problems += document.problems
