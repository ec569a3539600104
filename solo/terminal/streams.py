"""Standard input and output that survive any locale."""

import codecs
import io
import locale
import sys

_PLAIN_SIGNS = {
    "→": "->",
    "·": "|",
    "×": "x",
    "±": "+/-",
    "⚖": "(ruling)",
    "−": "-",
    "–": "-",
    "—": "--",
    "│": "|",
    "█": "#",
    "░": ".",
    "◆": "*",
    "…": "...",
    "‘": "'",
    "’": "'",
    "“": '"',
    "”": '"',
}
# What a screen reader should say in place of a sign.
SPOKEN_SIGNS = (
    (" → ", ": "),
    (" · ", "; "),
    ("→", " to "),
    ("⚖", "(ruling)"),
    ("±", "plus or minus "),
    ("×", "x"),
)


def _transliterate(error: UnicodeError) -> tuple[str | bytes, int]:
    assert isinstance(error, UnicodeEncodeError)
    char = error.object[error.start]
    return _PLAIN_SIGNS.get(char) or char.encode("utf-8", "replace"), error.start + 1


def prepare_streams() -> None:
    """The game's signs fall back to ASCII. A name that the locale lacks goes out as UTF-8."""
    codecs.register_error("barsoom", _transliterate)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="barsoom")


def decoded(raw: bytes) -> str:
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode(
            locale.getpreferredencoding()
            if locale.getpreferredencoding().lower() not in ("utf-8", "ascii", "ansi_x3.4-1968")
            else "cp1252",
            "replace",
        )


def argument(text: str) -> str:
    """An argument as it was typed, even if the locale could not decode it."""
    return (
        decoded(text.encode("utf-8", "surrogateescape"))
        if any("\udc80" <= char <= "\udcff" for char in text)
        else text
    )
