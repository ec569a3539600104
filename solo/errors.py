"""Mistakes that are reported as a message, never as a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class BarsoomError(Exception):
    """Something the user can mend. The message names the cause."""

    exit_status = 1


class ContentError(BarsoomError):
    """A pack or grammar cannot be used."""


class SaveError(BarsoomError):
    """A save cannot be read or written."""


class UsageError(BarsoomError):
    """A command, an option or a typed line asks for something that cannot be done."""

    exit_status = 2


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or else lists some."""
    choices = sorted(set(known))
    if near := get_close_matches(word[:80].lower(), choices, n=1):
        return f"Did you mean '{near[0]}'?"
    if not choices:
        return "There are none."
    return f"Choose from: {', '.join(choices[:12])}{', ...' if len(choices) > 12 else '.'}"
