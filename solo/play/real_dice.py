"""Play with dice that the player rolls. A step that runs out of faces is taken back, to be
tried again with one more."""

from collections.abc import Callable
from copy import deepcopy

from solo.errors import UsageError
from solo.play.board import title
from solo.play.game import Rolling
from solo.play.prompts import Prompt
from solo.play.table import Table
from solo.rules.dice import OutOfDice
from solo.typed import whole_number


def attempt(table: Table, rolling: Rolling, step: Callable[[], bool]) -> bool:
    """Take the step if the faces so far are enough; otherwise leave the game waiting on a die."""
    table.game.rolling = None
    before, freshness = deepcopy(table.gathered()), deepcopy(table.journal.freshness)
    entries, page = len(table.journal.entries), len(table.page)
    table.take_dice(rolling.faces)
    try:
        more = step()
    except OutOfDice as needed:
        shown, purpose = len(table.page) - page, _purpose(table, needed)
        before.rolling = Rolling(rolling.line, rolling.faces, shown, needed.sides, purpose)
        del table.page[page : page + rolling.shown]
        del table.journal.entries[entries:]
        vars(table.journal.freshness).update(vars(freshness))
        table.lay(before)
        return False
    del table.page[page : page + rolling.shown]
    table.take_dice(None)
    return more


def _purpose(table: Table, needed: OutOfDice) -> str:
    asked = f"a d{needed.sides} for {needed.label}."
    if not table.game.bout or needed.who is None:
        return f"Roll {asked}"
    return f"{title(table.bout.staged.setting.fighters[needed.who])}: roll {asked}"


def prompt_for(rolling: Rolling) -> Prompt:
    aside = f"Type 1 to {rolling.sides}. Enter rolls it for you, and 'auto' rolls all from now on."
    return Prompt(rolling.purpose, (), aside="" if rolling.faces else aside)


def add_face(table: Table, rolling: Rolling, line: str) -> None:
    if not line:
        face = table.streams["dice"].roll(rolling.sides, "")
    elif line[0].isdigit():
        face = whole_number(line, f"A d{rolling.sides}", 1, rolling.sides)
    else:
        raise UsageError(f"Finish this roll first: type 1 to {rolling.sides}.")
    rolling.faces.append(face)
