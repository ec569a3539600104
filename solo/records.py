"""Frozen dataclasses that are quick to define.

`dataclass` compiles six methods for each class, and there are some seventy classes to define before
the first fight. Three of the six can be written once for all of them.
"""

from dataclasses import dataclass, field, fields
from typing import Any, dataclass_transform


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record:
    """Every subclass is a frozen dataclass."""

    def __init_subclass__(cls, kw_only: bool = False) -> None:
        own, cls.__doc__ = cls.__doc__, cls.__name__  # or `dataclass` spends long in making one up
        dataclass(frozen=True, eq=False, repr=False, kw_only=kw_only)(cls)
        cls.__doc__ = own

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and _values(self) == _values(other)

    def __hash__(self) -> int:
        return hash(tuple(_values(self).values()))

    def __repr__(self) -> str:
        shown = ", ".join(f"{name}={value!r}" for name, value in _values(self).items())
        return f"{type(self).__qualname__}({shown})"


def _values(record: Any) -> dict[str, object]:
    return {each.name: getattr(record, each.name) for each in fields(record)}
