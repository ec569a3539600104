"""A quick guess at how two sides compare, and a way to tilt a fight to a wanted ratio."""

from collections.abc import Sequence

from solo.ai.field.measures import D6, toughness
from solo.ai.field.threat import threat_of
from solo.rules.house import House
from solo.rules.melee.field import Combatant, Zone

_USUAL_AC = 7
_USUAL_HIT = 0.45
_SHOT_WASTED = 0.25  # of a shooter's worth, to friends in the way and to being charged
_POWER = 0.2  # what a few uses of a power add
_WRESTLING = 0.35  # and being able to grapple a much smaller foe almost at will
_SCATTER = 0.93  # for each beast in a pack after the first, as they do not gang up
_NUDGES = 12


def strength(side: Sequence[Combatant], foes: Sequence[Combatant], house: House) -> float:
    """The damage that a side can deal before it is all cut down, the easiest marks first."""
    ranks = [one for one in side if one.role == "ranks"]
    members = [(_damage(one, foes, house), _endurance(one)) for one in ranks]
    total = endured = 0.0
    for damage, endurance in sorted(members, key=lambda member: member[1] / member[0]):
        endured += endurance
        total += damage * endured
    total *= _SCATTER ** max(0, sum(one.fighter.beast for one in ranks) - 1)
    return total + endured * sum(_generalship(one) for one in side if one.role == "warlord")


def ratio(combatants: Sequence[Combatant], house: House) -> float:
    """The second side's strength, for each unit of the first's."""
    ours, theirs = ([one for one in combatants if one.side == side] for side in (0, 1))
    return strength(theirs, ours, house) / strength(ours, theirs, house)


def tilted(combatants: Sequence[Combatant], house: House, wanted: float) -> list[Combatant]:
    """The same fight, with hit points moved towards the ratio as far as dice could have rolled.

    The second side's are moved first, and the first side's only if that is not enough.
    """
    result = list(combatants)
    for side in 1, 0:
        scale, rolled = 1.0, result
        for _ in range(_NUDGES):
            short = wanted / ratio(result, house)
            if abs(short - 1) < 0.02:
                return result
            scale *= (short if side else 1 / short) ** 0.8
            result = [_scaled(one, scale) if one.side == side else one for one in rolled]
    return result


def _scaled(one: Combatant, scale: float) -> Combatant:
    if one.role != "ranks":
        return one
    fighter = one.fighter
    added = 0 if fighter.unit else fighter.hd  # D8, W1
    least = min(fighter.hp, 2 * fighter.hd + added)
    most = max(fighter.hp, 6 * fighter.hd + added)
    hp = max(least, min(most, round(fighter.hp * scale)))
    return one._replace(fighter=fighter._replace(hp=hp, max_hp=hp))


def _damage(one: Combatant, foes: Sequence[Combatant], house: House) -> float:
    fighter, threat = one.fighter, threat_of(one, house)
    powers = 1 + _POWER * any(power.uses and power.effect != "repel" for power in fighter.powers)
    if threat.stands_back:
        return max(threat.close, threat.far * (1 - _SHOT_WASTED)) * powers
    if fighter.unit:
        return threat.most
    edge = 0.0
    if house.sweep:
        rabble = sum(foe.fighter.hd == 1 and foe.zone is Zone.MELEE for foe in foes)
        edge += (fighter.hd - 1) * rabble / len(foes)
    if not house.even_arms:
        edge += _WRESTLING * sum(fighter.hd >= foe.fighter.hd + 2 for foe in foes) / len(foes)
    return threat.most * powers * (1 + edge)


def _endurance(one: Combatant) -> float:
    armour = _USUAL_HIT / max(0.1, _USUAL_HIT + (one.fighter.ac - _USUAL_AC) / 20)
    return toughness(one.fighter) * armour


def _generalship(warlord: Combatant) -> float:
    stats = warlord.fighter.stats
    return max(stats.intelligence, stats.wisdom) / 20 * _USUAL_HIT * D6
