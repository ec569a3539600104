"""What a line should not repeat: a word of the last few lines, or a phrase of the whole story."""

import re
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

_LINES_RINGING, _LINES_HEARD = 2, 5
_LONG = 6  # letters
_STEM = 6  # letters: enough to tell "terrible" from "terror", and not from "terribly"
_ENDING = re.compile(r"(?<=...)(?:edly|i?ly|ings?|i?ed|i?ers?|i?est|ful(?:ly)?|ies|e?s|e|y)$")
_SOFT_L = re.compile(r"(?<=[bdfgkpt])l$")  # trifle and trifling; feeble and feebly
_TAG = re.compile(r"#\w+\.(?:do|v)\((\w+)\)#|#[^#]*#")
_UNNOTICED = """
about after again against back been before being both come each even from have into just like
make more much once only other over same some still such take than that their them there they
this though through under until upon very were what when where which while will with without would
all and any are but can did few for get had has her him his how its let may nor not off one our
out own put say see set she the too two was way who yet you
came could hers herself himself itself made mine myself said themselves took your yourself
"""
_PLAIN_WORDS = frozenset(_UNNOTICED.split())
# Turns of phrase that are noticed a second time, whatever words they are put in.
_FORMULAS = (
    "#ground#",
    r"\b(?:like|as) (?:an?|two) (?:\w+ )?(?:banth|calot|thoat|zitidar)",
    r"(?:\(lay\)#|laid)(?: [^ ,.]+){0,2} open",
    r"\(come\)# on with",
    r"grunt",
    r"nobody could have",
    r"not (?:rise|get up)|hurt to rise",
    r"\(see\)# (?:an|the|#a\.own#) (?:opening|chance)",
    r"come(?:\)#)? in\b",
    r"both blades",
    r"nearly together|from the other\.|almost as one",
    r"(?:draw\)#|drawn) (?:the other's )?blood\.",
    r"#one\.v\((?:come|go)\)# #a\.his# thrust",
    r"\((?:heave|raise)\)# (?:up )?#\w\.own# sword",
    r"one heel",
    r" all but #",
    r" in upon\b",
    r"a foot [^.]*neck",
    r"without coming near|without being hurt|for the sake of giving",
    r"[Tt]he wounded\b(?! #)",
    r"\(let\)# [^,.]+ by\b",
    r"not get (?:out|away|clear|off)|get out from",
    r"giving up|half a mind|two minds|break(?:ing)? off the fight",
    r"\(fall\)# upon",
    r"both ways",
    r"\(find\)# (?:a )?friend",
    r"\(come\)# up\b",
    r"too much for|twice, once",
    r"^#a\.his# \w+ and #b\.hers#",
    r" now (?:\w+ ){1,2}and now\b",
    r"and then [^.]+, and then",
    r" sigh\b|long breath",
    r"on its way",
    r"(?:#|'s) giving\b",
    r" so (?:\w+ ){1,5}as to\b",
    r"\b(up|down|on|round) and \1\b",
    r", but #\w\.v\(be\)# [^,.]+ #\w\.himself#",
    r"[Ll]ittle by little",
    r"own# feet\b|false step|\btrip\b|\bfeet and\b",
    r" retreat|hesitat|\bwaver|in doubt|undecided|irresolut",
    r"\(count\)",
    r" invit",
    r"#crowd#",
    r"\b(blow|cut|stroke|thrust|attack)s? (?:\w+ )?(?:after|upon|following) (?:\1|another)",
    r"\(crumple\)|\(collapse\)",
    r" second (?:wound|hurt|cut)\b|\banother (?:wound|hurt|cut)\b",
    r"\(go\)# down",
    r"\(bring\)# (?:\S+ )?down",
    r"\b(?:moment|instant) (?:that|when)\b|\bsame (?:moment|instant|breath|second|heartbeat)\b",
    r" the (?:wors[et]|(?:long|deep)e(?:r|st))\b|\bone of (?:them|which)\b",
    r" as (?:one|an?) \w+ #one|\blike one\b",
    r" more than on(?:c?e)\b",
    r" to (?:keep it company|go with it|remember it by)|good measure|into the bargain",
    r"ful to (?:see|look)|\bterrible to see",
    r"own#? standard",
    r" to pieces\b",
    r"(?:\(find\)#|found) the (?:will|spirit|heart|nerve|courage|strength)",
    r"\b(?:come|get)(?:\)#)? (?:away|out of|through|off)\b",
    r"\(seem\)# not to feel|\(think\)# little of",
    r"(?:tangle|flood|torrent|storm|hail|shower|rain) of",
    r"their own|[Aa]lready",
    r"\(let\)# \S+ (?:point|sword|blade) (?:hang|droop|sink|drop)",
    r"\b[Tt]here (?:came|followed|#\w+\.v\((?:come|follow)\)#) an? ",
    r"\b[Ii]n the end\b",
    r"\b(?:price|bargain)\b|\((?:pay|cost)\)",
)


