"""The read-and-show loop."""

import os
import sys
from typing import Protocol

from solo.play.prompts import Prompt, Screen, Shown
from solo.play.settings import Settings
from solo.terminal.plain import PlainTerminal


class Terminal(Protocol):
    def show(self, page: list[Shown]) -> None: ...
    def ask(self, screen: Screen, prompt: Prompt, again: bool) -> str: ...


def can_be_rich() -> bool:
    interactive = bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
    unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    return interactive and unicode and os.environ.get("TERM") not in ("dumb", "unknown")


def open_terminal(settings: Settings, rich: bool) -> Terminal:
    if rich:
        from solo.terminal.rich import RichTerminal

        try:
            return RichTerminal(settings)
        except Exception as error:
            if type(error).__name__ != "NoConsoleScreenBufferError":  # as in Git Bash
                raise
    return PlainTerminal()


def run(screen: Screen, terminal: Terminal) -> None:
    """Until the game or the input ends. Every decision is already saved, so leaving is safe."""
    try:
        terminal.show(screen.start())
        again = False
        while prompt := screen.prompt():
            page = screen.handle(terminal.ask(screen, prompt, again))
            terminal.show(page)
            again = [item.kind for item in page] == ["error"]
    except EOFError:
        print()
    finally:
        terminal.show(screen.close())
