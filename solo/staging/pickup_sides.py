"""Who turns up to a dealt skirmish: a company of heroes, and a band that suits the place."""

from collections.abc import Iterator
from itertools import cycle

from solo.packs.library import Library
from solo.packs.specs import FighterSpec
from solo.rules.arms import Trait
from solo.rules.dice import Stream
from solo.rules.fighter import HEROIC_HD
from solo.rules.house import House
from solo.rules.morale import HERO_DICE
from solo.staging.fighter_text import weapon_of

SENSIBLE_PLAYER = "officer"
_ANYWHERE = "outlaws"
_LEADS = (
    "hero:offhand=dagger",
    "hero:offhand=short_sword",
    "hero:weapon=long_sword",
    "hero:weapon=great_sword",
)
_FRONT_RANK = (
    "hero:noun=padwar",
    "hero:noun=duellist,weapon=short_sword,offhand=dagger",
    "hero:noun=armourer,weapon=mace",
    "hero:noun=aviator,weapon=boarding_hook,offhand=dagger",
    "hero:noun=thoat-tamer,weapon=lash,offhand=dagger",
    "hero:noun=pilgrim,weapon=staff",
    "hero:noun=northerner,people=okarian,weapon=hooked_sword,shield=yes",
    "hero:noun=exile,people=first_born",
    "hero:noun=wanderer,people=lotharian,weapon=war_axe",
    "thark:weapon=great_sword",
)
_GUNNERS = ("hero:noun=scout,weapon=pistol", "hero:noun=tracker,weapon=rifle")
_REAR_RANK = (
    "hero:noun=rigger,weapon=line_thrower",
    "hero:noun=hunter,weapon=spear,start=outside",
    "hero:noun=stranger,people=lotharian,weapon=bow",
)
_MOST_KINDS = 3


def company(whim: Stream, house: House, firearms: bool) -> list[str]:
    """Two to four. The first has a hero's morale; a die each for the rest keeps prompts few."""
    size = whim.choice((2, 3, 3, 4))
    rear = [whim.choice(_GUNNERS * firearms + _REAR_RANK)] if whim.chance(size / 5) else []
    companions = whim.shuffled(_FRONT_RANK)[: size - 1 - len(rear)] + rear
    hd = HEROIC_HD if house.heroes else 3
    lead = f"{whim.choice(_LEADS)},hd={HEROIC_HD},morale={HERO_DICE}"
    texts = [lead, *(f"{text},hd={hd},morale=1" for text in companions)]
    return [f"{text},policy={SENSIBLE_PLAYER}" for text in texts]


def band_at(library: Library, whim: Stream, place: str) -> str:
    found = [band for band in library.places[place].bands if _members(library, band)]
    return whim.choice(found or [_ANYWHERE])


def recruits(library: Library, whim: Stream, band: str) -> Iterator[str]:
    """An endless file of fighters, any first few of whom make a likely party."""
    members = _members(library, band)
    followers = [key for key, spec in members.items() if not (spec.named or spec.beast)]
    if not followers:  # beasts hunt with their own kind, and hordes do not mix
        yield from cycle([whim.choice(list(members))])
    leaders = [key for key, spec in members.items() if spec.named]
    if leaders and whim.chance(0.8):
        yield whim.choice(leaders)
    kinds = whim.shuffled(followers)[:_MOST_KINDS]
    # Shooters and polearms come after those who will stand in front of them.
    kinds.sort(key=lambda key: _fights_from_outside(library, members[key]))
    for key in cycle([*kinds, kinds[0]]):
        yield f"{key}:start=outside" if _fights_from_outside(library, members[key]) else key


def _members(library: Library, band: str) -> dict[str, FighterSpec]:
    return {key: spec for key, spec in library.fighters.items() if band in spec.bands}


def _fights_from_outside(library: Library, spec: FighterSpec) -> bool:
    weapon = weapon_of(library, spec.weapon)
    return weapon is not None and (weapon.ranged or weapon.trait is Trait.POLEARM)
