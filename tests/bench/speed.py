"""Speed and memory, each as a ratio against a baseline measured in the same run."""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pexpect
import tracery
from tracery.modifiers import base_english

import solo
from solo.narration.grammar import Grammar
from solo.packs.grammars import Line
from solo.rules.dice import Stream
from solo.rules.house import HEROIC
from tests.bench.figure import Figure
from tests.player import Player

NESTED = {
    "origin": ["#[hero:#name#][foe:#name#]story#"],
    "story": ["#opening.capitalize#. #exchange.capitalize#, and #exchange#. #ending.capitalize#."],
    "opening": ["#hero# met #foe# #place#", "#place#, #foe# drew #weapon.a# on #hero#"],
    "exchange": [
        "#hero# #strike# with #weapon.a#",
        "#foe# #strike#, but #guard#",
        "#guard# as #hero# #strike#",
    ],
    "strike": ["#verb# at the #part#", "#verb# #manner# for the #part#", "#verb# #manner#"],
    "guard": ["the #weapon# turned it #manner#", "#quality.a# parry saved the #part#"],
    "ending": ["#foe# fell #place#", "#hero# lowered the #weapon# #manner#"],
    "place": ["in the #quality# plaza", "on the #quality# moss", "beneath #quality.a# tower"],
    "weapon": ["#quality# sword", "#quality# dagger", "axe"],
    "name": ["Sel Dava", "Gor Zakka", "Tan Orvis", "Mira Kesh"],
    "verb": ["cut", "thrust", "lunged", "hewed"],
    "manner": ["swiftly", "in silence", "with a cry"],
    "part": ["wrist", "shoulder", "knee", "throat"],
    "quality": ["ancient", "long", "ochre", "broken"],
}
BARE_PROMPT = "from prompt_toolkit import PromptSession; PromptSession().prompt('> ')"


def to_first_prompt(arguments, saves):
    environment = os.environ | {"TERM": "xterm", "LC_ALL": "C.UTF-8", "BARSOOM_SAVES": saves}
    began = time.perf_counter()
    child = pexpect.spawn(sys.executable, arguments, env=environment)
    child.expect(r"\x1b\[\?2004h")  # prompt_toolkit starting to read a line
    took = time.perf_counter() - began
    child.close(force=True)
    return took


def start_up(repeats):
    compileall.compile_dir(Path(solo.__file__).parent, quiet=1)  # as an installation would
    commands = {"bare": ["-c", BARE_PROMPT]} | {
        " ".join(["barsoom", *more]): ["-m", "solo", *more]
        for more in ([], ["play"], ["skirmish", "--seed", "1"])
    }
    with tempfile.TemporaryDirectory() as saves:
        times = [
            {name: to_first_prompt(command, saves) for name, command in commands.items()}
            for _ in range(repeats)
        ]
    bare, *others = (min(each[name] for each in times) for name in commands)
    for name, took in zip(list(commands)[1:], others, strict=True):
        yield Figure(
            f"`{name}` to first prompt / a bare prompt",
            f"{took / bare:.2f}x ({took * 1000:.0f} ms)",
            "at most 2x",
            took <= 2 * bare,
        )


def words_a_second(flatten, count):
    began = time.process_time()
    words = sum(len(flatten().split()) for _ in range(count))
    return words / (time.process_time() - began)


def stock_rate(count):
    def rate():
        grammar = tracery.Grammar(NESTED)  # afresh, as it keeps every node that it makes
        grammar.add_modifiers(base_english)
        return words_a_second(lambda: grammar.flatten("#origin#"), count)

    return statistics.median(rate() for _ in range(5))


def our_rate(count):
    rules = {symbol: [Line(text, (), "", 0) for text in texts] for symbol, texts in NESTED.items()}
    grammar = Grammar(rules, Stream(1))
    return statistics.median(
        words_a_second(lambda: grammar.expand_symbol("origin"), count) for _ in range(5)
    )


def tell(count):
    """Words, processor seconds and peak memory of the whole command."""
    command = [sys.executable, "-m", "solo", "tell", "-n", str(count), "--seed", "1"]
    child = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    words = sum(len(line.split()) for line in child.stdout)
    usage = os.wait4(child.pid, 0)[2]
    return words, usage.ru_utime + usage.ru_stime, usage.ru_maxrss


def decision_times(player, count):
    times = []
    for _ in range(count):
        line = (
            "1"
            if player.game.bout
            else "duel panthan:hp=16,policy=wary"
            if len(times) % 2
            else "rest"
        )
        began = time.perf_counter()
        player.type(line)
        assert player.prompt
        times.append(time.perf_counter() - began)
    return times


def long_game():
    """Two games, one 200 decisions old and one 2,000, timed turn about so that noise is shared."""
    with tempfile.TemporaryDirectory() as folder:
        games = [Player(Path(folder, name)).campaign("freeplay", HEROIC) for name in "ab"]
        for player, age in zip(games, (200, 2000), strict=True):
            player.type("one", "1")
            decision_times(player, age)
        rounds = [[decision_times(player, 20) for player in games] for _ in range(10)]
    early, late = ([took for each in rounds for took in each[n]] for n in (0, 1))
    ratio, slowest = (
        statistics.median(late) / statistics.median(early),
        statistics.quantiles(late, n=100)[-1],
    )
    yield Figure(
        "a saved decision after 2,000 / after 200",
        f"{ratio:.2f}x ({statistics.median(late) * 1000:.1f} ms)",
        "at most 1.2x",
        ratio <= 1.2,
    )
    yield Figure("its 99th percentile", f"{slowest * 1000:.1f} ms", "under 50 ms", slowest < 0.05)


def figures(quick=False):
    yield from start_up(3 if quick else 10)
    stock, ours = stock_rate(2000), our_rate(2000)
    yield Figure(
        "expanding / stock tracery", f"{ours / stock:.1f}x", "at least 8x", ours >= 8 * stock
    )
    # Turn about, and the middle of several, since a shared machine's pace drifts.
    pairs = [(stock_rate(2000), *tell(1000)) for _ in range(1 if quick else 5)]
    pairs.sort(key=lambda pair: pair[1] / pair[2] / pair[0])
    stock, words, seconds, memory = pairs[len(pairs) // 2]
    rate = words / seconds
    yield Figure(
        "tell -n 1000, words a second / stock tracery",
        f"{rate / stock:.2f}x ({rate:,.0f})",
        "at least 1x",
        rate >= stock,
    )
    yield from long_game()
    if not quick:
        _, long_seconds, long_memory = tell(10_000)
        yield Figure(
            "tell -n 10000 / 1000, time",
            f"{long_seconds / seconds:.1f}x",
            "at most 11x",
            long_seconds <= 11 * seconds,
        )
        yield Figure(
            "tell -n 10000 / 1000, peak memory",
            f"{long_memory / memory:.2f}x",
            "at most 1.2x",
            long_memory <= 1.2 * memory,
        )
