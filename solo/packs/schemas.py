"""JSON Schemas for editors, made from the same classes that validate the files."""

import json
from pathlib import Path
from typing import Any

from solo.packs.library import KINDS
from solo.packs.specs import Manifest
from solo.packs.validation import adapter

_DIALECT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
_WORD = {"type": ["string", "number", "boolean"]}
_RULES = {"$ref": "#/$defs/rules"}
_GRAMMAR = {
    "type": "object",
    "properties": {"$when": {"type": "string"}, "$replace": {"type": ["string", "array"]}},
    "additionalProperties": _RULES,
    "$defs": {
        "rules": {
            "anyOf": [
                {"$ref": "#/$defs/rule"},
                {"type": "array", "items": {"$ref": "#/$defs/rule"}},
            ]
        },
        "rule": {
            "anyOf": [
                _WORD,
                {
                    "type": "object",
                    "properties": {
                        "when": {"type": "string"},
                        "motif": {"type": "string"},
                        "say": _RULES,
                    },
                    "required": ["say"],
                    "additionalProperties": False,
                },
            ]
        },
    },
}


def schemas() -> dict[str, dict[str, Any]]:
    found = {"pack": adapter(Manifest).json_schema(), "grammars": _GRAMMAR}
    for kind, shape in KINDS.items():
        entry = adapter(shape).json_schema()
        shared = entry.pop("$defs", {})
        found[kind] = {
            "type": "object",
            "patternProperties": {"^\\$": {}},
            "additionalProperties": entry,
            "$defs": shared,
        }
    return {
        kind: _DIALECT | {"title": f"Barsoom {kind}"} | schema for kind, schema in found.items()
    }


def write_schemas(folder: Path) -> int:
    folder.mkdir(parents=True, exist_ok=True)
    for kind, schema in (found := schemas()).items():
        (folder / f"{kind}.json").write_text(json.dumps(schema, indent=1) + "\n", encoding="utf-8")
    return len(found)
