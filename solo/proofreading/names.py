"""Names that come too often."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise

from solo.narration.attention import GENDERED
from solo.narration.printed import Mention
from solo.proofreading.page import LEAD_IN, Blemish, Page, Sentence

# So many uses of one name, within so many words, weigh so much.
_TOO_MANY = ((2, 2, 2.0), (2, 7, 2.0), (2, 14, 1.0), (3, 36, 1.5), (4, 70, 1.0))
_UNSHOWN = 4  # namings


def drumming_names(page: Page) -> Iterator[Blemish]:
    uses: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)
    runs: dict[str, list[int]] = {}  # the lines of the sentences running that have had each
    for sentence in page.sentences:
        names = [(n, mention.noun) for n, mention in sentence.people if mention.named]
        for n, name in names:
            seen = uses[name]
            seen.append((sentence.place + n, sentence.line))
            for count, reach, weight in _TOO_MANY:
                if len(seen) >= count and seen[-1][0] - seen[-count][0] <= reach:
                    yield Blemish(weight, "name", tuple(line for _, line in seen[-count:]))
        if len({name for _, name in names}) < len(names):
            yield Blemish(1.5, "name", (sentence.line,))
        runs = {name: [*runs.get(name, ()), sentence.line] for _, name in names}
        yield from (Blemish(2.0, "name", tuple(run[-3:])) for run in runs.values() if run[2:])
        if _is_named_late(sentence):
            yield Blemish(2.5, "name", (max(0, sentence.line - 1), sentence.line))
    yield from _drumming_openings(page)
    yield from _false_starts(page)
    yield from _never_a_pronoun(page)


def _never_a_pronoun(page: Page) -> Iterator[Blemish]:
    """Until one line has shown whether somebody is "he" or "she", the rest must use the name."""
    namings: defaultdict[int, list[int]] = defaultdict(list)
    shown: set[int] = set()
    for sentence in page.sentences:
        for _, mention in sentence.people:
            lines = namings[mention.who]
            lines.append(sentence.line)
            shown.update([mention.who] * bool(mention.pronoun))
            is_one = page.cast[mention.who].pronouns in GENDERED
            if len(lines) == _UNSHOWN and is_one and mention.who not in shown:
                yield Blemish(1.0, "name", tuple(lines))


def _drumming_openings(page: Page) -> Iterator[Blemish]:
    openers = [(_opener(sentence), sentence) for sentence in page.sentences]
    for (name, one), (again, two) in pairwise(openers):
        if name and name == again:
            weight = 4.0 if one.paragraph == two.paragraph else 3.0
            yield Blemish(weight, "name", (one.line, two.line))
    firsts = [next(run) for _, run in groupby(openers, lambda each: each[1].paragraph)]
    for run in zip(firsts, firsts[1:], firsts[2:], strict=False):
        if run[0][0] and len({name for name, _ in run}) == 1:
            yield Blemish(2.0, "name", tuple(sentence.line for _, sentence in run))
    for (name, one), (again, three) in zip(openers, openers[2:], strict=False):
        if name and name == again and one.paragraph == three.paragraph:
            yield Blemish(1.5, "name", (one.line, three.line))


def _false_starts(page: Page) -> Iterator[Blemish]:
    """ "She sheathed her sword. Sel looked up" seems to bring in somebody new."""
    for one, two in pairwise(page.sentences):
        people = [mention for _, mention in one.people]
        alone = len({each.who for each in people}) == 1 and not any(each.named for each in people)
        same = alone and _opener(two) and two.people[0][1].who == people[0].who
        if same and one.paragraph == two.paragraph and people[0].pronoun in GENDERED:
            yield Blemish(2.0, "name", (one.line, two.line))


def _opener(sentence: Sentence) -> str:
    first = sentence.people[:1]
    return next((each.noun for n, each in first if each.named and n <= LEAD_IN), "")


def _is_named_late(sentence: Sentence) -> bool:
    """ "The ape took him, and did not let go until Gor was dead"."""
    first: dict[int, Mention] = {}
    for _, mention in sentence.people:
        earlier = first.setdefault(mention.who, mention)
        points_ahead = earlier.case == "his" and earlier is sentence.people[0][1]  # "In his haste"
        if mention.named and not earlier.named and not points_ahead:
            return True
    return False
