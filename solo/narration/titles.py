"""What to call somebody when a pronoun will not do: a name, an epithet, or their kind."""

import re
from collections import Counter
from collections.abc import Sequence

from solo.rules.fighter import Look

SMALL_CAST = 3
_ARMS = (
    "swords",
    "axes",
    "shields",
    "spears",
    "pikes",
    "javelins",
    "blades",
    "hooks",
    "bows",
    "guns",
)
_VAGUE = ("man", "hand", "guard")  # alone, in a fight
_RELIEFS = {True: ("opponent", "other", "antagonist"), False: ("adversary", "antagonist")}
_ONE = re.compile(r"\bone\b")
_EPITHET_EVERY = 2  # lines that need a name, and need it only once


def share_a_pronoun(cast: Sequence[Look]) -> bool:
    """If so, they must be named far more often."""
    return len({look.pronouns for look in cast}) == 1


def kind_of(cast: Sequence[Look], who: int) -> str:
    """The hulking white ape's kind is "white ape", if a young white ape is in the cast too."""
    kinds = [
        "" if look.proper or look.plural else " ".join(look.name.split(" ")[2:]) for look in cast
    ]
    return kinds[who] if kinds.count(kinds[who]) > 1 else ""


def _bare_kind(cast: Sequence[Look], who: int) -> str:
    """ "Thoat" for the scarred wild thoat, and "gunner" for the lean temple gunner."""
    *before, noun = kind_of(cast, who).split(" ")
    is_a_trade = len(before) == 1 and noun.islower() and noun not in _VAGUE
    return noun if is_a_trade or f"the {noun}" in cast[who].epithets else ""


def _clipped(cast: Sequence[Look], who: int) -> str:
    """ "The Lotharian" for the Lotharian noble: an epithet that is only the name cut short."""
    words = set(cast[who].name.split())
    return next((each for each in _fitting(cast, who) if words > set(each.split())), "")


def _short(cast: Sequence[Look], who: int) -> str:
    """A kind, or "lancer" for the green lancer, or "riders" for the Thark riders."""
    look = cast[who]
    if look.plural:  # "the swords" would be taken for steel
        noun = look.name.rpartition(" ")[2]
        return noun if look.name.count(" ") > 1 and noun not in _ARMS else ""
    if short := _bare_kind(cast, who):
        return short
    by_people = not look.proper and look.name.lower().startswith(f"the {look.people} ")
    return kind_of(cast, who) or (look.name.split(" ", 2)[2] if by_people else _trade(look))


def _trade(look: Look) -> str:
    """ "Gunner" for the temple gunner."""
    words = look.name.split()
    return words[-1] if not look.proper and len(words) == 3 and words[-1] not in _VAGUE else ""


def _epithet(cast: Sequence[Look], who: int) -> str:
    """One that fits nobody else. In a crowd there are names enough to keep track of."""
    if len(cast) > SMALL_CAST:
        return ""
    if not cast[who].proper and cast[who].pronouns != "it":
        # A second description of somebody with no name would pass for a second person.
        short = _short(cast, who)
        unique = short and sum(short in look.name for look in cast) == 1
        return f"the {short}" if unique else _clipped(cast, who)
    return next(iter(_fitting(cast, who)), "")


def introduction(cast: Sequence[Look], who: int) -> str:
    """Even in a crowd, the reader must be told once that a name belongs to a kaldane or a giant."""
    look = cast[who]
    outlandish = look.people in ("green", "kaldane") and look.proper and len(cast) > SMALL_CAST
    in_an_army = any(other.plural for other in cast)  # whose banner says as much
    return look.epithets[0] if outlandish and look.epithets and not in_an_army else ""


def _shortened(cast: Sequence[Look], who: int, epithet: str) -> str:
    """ "The assassin" for the master assassin, or "the odwar" for the odwar of the bowmen."""
    words = set(epithet.split())
    short = min((each for each in _fitting(cast, who) if words >= set(each.split())), key=len)
    rank = short.partition(" of ")[0]
    others = (
        title for look in cast if look is not cast[who] for title in (look.name, *look.epithets)
    )
    return "" if rank != short and any(rank.split()[-1] in title for title in others) else rank


def _fitting(cast: Sequence[Look], who: int) -> list[str]:
    others = [look for index, look in enumerate(cast) if index != who]
    taken = " ".join(title for look in others for title in (look.name, *look.epithets))
    alike = not cast[who].proper and any(look.people == cast[who].people for look in others)
    return [each for each in cast[who].epithets if each.split()[-1] not in taken and not alike]


