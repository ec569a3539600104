"""Text as a person typed it, made safe to show and checked against its limits."""

import re
import unicodedata

from solo.errors import UsageError, suggest

MAX_NAME = 80
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_BIDI_CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def printable(text: str) -> str:
    """Text without the control characters that could command a terminal."""
    return "".join(
        " " if char in "\t\n\r" else char
        for char in text
        if char in "\t\n\r"
        or not (unicodedata.category(char) in ("Cc", "Cs") or char in _BIDI_CONTROLS)
    )


def checked_name(typed: str) -> str:
    name = printable(typed).strip()
    if not name:
        raise UsageError("A name cannot be empty.")
    if len(name) > MAX_NAME:
        raise UsageError(
            f"A name can have at most {MAX_NAME} characters; this one has {len(name)}."
        )
    return name


def whole_number(typed: str, what: str, least: int, most: int) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,18}", typed.strip()) or not least <= int(typed) <= most:
        raise UsageError(
            f"{what} must be a whole number from {least:,} to {most:,}, not '{typed[:40]}'."
        )
    return int(typed)


def one_of(typed: str, what: str, known: tuple[str, ...]) -> str:
    if typed.lower() not in known:
        raise UsageError(f"{what} cannot be '{typed[:40]}'. {suggest(typed, known)}")
    return typed.lower()


def truth(typed: str, what: str) -> bool:
    return _TRUTH[one_of(typed, what, tuple(_TRUTH))]
