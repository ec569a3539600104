"""The game's own help, and the rules, which are the same text as docs/rules.md."""

import re
from functools import cache

from solo.errors import UsageError, suggest
from solo.packs.home import BUILT_IN, IN_A_CHECKOUT
from solo.play.prompts import Shown, best_matches

# A wheel carries the page inside the package; a checkout has it in docs/.
_RULES = BUILT_IN.parent / ("docs/rules.md" if IN_A_CHECKOUT else "rules.md")
HOW_TO_PLAY = (
    "Every decision lists numbered options. Type a number, a name, or the start of one. "
    "Tab completes, and Enter takes the option marked *. A typo costs nothing.",
    "The game saves itself after every decision, so you can quit whenever you like.",
)
ORDERS = (
    ("attack 2", "foe 2 on the board, by whatever means you have"),
    ("shoot padwar", "any part of a name will do"),
    ("attack 1 and 3", "the off hand takes a second target"),
    ("all attack 1", "an order for everyone you command"),
    ("sel leave; tan wait", "orders for others, by name"),
    ("use statue on 2", "a hazard, or a power"),
    ("Enter", "repeats the last orders that are still legal"),
    (
        "others",
        "charge, grapple, shove, hold, subdue, release, escape, free, enter, close, join, leave, "
        "flee, reload, recover, work, spare, kill, yield, wait; in war: suppress, challenge, "
        "engage, guard",
    ),
)


@cache
def topics() -> dict[str, str]:
    sections = re.split(r"^## ", _RULES.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]
    return {section.split()[0].lower().strip(",:"): section for section in sections}


def rules(typed: str) -> list[Shown]:
    known = topics()
    if not typed:
        return [Shown("info", f"Type 'rules TOPIC'. The topics are: {', '.join(known)}.")]
    found = best_matches(typed, [(key, [key]) for key in known])
    stem = typed.lower().removesuffix("s")
    if (
        not found
        and (most := max(known, key=lambda key: known[key].lower().count(stem)))
        and stem in known[most].lower()
    ):
        found = [most]
    if not found:
        raise UsageError(f"There is no rule about '{typed[:40]}'. {suggest(typed, known)}")
    heading, _, body = known[found[0]].partition("\n")
    shown = [Shown("fight", heading)]
    for block in re.split(r"\n\s*\n", re.sub(r"\*\*|`", "", body).strip()):
        shown += _block(block)
    return shown + [Shown("info", "⚖ marks a ruling, made where the rule systems are silent.")] * (
        "⚖" in body
    )


def _block(block: str) -> list[Shown]:
    if block.startswith("|"):
        rows = [
            [cell.strip() for cell in line.strip("|").split("|")] for line in block.splitlines()
        ]
        return columns([row for row in rows if set("".join(row)) - set("-:")])
    if re.match(r"- |\d+\. ", block):
        return [
            Shown("board", " ".join(item.split())) for item in re.split(r"\n(?=- |\d+\. )", block)
        ]
    return [Shown("text", " ".join(block.split()))]


def columns(rows: "list[list[str]] | tuple[tuple[str, str], ...]") -> list[Shown]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=False)]
    return [Shown("board", "  ".join(map(str.ljust, row, widths)).rstrip()) for row in rows]
