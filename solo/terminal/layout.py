"""Sets what the game shows as lines of styled text, wrapped to the window."""

import re
from collections.abc import Iterator

from solo.narration.english import counted
from solo.play.prompts import Gauge, Pick, Prompt, Shown
from solo.typed import printable

MAX_WIDTH = 88
Line = list[tuple[str, str]]  # a style and its text
# Kinds that run on without a blank line between one and the next.
_LISTS = frozenset({"dice", "board", "change", "info", "deed"})
_INDENTS = {"dice": 4, "teach": 4}
_BAR = 8


def width_of(text: str) -> int:
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth

    return max(int(wcswidth(text)), 0) or len(text)


def wrap(text: str, width: int, first: str = "", rest: str = "") -> Iterator[str]:
    """Break at spaces, by the width that characters take on a screen."""
    line, empty = first, True
    for word in re.findall(r" *[^ ]+", text):
        if not empty and width_of(line + word) > width:
            yield line
            line, word = rest, word.lstrip()
        for char in word if width_of(line + word) > width else (word,):
            if width_of(line + char) > width and line.strip():
                yield line
                line = rest
            line += char
        empty = False
    yield line


class Layout:
    def __init__(self, plain: bool) -> None:
        self.plain = plain
        self.width = MAX_WIDTH
        self._last = ""

    def _margin(self, kind: str) -> str:
        return " " * (2 * (kind == "dice") if self.plain else _INDENTS.get(kind, 2))

    def shown(self, item: Shown) -> Iterator[Line]:
        kind, last, self._last = item.kind, self._last, item.kind
        hangs_on = kind == "dice" and last in ("fighting", "oracle")
        if not (hangs_on or kind == "error" or (kind == last and kind in _LISTS)):
            yield []
        margin, hanging = self._margin(kind), " " * (6 if kind == "board" else 2 * (kind in _LISTS))
        for text in map(printable, item.text.splitlines()):
            if kind == "teach":
                text, margin = ("Note: " + text, "") if self.plain else (text, "  │ ")
            if (
                kind == "board"
                and (gap := [*re.finditer(r"\S  +", text)][-1:])
                and gap[0].end() < self.width // 2
            ):
                hanging = " " * gap[0].end()
            for line in wrap(text, self.width, margin, margin + hanging):
                yield [(kind, line)]

    def prompt(self, prompt: Prompt) -> Iterator[Line]:
        margin = self._margin("")
        if self._last != "tell":
            yield []
        self._last = "prompt"
        for line in (
            wrap(printable(prompt.question), self.width, margin, margin) if prompt.question else ()
        ):
            yield [("question", line)]
        numbered = list(enumerate(prompt.picks, 1))
        detailed = [pick for pick in prompt.picks if pick.detail and not pick.minor]
        column = max((width_of(pick.label) for pick in detailed), default=0)
        digits = max((len(str(number)) for number, pick in numbered if not pick.minor), default=1)
        row: Line = []
        for number, pick in numbered:
            key = f"[{number}]{'*' if pick is prompt.default else ' '}"
            if not pick.minor or self.plain:
                padding = "" if self.plain else " " * (digits - len(str(number)))
                yield from self._pick(f"{margin}{key}{padding} ", pick, column)
                continue
            if (
                row
                and sum(width_of(text) for _, text in row) + len(key) + width_of(pick.label) + 4
                > self.width
            ):
                yield row
                row = []
            row += [("key", f"{'   ' if row else margin}{key} "), ("", printable(pick.label))]
        if row:
            yield row
        elsewhere = prompt.default and prompt.default not in prompt.picks
        for text in filter(
            None,
            (
                f"Enter: {prompt.default.label}" if prompt.default and elsewhere else "",
                prompt.aside,
            ),
        ):
            yield from (
                [("dice", line)] for line in wrap(printable(text), self.width, margin, margin)
            )

    def _pick(self, key: str, pick: Pick, column: int) -> Iterator[Line]:
        label, detail, indent = printable(pick.label), printable(pick.detail), " " * len(key)
        if self.plain:
            yield from (
                [("", line)]
                for line in wrap(label + (detail and f": {detail}"), self.width, key, indent)
            )
        elif detail and len(key) + column + 2 <= self.width * 0.55:
            label += " " * (column - width_of(label) + 2)
            for index, line in enumerate(wrap(detail, self.width - len(key) - column - 2)):
                yield (
                    [("", indent + " " * (column + 2)), ("dice", line)]
                    if index
                    else [("key", key), ("", label), ("dice", line)]
                )
        else:
            for index, line in enumerate(wrap(label, self.width - len(key))):
                yield [("key", indent if index else key), ("", line)]
            yield from (
                [("dice", line)] for line in wrap(detail, self.width, indent, indent) if detail
            )


def toolbar(gauges: list[Gauge], width: int) -> Line:
    """As much as fits: bars and whole names first, then less."""
    for detail in 3, 2, 1, 0:
        line = [part for gauge in gauges for part in _gauge(gauge, detail)]
        if sum(width_of(text) for _, text in line) <= width:
            break
    return line


def _gauge(gauge: Gauge, detail: int) -> Line:
    name = printable(gauge.name)
    name = name if detail >= 2 else name.removeprefix("The ").split(" ")[0][: 10 if detail else 3]
    filled = -(-gauge.hp * _BAR // max(1, gauge.most))
    parts = [("", f" {name} ")]
    if detail == 3:
        parts.append(
            ("ours" if gauge.ours else "theirs", "█" * filled + "░" * (_BAR - filled) + " ")
        )
    parts.append(("", f"{gauge.hp}/{gauge.most}" if detail else str(gauge.hp)))
    if gauge.dice or gauge.points:
        dice = "◆" * gauge.dice if detail and gauge.dice <= 4 else f"{gauge.dice}d"
        parts.append(("morale", f" {dice}" + f"+{gauge.points}" * bool(gauge.points)))
    return [*parts, ("", f" {gauge.note}" * bool(gauge.note and detail >= 2) + "  "[: 1 + detail])]


def gauges_in_words(gauges: list[Gauge]) -> str:
    def words(gauge: Gauge) -> str:
        morale = f", {counted(gauge.dice, 'morale die')}" * bool(gauge.dice)
        morale += f", {gauge.points} banked" * bool(gauge.points)
        return f"{gauge.name} {gauge.hp} of {gauge.most}{morale}"

    return "; ".join(map(words, gauges)) + "."