class Titles:
    def __init__(self, cast: Sequence[Look], pov: int, namings: dict[int, int]) -> None:
        """`namings` counts how often each has been named since their epithet was introduced."""
        self._cast, self._namings = cast, namings
        everyone = range(len(cast))
        self._epithets = [_epithet(cast, who) if who != pov else "" for who in everyone]
        self._kinds = [
            _short(cast, who) if len(cast) > 2 and not self._epithets[who] else ""
            for who in everyone
        ]
        self._nouns = [kind.rpartition(" ")[2] for kind in self._kinds]
        self._introductions = [self._epithets[who] or introduction(cast, who) for who in everyone]
        self._twins = share_a_pronoun(cast)
        self._present: set[int] = set()
        self._just_present: set[int] = set()  # in the line before
        self._seen: set[int] = set()  # described in full, in this paragraph
        self._described: set[int] = set()  # by any title but their kind, likewise
        self._mentions: Counter[int] = Counter()  # in this line
        self._by_kind_last: int | None = None  # who was last called by kind alone
        self._wording = self._last_wording = ""  # of a line, apart from its people
        self._held: dict[int, str] = {}  # one title each, for the length of a sentence at least
        self._lately: list[str] = []  # titles given in this line and the last, the last's first
        self._in_last_line = 0  # how many of those
        self._relieved = False  # in this line
        self._has_an_owner = False  # likewise: after "the youth's blade", "one" is a blade
        self.gone: set[int] = set()  # from the fight, and from the reader's mind
        self._latest: dict[str, int] = {}  # for each noun, who last answered to it
        self._met: set[int] = set()  # those who have been given their full name
        self._reliefs: list[str] = []  # used in this story
        self._epithets_used: list[str] = []  # for beasts, likewise

    def begin_paragraph(self) -> None:
        self._present, self._just_present, self._seen = set(), set(), set()
        self._described, self._lately = set(), []

    def begin_line(self, mentions: Counter[int], wording: str) -> None:
        self._just_present, self._present = self._present, set(mentions)
        self._wording, self._last_wording = wording, self._wording
        self._mentions, self._held, self._relieved = mentions, {}, False
        self._lately, self._has_an_owner = self._lately[self._in_last_line :], False
        self._in_last_line = len(self._lately)

    def forget_last_line(self) -> None:
        self._just_present = set()

    def drums(self, who: int) -> bool:
        return self._lately.count(self._cast[who].name) > 1

    def title(self, who: int, plain: bool, owning: bool, in_sentence: bool) -> str:
        """`plain` asks for the name itself, and `in_sentence` is for one named a moment ago."""
        title = self._title(who, plain, owning, in_sentence)
        self._lately.append(self._elided(who, title) or title)
        self._met.add(who)
        self._latest[self._nouns[who]] = who
        self._has_an_owner |= owning
        return self._lately[-1]

    def _elided(self, who: int, title: str) -> str:
        """ "The squat calot and the gaunt one". Any farther apart, they are taken for others."""
        words, in_this_line = title.split(" "), self._lately[self._in_last_line :]
        labels = [each for each in in_this_line if each.startswith("the ")]
        if self._cast[who].plural:  # "the Thark riders and the lancers"
            same_banner = labels[-1:] and words[2:] and labels[-1].split(" ")[:2] == words[:2]
            return f"the {self._kinds[who]}" if same_banner and self._is_unique(who) else ""
        has_its_mark = kind_of(self._cast, who) and self._cast[who].name.split()[:2] == words[:2]
        if self._has_an_owner or not (has_its_mark and words[2:] and labels):
            return ""
        follows_its_kind = labels[-1].endswith(" " + words[-1]) and labels[-1] != title
        has_another_one = _ONE.search(f"{words[1]} {self._wording}")
        return f"the {words[1]} one" if follows_its_kind and not has_another_one else ""

    def relieved(self, title: str, owning: bool, theirs: str, in_sentence: bool) -> str:
        """For a title that has begun to drum: "his adversary", or as an owner "his opponent"."""
        heard = " ".join([*self._reliefs, self._last_wording, self._wording])
        reliefs = [each for each in _RELIEFS[owning] if each not in heard]
        drums = self._lately.count(title) > (1 if in_sentence else 2)
        if not drums or not reliefs or self._relieved:
            return title
        self._relieved = True
        self._reliefs.append(reliefs[0])
        return f"{'the' if reliefs[0] == 'other' else theirs} {reliefs[0]}"

    def _title(self, who: int, plain: bool, owning: bool, in_sentence: bool) -> str:
        look, epithet = self._cast[who], self._epithets[who]
        if self._is_last_of_kind(who, in_sentence) or self._is_only_of_kind(who):
            return self._by_kind(who)
        self._described.add(who)
        self._by_kind_last = None if who == self._by_kind_last else self._by_kind_last
        if self._kinds[who] and (noun := _bare_kind(self._cast, who)):
            return " ".join([*look.name.split(" ")[:2], noun])
        if epithet and look.pronouns == "it" and not look.proper:
            # "It" is so often in doubt that a beast needs relief from its name more often.
            if who not in self._held and who not in self._just_present:
                self._namings[who] = 0  # after scenery, "the brute" might be any creature in it
            if who not in self._held or not in_sentence:
                self._held[who] = self._in_turn(who)
        elif epithet and not look.proper:  # the green lancer, and then the lancer
            self._held[who] = epithet if who in self._seen else look.name
            self._seen.add(who)
        elif who not in self._held:
            self._held[who] = look.name
            if self._introductions[who] and who not in self._namings and not owning:
                self._namings[who] = 0
                return f"{look.name} {self._introductions[who]}"
            once = self._mentions[who] == 1 or (self._twins and " " in look.name)
            drums = self.drums(who)
            free = epithet and who in self._namings and not plain and (once or drums)
            if free and (self._count(who) % _EPITHET_EVERY == 0 or drums):
                self._held[who] = _shortened(self._cast, who, epithet) or look.name
            elif not epithet and look.name in self._lately[: self._in_last_line]:
                self._held[who] = self._as_introduced(who) or look.name
        elif look.proper and not in_sentence:
            self._held[who] = look.name  # an epithet will not bear repeating as a name will
        return self._held[who]

    def _as_introduced(self, who: int) -> str:
        """In a crowd, "the jed" for one whom the reader has met as Gor the green jed."""
        epithet = self._introductions[who]
        is_his_alone = who in self._namings and epithet in _fitting(self._cast, who)
        return _shortened(self._cast, who, epithet) if is_his_alone else ""

    def _by_kind(self, who: int) -> str:
        """ "The banth", and the next time "the brute", unless another beast is near."""
        look, nearby = self._cast[who], (self._present | self._just_present) - {who}
        lone = look.pronouns == "it" and all(self._cast[n].pronouns != "it" for n in nearby)
        heard = self._last_wording + self._wording
        others = [each for each in look.epithets[-1:] if each not in heard]
        if who == self._by_kind_last and lone and others:
            self._by_kind_last = None
            return others[0]
        self._by_kind_last = who
        return f"the {self._kinds[who]}"

    def _in_turn(self, who: int) -> str:
        """The name every other time, and between, each of the epithets that fit."""
        count, met = self._count(who), who in self._met
        short = _clipped(self._cast, who)
        heard = self._last_wording + self._wording + short
        epithets = [each for each in _fitting(self._cast, who) if each not in heard]
        has_another = any(each in self._wording for each in self._cast[who].epithets)
        if count % 2 or not epithets or has_another:  # two in one line would pass for two beasts
            return short if short and (count > 1 or met) else self._cast[who].name
        self._epithets_used.append(min(epithets, key=self._epithets_used.count))
        return self._epithets_used[-1]

    def _count(self, who: int) -> int:
        self._namings[who] = self._namings.get(who, 0) + 1
        return self._namings[who]

    def _is_only_of_kind(self, who: int) -> bool:
        """Whether this one has been described, lately if need be, and no other is left."""
        has_no_mark = not (kind_of(self._cast, who) or self._cast[who].plural)  # the green lancer
        return who in (self._met if has_no_mark else self._described) and self._is_unique(who)

    def _is_unique(self, who: int) -> bool:
        noun = self._nouns[who]
        others = (look for n, look in enumerate(self._cast) if n != who and n not in self.gone)
        is_latest = bool(noun) and self._latest.get(noun, who) == who
        return is_latest and not any(look.name.endswith(noun) for look in others)

    def _is_last_of_kind(self, who: int, in_sentence: bool) -> bool:
        """Whether this one has just been named, and no other of the kind is as near."""
        if in_sentence:
            nearby = self._present
        elif self._present <= self._just_present:  # the same two go on
            nearby = self._just_present
        elif who == self._by_kind_last:  # a second bare "raider" may be taken for a new one
            nearby = set(range(len(self._cast)))
        else:
            nearby = self._present | self._described
        noun = self._nouns[who]
        rivalled = any(self._cast[other].name.endswith(noun) for other in nearby - {who})
        return bool(noun) and (in_sentence or who in self._just_present) and not rivalled
