"""Plain lines in and out: for pipes, files, dumb terminals and screen readers."""

import shutil
import sys

from solo.play.prompts import MAX_LINE, Prompt, Screen, Shown
from solo.terminal.layout import MAX_WIDTH, Layout, Line, gauges_in_words
from solo.terminal.streams import decoded
from solo.typed import printable

_MOST_BYTES = 4 * MAX_LINE + 8
# What a screen reader should say in place of a sign, outside the story and the player's notes.
_SPOKEN_SIGNS = ((" → ", ": "), (" · ", "; "), ("→", " to "), ("⚖", "(ruling)"))
_AS_WRITTEN = ("prose", "fighting", "tell", "note")


def _spoken(item: Shown) -> Shown:
    text = item.text
    for sign, words in () if item.kind in _AS_WRITTEN else _SPOKEN_SIGNS:
        text = text.replace(sign, words)
    return item._replace(text=text)


class PlainTerminal:
    def __init__(self) -> None:
        self.layout = Layout(plain=True)
        if sys.stdout.isatty():
            self.layout.width = max(20, min(MAX_WIDTH, shutil.get_terminal_size().columns - 1))
        self._gauges = ""

    def show(self, page: list[Shown]) -> None:
        for item in page:
            if item.kind == "notice":
                sys.stdout.flush()
                print(printable(item.text), file=sys.stderr)
            else:
                self._write(list(self.layout.shown(_spoken(item))))
        sys.stdout.flush()

    def _write(self, lines: list[Line]) -> None:
        sys.stdout.write("".join("".join(text for _, text in line) + "\n" for line in lines))

    def ask(self, screen: Screen, prompt: Prompt, again: bool) -> str:
        gauges = screen.gauges()
        if gauges and (words := gauges_in_words(gauges)) != self._gauges:
            self._gauges = words
            self.show([Shown("gauges", words)])
        if not again:
            self._write(list(self.layout.prompt(prompt)))
        if prompt.secret and sys.stdin and sys.stdin.isatty():
            from getpass import getpass

            return getpass("(hidden) > ")
        print("> ", end="", flush=True)
        line = _read_line()
        if not (sys.stdin.isatty() and sys.stdout.isatty()):  # nobody else will echo it
            print("" if prompt.secret else printable(line[:200]).strip())
        return line


def _read_line() -> str:
    raw = sys.stdin.buffer.readline(_MOST_BYTES) if sys.stdin else b""
    if not raw:
        raise EOFError
    tail = raw
    while len(tail) == _MOST_BYTES and not tail.endswith(b"\n"):  # the rest of an overlong line
        tail = sys.stdin.buffer.readline(_MOST_BYTES)
    return decoded(raw).rstrip("\r\n")
