"""What a line should not repeat: a word of the last few lines, or a phrase of the whole story."""

import re
from collections import deque
from functools import lru_cache
from itertools import pairwise

_LINES_HEARD = 3
_TAG = re.compile(r"#\w+\.(?:do|v)\((\w+)\)#|#(ground|crowd)#|#[^#]*#")
_UNNOTICED = """
about after again against back been before being both come down each even from have into just like
make more much once only other over same some still such take than that their them then there they
this though through under until upon very were what when where which while will with without would
"""
_PLAIN_WORDS = frozenset(_UNNOTICED.split())
# Turns of phrase that are noticed a second time, whatever words they are put in.
_FORMULAS = [
    re.compile(pattern)
    for pattern in (
        "#ground#",
        r"\bthe (?:wors[et]|(?:long|deep)e(?:r|st))\b|\bone of (?:them|which)\b",
        r"\bas (?:one|an?) \w+ #one|\blike one\b",
        r"\b(?:price|bargain)\b|\((?:pay|cost)\)",
    )
]


@lru_cache(maxsize=20_000)
def _noticed(text: str) -> tuple[frozenset[str], frozenset[tuple[str, ...]]]:
    """The words of a line that a reader notices, and the phrases that are built on them."""
    words = re.findall("[a-z]+", _TAG.sub(lambda tag: tag[1] or tag[2] or "it", text).lower())
    striking = {word for word in words if len(word) > 3} - _PLAIN_WORDS
    pairs = pairwise(word for word in words if word not in ("a", "an", "the", "of", "and"))
    runs = zip(words, words[1:], words[2:], words[3:], strict=False)
    phrases = [*filter(striking.issuperset, pairs), *filter(striking.intersection, runs)]
    phrases += [(formula.pattern,) for formula in _FORMULAS if formula.search(text)]
    return frozenset(word.removesuffix("s") for word in striking), frozenset(phrases)


class Echoes:
    def __init__(self) -> None:
        self._recent: deque[frozenset[str]] = deque(maxlen=_LINES_HEARD)
        self._phrases: set[tuple[str, ...]] = set()

    def hear(self, text: str) -> None:
        words, phrases = _noticed(text)
        if words:
            self._recent.append(words)
            self._phrases |= phrases

    def loudness(self, text: str) -> int:
        """How much of this line has been heard before. A phrase counts for three words."""
        words, phrases = _noticed(text)
        return sum(len(words & heard) for heard in self._recent) + 3 * len(phrases & self._phrases)
