"""Plain data to frozen objects, through pydantic, with each error put on its line."""

import dataclasses
import typing
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from solo.errors import suggest
from solo.packs.document import QUOTE_IT, Document, Trail


@cache
def adapter(shape: type) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def validated(document: Document, trail: Trail, data: Any, shape: type) -> Any:
    """The object, or None with the document's problems added to."""
    try:
        return adapter(shape).validate_python(data)
    except ValidationError as failure:
        for error in failure.errors():
            where = (*trail, *error["loc"])
            document.problems.append(document.problem(where, *_explain(error, where, shape)))
        return None


def _explain(error: Any, where: Trail, shape: type) -> tuple[str, str]:
    key = next((part for part in reversed(where) if isinstance(part, str)), "the file")
    kind, given = error["type"], error["input"]
    if kind == "unexpected_keyword_argument":
        if " " in key:
            return "This text has a colon, so YAML read it as a key.", QUOTE_IT
        return f"Unknown key '{key}'.", suggest(key, _keys_at(shape, error["loc"][:-1]))
    if kind == "missing":
        return f"'{key}' is missing.", "Add it."
    if given is None:
        return f"'{key}' is empty.", "Give it a value, or remove it."
    if key == "format" and kind == "less_than_equal":
        return f"This pack has format {given}, which is for a newer Barsoom.", "Upgrade."
    if kind == "bool_parsing":
        return f"'{key}' cannot be {str(given)[:40]!r}.", "Write true or false."
    if kind == "string_type":
        return f"'{key}' should be text, but YAML read a {type(given).__name__}.", QUOTE_IT
    if kind == "dataclass_type":
        return f"'{key}' should be a set of keys and values.", "Write them indented beneath it."
    if kind == "tuple_type":
        return f"'{key}' should be a list.", "Start each item with a dash."
    wanted = error["msg"].replace("Input should", "It should").replace(" after validation", "")
    return f"'{key}' cannot be {str(given)[:40]!r}.", f"{wanted}."


def _keys_at(shape: Any, trail: Trail) -> list[str]:
    for part in trail:
        if dataclasses.is_dataclass(shape) and part in (hints := typing.get_type_hints(shape)):
            shape = _innermost(hints[str(part)])
    return (
        [each.name for each in dataclasses.fields(shape)] if dataclasses.is_dataclass(shape) else []
    )


def _innermost(hint: Any) -> Any:
    inner = typing.get_args(hint)
    return _innermost(inner[0]) if inner else hint
