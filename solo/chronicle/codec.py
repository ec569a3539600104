"""Game state and events to JSON-ready data and back. Fields are stored by name."""

import dataclasses
import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from solo.rules import events as common_events
from solo.rules.duel import events as duel_events
from solo.rules.events import Event
from solo.rules.melee import events as melee_events
from solo.shapes import Before

EVENTS: dict[str, type[Event]] = {
    re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower(): kind
    for module in (common_events, duel_events, melee_events)
    for name, kind in vars(module).items()
    if isinstance(kind, type) and issubclass(kind, Event) and kind is not Event
}
_EVENT_NAMES = {kind: name for name, kind in EVENTS.items()}


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    if dataclasses.is_dataclass(kind):
        return tuple(each.name for each in dataclasses.fields(kind))
    return getattr(kind, "_fields", ())


def to_plain(value: Any) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    kind: type = type(value)
    if names := _field_names(kind):
        fields = {name: to_plain(getattr(value, name)) for name in names}
        return {"event": _EVENT_NAMES[kind], **fields} if kind in _EVENT_NAMES else fields
    if isinstance(value, dict):
        return {key: to_plain(each) for key, each in value.items()}
    return [to_plain(each) for each in value]


@cache
def _adapter(shape: Any) -> Any:
    from pydantic import TypeAdapter

    return TypeAdapter(shape)


def from_plain(shape: Any, data: Any) -> Any:
    """Raises ValueError if the data does not have the shape."""
    return _adapter(shape).validate_python(data)


def events_from_plain(data: Iterable[Any]) -> list[Event]:
    try:
        return [from_plain(EVENTS[each["event"]], each) for each in data]
    except (KeyError, TypeError) as error:
        raise ValueError("not an event") from error


class AsEvents(Before):
    """Marks a saved field that holds events, each of which names its own class."""

    def tidy(self, value: object) -> object:
        return events_from_plain(value) if isinstance(value, list) else value
