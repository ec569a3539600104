"""The commands that only show: list, rules and --version."""

import json
from argparse import Namespace
from typing import Any

from solo.chronicle.shelf import Shelf, saves_folder
from solo.narration.facts import FACTS, TOLD, Meaning
from solo.narration.situations import SITUATIONS
from solo.packs.library import Library
from solo.play import manual
from solo.play.launch import open_library
from solo.terminal.plain import PlainTerminal
from solo.typed import printable

Row = dict[str, Any]


def _rows(library: Library, kind: str) -> list[Row]:
    match kind:
        case "fighters":
            return [
                {
                    "id": key,
                    "hd": one.hd,
                    "weapon": one.weapon,
                    "policy": one.policy,
                    "about": one.about,
                }
                for key, one in library.fighters.items()
            ]
        case "scenarios":
            return [
                {"id": key, "kind": one.kind, "title": one.title, "aim": one.aim.say}
                for key, one in library.scenarios.items()
            ]
        case "campaigns":
            return [
                {"id": key, "title": one.title, "about": one.about}
                for key, one in library.campaigns.items()
            ]
        case "policies":
            return [{"id": key, "about": one.about} for key, one in library.temperaments.items()]
        case "places":
            return [
                {
                    "id": key,
                    "name": one.name,
                    "hazards": ", ".join(each.name for each in one.hazards),
                }
                for key, one in library.places.items()
            ]
        case "weapons":
            return [
                {"id": key, "type": one.type, "name": one.name}
                for key, one in library.weapons.items()
            ]
        case "powers":
            return [
                {"id": key, "effect": one.effect, "name": one.name}
                for key, one in library.powers.items()
            ]
        case "situations":
            return [{"id": key, "about": one.about} for key, one in SITUATIONS.items()]
    facts = {key: one for key, one in FACTS.items() if not key.startswith(("b.", "c."))}
    facts[TOLD + "MOTIF"] = Meaning("a line with that motif has been told of this fight")
    return [
        {"id": key, "about": one.about + (f" ({one.values})" if len(one.values) > 1 else "")}
        for key, one in facts.items()
    ]


def list_kind(options: Namespace) -> None:
    if options.kind == "saves":
        saves = Shelf(saves_folder(options.saves)).listing()
        rows: list[Row] = [
            {"id": each.name, "playable": each.playable, "about": each.summary} for each in saves
        ]
    else:
        rows = _rows(open_library(options.pack), options.kind)
    if options.json:
        print(json.dumps(rows))
        return
    cells = [
        [
            f"{value} HD" if key == "hd" else str(value)
            for key, value in row.items()
            if key != "playable"
        ]
        for row in rows
    ]
    print(
        *(printable(line.text) for line in manual.columns(cells))
        if rows
        else [f"There are no {options.kind}."],
        sep="\n",
    )


def rules(options: Namespace) -> None:
    PlainTerminal().show(manual.rules(" ".join(options.topic)))


def version(_: Namespace) -> None:
    from importlib.metadata import version as installed

    print("barsoom", installed("barsoom-solo"))
