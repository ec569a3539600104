"""The odds of any fight from where it stands: exact if they can be, and otherwise estimated."""

from collections.abc import Mapping
from functools import partial

from solo.ai.policy import Policy
from solo.odds.exact import exact_odds, turns_of
from solo.odds.result import Odds
from solo.odds.secrets import redrawn
from solo.odds.simulate import simulate
from solo.odds.turns import Turns
from solo.rules.decisions import Outcome
from solo.rules.duel.state import Duel
from solo.rules.engine import Fight, pending
from solo.rules.morale import HERO_DICE


def forecast(
    fight: Fight, policies: Mapping[str, Policy], seed: int | str, fights: int = 2000
) -> Odds:
    """The odds if everyone is left to their policy from here on."""
    turns = turns_of(fight, policies) if isinstance(fight, Duel) else None
    return _odds(fight, turns, policies, seed, fights)


def morale_curve(
    duel: Duel, policies: Mapping[str, Policy], seed: int | str, fights: int = 2000
) -> list[Odds]:
    """The odds if the first side had no unrolled morale dice, one, and so on up to four."""
    first = duel.fighters[0]
    braced = (first._replace(morale=first.morale._replace(dice=n)) for n in range(HERO_DICE + 1))
    turns = turns_of(duel, policies)
    return [_odds(duel.with_fighter(0, each), turns, policies, seed, fights) for each in braced]


def _odds(
    fight: Fight, turns: Turns | None, policies: Mapping[str, Policy], seed: int | str, fights: int
) -> Odds:
    if isinstance(ended := pending(fight), Outcome):
        a, b, draw = (float(ended.winner == side) for side in (0, 1, None))
        return Odds(a, b, draw, 0.0, exact=True)
    exact = exact_odds(fight, turns) if turns and isinstance(fight, Duel) else None
    return exact or simulate(partial(redrawn, fight, policies), policies, seed, fights)


def forecast_with_curve(
    duel: Duel, policies: Mapping[str, Policy], seed: int | str, fights: int
) -> tuple[Odds, list[Odds]]:
    """The odds as they stand, read off the morale curve where it holds them, and that curve."""
    curve, dice = morale_curve(duel, policies, seed, fights), duel.fighters[0].morale.dice
    return curve[dice] if dice < len(curve) else forecast(duel, policies, seed, fights), curve
