"""Rules of thumb: what a weapon deals, what a fighter can take, and who wins a grapple."""

from functools import cache, lru_cache
from statistics import NormalDist
from typing import NamedTuple

from solo.rules.arms import Power, Trait, Weapon
from solo.rules.fighter import Fighter
from solo.rules.house import House
from solo.rules.melee.attacks import NEAR_MISS, needed_to_hit
from solo.rules.melee.field import Combatant
from solo.rules.melee.options import ROUNDS_TO_SUBDUE

D6 = 3.5
LOWER_OF_TWO = 91 / 36
_D6_VARIANCE = 35 / 12
_SWORD = 47 / 12  # a d6 that rerolls its first 1
OVERKILL = 2  # about this much of the last blow is wasted, so even 1 hit point takes some felling
_BELL = NormalDist()


class Grip(NamedTuple):
    """What is likely to come of a grapple."""

    wins: float
    loses: float
    lasts: float  # rounds, once it has taken hold
    subdues: float  # the chance that a hold lasts long enough


def toughness(fighter: Fighter) -> float:
    """The damage that must be dealt to fell this one, morale and all."""
    return fighter.hp + fighter.morale.points + D6 * fighter.morale.dice + OVERKILL


def hit_chance(attacker: Fighter, target: Fighter, house: House, offhand: bool = False) -> float:
    return (21 - needed_to_hit(attacker, target, house, offhand)) / 20


def blow(weapon: Weapon, offhand: bool = False) -> float:
    """The mean damage of a hit."""
    if offhand or weapon.trait is Trait.FISTS:
        die = LOWER_OF_TWO
    else:
        die = _SWORD if weapon.trait is Trait.SWORD else D6
    return die * 2 if weapon.trait is Trait.FIREARM else die


def aim(weapon: Weapon, chance: float) -> float:
    """The chance to hit with this weapon, given that of one d20."""
    return 1 - (1 - chance) ** 2 if weapon.trait is Trait.CROSSBOW else chance


def damage(attacker: Fighter, weapons: list[Weapon], target: Fighter, house: House) -> float:
    """The mean damage of one round's attacks, main hand first."""
    total = 0.0
    for hand, weapon in enumerate(weapons):
        chance = aim(weapon, hit_chance(attacker, target, house, hand > 0))
        total += chance * blow(weapon, hand > 0)
        if weapon.trait is Trait.HAMMER and not house.even_arms:
            total += 1 - chance
        elif weapon.trait is Trait.HAMMER and not hand:
            total += NEAR_MISS / 20
    return total


def spells_left(one: Combatant) -> list[Power]:
    return [power for power in powers_left(one) if power.spell]


def powers_left(one: Combatant) -> list[Power]:
    return [
        power
        for power in one.fighter.powers
        if power.uses is None or one.powers_used.count(power.id) < power.uses
    ]


def power_chance(power: Power, user: Fighter, target: Fighter, house: House) -> float:
    lands = hit_chance(user, target, house) if power.attack_roll else 1.0
    return lands * (failed_save(target.save_needed(power.save)) if power.save else 1.0)


def failed_save(needed: int) -> float:
    return (needed - 1) / 20


@lru_cache(maxsize=1024)
def beats_total(hd: int, total: float) -> float:
    """The chance that a d6 per hit die comes to more than a total."""
    if total >= 6 * hd:
        return 0.0
    return 1 - _BELL.cdf((total + 0.5 - D6 * hd) / (_D6_VARIANCE * hd) ** 0.5)


@cache
def grip(ours: int, theirs: int) -> Grip:
    """By hit dice. Sums of dice are taken to be bell curves, which is near enough to choose by."""
    lead, spread = D6 * (ours - theirs), (_D6_VARIANCE * (ours + theirs)) ** 0.5
    margin = (lead - 0.5) / spread
    wins, loses = _BELL.cdf(margin), _BELL.cdf((-lead - 0.5) / spread)
    # A total that has won is higher than the usual, and so the harder to beat.
    luck = _D6_VARIANCE * ours / spread * _BELL.pdf(margin) / max(wins, 1e-9)
    keeps = 1 - beats_total(theirs, D6 * ours + luck)
    lasts = sum(keeps**n for n in range(ROUNDS_TO_SUBDUE))
    return Grip(wins, loses, lasts, keeps**ROUNDS_TO_SUBDUE)