# The stuff of every fight, heard as an echo only within one line, or in three running.
_STOCK_WORDS = "sword blade point blow stroke guard fight wound blood steel"


# So plain in a fight that only the next line would be heard to repeat them.
_COMMON_WORDS = """
left right cut side went arm long down should time then thrust open nothing hand deep across edge
away round turn behind parry gave end look stood got get another attack great now far
found find enough foot feet might hard little forward close full along fell fall step straight last
well never reach first follow hurt lay three brought bring half home began begin give go stand enemy
"""
# Habits that are heard a second time nearby, as a rare word would be.
_MANNERISMS = (
    r"(?:^|\. )(?:#[ab]\.(?:his|names)#|the) (?:blade|edge|sword|point|steel|thrust)",
    r"^[Tt]he (?:blades|swords)",
    r"[Ff]or (?:a|some) (?:time|while|space)",
    r"\b[Tt]hen\b",
    r" and so #",
    r"^But\b",
    r"^There #",
    r" edge\b",
    r" no (?:more )?\w+ (?:of|for|in) it\b",
    r"Meanwhile|meantime",
)
_DEED = re.compile(r"#[ab]\.(?:do|v)\((put|take|make|come|set|let|get)\)#")


@lru_cache(maxsize=20_000)
def stem_of(word: str) -> str:
    return _SOFT_L.sub("", _ENDING.sub("", word))[:_STEM]


_STOCK = frozenset(stem_of(word) for word in _STOCK_WORDS.split())
_COMMON = frozenset(stem_of(word) for word in _COMMON_WORDS.split())


def is_rare(stem: str) -> bool:
    return stem not in _STOCK and stem not in _COMMON and stem not in _PLAIN_WORDS


def is_stock(stem: str) -> bool:
    return stem in _STOCK


@lru_cache(maxsize=20_000)
def is_striking(word: str) -> bool:
    return len(word) > 2 and word.isalpha() and word not in _PLAIN_WORDS


@lru_cache(maxsize=20_000)
def is_memorable(word: str) -> bool:
    """A long word is noticed a second time, however far apart the two are."""
    return len(word) >= _LONG and is_striking(word) and not is_stock(stem_of(word))


@cache
def _compiled(patterns: tuple[str, ...]) -> list[re.Pattern[str]]:
    """Not at import, where so many would delay the first prompt."""
    return list(map(re.compile, patterns))


class _Noticed(NamedTuple):
    stems: frozenset[str]
    phrases: frozenset[tuple[str, ...]]
    memorable: frozenset[str]  # stems


@lru_cache(maxsize=20_000)
def _noticed(text: str) -> _Noticed:
    """The words of a line that a reader notices, and the phrases that are built on them."""
    words = re.findall("[a-z]+", _TAG.sub(lambda tag: tag[1] or "it", text).lower())
    striking = set(filter(is_striking, words))
    pairs = pairwise(word for word in words if word not in ("a", "an", "the", "of", "and"))
    runs = zip(words, words[1:], words[2:], words[3:], strict=False)
    phrases = [*filter(striking.issuperset, pairs), *filter(striking.intersection, runs)]
    phrases += [(formula.pattern,) for formula in _compiled(_FORMULAS) if formula.search(text)]
    memorable = frozenset(map(stem_of, filter(is_memorable, striking)))
    stems = {*map(stem_of, striking), *_DEED.findall(text)}
    stems.update(habit.pattern for habit in _compiled(_MANNERISMS) if habit.search(text))
    return _Noticed(frozenset(stems), frozenset(phrases), memorable)


class Echoes:
    def __init__(self) -> None:
        self._line = 0
        self._heard: dict[str, int] = {}  # each stem, and the lines that have had it, as bits
        self._phrases: set[tuple[str, ...]] = set()

    def begin_line(self) -> None:
        self._line += 1

    def hear(self, text: str) -> None:
        """A line may be heard in several parts, if it calls other symbols."""
        stems, phrases, _ = _noticed(text)
        for stem in stems:
            self._heard[stem] = self._heard.get(stem, 0) | 1 << self._line
        self._phrases |= phrases

    def loudness(self, text: str) -> int:
        """How much of this text has been heard before, and how lately."""
        stems, phrases, memorable = _noticed(text)
        loudness, shared = 3 * len(phrases & self._phrases), 0
        last_two = 3 << max(0, self._line - 2)
        for stem in filter(self._heard.__contains__, stems):
            lines = self._heard[stem]
            since = self._line + 1 - lines.bit_length()
            loudness += 3 * (since == 0)
            if stem in _STOCK:
                loudness += 2 * (lines & last_two == last_two)
            elif stem in _COMMON or stem in _PLAIN_WORDS:
                loudness += since <= _LINES_RINGING
            else:
                near = since <= _LINES_HEARD
                loudness += 4 if since <= _LINES_RINGING else 2 if near else stem in memorable
                # Two words in common with any one line of the story are likely to be its picture.
                loudness += (shared & lines).bit_count()
                shared |= lines
        return loudness
