"""Whether skill pays in a heroic duel, and whether the odds are true and quick."""

from collections.abc import Iterator
from functools import partial
from time import process_time

from solo.ai.table import ask_policy
from solo.ai.temperament import Temperament
from solo.odds.forecast import forecast
from solo.odds.simulate import simulate
from solo.rules.decisions import Ask, Outcome
from solo.rules.dice import Stream
from solo.rules.duel.state import Duel, begin_duel
from solo.rules.engine import pending, step
from solo.rules.house import HEROIC
from solo.rules.morale import HERO_DICE, Morale
from solo.rules.moves import Move
from tests.bench.duel_arena import (
    SEED,
    cast,
    library,
    odds_against,
    of_temperament,
    player,
    readable,
)
from tests.bench.duel_exploit import BestResponse
from tests.bench.duel_rivals import AtRandom, InFixedOrder, Mistaking, likeliest_orderings
from tests.bench.figure import Figure
from tests.odds.reference import REFERENCE

ATTACK_FIRST = (
    *(Move.EIGHT, Move.FLURRY, Move.THRUST, Move.SLASH),
    *(Move.FEINT, Move.DEFEND, Move.PARRY, Move.WITHDRAW),
)
# How many times the usual number of duels each needs: the gain against a Thark is small.
KINDS = {"thark": 6, "banth": 1, "white_ape": 1}


def figures(quick: bool = False) -> Iterator[Figure]:
    fights = 600 if quick else 4000
    yield _against_reckless(fights)
    yield from _choices(fights // 4)
    yield from _reading_pays(fights)
    yield from _best_responses(quick)
    yield from _kinds_differ(fights // 5)
    yield from _exact_odds(fights // 10)


def _against_reckless(fights: int) -> Figure:
    foes = [of_temperament("reckless")]
    best, plain = (odds_against(foes, policy, fights).a for policy in ("tactician", "steady"))
    return _lead("Against reckless: tactician over steady", best, plain, 15)


def _choices(fights: int) -> Iterator[Figure]:
    policies, me = library().policies, player("tactician")
    foes = [of_temperament(name) for name in readable()]
    dice, mind = Stream(SEED), Stream(SEED, "mind")
    turns = choices = 0
    seconds = 0.0
    for number in range(fights * 2):
        if number == fights:  # the first half only warms the tactician's tables
            turns, choices, seconds = 0, 0, 0.0
        duel = begin_duel((me, foes[number % len(foes)]), HEROIC)
        while not isinstance(asked := pending(duel), Outcome):
            began = process_time()
            option = ask_policy(duel, asked, policies, mind)
            if asked.who == 0 and asked.ask in (Ask.PLAY, Ask.DISCARD):
                seconds += process_time() - began
                turns += 1
                choices += len(set(duel.seats[0].hand)) > 1
            duel, _ = step(duel, option, dice, asked)
    share, pace = choices / turns, 1000 * seconds / turns
    yield Figure(
        "Turns with two or more different dice", f"{share:.1%}", "55% or more", share >= 0.55
    )
    yield Figure("The tactician's time for a die", f"{pace:.2f} ms", "0.2 ms or less", pace <= 0.2)


def _reading_pays(fights: int) -> Iterator[Figure]:
    foes = [of_temperament(name) for name in readable()]
    best = odds_against(foes, "tactician", fights).a
    orderings = [*likeliest_orderings(foes, 1), ATTACK_FIRST]
    fixed = max(odds_against(foes, InFixedOrder(each), fights).a for each in orderings)
    yield _lead("Against the readable: tactician over the best fixed order", best, fixed, 8)
    blind = odds_against(foes, "tactician", fights, HEROIC._replace(tells=False)).a
    yield _lead("Against the readable: tactician with tells over without", best, blind, 5)


def _best_responses(quick: bool) -> Iterator[Figure]:
    duel, phrases = (
        begin_duel((player("steady"), of_temperament("master")), HEROIC),
        6 if quick else 9,
    )
    master = library().policies["master"].duellist
    share = BestResponse(duel, master, par=0.54).share_of_decided(phrases)
    name = "Decided duels won by the best response to"
    yield Figure(f"{name} master", f"{share:.1%}", "54% or less", share <= 0.54)
    if not quick:  # a check on the solver itself
        share = BestResponse(duel, AtRandom(Temperament("")), par=0.58).share_of_decided(phrases)
        yield Figure(f"{name} random play", f"{share:.1%}", "about 58%", abs(share - 0.58) < 0.01)


def _kinds_differ(usual: int) -> Iterator[Figure]:
    for kind, times in KINDS.items():
        foes, fights = [cast(kind)], usual * times
        right = odds_against(foes, "tactician", fights).a
        others = (Mistaking(cast(other)) for other in KINDS if other != kind)
        wrong = max(odds_against(foes, other, fights).a for other in others)
        yield _lead(f"Against {kind}: its own way over the best of the other two", right, wrong, 1)


def _exact_odds(fights: int) -> Iterator[Figure]:
    policies = library().policies
    error = max(
        abs(counted - expected)
        for duel, row in REFERENCE.values()
        for counted, expected in zip(forecast(duel, policies, SEED), row, strict=False)
    )
    yield Figure("Exact odds: worst error", f"{error:.0e}", "1e-06 or less", error <= 1e-6)
    giant = cast("panthan")._replace(hp=42, max_hp=42, morale=Morale(HERO_DICE))
    duel = begin_duel((giant, giant))
    began = process_time()
    exact = forecast(duel, policies, SEED).exact
    counted = process_time()
    simulate(partial(_always, duel), policies, SEED, fights, workers=1)
    counting, simulating = counted - began, (process_time() - counted) * 50_000 / fights
    yield Figure(
        "Exact odds for 42 hit points and four morale dice a side",
        f"{counting:.1f} s",
        f"{simulating:.0f} s or less (50,000 duels, scaled from {fights})",
        exact and counting <= simulating,
    )


def _always(duel: Duel, seed: int) -> Duel:
    return duel


def _lead(name: str, better: float, worse: float, points: int) -> Figure:
    lead = 100 * (better - worse)
    measured = f"{lead:.1f} points ({better:.1%} to {worse:.1%})"
    return Figure(name, measured, f"{points} or more", lead >= points)
