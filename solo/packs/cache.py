"""The built-in content, read once and kept in the user's cache folder, so that play starts fast."""

import contextlib
import os
import pickle
import sys
from collections import UserDict
from dataclasses import replace
from functools import cache
from hashlib import blake2b
from typing import Any

from solo.packs.home import BUILT_IN, PACKAGE
from solo.packs.library import Library, content_files, read_packs
from solo.packs.problems import refuse


class _PackedRules(UserDict[str, Any]):
    """A fight needs few of the symbols, so each is unpacked when it is first asked for."""

    def __getitem__(self, symbol: str) -> Any:
        if isinstance(lines := self.data[symbol], bytes):
            lines = self.data[symbol] = pickle.loads(lines)
        return lines


def _packed(library: Library) -> bytes:
    grammar = _PackedRules({key: pickle.dumps(lines) for key, lines in library.grammar.items()})
    return pickle.dumps(replace(library, grammar=grammar))


def _stamp() -> bytes:
    """Changes whenever the content, or the code that gives it its shape, does."""
    code = (path for part in ("packs", "ai", "rules") for path in (PACKAGE / part).rglob("*.py"))
    stats = ((path, path.stat()) for path in (*content_files(BUILT_IN), *sorted(code)))
    text = sys.version + "".join(f"{path}{stat.st_mtime_ns}{stat.st_size}" for path, stat in stats)
    return blake2b(text.encode(errors="replace"), digest_size=16).digest()


@cache
def built_in_library() -> Library:
    from platformdirs import user_cache_path

    file, stamp = user_cache_path("barsoom") / "content.pickle", _stamp()
    with contextlib.suppress(Exception), file.open("rb") as kept:  # a bad cache is only a miss
        if kept.read(len(stamp)) == stamp:
            library: Library = pickle.load(kept)
            return library
    reading = read_packs()
    refuse(reading.problems)
    with contextlib.suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        draft = file.with_suffix(f".{os.getpid()}")
        draft.write_bytes(stamp + _packed(reading.library))
        draft.replace(file)
    return reading.library
