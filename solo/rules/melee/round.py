"""The course of a round: who declares, what is asked, and when the dice are rolled."""

from solo.rules.decisions import READY, Ask, Decision, Option, Outcome, Verb
from solo.rules.dice import Dice
from solo.rules.events import Ended, Event
from solo.rules.harm import morale_decision, roll_morale
from solo.rules.melee import aims, casualties, movement, resolution, war
from solo.rules.melee.events import PartEnded, RoundBegan
from solo.rules.melee.field import Zone
from solo.rules.melee.options import orders_for
from solo.rules.melee.state import Melee, Order, Part, Stage
from solo.rules.melee.working import Working

_NEXT_PART = {Part.MELEE: Part.DUEL, Part.DUEL: Part.OUTSIDE, Part.OUTSIDE: Part.WARLORD}


def pending(melee: Melee) -> Decision | Outcome:
    if melee.stage is Stage.READY:
        return READY
    if melee.stage is Stage.BLOWS and not (melee.asks and melee.asks[0].ask is Ask.SPILL):
        return morale_decision(melee.field[melee.blows[0].target].fighter, melee.blows[0])
    if melee.asks:
        return melee.asks[0]
    if melee.outcome:
        return melee.outcome
    who = melee.waiting[0]
    if melee.stage is Stage.CHASE:
        return movement.chase_decision(melee, who)
    if melee.part is Part.WARLORD:
        return Decision(who, Ask.TACTIC, war.TACTICS)
    return Decision(who, Ask.ORDER, orders_for(melee, who))


def advance(
    melee: Melee, decision: Decision, choice: Option, dice: Dice, events: list[Event]
) -> Melee:
    if decision.ask in (Ask.ORDER, Ask.TACTIC, Ask.OFFHAND, Ask.CHASE):
        melee = _declare(melee, decision, choice)
        if melee.stage is Stage.ORDERS and (melee.waiting or melee.asks):
            return melee
        work = Working(melee, dice, events)
    else:
        work = Working(melee, dice, events)
        _answer(work, decision, choice)
    while _run_on(work):
        pass
    return work.frozen()


def _declare(melee: Melee, decision: Decision, choice: Option) -> Melee:
    who = decision.who
    assert who is not None
    side = melee.side(who)
    ours, waiting = melee.orders[side], melee.waiting[1:]
    asks: tuple[Decision, ...] = ()
    if decision.ask is Ask.OFFHAND:
        ours, waiting = (*ours[:-1], ours[-1]._replace(offhand_target=choice.target)), melee.waiting
    elif choice.verb is Verb.CHASE:
        ours = tuple(Order(who, choice) if order.who == who else order for order in ours)
    elif decision.ask is not Ask.CHASE:
        ours += (Order(who, choice),)
        asks = _offhand_question(melee, who, choice)
    orders = (melee.orders[0], ours) if side else (ours, melee.orders[1])
    return melee._replace(orders=orders, waiting=waiting, asks=asks)


def _offhand_question(melee: Melee, who: int, choice: Option) -> tuple[Decision, ...]:
    """A second weapon may take a second target (B14)."""
    me = melee.field[who]
    if choice.verb is not Verb.ATTACK or me.zone is not Zone.MELEE or len(me.hand_weapons) < 2:
        return ()
    foes = melee.field.within_reach(who)
    if len(foes) < 2 or who in melee.field.captives:
        return ()
    return (Decision(who, Ask.OFFHAND, melee.field.options(Verb.ATTACK, foes), choice.target),)


