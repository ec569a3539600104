"""Duellists who fight by inclination, as their temperament spells it out."""

from collections.abc import Hashable

from solo.ai.duel.duellist import Duellist, may_surrender
from solo.ai.duel.equilibrium import phrase_game
from solo.ai.duel.habits import Habits, expected_mix
from solo.ai.duel.lookahead import Mix, Position
from solo.ai.duel.matchup import Matchup
from solo.ai.duel.race import strength
from solo.ai.temperament import ANSWERS, Temperament
from solo.rules.decisions import Option, Verb
from solo.rules.duel.choices import MOVES
from solo.rules.duel.rolling import rolls_extra_dice
from solo.rules.duel.state import Duel, Seat
from solo.rules.moves import Move

_LEAST_MISSED_FIRST = (
    *(Move.WITHDRAW, Move.FEINT, Move.PARRY, Move.DEFEND),
    *(Move.SLASH, Move.GATHER, Move.THRUST, Move.FLURRY),
)


class Leaning(Duellist):
    def __init__(self, temperament: Temperament) -> None:
        self.temperament = temperament

    def mix(self, matchup: Matchup, position: Position, foes_habits: Habits = ()) -> Mix:
        temperament, hand = self.temperament, position.mine
        if temperament.method == "as_rolled" or len(hand) == 1:
            return {hand[0]: 1.0}
        if position.my_forced:
            return {next((die for die in _LEAST_MISSED_FIRST if die in hand), hand[0]): 1.0}
        weights = {die: hand.count(die) * temperament.favours.get(die, 1.0) for die in hand}
        wits = temperament.wits / 100 if position.their_forced or temperament.learns else 0.0
        scale = (1 - wits) / sum(weights.values())
        mix = {die: weight * scale for die, weight in weights.items()}
        if wits:
            mix[_counter(matchup, position, foes_habits)] += wits
        return mix

    def answer(self, move: Move) -> Move:
        return Move(self.temperament.answers.get(move, Move.FLURRY))

    def use_eight(self, duel: Duel, seat: Seat, foe: Seat) -> Option:
        assert foe.move is not None
        move, special = self.answer(foe.move), duel.fighters[foe.who].special
        if foe.move is Move.SPECIAL and special and self.temperament.wits:
            foils = (foil for foil in special.foiled_by if foil in ANSWERS)
            move = next(foils, move)
        if move is Move.FLURRY and self.temperament.aims and duel.has_sections(foe.who):
            at_arm = self.temperament.aims == "arm" and rolls_extra_dice(duel, foe.who)
            return Option(Verb.AIM_ARM if at_arm else Verb.AIM_LEG, detail=move)
        return MOVES[move]

    def ways_out(self, duel: Duel, who: int) -> tuple[Move, ...]:
        temperament, me = self.temperament, duel.fighters[who]
        left = 100 * strength(me) / me.max_hp
        if left > max(temperament.flees_at, temperament.yields_at):
            return ()
        if strength(me) >= sum(strength(duel.fighters[s.foe]) for s in duel.seats if s.who == who):
            return ()  # nobody leaves a duel that they are not losing
        flees = left <= temperament.flees_at and duel.terms.flight
        yields = left <= temperament.yields_at and not me.beast and may_surrender(duel, who)
        return (Move.FLEE,) * flees + (Move.SURRENDER,) * yields

    def outlook(self, duel: Duel, who: int) -> Hashable:
        return self.ways_out(duel, who)


def _counter(matchup: Matchup, position: Position, foes_habits: Habits) -> Move:
    """The die that does best against what the foe seems about to play."""
    expected = expected_mix(position.theirs, foes_habits)
    margins = phrase_game(matchup).margins(position)
    return max(margins, key=lambda die: sum(p * margins[die][met] for met, p in expected.items()))
