"""Several fighters named in one breath: "Okvar, three white apes and a calot"."""

from collections.abc import Sequence

from solo.narration.english import listed, plural, with_article
from solo.narration.markers import literal, marker
from solo.narration.titles import introduction, kind_of
from solo.rules.fighter import Look

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve"
_MOST_ITEMS, _MOST_COMPANIES = 5, 8  # a company takes one word


def _number(count: int) -> str:
    words = _NUMBERS.split()
    return words[count] if count < len(words) else str(count)


def _share(count: int, total: int) -> str:
    if count < total:
        return f"{_number(count)} of the"
    return "both" if count == 2 else f"all {_number(count)}"


def band(cast: Sequence[Look], who: Sequence[int]) -> str:
    """Strangers, of whom a bare name would say nothing: "a bravo and two thieves under Gor"."""
    named = [one for one in who if cast[one].proper]
    rest = [one for one in who if one not in named]
    if len(named) != 1 or len(rest) < 2 or introduction(cast, named[0]):
        return roll_call(cast, who, introduced=False)
    return f"{roll_call(cast, rest, introduced=False)} under {marker(named[0], 'whom')}"


def roll_call(cast: Sequence[Look], who: Sequence[int], introduced: bool) -> str:
    """Marked text. Those whom the reader has not met are "a calot", not "the calot"."""
    kinds: dict[str | int, list[int]] = {}
    for one in sorted(who, key=lambda one: not cast[one].proper):
        kinds.setdefault(kind_of(cast, one) or one, []).append(one)
    # Counted groups go last, or "two sentries, a soldier and a spy" would be two people,
    # and the largest last of all, or "four guards, two archers and two spies" would be four.
    groups, items, banner = sorted(kinds.values(), key=len), [], ""
    most = _MOST_COMPANIES if all(cast[one].plural for one in who) else _MOST_ITEMS
    unlisted = groups[most - 1 :] if len(groups) > most else []
    for group in groups[: len(groups) - len(unlisted)]:
        look = cast[group[0]]
        name = look.name.removeprefix("the ")
        if look.proper or name == look.name:
            items.append(marker(group[0], "whom"))
        elif look.plural:  # "the Thark riders, lancers and swords"
            first, _, rest = name.partition(" ")
            items.append(literal(rest if rest and first == banner else look.name))
            banner = first
        elif len(group) > 1:
            kind = kind_of(cast, group[0])
            total = sum(kind_of(cast, one) == kind for one in range(len(cast)))
            count = _share(len(group), total) if introduced else _number(len(group))
            has_a_chief = any(kind in introduction(cast, one) for one in who)
            count += " other" * (has_a_chief and not introduced)
            items.append(literal(f"{count} {plural(kind)}"))
        elif introduced:
            items.append(marker(group[0], "whom"))
        else:  # "a green youth and a lancer"
            first, _, rest = name.partition(" ")
            items.append(literal(with_article(rest if rest and first == banner else name)))
            banner = first
    lone_name = len(groups) > 2 and cast[groups[0][0]].proper and not cast[groups[1][0]].proper
    if lone_name and len(groups[1]) == 1 and not cast[groups[1][0]].plural:
        items.append(items.pop(0))  # "Gor, a bravo and a thief" could be one man
    if unlisted:
        others = "other companies" if cast[unlisted[0][0]].plural else "others"
        items.append(f"{_number(sum(map(len, unlisted)))} {others}")
    return listed(items)
