"""A duel that a writer scripted or rolled at a table, run through the real rules."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from solo.ai.policy import Policy
from solo.ai.table import Fought, ask_policy, fight_out
from solo.errors import UsageError, suggest
from solo.rules.decisions import Ask, Decision, Option, Outcome, Verb
from solo.rules.dice import Dice, Stream
from solo.rules.duel.events import Exchanged
from solo.rules.duel.state import Duel, Phase
from solo.rules.engine import Fight, pending, step
from solo.rules.events import Event
from solo.rules.house import CLASSIC
from solo.rules.moves import FACES, LEAVING, Move

EXAMPLE = '"thrust/parry, flurry:4/slash:2, feint/defend, thrust:6/open"'
_WORDS = {
    **{move.value: move for move in (*FACES[:7], Move.STAY, Move.FLEE, Move.SURRENDER, Move.OPEN)},
    **{str(face): move for face, move in enumerate(FACES[:7], start=1)},
    "-": Move.OPEN,
}
_STROKE = r"([a-z]+|\d|-)(?:\s*[:=]\s*(\d{1,3}))?"
_TURN = re.compile(rf"{_STROKE}(?:\s*/\s*|\s+vs?\s+|\s+|-){_STROKE}")
_TRIES = 3000


class FellTooSoon(UsageError):
    """Other hit points or other damage might yet fit the script."""


class Scripted(NamedTuple):
    move: Move
    damage: int | None


class _MovesGiven(Dice):
    def __init__(self, turn: tuple[Scripted, ...], others: Dice) -> None:
        self.turn, self.others = turn, others

    def roll(self, sides: int, label: str, who: int | None = None) -> int:
        if label != "move" or who is None:
            return self.others.roll(sides, label, who)
        move = self.turn[who].move
        return FACES.index(move if move in FACES else Move.WITHDRAW) + 1


def parse_moves(text: str) -> list[tuple[Scripted, ...]]:
    turns: list[tuple[Scripted, ...]] = []
    for number, part in enumerate(
        filter(None, map(str.strip, re.split(r"[,;\n]", re.sub(r"#.*", "", text.lower())))), 1
    ):
        spaced = re.sub(r"(?<=[a-z]) +(?=\d)", ":", part) if "/" in part else part
        found = _TURN.fullmatch(spaced.rstrip("."))
        if not found:
            raise UsageError(
                f"Turn {number}, '{part[:40]}', is not a pair of moves. Write them like {EXAMPLE}."
            )
        for word in found[1], found[3]:
            if word not in _WORDS:
                advice = (
                    "Name the move chosen on the 8."
                    if word in ("8", "eight")
                    else suggest(word, filter(str.isalpha, _WORDS))
                )
                raise UsageError(f"Turn {number}: '{word[:40]}' is not a move. {advice}")
        turns.append(
            tuple(
                Scripted(_WORDS[found[n]], int(found[n + 1]) if found[n + 1] else None)
                for n in (1, 3)
            )
        )
    if not turns:
        raise UsageError(f"--moves is empty. Write them like {EXAMPLE}.")
    return turns


def fight_to_script(
    start: Fight, text: str, policies: Mapping[str, Policy], dice: Stream, mind: Stream
) -> Fought:
    """Play the scripted turns. If they leave the duel unfinished, the dice finish it."""
    if not isinstance(start, Duel) or len(start.fighters) != 2 or start.house != CLASSIC:
        raise UsageError("--moves scripts a duel of one against one, under the classic rules.")
    duel, events = start, []
    for number, turn in enumerate(parse_moves(text), 1):
        _check_turn(duel, number, turn)
        duel, happened = _matching_turn(duel, number, turn, policies, dice, mind)
        events += happened
    rest = fight_out(duel, policies, dice, mind)
    return Fought(start, rest.end, rest.outcome, events + rest.events)


def _check_turn(duel: Duel, number: int, turn: tuple[Scripted, ...]) -> None:
    if duel.phase is not Phase.READY:
        ended = f"Turn {number} cannot happen: the duel ended on turn {duel.turn}."
        if duel.outcome and duel.outcome.reason in ("defeat", "both_fell"):
            raise FellTooSoon(f"{ended} Give the fighters more hp.")
        raise UsageError(ended)
    for seat, scripted in zip(duel.seats, turn, strict=True):
        name = duel.fighters[seat.who].name
        if seat.unbalanced and scripted.move is not Move.OPEN:
            raise UsageError(
                f"Turn {number}: {name} was unbalanced by the feint and has no move. Write 'open'."
            )
        if scripted.move is Move.OPEN and not seat.unbalanced:
            raise UsageError(
                f"Turn {number}: {name} is not unbalanced, so cannot be 'open'. "
                "A declined Withdraw is 'stay'."
            )


def _matching_turn(
    duel: Duel,
    number: int,
    turn: tuple[Scripted, ...],
    policies: Mapping[str, Policy],
    dice: Stream,
    mind: Stream,
) -> tuple[Duel, list[Event]]:
    """Roll the turn until its damage is what was written, which shows that the rules allow it."""
    possible: tuple[set[int], set[int]] = (set(), set())
    for _ in range(_TRIES):
        after, events = _play_turn(duel, turn, policies, _MovesGiven(turn, dice), mind)
        exchange = next(event for event in events if isinstance(event, Exchanged))
        dealt = [
            stroke.blow.damage if stroke.blow else 0 for stroke in (exchange.first, exchange.second)
        ]
        if all(
            scripted.damage in (None, damage) for scripted, damage in zip(turn, dealt, strict=True)
        ):
            return after, events
        for seen, damage in zip(possible, dealt, strict=True):
            seen.add(damage)
    who = int(turn[0].damage is None or turn[0].damage in possible[0])
    low, high = min(possible[who]), max(possible[who])
    can = f"deals {low} to {high}" if high else "deals no damage"
    raise UsageError(
        f"Turn {number}: {turn[who].move} against {turn[1 - who].move} {can}, "
        f"not {turn[who].damage}."
    )


def _play_turn(
    duel: Duel, turn: tuple[Scripted, ...], policies: Mapping[str, Policy], dice: Dice, mind: Stream
) -> tuple[Duel, list[Event]]:
    fight: Fight = duel
    events: list[Event] = []
    while not isinstance(asked := pending(fight), Outcome) and not (
        events and asked.ask is Ask.PROCEED
    ):
        choice = (
            _withdrawal(asked, turn)
            if asked.ask is Ask.WITHDRAW
            else ask_policy(fight, asked, policies, mind)
        )
        fight, happened = step(fight, choice, dice, asked)
        events += happened
    assert isinstance(fight, Duel)
    return fight, events


def _withdrawal(asked: Decision, turn: tuple[Scripted, ...]) -> Option:
    move = turn[asked.who or 0].move
    allowed = [
        o
        for o in asked.options
        if o.detail == move or (move is Move.WITHDRAW and o.detail in LEAVING)
    ]
    if not allowed:
        raise UsageError(
            f"The script has '{move}', which this fighter or these terms do not allow."
        )
    return Option(Verb.MOVE, detail=allowed[0].detail)
