"""The built-in content, read once and kept in the user's cache folder, so that play starts fast."""

import contextlib
import os
import pickle
import sys
from collections import UserDict
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from hashlib import blake2b
from typing import Any

from solo.packs.home import BUILT_IN, PACKAGE
from solo.packs.library import Library, content_files, read_packs
from solo.packs.problems import refuse


class _Packed(UserDict[str, Any]):
    """A fight needs few of the symbols and none of the scenes, so each is unpacked on demand."""

    def __getitem__(self, key: str) -> Any:
        if isinstance(entry := self.data[key], bytes):
            entry = self.data[key] = pickle.loads(entry)
        return entry


def _packed(library: Library) -> bytes:
    def pack(entries: Mapping[str, Any]) -> Any:
        return _Packed({key: pickle.dumps(entry) for key, entry in entries.items()})

    return pickle.dumps(
        replace(library, grammar=pack(library.grammar), scenes=pack(library.scenes))
    )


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
