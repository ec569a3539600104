"""The game in a real pseudo-terminal, read off an emulated screen."""

import os
import re
import sys

import pexpect
import pyte
import pytest

from solo.play.prompts import Gauge
from solo.terminal.layout import toolbar, width_of, wrap


class Window:
    def __init__(self, *arguments, columns=80, **environment):
        self.screen = pyte.Screen(columns, 200)
        self.stream, self.raw = pyte.ByteStream(self.screen), b""
        command = [
            "-m",
            "solo",
            *arguments,
            "--seed",
            "1",
            "--set",
            "pace=off",
            "--set",
            "danger=off",
        ]
        settings = os.environ | {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"} | environment
        self.child = pexpect.spawn(sys.executable, command, dimensions=(200, columns), env=settings)
        self.child.delaybeforesend = None
        self.screen.write_process_input = self.child.send
        self.wait_for_prompt()

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    def wait_until(self, ready):
        while not ready():
            data = self.child.read_nonblocking(65536, timeout=20)
            self.raw += data
            self.stream.feed(data)

    def wait_for_prompt(self):
        def at_an_empty_prompt():
            row = self.screen.buffer[self.screen.cursor.y]
            return self.screen.cursor.x == 2 and row[0].data == ">" and row[2].data == " "

        self.wait_until(at_an_empty_prompt)

    def type(self, line):
        self.child.send(line)
        self.wait_until(lambda: self.screen.cursor.x == 2 + len(line))
        self.child.send("\r")
        self.wait_for_prompt()

    def ending(self, keys):
        self.child.send(keys)
        self.child.expect(pexpect.EOF)
        self.child.close()
        return self.child.exitstatus, self.child.before.decode()


def test_the_first_chapter_is_played_to_its_end(saves):
    window = Window("play")
    assert "[1]* Heroic" in window.text
    for line in "heroic", "one", "Sel Dava", "she":
        window.type(line)
    window.wait_until(lambda: re.search(r"Sel Dava █+░* \d+/\d+ ◆◆◆◆", window.text))
    assert "Chapter 1" in window.text
    for _ in range(200):
        window.type("1")
        if b"Chapter 2" in window.raw:
            break
    assert "wounds are healed and morale is restored" in window.text
    assert window.ending("quit\r")[0] == 0


def test_tab_completes_an_order_and_up_recalls_a_line():
    window = Window("skirmish", "--side", "panthan:hp=99", "--side", "white_ape:hp=99", "banth")
    window.type("status")
    window.child.send("gra\t")
    window.wait_until(lambda: "> grapple" in window.text)
    window.child.send(" a\t")
    window.wait_until(lambda: "> grapple ape" in window.text)
    window.child.send("\x15\x1b[A")
    window.wait_until(lambda: window.text.count("> status") == 2)
    window.child.close(force=True)


@pytest.mark.parametrize(("key", "status"), [("\x03", 130), ("\x04", 0)])
def test_ctrl_c_and_ctrl_d_leave_quietly_and_lose_nothing(key, status):
    window = Window("duel", "panthan:hp=50", "thark:hp=50", "--rules", "heroic", "--save", "mine")
    window.type("1")
    options = window.text[window.text.rindex("[1]") :].split(">")[0]
    exit_status, farewell = window.ending(key)
    assert exit_status == status and "Saved as 'mine'" in farewell and "Traceback" not in farewell
    resumed = Window("play", "--save", "mine")
    assert options in resumed.text
    resumed.child.close(force=True)


@pytest.mark.parametrize(("columns", "widest"), [(40, 39), (300, 88)])
def test_text_wraps_to_the_window(columns, widest):
    window = Window("skirmish", columns=columns)
    window.type("1")
    lines = window.text[: window.text.rindex("\n>")].splitlines()
    assert widest - 12 < max(map(len, lines)) <= widest
    window.child.close(force=True)


@pytest.mark.parametrize(
    ("environment", "codes"),
    [({"NO_COLOR": "1"}, rb"\x1b\[[\d;]*\b[349][0-8][;m]"), ({"TERM": "dumb"}, rb"\x1b")],
)
def test_no_colour_when_none_is_wanted(environment, codes):
    window = Window("skirmish", **environment)
    window.type("1")
    assert "Round 1" in window.text and not re.search(codes, window.raw)
    window.child.close(force=True)


def test_wide_characters_and_long_words_wrap_by_their_width():
    lines = list(wrap("火" * 25 + " and " + "x" * 30, 20))
    assert max(map(width_of, lines)) == 20 and "".join(lines).count("火") == 25


@pytest.mark.parametrize("width", [40, 80, 300])
def test_the_toolbar_fits(width):
    gauges = [Gauge(name, 14, 18, 3, 2) for name in ("Sel Dava", "Gor Zakka", "Thessa Orn")]
    text = "".join(text for _, text in toolbar(gauges, width))
    assert len(text) <= width and text.count("14") == 3
