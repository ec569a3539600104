"""Grapples, shoves and escapes (B6, B7, B15). In a war a grapple is called suppression."""

from solo.rules.decisions import DECLINE, Ask, Decision, Option, Verb
from solo.rules.fighter import Fate
from solo.rules.melee.events import Grappled, GrappleResult, HoldEnded, Struggled, Subdued
from solo.rules.melee.field import Hold
from solo.rules.melee.state import Order
from solo.rules.melee.working import Working


def _strength(work: Working, who: int) -> int:
    return sum(work.dice.several(work[who].fighter.hd, 6, "grapple", who))


def grapple(work: Working, order: Order) -> None:
    who, target, shove = order.who, order.option.target, order.option.verb is Verb.SHOVE
    assert target is not None
    ours, theirs = _strength(work, who), _strength(work, target)
    result: GrappleResult = "won" if ours > theirs else "lost" if ours < theirs else "tied"
    work.events.append(Grappled(who, target, (ours, theirs), result, shove))
    hold = work[target].hold
    if result == "lost":
        work.change(who, stunned_through=work.melee.round + 1)
        work.asks.append(Decision(target, Ask.THROW, (Option(Verb.THROW, who), DECLINE), who))
    elif result == "won" and shove:
        work.push(target, who, "shove")
    elif result == "won" and work[target].standing and (hold is None or ours > hold.total):
        work.change(target, hold=Hold(who, ours, work.melee.round))


def struggle(work: Working, order: Order) -> None:
    captive = order.who if order.option.target is None else order.option.target
    if hold := work[captive].hold:
        total = _strength(work, order.who)
        freed = total > hold.total
        work.events.append(Struggled(order.who, captive, hold.by, (total, hold.total), freed))
        if freed:
            work.change(captive, hold=None)


def end_hold(work: Working, order: Order) -> None:
    captive = order.option.target
    assert captive is not None
    if not work[captive].hold:
        return
    if order.option.verb is Verb.SUBDUE:
        work.retire(captive, Fate.SUBDUED, Subdued(captive, order.who))
    else:
        work.change(captive, hold=None)
        work.events.append(HoldEnded(order.who, captive, by_choice=True))
