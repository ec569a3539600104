"""What each combatant may be ordered to do (B2, B7, B9, B12, W4, W6)."""

from solo.rules.arms import Power, Trait
from solo.rules.decisions import Option, Verb
from solo.rules.fighter import Fighter
from solo.rules.melee.field import Combatant, Zone
from solo.rules.melee.state import Melee

ROUNDS_TO_SUBDUE = 3
Options = tuple[Option, ...]
WAIT = (Option(Verb.WAIT),)


def orders_for(melee: Melee, who: int) -> Options:
    me = melee.field[who]
    if me.hold:
        return (Option(Verb.ESCAPE), *_yielding(melee, me), *WAIT)
    if who in melee.field.captives:
        return _holding(melee, who)
    if me.shaken and (melee.terms.flight or _yielding(melee, me)):  # the cornered fight on
        return _retreat(melee, me) + _yielding(melee, me)
    if me.role == "champion":
        return _champion(melee, who)
    here = _outside(melee, who) if me.zone is Zone.OUTSIDE else _close_quarters(melee, who)
    recover = (Option(Verb.RECOVER),) if me.disarmed else ()
    return here + recover + _retreat(melee, me) + _yielding(melee, me) + WAIT


def hold_weapons(me: Combatant) -> list[int]:
    """Which of a holder's hand weapons can be used on the captive."""
    close = (Trait.DAGGER, Trait.NATURAL)
    return [hand for hand, weapon in enumerate(me.hand_weapons) if weapon.trait in close]


def can_be_grappled(melee: Melee, target: Fighter) -> bool:
    return not melee.house.even_arms or target.unit is not None or target.hp * 2 <= target.max_hp


def is_prey(power: Power, target: Fighter) -> bool:
    return power.affects == "all" or (power.affects == "beasts") == target.beast


def _holding(melee: Melee, who: int) -> Options:
    captive = melee.field.captives[who]
    hold = melee.field[captive].hold
    assert hold is not None
    ready = melee.round - hold.since >= ROUNDS_TO_SUBDUE
    strike = (Option(Verb.ATTACK, captive),) if hold_weapons(melee.field[who]) else ()
    keep = Option(Verb.SUBDUE if ready else Verb.HOLD, captive)
    return (keep, *strike, Option(Verb.RELEASE, captive))


def _close_quarters(melee: Melee, who: int) -> Options:
    field, me = melee.field, melee.field[who]
    foes = field.within_reach(who)
    options = field.options(Verb.ATTACK, foes)
    if me.zone is Zone.MELEE:
        for zone in Zone.OUTSIDE, Zone.DUEL:
            options += field.options(Verb.CHARGE, field.at(1 - me.side, zone))
    elif any(weapon.shots for _, weapon in me.loaded):
        options = field.options(Verb.SHOOT, foes) + options
    grapples = field.options(Verb.GRAPPLE, foes)
    if melee.house.even_arms:
        grapples = tuple(
            option
            for option, foe in zip(grapples, foes, strict=True)
            if can_be_grappled(melee, field[foe].fighter)
        )
    options += grapples + field.options(Verb.SHOVE, foes) + _powers(melee, me, foes, spell=False)
    if me.zone is Zone.MELEE:
        held = [n for n in field.captives.values() if field[n].zone is Zone.MELEE]
        options += tuple(Option(Verb.FREE, n) for n in held if field[n].side == me.side)
        for verdict in Verb.SPARE, Verb.KILL:
            options += field.options(verdict, field.fallen[1 - me.side])
    return options


def _outside(melee: Melee, who: int) -> Options:
    field, me = melee.field, melee.field[who]
    enemy = 1 - me.side
    foes, in_melee = field.exposed[enemy], field.at(enemy, Zone.MELEE)
    options = field.options(Verb.SHOOT, foes) if me.loaded else ()
    if me.hand_weapons[0].trait is Trait.POLEARM:
        options += field.options(Verb.ATTACK, in_melee)
    options += _powers(melee, me, foes, spell=True)
    if any(me.fired[hand] for hand, weapon in me.hands if weapon.shots):
        options += (Option(Verb.RELOAD),)
    if in_melee or field.at(me.side, Zone.MELEE):
        options += (Option(Verb.ENTER),)
    if not in_melee:
        options += field.options(Verb.CLOSE, field.at(enemy, Zone.OUTSIDE))
    options += field.options(Verb.JOIN, field.at(enemy, Zone.DUEL))
    if not me.fighter.beast:
        for hazard in melee.hazards:
            options += field.options(Verb.HAZARD, foes, hazard.id)
    if melee.aim.goal == "work" and me.side == 0 and not me.fighter.beast:
        options += (Option(Verb.WORK),)
    return options + _about_warlords(melee, me) if melee.kind == "war" else options


def _powers(melee: Melee, me: Combatant, foes: list[int], *, spell: bool) -> Options:
    options: Options = ()
    for power in me.fighter.powers:
        if power.spell == spell and (
            power.uses is None or me.powers_used.count(power.id) < power.uses
        ):
            prey = [foe for foe in foes if is_prey(power, melee.field[foe].fighter)]
            options += tuple(Option(Verb.POWER, foe, power.id) for foe in prey)
    return options


def _about_warlords(melee: Melee, me: Combatant) -> Options:
    return tuple(
        Option(Verb.GUARD if each.side == me.side else Verb.ENGAGE, who)
        for who, each in enumerate(melee.field.combatants)
        if each.role == "warlord" and each.standing and each.zone is Zone.OUTSIDE
    )


def _champion(melee: Melee, who: int) -> Options:
    field, me = melee.field, melee.field[who]
    if me.zone is Zone.DUEL:
        recover = (Option(Verb.RECOVER),) if me.disarmed else ()
        flight = (Option(Verb.FLEE),) if melee.terms.flight else ()
        return field.options(Verb.ATTACK, field.within_reach(who)) + recover + flight
    rivals = [
        foe
        for foe in field.standing[1 - me.side]
        if field[foe].role == "champion" and field[foe].zone is Zone.OUTSIDE
    ]
    return field.options(Verb.CHALLENGE, rivals) + WAIT


def _retreat(melee: Melee, me: Combatant) -> Options:
    if me.zone is not Zone.OUTSIDE:
        return (Option(Verb.LEAVE),)
    return (Option(Verb.FLEE),) if melee.terms.flight else ()


def _yielding(melee: Melee, me: Combatant) -> Options:
    willing = (melee.house.yielding or me.shaken) and not (me.fighter.beast or me.fighter.unit)
    return (Option(Verb.YIELD),) if willing else ()
