"""Entering, leaving, charging, fleeing and chasing (B9, B11, B12, W4, W6)."""

from solo.rules.decisions import DECLINE, Ask, Decision, Option, Verb
from solo.rules.events import Fled
from solo.rules.fighter import Fate
from solo.rules.melee.events import Chased, DuelBegan, DuelCause, Moved, WarlordGuarded
from solo.rules.melee.field import Zone
from solo.rules.melee.state import Melee, Order
from solo.rules.melee.working import Working


def _ordered(melee: Melee, side: int, verb: Verb) -> list[Order]:
    return [order for order in melee.orders[side] if order.option.verb is verb]


def unchased(melee: Melee, side: int) -> list[int]:
    """The runners of a side whom nobody has yet gone after."""
    chased = {order.option.target for order in _ordered(melee, 1 - side, Verb.CHASE)}
    return [order.who for order in _ordered(melee, side, Verb.FLEE) if order.who not in chased]


def possible_chasers(melee: Melee) -> tuple[int, ...]:
    return tuple(
        order.who
        for side in (0, 1)
        if unchased(melee, 1 - side)
        for order in melee.orders[side]
        if order.option.verb is not Verb.FLEE
        and melee.field[order.who].role == "ranks"
        and not melee.field[order.who].shaken
    )


def chase_decision(melee: Melee, who: int) -> Decision:
    runners = unchased(melee, 1 - melee.side(who))
    return Decision(who, Ask.CHASE, (DECLINE, *(Option(Verb.CHASE, runner) for runner in runners)))


def _free_to_move(work: Working, who: int) -> bool:
    return work[who].standing and not work[who].hold


def _at_large(work: Working, who: int) -> bool:
    return work[who].standing and work[who].zone is Zone.OUTSIDE


def leave(work: Working, order: Order) -> None:
    if _free_to_move(work, order.who):
        work.change(order.who, zone=Zone.OUTSIDE, partner=None)
        work.events.append(Moved(order.who, Zone.OUTSIDE, "left"))


def enter(work: Working, order: Order) -> None:
    if _at_large(work, order.who):
        work.change(order.who, zone=Zone.MELEE)
        work.events.append(Moved(order.who, Zone.MELEE, "entered"))


def close_with(work: Working, order: Order) -> None:
    """Closing with an Outsider forms a Melee. Joining a Duel Round makes it part of one."""
    who, foe = order.who, order.option.target
    assert foe is not None
    if not (work[who].standing and work[foe].standing) or work[who].zone is Zone.DUEL:
        return
    if work[who].zone is work[foe].zone is Zone.MELEE:
        return
    partner = work[foe].partner
    for member in {who, foe, foe if partner is None else partner}:
        work.change(member, zone=Zone.MELEE, partner=None)
    work.events.append(Moved(who, Zone.MELEE, "closed" if partner is None else "joined", foe))


def _begin_duel(work: Working, who: int, foe: int, cause: DuelCause) -> None:
    work.change(who, zone=Zone.DUEL, partner=foe)
    if work[foe].zone is not Zone.DUEL:
        work.change(foe, zone=Zone.DUEL, partner=who)
    work.events.append(DuelBegan(who, foe, cause))


def charge(work: Working, who: int, foe: int) -> bool:
    """Leave the Melee for a foe outside it. False if the charge came to nothing."""
    if not (_free_to_move(work, who) and work[foe].standing):
        return False
    _begin_duel(work, who, foe, "charge")
    return True


def merge_crowded_duels(work: Working) -> None:
    """A Duel Round that a third has joined becomes part of the Melee."""
    field = work.field
    duellists = field.at(0, Zone.DUEL) + field.at(1, Zone.DUEL)
    for who in duellists:
        foes = field.within_reach(who)
        if len(foes) > 1 and work[who].zone is Zone.DUEL:
            newcomer = next(foe for foe in foes if foe != field[who].partner)
            work.events.append(Moved(who, Zone.MELEE, "merged", newcomer))
            for member in {who, *foes, *(n for foe in foes for n in field.within_reach(foe))}:
                work.change(member, zone=Zone.MELEE, partner=None)


def flee(work: Working, order: Order) -> None:
    runner = order.who
    if not work[runner].standing:
        return
    chases = _ordered(work.melee, 1 - work[runner].side, Verb.CHASE)
    chaser = next((each.who for each in chases if each.option.target == runner), None)
    if chaser is not None and work[chaser].standing:
        faces = work.dice.roll(6, "chase", runner), work.dice.roll(6, "chase", chaser)
        work.events.append(Chased(runner, chaser, faces))
        if faces[1] > faces[0]:
            _begin_duel(work, chaser, runner, "chase")
        if faces[1] >= faces[0]:
            return
    work.retire(runner, Fate.FLED, Fled(runner))


def run_off(work: Working) -> None:
    """The routed flee, unless they have fallen or are held."""
    for who, each in enumerate(work.field.combatants):
        if each.routed:
            work.change(who, routed=False)
            if _free_to_move(work, who):
                work.retire(who, Fate.FLED, Fled(who))


def challenge(work: Working, order: Order) -> None:
    assert order.option.target is not None
    if _at_large(work, order.who) and _at_large(work, order.option.target):
        _begin_duel(work, order.who, order.option.target, "challenge")


def engage(work: Working, order: Order) -> None:
    warlord = order.option.target
    assert warlord is not None
    if guard_of(work, warlord) is None and _at_large(work, order.who) and _at_large(work, warlord):
        _begin_duel(work, order.who, warlord, "engage")


def guard(work: Working, order: Order) -> None:
    warlord = order.option.target
    assert warlord is not None
    raids = _ordered(work.melee, 1 - work[warlord].side, Verb.ENGAGE)
    foiled = next((raid.who for raid in raids if raid.option.target == warlord), None)
    work.events.append(WarlordGuarded(warlord, order.who, foiled))


def guard_of(work: Working, warlord: int) -> int | None:
    guards = _ordered(work.melee, work[warlord].side, Verb.GUARD)
    return next((order.who for order in guards if order.option.target == warlord), None)
