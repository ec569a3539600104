"""The commands that are at hand at every prompt."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from solo.play import adjustments, advice, freeplay, manual
from solo.play.prompts import Prompt, names_of
from solo.play.status import status
from solo.play.table import Table


class Command(NamedTuple):
    usage: str
    about: str
    run: Callable[[Table, str], None] | None = None  # None for those that the session does itself
    effect: Literal["none", "kept", "decision"] = "none"


def _help(table: Table, topic: str) -> None:
    if topic.lower() == "orders":
        table.page += manual.columns(manual.ORDERS)
        table.show("info", "For standing orders, type 'orders'.")
    elif topic.lower() == "freeplay":
        table.show("board", *freeplay.USAGE.values(), freeplay.FIGHT_WORDS)
    elif command := COMMANDS.get(topic.lower()):
        table.show("info", f"{command.usage}: {command.about}")
    elif topic:
        advice.show_rules(table, topic)
    else:
        table.show("text", *manual.HOW_TO_PLAY)
        table.page += manual.columns([[each.usage, each.about] for each in COMMANDS.values()])


COMMANDS = {
    command.usage.split()[0]: command
    for command in (
        Command("help [orders]", "this page, or how to give orders in a skirmish", _help),
        Command("rules [TOPIC]", "the rules", advice.show_rules),
        Command("status", "the company, the foe and the board", status),
        Command("why", "the last result, die by die", advice.why),
        Command("odds", "your chances in this fight", advice.odds),
        Command("hint", "what a tactician would do, and why", advice.hint),
        Command(
            "morale [NAME] [N]",
            "roll morale dice now, and bank the points",
            adjustments.morale,
            "decision",
        ),
        Command(
            "orders",
            "standing orders for morale, Withdraws and mercy",
            adjustments.standing_orders,
            "kept",
        ),
        Command("auto", "play on until it matters", adjustments.auto, "decision"),
        Command(
            "delegate NAME",
            "leave a fighter to a policy ('... to wary')",
            adjustments.delegate,
            "decision",
        ),
        Command(
            "claim NAME", "take a fighter or a unit under your command", adjustments.claim, "kept"
        ),
        Command("journal [N|all]", "the story so far", advice.journal),
        Command("note TEXT", "write in the journal", adjustments.note, "kept"),
        Command(
            "retell [LENGTH]", "the last fight as a story: brief, scene or full", advice.retell
        ),
        Command("set", "pace, dice, tells and other settings", adjustments.change_setting, "kept"),
        Command("undo", "take back a decision; the dice stay the same"),
        Command("save [NAME]", "go on in a new save ('save NAME in FOLDER' too)"),
        Command("load [NAME]", "list the saves, or open one"),
        Command("quit", "stop; the game is saved"),
    )
}
_SYNONYMS = {"?": "help", "exit": "quit", "board": "status", "look": "status", "settings": "set"}
_NO_COMMAND = "", ""


def command_in(line: str, prompt: Prompt | None) -> tuple[str, str]:
    """A command's name and the rest of the line, unless the line is better read as an option."""
    word, _, rest = line.partition(" ")
    name, rest = _SYNONYMS.get(word.lower(), word.lower()), rest.strip()
    if name in COMMANDS and not rest:
        return name, ""
    if not line or prompt is None:
        return _NO_COMMAND
    if prompt.takes_any_text:  # "Note Dava" is a name; "note Dava" is a note
        return (name, rest) if word in COMMANDS else _NO_COMMAND
    labels = [label.casefold() for pick in prompt.picks for label in names_of(pick)]
    if any(label.startswith(line.casefold()) for label in labels):
        return _NO_COMMAND
    if name in COMMANDS:
        return name, rest
    own_words = (part for label in (*labels, *prompt.completions) for part in label.split())
    begun = [key for key in COMMANDS if key.startswith(name)]
    is_short_for_one = len(begun) == 1 and not any(part.startswith(name) for part in own_words)
    return (begun[0], rest) if is_short_for_one else _NO_COMMAND
