"""Redraws what is secret in a fight, so that its odds give nothing away."""

from collections.abc import Mapping

from solo.ai.policy import Policy
from solo.ai.table import ask_policy
from solo.rules.decisions import Decision, Verb
from solo.rules.dice import Stream
from solo.rules.duel.state import Duel
from solo.rules.engine import Fight, forget_picks, pending, step
from solo.rules.melee.state import Melee, Stage

_TRIES = 200
_SEEN_BY_ALL = (Verb.FLEE, Verb.CHASE)


def redrawn(fight: Fight, policies: Mapping[str, Policy], seed: int) -> Fight:
    """One of the fights that an onlooker could not tell from this one."""
    if isinstance(fight, Melee):
        return _without_foes_orders(fight)
    return _picked_again(fight, policies, Stream(seed, "secrets"))


def _picked_again(duel: Duel, policies: Mapping[str, Policy], chance: Stream) -> Fight:
    """Those who have picked do so again, until they happen to show the tells that were seen."""
    blank = forget_picks(duel)
    if blank == duel:
        return duel
    picks = sum(seat.pick is not None for seat in duel.seats)
    tells = [seat.tell for seat in duel.seats]
    for _ in range(_TRIES):
        fight = blank
        for _ in range(picks):
            asked = pending(fight)
            assert isinstance(asked, Decision)
            fight, _events = step(fight, ask_policy(fight, asked, policies, chance), chance, asked)
        if isinstance(fight, Duel) and [seat.tell for seat in fight.seats] == tells:
            return fight
    return blank


def _without_foes_orders(melee: Melee) -> Melee:
    """The second side declares again. A runner, or a charge already under way, is no secret."""
    if melee.stage not in (Stage.ORDERS, Stage.CHASE):
        return melee
    ours, theirs = melee.orders
    known = tuple(
        order
        for order in theirs
        if melee.field[order.who].acted_in == melee.round
        or (melee.stage is Stage.CHASE and order.option.verb in _SEEN_BY_ALL)
    )
    again = tuple(order.who for order in theirs if order not in known)
    if not again:
        return melee
    waiting = again + (melee.waiting if melee.stage is Stage.ORDERS else ())
    return melee._replace(stage=Stage.ORDERS, orders=(ours, known), waiting=waiting, asks=())