def _answer(work: Working, decision: Decision, choice: Option) -> None:
    who, target = decision.who, choice.target
    if who is None:
        work.update(round=work.melee.round + 1)
        work.events.append(RoundBegan(work.melee.round))
        _call_for_orders(work, Part.MELEE)
    elif choice.verb is Verb.ROLL:
        fighter, rolled = roll_morale(work[who].fighter, who, work.dice)
        work.change(who, fighter=fighter)
        work.events.append(rolled)
    elif choice.verb is Verb.SPEND:
        blow = resolution.land(work, choice.amount)
        work.update(landed=(*work.melee.landed, blow))
    else:
        work.asks.pop(0)
        if decision.ask is Ask.PURSUE:
            war.count_losses(work, work[who].side, pursued=choice.verb is Verb.PURSUE)
        elif decision.ask is Ask.SPILL:
            resolution.spill(work, who, choice)
        elif decision.ask is Ask.MERCY and target is not None:
            casualties.show_mercy(work, who, target, choice.verb)
        elif decision.ask is Ask.FAVOUR and target is not None:
            war.favour(work, who, target)
        elif target is not None:
            work.push(target, who, "throw")
            work.apply_pushes()
            work.untangle()


def _call_for_orders(work: Working, part: Part) -> None:
    field, now = work.field, work.melee.round
    zone = Zone.OUTSIDE if part is Part.WARLORD else Zone(part.value)
    waiting = tuple(
        who
        for who in field.standing[0] + field.standing[1]
        if field[who].zone is zone
        and max(field[who].acted_in, field[who].stunned_through) < now
        and (zone is not Zone.OUTSIDE or (field[who].role == "warlord") == (part is Part.WARLORD))
    )
    # Most parts of most rounds are empty, but a charge carries its order into the Duel Rounds.
    stage = Stage.ORDERS if waiting or any(work.melee.orders) else Stage.SETTLED
    work.update(part=part, stage=stage, waiting=waiting)


def _run_on(work: Working) -> bool:
    """Do the next thing that needs nobody's choice. False when there is none."""
    melee = work.melee
    match melee.stage:
        case Stage.ORDERS if not melee.waiting:
            chasers = movement.possible_chasers(melee) if melee.part is Part.OUTSIDE else ()
            work.update(stage=Stage.CHASE, waiting=chasers)
        case Stage.CHASE if not melee.waiting:
            resolution.roll_orders(work)
            work.update(stage=Stage.BLOWS)
        case Stage.CHASE if not movement.unchased(melee, 1 - work[melee.waiting[0]].side):
            work.update(waiting=melee.waiting[1:])
        case Stage.BLOWS if resolution.land_blows(work):
            if not resolution.strike_while_falling(work):
                _settle(work)
        case Stage.SETTLED | Stage.AFTERMATH if work.asks:
            return _skip_moot_question(work)
        case Stage.SETTLED:
            _next_part(work)
        case Stage.AFTERMATH:
            assert melee.outcome is not None
            outcome = melee.outcome._replace(
                fates=tuple(each.fate for each in work.field.combatants)
            )
            work.update(stage=Stage.OVER, outcome=outcome)
            work.events.append(Ended(outcome))
        case _:
            return False
    return True


def _settle(work: Working) -> None:
    resolution.settle(work)
    if work.melee.house.nerve:
        casualties.try_nerve(work)
    work.events.append(PartEnded(work.melee.part))
    work.update(stage=Stage.SETTLED)


def _skip_moot_question(work: Working) -> bool:
    """Drop a question that no longer arises, or pass a sentence that the terms have fixed."""
    who, ask, _, about = work.asks[0]
    if who is None or about is None:
        return False
    if ask is Ask.THROW:
        together = work[who].zone is work[about].zone is not Zone.OUTSIDE
        if together and work[who].standing and work[about].standing and not work[who].hold:
            return False
    elif work[who].standing:
        if work[who].side == 0 or not work.melee.terms.verdict:
            return False
        casualties.show_mercy(work, who, about, work.melee.terms.verdict)
    work.asks.pop(0)
    return True


def _next_part(work: Working) -> None:
    following = _NEXT_PART.get(work.melee.part)
    if ended := aims.verdict(work.melee, work.field, round_over=following is None):
        winner, reason = ended
        work.update(stage=Stage.AFTERMATH, outcome=Outcome(winner, reason, work.melee.round, ()))
        if winner is not None:
            casualties.leave_to_victors(work, winner)
            if work.melee.kind == "war" and work.field.standing[winner]:
                war.offer_pursuit(work, winner)
    elif following:
        _call_for_orders(work, following)
    else:
        work.update(stage=Stage.READY)
