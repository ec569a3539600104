"""Arbitrary lines at every prompt get a message, and never a traceback."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from solo.play.commands import COMMANDS
from solo.play.freeplay import USAGE
from solo.play.orders import VERBS
from solo.rules.house import CLASSIC, HEROIC
from solo.terminal.layout import Layout
from tests.player import Player

WORDS = [
    *COMMANDS.keys() - {"odds", "quit", "save"},
    *VERBS,
    *USAGE,
    "all",
    "and",
    "on",
    "as",
    "at",
    ";",
    ":",
    '"',
    "1",
    "2",
    "0",
    "-1",
    "²",
    "roll",
    "manual",
    "guard",
    "the",
    "#a#",
    "../x",
]
PHRASES = st.lists(st.sampled_from(sorted(WORDS)), min_size=1, max_size=4).map(" ".join)
LINES = st.one_of(
    st.sampled_from(["1", "1", "2", "3", "4", "5", "", "undo"]), PHRASES, st.text(max_size=30)
)
STARTS = {
    "title": lambda player, house: player,
    "main": lambda player, house: player.campaign("main", house),
    "freeplay": lambda player, house: (player.campaign("freeplay", house).type("one", "1"), player)[
        1
    ],
    "duel": lambda player, house: player.duel("hero", "thark", "banth", house=house),
    "skirmish": lambda player, house: player.melee(house=house),
    "war": lambda player, house: player.melee(kind="war", house=house),
}


@pytest.mark.parametrize("start", STARTS)
@settings(derandomize=True, max_examples=12, deadline=None, suppress_health_check=list(HealthCheck))
@given(lines=st.lists(LINES, min_size=40, max_size=60), house=st.sampled_from([CLASSIC, HEROIC]))
def test_any_line_is_answered(tmp_path_factory, start, lines, house):
    player, layout = (
        STARTS[start](Player(tmp_path_factory.mktemp("saves")), house),
        Layout(plain=False),
    )
    for line in lines:
        if (prompt := player.prompt) is None:
            break
        player.type(line)
        drawn = [
            *layout.prompt(prompt),
            *(row for item in player.page for row in layout.shown(item)),
        ]
        assert all(
            char >= " " and char != "\x7f" for row in drawn for _, text in row for char in text
        )


def test_an_overlong_line_or_name_names_its_limit(saves):
    player = Player(saves).campaign("freeplay")
    assert "10,000" in player.type("x" * 10_001)
    assert "at most 80" in player.type("one", "x" * 81)
