"""The attack roll, damage, and the weapon traits (B4, B10, B13, B14, H7, H8)."""

from itertools import cycle, islice
from typing import Literal

from solo.rules.arms import Trait, Weapon
from solo.rules.decisions import Verb
from solo.rules.events import Blow
from solo.rules.fighter import Fighter
from solo.rules.harm import dismay
from solo.rules.house import House
from solo.rules.melee.events import Attacked, Disarmed, ShieldBroken
from solo.rules.melee.field import Combatant, Zone
from solo.rules.melee.options import hold_weapons
from solo.rules.melee.state import Melee, Order
from solo.rules.melee.working import Working

Manner = Literal["main", "offhand", "sweep", "reach"]
OFFHAND_PENALTY = 6
NEAR_MISS = 4
_PUSHES_ON = {Trait.STAFF: (1, 6), Trait.CAVALRY: (5, 6)}


def needed_to_hit(attacker: Fighter, target: Fighter, house: House, offhand: bool = False) -> int:
    """The least d20 that hits. A 20 always does, and a 1 never."""
    penalty = OFFHAND_PENALTY if offhand and house.even_arms else 0
    return max(2, min(20, attacker.thac0 - target.ac + penalty))


def guns_for(me: Combatant) -> list[tuple[int, Weapon]]:
    """What can be fired from where this one stands: in a Duel Round, no bow."""
    return [(hand, gun) for hand, gun in me.loaded if gun.shots or me.zone is Zone.OUTSIDE]


def planned_strikes(melee: Melee, order: Order) -> list[tuple[Weapon, int, Manner]]:
    """Each attack roll that an order to attack or charge will make, and at whom."""
    field, me, target = melee.field, melee.field[order.who], order.option.target
    assert target is not None
    main, *second = me.hand_weapons
    if order.who in field.captives:
        return [(me.hand_weapons[hold_weapons(me)[0]], target, "main")]
    if me.zone is Zone.OUTSIDE and order.option.verb is not Verb.CHARGE:
        return [(main, target, "reach")]
    strikes: list[tuple[Weapon, int, Manner]] = [(main, target, "main")]
    if melee.house.sweep and field[target].fighter.hd == 1 and not me.fighter.unit:
        near = field.within_reach(order.who) if field[target].zone is me.zone else []
        rabble = [foe for foe in near if foe != target and field[foe].fighter.hd == 1]
        swept = islice(cycle([*rabble, target]), me.fighter.hd - 1)
        strikes += [(main, foe, "sweep") for foe in swept]
    other = target if order.offhand_target is None else order.offhand_target
    return strikes + [(weapon, other, "offhand") for weapon in second]


def attack(work: Working, order: Order) -> None:
    for weapon, target, manner in planned_strikes(work.melee._replace(field=work.before), order):
        _roll_attack(work, order.who, target, weapon, manner)


def shoot(work: Working, order: Order) -> None:
    assert order.option.target is not None
    fired = list(work[order.who].fired)
    for nth, (hand, gun) in enumerate(guns_for(work.before[order.who])):
        fired[hand] += bool(gun.shots)
        _roll_attack(work, order.who, order.option.target, gun, "offhand" if nth else "main")
    work.change(order.who, fired=tuple(fired))


def _roll_attack(work: Working, who: int, target: int, weapon: Weapon, manner: Manner) -> None:
    me, house, offhand = work.before[who], work.melee.house, manner == "offhand"
    needed = needed_to_hit(me.fighter, work.before[target].fighter, house, offhand)
    d20s = work.dice.several(2 if weapon.trait is Trait.CROSSBOW else 1, 20, "attack", who)
    hit = max(d20s) >= needed
    crowd = work.before.bystanders(target) if weapon.ranged and me.zone is Zone.OUTSIDE else []
    blow, kept = None, 0
    if hit:
        blow, kept = _damage(work, who, target, weapon, offhand, into_crowd=bool(crowd))
    elif crowd:
        blow = stray(work, who, crowd, weapon.trait, weapon.id)
    elif weapon.trait is Trait.HAMMER:
        near = not offhand and needed - max(d20s) <= NEAR_MISS
        if near or not house.even_arms:
            blow = Blow(who, target, 1, (), weapon.trait, weapon.id, ("bruise",))
    work.events.append(Attacked(who, target, weapon, d20s, needed, hit, blow, manner))
    if blow:
        work.blows.append(blow)
    if hit:
        _trigger(work, who, target, weapon.trait, kept)


def _damage(
    work: Working, who: int, target: int, weapon: Weapon, offhand: bool, into_crowd: bool
) -> tuple[Blow, int]:
    """The blow, and the natural die that was kept."""
    if weapon.trait is Trait.DAGGER and work.before[target].hold:
        return finish_blow(work, Blow(who, target, 6, (), weapon.trait, weapon.id, ("held",))), 6
    weak = offhand or weapon.trait is Trait.FISTS
    faces = work.dice.several(2 if weak or into_crowd else 1, 6, "damage", who)
    kept, causes = (min(faces), ["lower"]) if weak else (faces[0], [])
    if weapon.trait is Trait.SWORD and kept == 1:
        kept = work.dice.roll(6, "sword reroll", who)
        faces += (kept,)
        causes.append("rerolled")
    blow = Blow(who, target, kept, faces, weapon.trait, weapon.id, tuple(causes))
    return finish_blow(work, blow), kept


def stray(work: Working, who: int, crowd: list[int], means: str, tool: str) -> Blow:
    """A miss into the Melee: the lower of 2d6 strikes someone else."""
    faces = work.dice.several(2, 6, "damage", who)
    victim = work.dice.pick(crowd, "stray", who)
    return finish_blow(work, Blow(who, victim, min(faces), faces, means, tool, ("stray",)))


def finish_blow(work: Working, blow: Blow) -> Blow:
    """Add what any landed blow can gain: a firearm's doubling, warlords' dice, and dismay."""
    if blow.means == Trait.FIREARM:
        blow = blow._replace(damage=blow.damage * 2, causes=(*blow.causes, "doubled"))
    favours = work[blow.by].favours
    if work.melee.round in favours and "stray" not in blow.causes:
        faces = work.dice.several(favours.count(work.melee.round), 6, "warlord", blow.by)
        work.change(blow.by, favours=tuple(due for due in favours if due > work.melee.round))
        blow = _with_extra(blow, faces, "warlord")
    return _with_extra(
        blow, dismay(work.before[blow.target].fighter, blow.by, work.dice), "demoralized"
    )


def _with_extra(blow: Blow, faces: tuple[int, ...], cause: str) -> Blow:
    if not faces:
        return blow
    return blow._replace(
        damage=blow.damage + sum(faces), dice=blow.dice + faces, causes=(*blow.causes, cause)
    )


def _trigger(work: Working, who: int, target: int, trait: Trait, kept: int) -> None:
    victim = work[target]
    if kept in _PUSHES_ON.get(trait, ()):
        work.push(target, who, "staff" if trait is Trait.STAFF else "cavalry")
    elif kept == 6 and trait is Trait.WHIP:
        weapon = victim.fighter.weapon
        if weapon and weapon.trait is not Trait.NATURAL and not victim.disarmed:
            work.change(target, disarmed=True)
            work.events.append(Disarmed(target, who))
    elif kept == 6 and trait is Trait.WARPICK and victim.fighter.shield:
        work.change(target, fighter=victim.fighter._replace(shield=False))
        work.events.append(ShieldBroken(target, who))
