"""What the game shows and asks, and how a typed line is matched to an option."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, TypeVar

from solo.errors import UsageError, suggest
from solo.narration.english import listed
from solo.typed import printable

MAX_LINE = 10_000
T = TypeVar("T")


class Shown(NamedTuple):
    """`kind` picks the style. A "notice" is about files, and is no part of the game's output."""

    kind: str
    text: str


class Pick(NamedTuple):
    label: str
    act: Callable[[], object]
    detail: str = ""
    aliases: tuple[str, ...] = ()
    minor: bool = False  # shown in a row with others, without its detail


class Gauge(NamedTuple):
    name: str
    hp: int
    most: int
    dice: int = 0
    points: int = 0
    note: str = ""
    ours: bool = True


class Prompt(NamedTuple):
    question: str
    picks: Sequence[Pick]
    default: Pick | None = None  # what Enter does; it need not be among the picks
    on_text: Callable[[str], bool] | None = None  # reads a free line; False if it is not its own
    takes_any_text: bool = False
    completions: Sequence[str] = ()
    secret: bool = False
    aside: str = ""  # a line of help under the options


class Screen(Protocol):
    """Anything that a terminal can run."""

    def start(self) -> list[Shown]: ...
    def prompt(self) -> Prompt | None: ...
    def handle(self, line: str) -> list[Shown]: ...
    def gauges(self) -> list[Gauge]: ...
    def vocabulary(self) -> list[str]: ...
    def close(self) -> list[Shown]: ...


def best_matches(typed: str, candidates: Sequence[tuple[T, Sequence[str]]]) -> list[T]:
    """Those with a name that is the text; else that starts with it; else with words that do."""
    wanted = " ".join(typed.casefold().split())
    words = wanted.split()
    tests: tuple[Callable[[str], bool], ...] = (
        lambda name: name == wanted,
        lambda name: name.startswith(wanted),
        lambda name: all(any(part.startswith(word) for part in name.split()) for word in words),
    )
    for test in tests:
        if found := [
            item for item, names in candidates if any(test(name.casefold()) for name in names)
        ]:
            return found
    return []


def names_of(pick: Pick) -> tuple[str, ...]:
    return pick.label, *pick.aliases


def by_number(prompt: Prompt, line: str) -> Pick | None:
    digits = line.strip("[].")
    if not (digits.isascii() and digits.isdigit()) or not prompt.picks:
        return None
    if len(digits) > 6 or not 1 <= int(digits) <= len(prompt.picks):
        raise UsageError(f"The options run from 1 to {len(prompt.picks)}.")
    return prompt.picks[int(digits) - 1]


def by_name(prompt: Prompt, line: str) -> Pick | None:
    found = best_matches(line, [(pick, names_of(pick)) for pick in prompt.picks])
    if len(found) > 1:
        raise UsageError(f"That could be {listed([repr(pick.label) for pick in found[:5]], 'or')}.")
    return found[0] if found else None


def not_understood(prompt: Prompt, line: str, commands: Sequence[str]) -> UsageError:
    labels = [name.lower() for pick in prompt.picks for name in names_of(pick)]
    known = [*labels, *(label.split()[0] for label in labels), *prompt.completions, *commands]
    for guess in line, line.split()[0]:
        if (advice := suggest(guess, known)).startswith("Did"):
            return UsageError(f"'{line[:40]}' is not an option. {advice}")
    return UsageError(f"'{line[:40]}' is not an option. Type a number, or 'help'.")


def cleaned(line: str) -> str:
    if len(line) > MAX_LINE:
        raise UsageError(f"A line can have at most {MAX_LINE:,} characters.")
    return printable(line).strip().lstrip("\ufeff")


def choose(prompt: Prompt, line: str, commands: Sequence[str]) -> None:
    """Do what a line asks of this prompt, or raise with the reason why not."""
    if not line and not prompt.default:
        raise UsageError("There is no default here. Type a number, or 'help'.")
    pick = by_number(prompt, line) if line else prompt.default
    if not pick and prompt.takes_any_text:
        pick = next(
            (each for each in prompt.picks if each.label.casefold() == line.casefold()), None
        )
    if not pick and prompt.on_text and prompt.on_text(line):
        return
    if not (pick := pick or by_name(prompt, line)):
        raise not_understood(prompt, line, commands)
    pick.act()
