"""Exact odds for a classic duel: probability is poured from each state of health to the next."""

from collections import defaultdict
from collections.abc import Mapping
from heapq import heappop, heappush
from math import prod

from solo.ai.branching import Branching, Uncountable, chances
from solo.ai.policy import Foreseeable, Policy
from solo.odds.result import Odds
from solo.odds.turns import Footing, Health, Turn, Turns, footing_of, health_of
from solo.rules.duel.state import Duel
from solo.rules.fighter import Fighter

# Past these an estimate is quicker. They are counts, not seconds, so every machine agrees.
MOST_STATES, MOST_TABLES = 8_000, 40
_TRACE = 1e-15
Healths = tuple[Health, ...]


def turns_of(duel: Duel, policies: Mapping[str, Policy]) -> Turns | None:
    """Tables for this duel in any state of health, or None if it is not of a kind to count."""
    minds = [policies.get(each.policy) or policies["steady"] for each in duel.fighters]
    foreseeable = [mind for mind in minds if isinstance(mind, Foreseeable)]
    countable = len(foreseeable) == len(minds) and _plays_as_classic(duel)
    return Turns(duel, policies, foreseeable) if countable else None


def exact_odds(duel: Duel, turns: Turns) -> Odds | None:
    """None if the duel turns out too big."""
    if prod(map(_states_of_health, duel.fighters)) > MOST_STATES:
        return None
    try:
        return _Count(turns).odds(duel)
    except Uncountable:
        return None


def _states_of_health(fighter: Fighter) -> int:
    return fighter.hp + fighter.morale.points + 6 * fighter.morale.dice


def _plays_as_classic(duel: Duel) -> bool:
    if len(duel.fighters) != 2 or duel.house.phrases:
        return False
    return not any(
        duel.has_sections(who) or (duel.house.beasts and each.faces)
        for who, each in enumerate(duel.fighters)
    )


class _Count:
    def __init__(self, turns: Turns) -> None:
        self._turns = turns
        self._wins: dict[int | None, float] = {0: 0.0, 1: 0.0, None: 0.0}
        self._mean_turns = 0.0
        self._waiting: dict[Healths, defaultdict[Footing, float]] = {}
        self._healthiest_first: list[tuple[tuple[int, int], Healths]] = []

    def odds(self, duel: Duel) -> Odds:
        def finish_turn(dice: Branching) -> Duel:
            return self._turns.finish_turn(duel, dice)

        for after, chance in chances(finish_turn).items():
            if after.outcome:
                self._wins[after.outcome.winner] += chance
            else:
                self._reach(tuple(map(health_of, after.fighters)), footing_of(after), chance)
        for _ in range(MOST_STATES):
            if not self._waiting:
                return Odds(self._wins[0], self._wins[1], self._wins[None], self._mean_turns, True)
            if self._turns.tables > MOST_TABLES:
                break
            self._pour(heappop(self._healthiest_first)[1])
        raise Uncountable

    def _reach(self, healths: Healths, footing: Footing, chance: float) -> None:
        first, second = healths
        if not (first.hp and second.hp):
            self._wins[0 if first.hp else 1 if second.hp else None] += chance
            return
        if (arriving := self._waiting.get(healths)) is None:
            arriving = self._waiting[healths] = defaultdict(float)
            # Every blow costs a die, or else points and hit points, so no state comes round again.
            dice = first.morale.dice + second.morale.dice
            points = first.hp + first.morale.points + second.hp + second.morale.points
            heappush(self._healthiest_first, ((-dice, -points), healths))
        arriving[footing] += chance

    def _pour(self, healths: Healths) -> None:
        arriving = self._waiting.pop(healths)
        turns: dict[Footing, Turn] = {}
        visits: defaultdict[Footing, float] = defaultdict(float)
        while arriving:  # round and round, until all but a trace has drawn blood or withdrawn
            staying: defaultdict[Footing, float] = defaultdict(float)
            for footing, chance in arriving.items():
                if footing not in turns:
                    turns[footing] = self._turns.turn(healths, footing)
                visits[footing] += chance
                for following, share in turns[footing].bloodless:
                    if chance * share > _TRACE:
                        staying[following] += chance * share
            arriving = staying
        for footing, chance in visits.items():
            self._mean_turns += chance
            self._spill(healths, turns[footing], chance)

    def _spill(self, healths: Healths, turn: Turn, chance: float) -> None:
        firsts, seconds = (self._turns.wounds(who, health) for who, health in enumerate(healths))
        for (damage, footing, winner), share in turn.telling:
            if not footing:
                self._wins[winner] += chance * share
                continue
            for first, one in firsts(damage[0]):
                for second, other in seconds(damage[1]):
                    self._reach((first, second), footing, chance * share * one * other)
