"""Two builds face to face: what each pair of moves comes to, seen from one side."""

from functools import cache, cached_property
from operator import ge
from typing import NamedTuple

from solo.ai.duel.effects import Build, Effect, build_of, effect, rolls, uses_of_an_eight
from solo.rules.decisions import Option, Verb
from solo.rules.duel.rolling import ARMS_FOR_EXTRA_DICE
from solo.rules.duel.state import Duel, Seat
from solo.rules.moves import Move

Forced = Move | None
_LEAST_RATE = 0.1  # so that a harmless creature does not make a ratio infinite


class Clash(NamedTuple):
    dealt: Effect
    taken: Effect
    sequels: tuple[tuple[float, Forced, Forced], ...]  # a chance, and each side's next forced move

    @property
    def merits(self) -> tuple[float, ...]:
        dealt, taken = self.dealt, self.taken
        return dealt.damage, dealt.unbalances, dealt.maims, -taken.damage, -taken.unbalances


class Matchup:
    def __init__(self, mine: Build, theirs: Build) -> None:
        self.mine, self.theirs = mine, theirs
        self._replies: dict[Move, dict[Option, Clash]] = {}

    @cached_property
    def reversed(self) -> "Matchup":
        return _matchup(self.theirs, self.mine)

    def clash(self, mine: Move, theirs: Move, aim: Verb | None = None) -> Clash:
        mine, theirs = (Move.STAY if move is Move.WITHDRAW else move for move in (mine, theirs))
        dealt = effect(self.mine, self.theirs, mine, theirs, aim)
        taken = effect(self.theirs, self.mine, theirs, mine, None)
        sequels = tuple(
            (one * other, my_next, their_next)
            for my_next, one in _next_forced(mine, taken)
            for their_next, other in _next_forced(theirs, dealt)
        )
        return Clash(dealt, taken, sequels)

    def reply(self, option: Option, theirs: Move) -> Clash:
        aim = None if option.verb is Verb.MOVE else option.verb
        return self.clash(Move(option.detail), theirs, aim)

    def replies(self, theirs: Move) -> dict[Option, Clash]:
        """The uses of an 8 against this move, without those that another beats in every way."""
        if theirs not in self._replies:
            kept: dict[Option, Clash] = {}
            for option in uses_of_an_eight(self.mine, self.theirs):
                clash = self.reply(option, theirs)
                if not any(_as_good(other, clash) for other in kept.values()):
                    kept = {key: other for key, other in kept.items() if not _as_good(clash, other)}
                    kept[option] = clash
            self._replies[theirs] = kept
        return self._replies[theirs]

    @cached_property
    def price(self) -> float:
        """The hit points that it costs, in the long run, to take one from the foe."""
        return 1.0 if self.mine == self.theirs else self._price(rolls(self.theirs))

    @cached_property
    def saving_by_arm(self) -> float:
        """Each lost arm's share of the fall in `price` when the foe loses his extra dice."""
        spare_arms = (self.theirs.arms or 0) - ARMS_FOR_EXTRA_DICE + 1
        if spare_arms <= 0:
            return 0.0
        return (self.price - self._price(rolls(self.theirs._replace(arms=None)))) / spare_arms

    def _price(self, their_rolls: dict[Move, float]) -> float:
        ours, theirs = _turns(rolls(self.mine)), _turns(their_rolls)
        clashes = [(p * q, self.clash(a, b)) for a, p in ours for b, q in theirs]
        dealt = sum(chance * clash.dealt.damage for chance, clash in clashes)
        taken = sum(chance * clash.taken.damage for chance, clash in clashes)
        return max(taken, _LEAST_RATE) / max(dealt, _LEAST_RATE)


def matchup_at(duel: Duel, seat: Seat) -> Matchup:
    return _matchup(build_of(duel, seat.who), build_of(duel, seat.foe))


_matchup = cache(Matchup)


def _as_good(one: Clash, other: Clash) -> bool:
    return all(map(ge, one.merits, (merit - 1e-9 for merit in other.merits)))


def _next_forced(move: Move, suffered: Effect) -> list[tuple[Forced, float]]:
    upright = Move.SPECIAL if move is Move.GATHER else None
    ways = (Move.OPEN, suffered.unbalances), (upright, 1 - suffered.unbalances)
    return [(forced, chance) for forced, chance in ways if chance > 1e-9]


def _turns(rolled: dict[Move, float]) -> list[tuple[Move, float]]:
    """The share of turns spent on each move, if an 8 is a Flurry and every special comes off."""
    specials = rolled.get(Move.GATHER, 0.0)
    moves = [(Move.FLURRY if move is Move.EIGHT else move, p) for move, p in rolled.items()]
    return [(move, p / (1 + specials)) for move, p in (*moves, (Move.SPECIAL, specials)) if p]
