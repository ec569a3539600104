"""All the orders of one part of a round, resolved at once (B3)."""

from collections.abc import Callable

from solo.rules.arms import Trait
from solo.rules.decisions import Ask, Decision, Option, Verb
from solo.rules.events import Blow, Surrendered
from solo.rules.fighter import Fate
from solo.rules.harm import can_resist, suffer
from solo.rules.melee import attacks, casualties, holds, movement, powers, war
from solo.rules.melee.events import Rearmed, Reloaded, Spilled, Worked
from solo.rules.melee.field import Zone
from solo.rules.melee.state import Order, Part
from solo.rules.melee.working import Working


def _reload(work: Working, order: Order) -> None:
    work.change(order.who, fired=(0, 0))
    work.events.append(Reloaded(order.who))


def _recover(work: Working, order: Order) -> None:
    work.change(order.who, disarmed=False)
    work.events.append(Rearmed(order.who))


def _labour(work: Working, order: Order) -> None:
    if work.melee.progress < work.melee.aim.needed:
        work.update(progress=work.melee.progress + 1)
        work.events.append(Worked(order.who, work.melee.progress, work.melee.aim.needed))


def _pass_sentence(work: Working, order: Order) -> None:
    assert order.option.target is not None
    casualties.show_mercy(work, order.who, order.option.target, order.option.verb)


def _surrender(work: Working, order: Order) -> None:
    foes = work.before.within_reach(order.who) or work.before.standing[1 - work[order.who].side]
    if foes and work[order.who].standing:
        event = Surrendered(order.who, foes[0], work.melee.terms.quarter)
        work.retire(order.who, Fate.SURRENDERED, event)


# Each step sees what the steps before it did: a grapple stops its target from leaving.
_STEPS: tuple[dict[Verb, Callable[[Working, Order], None]], ...] = (
    {Verb.RELOAD: _reload, Verb.RECOVER: _recover, Verb.WORK: _labour},
    {Verb.SPARE: _pass_sentence, Verb.KILL: _pass_sentence},
    {Verb.ATTACK: attacks.attack, Verb.SHOOT: attacks.shoot, Verb.HAZARD: powers.turn_hazard},
    {Verb.POWER: powers.use_power},
    {Verb.ESCAPE: holds.struggle, Verb.FREE: holds.struggle},
    {Verb.RELEASE: holds.end_hold, Verb.SUBDUE: holds.end_hold},
    {Verb.GRAPPLE: holds.grapple, Verb.SHOVE: holds.grapple},
)
# These wait until the blows have landed, for the fallen go nowhere.
_MOVES: tuple[dict[Verb, Callable[[Working, Order], None]], ...] = (
    {Verb.YIELD: _surrender, Verb.LEAVE: movement.leave, Verb.FLEE: movement.flee},
    {Verb.ENTER: movement.enter, Verb.GUARD: movement.guard},
    {Verb.CLOSE: movement.close_with, Verb.JOIN: movement.close_with},
    {Verb.CHALLENGE: movement.challenge, Verb.ENGAGE: movement.engage},
)
_PEACEABLE = frozenset(
    {Verb.WAIT, Verb.RELOAD, Verb.RECOVER, Verb.LEAVE, Verb.GUARD, Verb.TACTIC, Verb.RELEASE}
)


def _carry_out(
    work: Working, steps: tuple[dict[Verb, Callable[[Working, Order], None]], ...]
) -> None:
    orders = work.melee.orders[0] + work.melee.orders[1]
    for step in steps:
        for order in orders:
            if action := step.get(order.option.verb):
                action(work, order)


def roll_orders(work: Working) -> None:
    if work.melee.part is Part.WARLORD:
        war.try_tactics(work)
        return
    work.before = work.field
    for order in work.melee.orders[0] + work.melee.orders[1]:
        work.change(order.who, acted_in=work.melee.round)
        if _makes_contact(work, order):
            work.update(last_contact=work.melee.round)
    _carry_out(work, _STEPS)
    work.apply_pushes()


def _makes_contact(work: Working, order: Order) -> bool:
    """Whether an order staves off a standoff (B9). One that cannot reach a foe does not."""
    verb, target = order.option.verb, order.option.target
    if verb is Verb.ENTER:
        return bool(work.before.at(1 - work[order.who].side, Zone.MELEE))
    if verb is Verb.ENGAGE and target is not None:
        return movement.guard_of(work, target) is None
    return verb not in _PEACEABLE


def land_blows(work: Working) -> bool:
    """Apply blows in turn. False if one of them is waiting on a decision."""
    landed = []
    while work.blows and not awaits_decision(work):
        landed.append(land(work, 0))
    work.update(landed=work.melee.landed + tuple(landed))
    return not work.blows and not awaits_decision(work)


def awaits_decision(work: Working) -> bool:
    if work.asks and work.asks[0].ask is Ask.SPILL:
        return True
    return bool(work.blows) and can_resist(work[work.blows[0].target].fighter, work.blows[0].damage)


def land(work: Working, points: int) -> Blow:
    blow = work.blows.pop(0)
    fighter, wound = suffer(work[blow.target].fighter, blow, points)
    work.change(blow.target, fighter=fighter)
    work.events.append(wound)
    excess = wound.taken - wound.before
    if blow.means == Trait.GREAT and wound.before and excess > 0 and "spill" not in blow.causes:
        foes = [foe for foe in work.field.within_reach(blow.by) if work[foe].fighter.hp]
        options = tuple(Option(Verb.ATTACK, foe, blow.tool, excess) for foe in foes)
        if options:
            work.asks.insert(0, Decision(blow.by, Ask.SPILL, options, blow.target))
    return blow


def spill(work: Working, who: int, choice: Option) -> None:
    assert choice.target is not None
    blow = Blow(who, choice.target, choice.amount, (), Trait.GREAT, choice.detail, ("spill",))
    work.events.append(Spilled(blow))
    work.blows.append(blow)


def strike_while_falling(work: Working) -> bool:
    """One felled as they charge still gives the blow (B3). True if anyone did."""
    dying = [order for order in _charges(work) if not work[order.who].fighter.hp]
    if dying:
        work.before = work.field
        work.update(
            orders=tuple(tuple(o for o in side if o not in dying) for side in work.melee.orders)
        )
        for order in dying:
            attacks.attack(work, order)
        work.apply_pushes()
    return bool(dying)


def _charges(work: Working) -> list[Order]:
    orders = work.melee.orders[0] + work.melee.orders[1]
    return [order for order in orders if order.option.verb is Verb.CHARGE]


def settle(work: Working) -> None:
    """The blows have landed: the fallen fall, the rest move, and charges carry on."""
    casualties.count_fallen(work)
    movement.run_off(work)
    work.before = work.field
    _carry_out(work, _MOVES)
    carried: tuple[list[Order], list[Order]] = ([], [])
    for order in _charges(work):
        foe = order.option.target
        if foe is not None and movement.charge(work, order.who, foe):
            carried[work[order.who].side].append(Order(order.who, Option(Verb.ATTACK, foe)))
    work.untangle()
    if work.melee.part is Part.DUEL:
        movement.merge_crowded_duels(work)
    work.update(orders=tuple(map(tuple, carried)), landed=())
