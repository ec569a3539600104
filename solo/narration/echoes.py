"""The words of the last few lines, which the next should not repeat."""

import re
from collections import deque
from functools import lru_cache

_LINES_HEARD = 3
_WORD = re.compile(r"(?<![#._a-z])[a-z]{4,}")
_UNNOTICED = """
about after again against back been before being both come down each even from have into just like
make more much once only other over same some still such take than that their them then there they
this though through under until upon very were what when where which while will with without would
"""
_PLAIN_WORDS = frozenset(_UNNOTICED.split())


@lru_cache(maxsize=20_000)
def _words(text: str) -> frozenset[str]:
    words = set(_WORD.findall(text.lower())) - _PLAIN_WORDS
    return frozenset(word.removesuffix("s") for word in words)


class Echoes:
    def __init__(self) -> None:
        self._heard: deque[frozenset[str]] = deque(maxlen=_LINES_HEARD)

    def hear(self, text: str) -> None:
        if words := _words(text):
            self._heard.append(words)

    def ring_in(self, text: str) -> bool:
        words = _words(text)
        return not all(words.isdisjoint(heard) for heard in self._heard)
