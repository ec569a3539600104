"""How much harm a combatant can do, from each place on the field."""

from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from solo.ai.field import measures
from solo.rules.arms import Trait
from solo.rules.fighter import Fighter, Look
from solo.rules.house import House
from solo.rules.melee.field import Combatant, Zone

_ANYONE = Fighter("anyone", Look("anyone"), hp=1, max_hp=1)  # in harness, with no shield
# All that a threat depends on. Leaving out names and wounds lets one answer serve many.
_ARMS_FIELDS = ("weapon", "offhand", "shield", "hd", "unit", "powers")
_STATE_FIELDS = ("disarmed", "fired", "powers_used")
_ARMS, _STATE = attrgetter(*_ARMS_FIELDS), attrgetter(*_STATE_FIELDS)


class Threat(NamedTuple):
    """The mean damage that one combatant deals in a round."""

    close: float  # in the Melee
    cornered: float  # in a Duel Round, where a loaded gun may be fired
    far: float  # from Outside
    most: float
    stands_back: bool  # fights at least as well from Outside


def threat_of(one: Combatant, house: House) -> Threat:
    return _threat(_ARMS(one.fighter), _STATE(one), house)


@lru_cache(maxsize=2048)
def _threat(arms: tuple[Any, ...], state: tuple[Any, ...], house: House) -> Threat:
    fighter = _ANYONE._replace(**dict(zip(_ARMS_FIELDS, arms, strict=True)))
    one = Combatant(fighter, 0, Zone.OUTSIDE, **dict(zip(_STATE_FIELDS, state, strict=True)))
    hand_weapons = one.hand_weapons
    close = measures.damage(fighter, hand_weapons, _ANYONE, house)
    guns = [weapon for _, weapon in one.hands if weapon.ranged]
    shot = measures.damage(fighter, guns, _ANYONE, house)
    if guns and guns[0].shots:  # some rounds go on reloading
        shot *= guns[0].shots / (guns[0].shots + 1)
    spells = [
        measures.power_chance(spell, fighter, _ANYONE, house) * spell.dice * measures.D6
        for spell in measures.spells_left(one)
    ]
    reach = close if hand_weapons[0].trait is Trait.POLEARM else 0.0
    far = max(shot, reach, *spells)
    cornered = max(close, shot) if any(gun.shots for _, gun in one.loaded) else close
    shoots_first = bool(guns) and guns[0] == fighter.weapon
    return Threat(close, cornered, far, max(close, far), bool(shoots_first or reach or spells))
