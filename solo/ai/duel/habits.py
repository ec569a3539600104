"""Guesses a duellist's next die from the dice that they have played so far."""

from solo.ai.duel.lookahead import Hand, Mix
from solo.rules.moves import Move

Habits = tuple[tuple[Hand, Move], ...]
_DOUBT = 0.5  # picks' worth of belief that there is no habit at all


def expected_mix(hand: Hand, habits: Habits) -> Mix:
    """Two kinds of habit are noticed: a liking for a move, and for the first die in the hand."""
    weights = {}
    for die in dict.fromkeys(hand):
        played = sum(pick is die for _, pick in habits)
        by_chance = sum(held.count(die) / len(held) for held, _ in habits)
        weights[die] = hand.count(die) * _liking(played, by_chance)
    played = sum(pick is held[0] for held, pick in habits)
    by_chance = sum(held.count(held[0]) / len(held) for held, _ in habits)
    weights[hand[0]] *= _liking(played, by_chance) / _liking(
        len(habits) - played, len(habits) - by_chance
    )
    total = sum(weights.values())
    return {die: weight / total for die, weight in weights.items()}


def _liking(times: int, by_chance: float) -> float:
    return (times + _DOUBT) / (by_chance + _DOUBT)
