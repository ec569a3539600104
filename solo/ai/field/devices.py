"""Plans that use a power, or turn the scene itself on a foe."""

from collections.abc import Iterator

from solo.ai.field import measures
from solo.ai.field.outlook import Outlook, Plan
from solo.ai.field.striking import stray_cost
from solo.rules.arms import Hazard, Power
from solo.rules.decisions import Option, Verb
from solo.rules.melee.field import Zone
from solo.rules.melee.options import is_prey
from solo.rules.melee.powers import GROUP, HAZARD_DICE, hazard_needs

_WHY = {
    "harm": "it should do more harm than a weapon would",
    "stun": "it could cost this foe a round",
    "repel": "it could drive foes out of the Melee",
    "rout": "it could send this foe from the field",
}


def use_power(here: Outlook) -> Iterator[Plan]:
    outside = here.me.zone is Zone.OUTSIDE
    for power in measures.powers_left(here.me):
        if power.spell != outside:
            continue
        for foe in here.in_sight() if outside else here.at_hand():
            if is_prey(power, here.field[foe].fighter):
                score = _power_value(here, power, foe) * here.tactics.powers
                yield Plan(score, Option(Verb.POWER, foe, power.id), _WHY[power.effect])


def _power_value(here: Outlook, power: Power, foe: int) -> float:
    target = here.field[foe]
    chance = measures.power_chance(power, here.me.fighter, target.fighter, here.house)
    value = chance * _effect_value(here, power, foe) * _net_catch(here, power, target.zone)
    if power.attack_roll and power.spell and power.effect == "harm":
        value -= (1 - chance) * measures.LOWER_OF_TWO * stray_cost(here, foe)
    return value


def _effect_value(here: Outlook, power: Power, foe: int) -> float:
    target, threat = here.field[foe], here.survey.threats[foe]
    if power.effect == "harm":
        return here.harm(foe, power.dice * measures.D6)
    if power.effect == "rout":  # a foe who must be felled or taken must not be driven off
        return -1 if foe == here.aim.target else here.harm(foe, here.survey.toughness[foe])
    if target.hold or target.stunned_through > here.melee.round or here.taken(Verb.POWER, foe):
        return 0
    if power.effect == "stun":
        return threat.most
    return 0 if target.zone is Zone.OUTSIDE else threat.close - threat.far


def _net_catch(here: Outlook, power: Power, zone: Zone) -> float:
    """The foes that a power would reach, less the friends."""
    if power.reach == "one" or zone is Zone.OUTSIDE:
        return 1
    foes, friends = 1, 1
    if zone is Zone.MELEE:
        foes, friends = (len(here.field.at(side, zone)) for side in (here.enemy, here.side))
    if power.reach == "group":
        return min(foes, GROUP)
    return max(0, foes - (friends - (not power.spell)) * here.tactics.care)


def turn_hazard(here: Outlook) -> Iterator[Plan]:
    if here.me.fighter.beast or not here.tactics.hazards:
        return
    damage = HAZARD_DICE * measures.D6
    for hazard in here.melee.hazards:
        if any(each.verb is Verb.HAZARD and each.detail == hazard.id for each in here.declared):
            continue
        for foe in here.in_sight():
            chance = _hazard_chance(here, hazard, foe)
            score = here.harm(foe, damage, chance)
            if hazard.method == "attack":
                score -= (1 - chance) * damage * _wild_cost(here, foe)
            why = f"the {hazard.name} deals three dice, and serves whoever is first to it"
            yield Plan(score * here.tactics.hazards, Option(Verb.HAZARD, foe, hazard.id), why)


def _hazard_chance(here: Outlook, hazard: Hazard, foe: int) -> float:
    needed = hazard_needs(hazard, here.me.fighter, here.field[foe].fighter, here.house)
    if hazard.method == "attack":
        return ((21 - needed) / 20) ** 2
    return needed / 20 if hazard.method == "check" else measures.failed_save(needed)


def _wild_cost(here: Outlook, foe: int) -> float:
    """Unlike a shot, a hazard that misses an Outsider falls on another of them."""
    if here.field[foe].zone is not Zone.OUTSIDE:
        return stray_cost(here, foe)
    friends, others = (len(here.field.at(n, Zone.OUTSIDE)) - 1 for n in (here.side, here.enemy))
    return (friends * here.tactics.care - others) / max(1, friends + others)
