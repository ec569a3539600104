"""Building blocks for the classes that content files fill in.

pydantic validates these classes, but is imported only when a file has to be read.
"""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar

from solo.records import Record
from solo.typed import MAX_NAME


class Shape(Record):
    """A record that refuses keys it does not know."""

    __pydantic_config__: ClassVar[dict[str, Any]] = {"extra": "forbid"}


class _Limits:
    """Stands for annotated_types' class of the same name, which is slow to import."""

    __is_annotated_types_grouped_metadata__ = True

    def __init__(self, *limits: int | None, **named: float) -> None:
        self.limits, self.named = limits, named

    def __iter__(self) -> Iterator[object]:
        import annotated_types

        yield from getattr(annotated_types, type(self).__name__)(*self.limits, **self.named)


class Interval(_Limits):
    """`Interval(ge=0, le=100)` bounds a number."""


class Len(_Limits):
    """`Len(1, 80)` bounds a length."""


class Before:
    """Tidies a value before it is validated."""

    def tidy(self, value: object) -> object:
        raise NotImplementedError

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        from pydantic_core import core_schema

        return core_schema.no_info_before_validator_function(self.tidy, handler(source))


class AnyCase(Before):
    def tidy(self, value: object) -> object:
        return value.strip().lower() if isinstance(value, str) else value


class OneOrMore(Before):
    """A list of one may be written without its dash."""

    def tidy(self, value: object) -> object:
        return value if isinstance(value, list) else [value]

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> Any:
        many = handler(schema)
        return {"anyOf": [many, many["items"]]}


class BareText(Before):
    """A mapping with one needed key may be written as that key's text alone."""

    def __init__(self, key: str) -> None:
        self.key = key

    def tidy(self, value: object) -> object:
        return {self.key: value} if isinstance(value, str) else value

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> Any:
        return {"anyOf": [{"type": "string"}, handler(schema)]}


Id = Annotated[str, Len(1, MAX_NAME), AnyCase()]
Ids = Annotated[tuple[Id, ...], OneOrMore()]
Name = Annotated[str, Len(1, MAX_NAME)]
Texts = Annotated[tuple[str, ...], OneOrMore()]
Percent = Annotated[int, Interval(ge=0, le=100)]
