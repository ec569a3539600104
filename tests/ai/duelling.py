"""The shipped policies, and ways to put a duel at the decision that a test is about."""

from collections import Counter
from functools import cache
from typing import Any

from solo.ai.table import ask_policy
from solo.packs.cache import built_in_library
from solo.rules.decisions import Decision
from solo.rules.dice import Stream
from solo.rules.duel.state import Duel, Phase, Seat
from solo.rules.engine import Fight, pending
from solo.rules.fighter import Fighter
from solo.rules.house import HEROIC
from solo.rules.moves import Move
from solo.staging.casting import Caster
from tests.builders import duel

LIBRARY = built_in_library()
POLICIES = LIBRARY.policies


@cache
def cast(text: str) -> Fighter:
    return Caster(LIBRARY, Stream(1), Stream(1)).one(text)


def hand(names: str) -> tuple[Move, ...]:
    return tuple(map(Move, names.split()))


def picking(me: Fighter, mine: str, foe: Fighter, theirs: str, **foes_seat: Any) -> Duel:
    """The foe has picked in secret, and the first fighter is to pick."""
    his = Seat(1, 0, hand(theirs), pick=hand(theirs)[0])._replace(**foes_seat)
    return duel(me, foe, house=HEROIC)._replace(
        phase=Phase.PICK, seats=(Seat(0, 1, hand(mine)), his)
    )


def declaring(fight: Duel, rolled: Move, against: Move) -> Duel:
    seats = Seat(0, 1, rolled=rolled), Seat(1, 0, rolled=against, move=against)
    return fight._replace(phase=Phase.DECLARE, seats=seats)


def asked(fight: Fight) -> Decision:
    decision = pending(fight)
    assert isinstance(decision, Decision)
    return decision


def choices(fight: Fight, times: int = 1) -> Counter[str]:
    """What the fighter to decide chooses: a move's name, or else the verb."""
    mind = Stream("choices")
    options = (ask_policy(fight, asked(fight), POLICIES, mind) for _ in range(times))
    return Counter(each.detail if each.verb == "move" else each.verb for each in options)


def choice(fight: Fight) -> str:
    return choices(fight).popitem()[0]
