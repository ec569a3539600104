"""Tracery's modifiers, with correct English and no crash on empty text."""

import re
from collections.abc import Callable

from solo.narration.english import capitalized, past, plural, with_article


def _on_first_word(change: Callable[[str], str]) -> Callable[[str], str]:
    def modifier(text: str) -> str:
        first, space, rest = text.partition(" ")
        return change(first) + space + rest

    return modifier


MODIFIERS: dict[str, Callable[..., str]] = {
    "a": with_article,
    "s": plural,
    "firstS": _on_first_word(plural),
    "ed": _on_first_word(past),
    "capitalize": capitalized,
    "capitalizeAll": lambda text: re.sub(r"(?<![\w'’])\w", lambda m: m[0].upper(), text),
    "uppercase": str.upper,
    "lowercase": str.lower,
    "replace": lambda text, old, new: text.replace(old, new),
    "inQuotes": lambda text: f'"{text}"',
    "comma": lambda text: text if text[-1:] in ",.?!" else text + ",",
}
ARGUMENTS = {"replace": 2}
