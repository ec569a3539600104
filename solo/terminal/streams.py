"""Standard input and output that survive any locale."""

import codecs
import io
import locale
import os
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
    """As UTF-8 if it is that, and otherwise in the locale's own single-byte encoding."""
    try:
        return raw.decode()
    except UnicodeDecodeError:
        local = codecs.lookup(locale.getpreferredencoding()).name
        return raw.decode("cp1252" if local in ("utf-8", "ascii") else local, "replace")


def argument(text: str) -> str:
    """An argument as it was typed, even if the locale could not decode it."""
    undecoded = any("\udc80" <= char <= "\udcff" for char in text)
    return decoded(os.fsencode(text)) if undecoded else text
