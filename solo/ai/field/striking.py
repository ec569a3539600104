"""Plans that deal damage with a weapon: blows, charges and shots."""

from collections.abc import Iterator

from solo.ai.field import measures
from solo.ai.field.outlook import Outlook, Plan
from solo.ai.field.retreat import is_running
from solo.rules.arms import Trait, Weapon
from solo.rules.decisions import Option, Verb
from solo.rules.melee.attacks import guns_for
from solo.rules.melee.field import Zone

_BETTER_THAN_IDLING = 0.05
_DAGGER_ON_THE_HELD = 6


def strike_value(here: Outlook, foe: int, weapons: list[Weapon] | None = None) -> float:
    me, target, weapons = here.me.fighter, here.field[foe], weapons or here.weapons
    damage = measures.damage(me, weapons, target.fighter, here.house)
    if target.hold and weapons[0].trait is Trait.DAGGER:
        damage *= _DAGGER_ON_THE_HELD / measures.D6
    value = here.harm(foe, damage)
    if here.house.sweep and target.fighter.hd == 1 and not me.unit and target.zone is here.me.zone:
        value *= min(me.hd, 1 + len(here.field.at(here.enemy, target.zone)))
    return value


def strike(here: Outlook) -> Iterator[Plan]:
    reaches = here.me.zone is Zone.OUTSIDE and here.weapons[0].trait is Trait.POLEARM
    for foe in here.foes(Zone.MELEE) if reaches else here.at_hand():
        why = "a polearm can strike from Outside" if reaches else ""
        if foe != here.wanted:
            score = max(strike_value(here, foe), _BETTER_THAN_IDLING)
            yield Plan(score, Option(Verb.ATTACK, foe), why)


def charge(here: Outlook) -> Iterator[Plan]:
    engaged = bool(here.field.at(here.enemy, Zone.MELEE))
    if engaged and _needed_at_the_door(here):
        return
    for foe in here.foes(Zone.OUTSIDE) + here.foes(Zone.DUEL):
        if foe == here.wanted or (is_running(here, foe) and not here.tactics.chases):
            continue
        score, why, threat = strike_value(here, foe), "", here.survey.threats[foe]
        if here.field[foe].zone is Zone.OUTSIDE and not here.taken(Verb.CHARGE, foe):
            # A charge spoils a shot, but gives a blow to one who had nobody to strike.
            score += (threat.far - threat.cornered) / 2
            why = "this foe does too much harm from Outside to be left there" if threat.far else ""
        if engaged:
            # It costs a round to get back, but takes the wounded out from under the blows.
            score *= here.tactics.charge * (0.65 + here.hurt * 0.6)
        else:
            score = max(score, _BETTER_THAN_IDLING)
        yield Plan(score, Option(Verb.CHARGE, foe), why)


def shoot(here: Outlook) -> Iterator[Plan]:
    guns = [gun for _, gun in guns_for(here.me)] if here.threat.far else []
    if not guns:
        return
    outside = here.me.zone is Zone.OUTSIDE
    for foe in here.in_sight() if outside else here.at_hand():
        value, risk = 0.0, 0.0
        for hand, gun in enumerate(guns):
            chance = measures.hit_chance(
                here.me.fighter, here.field[foe].fighter, here.house, hand > 0
            )
            chance = measures.aim(gun, chance)
            value += here.harm(foe, measures.blow(gun, hand > 0), chance)
            if outside:
                risk += (1 - chance) * measures.blow(gun, offhand=True) * stray_cost(here, foe)
        clear = here.field[foe].zone is Zone.OUTSIDE
        why = "a clear shot, with nobody in the way" if clear else ""
        yield Plan(value - risk, Option(Verb.SHOOT, foe), why)


def stray_cost(here: Outlook, target: int) -> float:
    """What each point of a miss at this target costs. Among foes alone it is a gain."""
    zone = here.field[target].zone
    if zone is not Zone.MELEE:
        return here.tactics.care if zone is Zone.DUEL else 0.0
    friends = len(here.field.at(here.side, Zone.MELEE))
    others = len(here.field.at(here.enemy, Zone.MELEE)) - 1
    cost = friends * here.tactics.care - others
    if here.wanted is not None and here.field[here.wanted].zone is Zone.MELEE:
        cost += 4
    return cost / max(1, friends + others)


def finish_the_fallen(here: Outlook) -> Iterator[Plan]:
    if here.tactics.cruelty and not here.field.at(here.enemy, Zone.MELEE):
        for foe in here.field.fallen[here.enemy][:1]:
            if not here.taken(Verb.KILL, foe):
                score = here.tactics.cruelty * here.threat.close
                yield Plan(score, Option(Verb.KILL, foe), "nobody is at hand to prevent it")


def _needed_at_the_door(here: Outlook) -> bool:
    """In a fight to hold ground, a defender may go only if two others stay."""
    if here.aim.goal != "hold" or here.side:
        return False
    going = sum(each.verb in (Verb.CHARGE, Verb.LEAVE) for each in here.declared)
    return len(here.field.at(0, Zone.MELEE)) - going <= 2
