"""Lesser players for the tactician to be measured against."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations, product

import numpy as np

from solo.ai.duel.habits import Habits
from solo.ai.duel.leaning import Leaning
from solo.ai.duel.lookahead import Mix, Position
from solo.ai.duel.matchup import Matchup, matchup_at
from solo.ai.duel.reading import reading
from solo.ai.policy import Policy
from solo.rules.decisions import Ask, Decision, Option
from solo.rules.dice import Stream
from solo.rules.duel.choices import MOVES
from solo.rules.duel.rolling import PHRASE
from solo.rules.duel.state import Duel, begin_duel
from solo.rules.fighter import Fighter
from solo.rules.house import HEROIC
from solo.rules.moves import FACES, Move
from tests.bench.duel_arena import SEED, library, player

Ordering = tuple[Move, ...]
_SAMPLED_HANDS = 400
_STILL_FIGHTING = 0.93  # the chance that a duel goes on to the next die of a phrase


class AtRandom(Leaning):
    def mix(self, matchup: Matchup, position: Position, foes_habits: Habits = ()) -> Mix:
        hand = position.mine
        return {die: hand.count(die) / len(hand) for die in hand}


class InFixedOrder:
    """Plays its dice in one order. Discards and 8s are left to the tactician, to be generous."""

    def __init__(self, ordering: Ordering) -> None:
        self._ordering, self._tactician = ordering, library().policies["tactician"]

    def choose(self, view: Duel, decision: Decision, mind: Stream) -> Option:
        if decision.ask is not Ask.PLAY:
            return self._tactician.choose(view, decision, mind)
        return next(MOVES[die] for die in self._ordering if MOVES[die] in decision.options)


class Mistaking:
    """The tactician, fighting every foe in the way that is right for one kind."""

    def __init__(self, kind: Fighter) -> None:
        self._body = {key: getattr(kind, key) for key in ("faces", "special", "four_armed")}
        self._tactician: Policy = library().policies["tactician"]

    def choose(self, view: Duel, decision: Decision, mind: Stream) -> Option:
        imagined = view.with_fighter(1, view.fighters[1]._replace(**self._body))
        option = self._tactician.choose(imagined, decision, mind)
        return option if option in decision.options else MOVES[Move(option.detail)]


def likeliest_orderings(foes: Sequence[Fighter], count: int) -> list[Ordering]:
    """The best of all 40,320 by hit points gained, if each turn is taken on its own."""
    gains = _gains_by_turn(foes)
    orderings = np.array(list(permutations(range(len(FACES)))))
    ranks, scores = np.argsort(orderings), np.zeros(len(orderings))
    hands = Counter(tuple(sorted(hand)) for hand in product(range(len(FACES)), repeat=PHRASE))
    for hand, deals in hands.items():
        played = np.array(hand)[np.argsort(ranks[:, hand])]
        scores += deals * gains[played, range(PHRASE)].sum(axis=1)
    return [tuple(FACES[n] for n in orderings[best]) for best in np.argsort(-scores)[:count]]


def _gains_by_turn(foes: Sequence[Fighter]) -> np.ndarray:
    """What each die gains on each turn of a phrase, against what these foes play then."""
    gains, chance = np.zeros((len(FACES), PHRASE)), Stream(SEED, "hands")
    for foe in foes:
        duel = begin_duel((player("tactician"), foe), HEROIC)
        matchup, duellist = matchup_at(duel, duel.seats[0]), library().policies[foe.policy].duellist
        lookahead = reading(matchup, True, duellist, None)
        for _ in range(_SAMPLED_HANDS):
            ours, his = ([chance.choice(FACES) for _ in range(PHRASE)] for _ in range(2))
            for turn in range(PHRASE):
                mix = duellist.mix(matchup, Position(tuple(his), tuple(ours[turn:])))
                met = chance.weighted(list(mix), list(mix.values()))
                his.remove(met)
                for n, die in enumerate(FACES):
                    margin = lookahead.payoffs(Position((die,), (met,)), lookahead.margin)[die][met]
                    gains[n, turn] += margin * _STILL_FIGHTING**turn
    return gains
