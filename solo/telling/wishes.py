"""What a writer may ask of a fight, and how dramatic one was. The dice are never bent."""

from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise
from typing import NamedTuple

from solo.ai.policy import Policy
from solo.ai.table import Fought
from solo.chronicle.book import swing_of
from solo.errors import UsageError
from solo.narration.recollection import Setting
from solo.packs.library import Library
from solo.rules.decisions import Ask, Decision, Option, Verb
from solo.rules.dice import Stream
from solo.rules.engine import Fight
from solo.rules.events import Wounded
from solo.rules.fighter import Fate
from solo.rules.moves import Move
from solo.staging.fighter_text import parse_fighter
from solo.staging.request import Request
from solo.typed import one_of

WINNERS = {"a": 0, "b": 1, "draw": None}
ENDINGS = ("slain", "spared", "fled", "surrendered", "both_fell")


class Course(NamedTuple):
    """The shape of a fight, seen from the winner's side (the first side's, in a draw)."""

    fought: Fought
    setting: Setting
    strength: list[tuple[float, float]]  # the winner's and the loser's, turn by turn

    @classmethod
    def of(cls, fought: Fought, setting: Setting) -> "Course":
        points = swing_of(setting, fought.events).points
        return cls(
            fought, setting, [(b, a) if fought.outcome.winner else (a, b) for a, b in points]
        )

    @property
    def deficit(self) -> float:
        return max(theirs - ours for ours, theirs in self.strength)

    @property
    def lead_changes(self) -> int:
        leads = [ours > theirs for ours, theirs in self.strength if abs(ours - theirs) > 0.08]
        return sum(before != after for before, after in pairwise(leads))

    @property
    def rallies(self) -> int:
        return sum(isinstance(e, Wounded) and e.absorbed > 0 for e in self.fought.events)

    def weight(self, winners: bool) -> float:
        side = (self.fought.outcome.winner or 0) ^ (not winners)
        fighters = zip(self.setting.fighters, self.setting.sides, strict=True)
        return sum(one.hp + 3.5 * one.morale.dice for one, on in fighters if on == side)

    @property
    def drama(self) -> float:
        closeness, length = 1 - self.strength[-1][0], min(self.fought.outcome.turns, 10) / 10
        return (
            3 * self.deficit
            + 1.5 * closeness
            + 0.4 * min(self.lead_changes, 3)
            + 0.2 * min(self.rallies, 2)
            + length
        )


class Want(NamedTuple):
    about: str
    test: Callable[[Course], bool]
    needs_winner: bool = True


WANTS = {
    "comeback": Want("the winner was far behind", lambda c: c.deficit >= 0.3),
    "upset": Want(
        "the winner began the weaker by a fifth", lambda c: c.weight(True) <= 0.8 * c.weight(False)
    ),
    "close": Want(
        "the winner has a quarter of their strength or less", lambda c: c.strength[-1][0] <= 0.25
    ),
    "flawless": Want(
        "the winner is never wounded", lambda c: c.strength[-1][0] == c.strength[0][0]
    ),
    "seesaw": Want("the lead changes hands twice or more", lambda c: c.lead_changes >= 2, False),
    "rally": Want("somebody spends morale", lambda c: c.rallies > 0, False),
    "quick": Want("four turns or fewer", lambda c: c.fought.outcome.turns <= 4, False),
    "long": Want("fifteen turns or more", lambda c: c.fought.outcome.turns >= 15, False),
}
_CONTRADICTIONS = (
    {"flawless", "close"},
    {"flawless", "comeback"},
    {"flawless", "seesaw"},
    {"quick", "long"},
)


class Wish(NamedTuple):
    winner: str | None = None
    ending: str | None = None
    wants: tuple[str, ...] = ()

    def __str__(self) -> str:
        parts = [f"winner {self.winner}"] * bool(self.winner) + [f"ending {self.ending}"] * bool(
            self.ending
        )
        return ", ".join(parts + [f"{want} ({WANTS[want].about})" for want in self.wants])

    def refuse_if_absurd(self, request: Request) -> None:
        if self.ending == "fled" and not request.terms.flight:
            raise UsageError("Nobody can have fled from a fight in which flight is barred.")
        drawn = self.winner == "draw" or self.ending == "both_fell"
        decided = self.winner in ("a", "b") or self.ending in ("slain", "spared")
        if drawn and (decided or any(WANTS[want].needs_winner for want in self.wants)):
            raise UsageError(f"No fight can have {self}: a draw has no winner.")
        for pair in _CONTRADICTIONS:
            if pair <= set(self.wants):
                raise UsageError(f"No fight can be both {' and '.join(sorted(pair))}.")

    def unmet(self, course: Course) -> list[str]:
        """The parts of the wish that this fight does not grant."""
        outcome, missed = course.fought.outcome, []
        if self.winner and WINNERS[self.winner] != outcome.winner:
            missed.append(f"winner {self.winner}")
        losers = [
            fate
            for fate, side in zip(outcome.fates, course.setting.sides, strict=True)
            if side != outcome.winner
        ]
        if (
            self.ending
            and self.ending != outcome.reason
            and not (outcome.winner is not None and self.ending in losers)
        ):
            missed.append(f"ending {self.ending}")
        for want in self.wants:
            if (WANTS[want].needs_winner and outcome.winner is None) or not WANTS[want].test(
                course
            ):
                missed.append(want)
        return missed


def make_wish(
    library: Library, request: Request, winner: str | None, ending: str | None, wants: Iterable[str]
) -> Wish:
    """A wish from a writer's words. The winner may be given by name."""
    sides = request.sides or (request.fighters[:1], request.fighters[1:])
    for side, texts in zip("ab", sides, strict=False):
        names = [(parse_fighter(library, text).spec.name or "").casefold() for text in texts]
        if winner and winner.lower() not in WINNERS and winner.casefold() in names:
            winner = side
    ending = {"both_fallen": "both_fell", "both": "both_fell"}.get(ending or "", ending)
    return Wish(
        winner and one_of(winner, "The winner", tuple(WINNERS)),
        ending and one_of(ending, "The ending", ENDINGS),
        tuple(one_of(word, "A want", tuple(WANTS)) for want in wants for word in want.split(",")),
    )


class Obliging:
    """A fighter's own policy, except that its free choices lean to the ending wished for."""

    def __init__(self, own: Policy, ending: str) -> None:
        self.own, self.ending = own, ending

    def choose(self, view: Fight, decision: Decision, mind: Stream) -> Option:
        assert decision.who is not None
        me = view.fighters[decision.who]
        wanted = []
        if decision.ask is Ask.MERCY and self.ending in (Fate.SLAIN, Fate.SPARED):
            wanted = [
                Option(Verb.KILL if self.ending == Fate.SLAIN else Verb.SPARE, decision.about)
            ]
        elif me.hp * 3 <= me.max_hp and self.ending in (Fate.FLED, Fate.SURRENDERED):
            move = Move.FLEE if self.ending == Fate.FLED else Move.SURRENDER
            wanted = [Option(Verb.MOVE, detail=move)]
        granted = [option for option in wanted if option in decision.options]
        return granted[0] if granted else self.own.choose(view, decision, mind)


def obliging(
    policies: Mapping[str, Policy], ending: str | None, fixed: set[str]
) -> Mapping[str, Policy]:
    """Policies that the writer named are left as they are."""
    if not ending:
        return policies
    return {key: own if key in fixed else Obliging(own, ending) for key, own in policies.items()}
