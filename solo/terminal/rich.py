"""The game in a real terminal: colour, completion, history and a toolbar."""

import os
import sys
import time
from collections.abc import Iterable, Iterator
from select import select

from prompt_toolkit import PromptSession, print_formatted_text
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.history import DummyHistory
from prompt_toolkit.input.typeahead import store_typeahead
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import Style

from solo.play.prompts import Prompt, Screen, Shown
from solo.play.settings import Settings
from solo.terminal.layout import MAX_WIDTH, Layout, Line, toolbar

_STYLE = Style.from_dict(
    {
        "title": "bold ansired",
        "chapter": "bold ansired",
        "ending": "bold ansired",
        "fight": "bold",
        "question": "bold",
        "tell": "italic",
        "note": "italic",
        "oracle": "italic",
        "dice": "#8a8a8a",
        "notice": "ansiyellow",
        "change": "ansiyellow",
        "teach": "ansicyan",
        "error": "ansired",
        "key": "ansiyellow",
        "bottom-toolbar": "noreverse bg:#303030 #d0d0d0",
        "ours": "#87af5f",
        "theirs": "#d75f5f",
        "morale": "#d7af5f",
    }
)
_SECONDS_A_WORD = {"slow": 0.16, "normal": 0.05, "fast": 0.015, "off": 0}


def _styled(line: Line) -> list[tuple[str, str]]:
    return [(style and f"class:{style}", text) for style, text in line]


class _Phrases(Completer):
    """Completes a whole phrase a word at a time."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self.phrases = list(phrases)

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterator[Completion]:
        typed = document.text_before_cursor.lstrip().lower()
        *done, last = typed.split(" ")
        found = []
        for phrase in self.phrases:
            words = phrase.lower().split(" ")
            if words[: len(done)] == done:
                tails = (" ".join(words[n:]) for n in range(len(done), len(words) if done else 1))
                found += [
                    tail if done else words[0]
                    for tail in tails
                    if tail.startswith(last) and (last or tail == " ".join(words[len(done) :]))
                ]
        return (Completion(text, -len(last)) for text in dict.fromkeys(found))


class RichTerminal:
    def __init__(self, settings: Settings) -> None:
        self.settings, self.layout = settings, Layout(plain=False)
        self.depth = ColorDepth.DEPTH_1_BIT if os.environ.get("NO_COLOR") else None
        self.session: PromptSession[str] = PromptSession(
            style=_STYLE,
            color_depth=self.depth,
            complete_while_typing=False,
            reserve_space_for_menu=3,
        )

    def _write(self, lines: Iterable[Line]) -> None:
        self.layout.width = max(20, min(MAX_WIDTH, self.session.output.get_size().columns - 1))
        text = FormattedText([part for line in lines for part in (*_styled(line), ("", "\n"))])
        print_formatted_text(text, end="", style=_STYLE, color_depth=self.depth, flush=True)

    def show(self, page: list[Shown]) -> None:
        """Each passage of a fight gets time to be read. A key skips the waiting."""
        pace, words = _SECONDS_A_WORD[self.settings["pace"]], 0
        for item in page:
            if words and pace and item.text and item.kind in ("fighting", "prose", "ending"):
                pace, words = pace if self._wait(words * pace) else 0, 0
            self._write(self.layout.shown(item))
            words += len(item.text.split()) * (item.kind == "fighting")

    def _wait(self, seconds: float) -> bool:
        """False if a key cut it short. Enter or space only hurries; other keys are typed ahead."""
        if sys.platform == "win32":  # where a console cannot be selected on
            time.sleep(seconds)
            return True
        with self.session.input.raw_mode():
            if not select([sys.stdin], [], [], seconds)[0]:
                return True
            keys = self.session.input.read_keys()
        if any(key.data not in ("\r", "\n", " ") for key in keys):
            store_typeahead(self.session.input, keys)
        return False

    def ask(self, screen: Screen, prompt: Prompt, again: bool) -> str:
        if not again:
            self._write(self.layout.prompt(prompt))
        gauges, session = screen.gauges(), self.session
        if prompt.secret:
            session = PromptSession(
                style=_STYLE, color_depth=self.depth, history=DummyHistory(), is_password=True
            )
        labels = [pick.label.removesuffix("...").partition(" ×")[0] for pick in prompt.picks]
        session.completer = _Phrases([*(prompt.completions or labels), *screen.vocabulary()])
        session.bottom_toolbar = None
        if gauges:
            session.bottom_toolbar = lambda: FormattedText(
                _styled(toolbar(gauges, session.output.get_size().columns))
            )
        return session.prompt("> ")
