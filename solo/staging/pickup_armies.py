"""The peoples who take the field in a dealt war, and the armies that they bring."""

from typing import NamedTuple

from solo.packs.specs import Army, Place, UnitSpec
from solo.rules.dice import Stream
from solo.rules.fighter import UnitKind
from solo.staging.pickup_sides import SENSIBLE_PLAYER


class Nation(NamedTuple):
    title: str
    adjective: str
    band: str  # where it is found
    warlord: str
    champion: str
    units: tuple[tuple[str, UnitKind], ...]  # in the order that they join a growing army


def _roll(units: str) -> tuple[tuple[str, UnitKind], ...]:
    """Each unit's kind, from what it is called."""
    shooters = ("rifles", "sharpshooters", "gunners", "skirmishers", "harpooners", "archers")
    kinds: dict[str, UnitKind] = {
        **dict.fromkeys(
            ("riders", "lancers", "outriders", "troopers", "reavers", "scouts"), "cavalry"
        ),
        **dict.fromkeys(shooters, "ranged"),
        "dreamers": "spell",
    }
    return tuple((unit, kinds.get(unit, "infantry")) for unit in units.split())


# No enemy has a company called as a friend's is, so "the lancers" can only be on one side.
_CITY = _roll("infantry lancers rifles veterans panthans outriders sharpshooters reserves")
_HORDE = _roll("riders lancers rifles infantry outriders veterans sharpshooters spear-bearers")
_RIVAL_CITY = _roll("regulars troopers gunners levies mercenaries scouts skirmishers recruits")
_RIVAL_HORDE = _roll("reavers troopers gunners irregulars scouts elders skirmishers youths")
_OUTLAWS = _roll("cutthroats troopers gunners deserters mercenaries scouts skirmishers recruits")
_TEMPLE = _roll("sentinels acolytes gunners penitents wardens skirmishers zealots novices")
_FLEET = _roll("marines boarders gunners raiders sentinels harpooners retainers levies")
_NORTH = _roll("hook-bearers regulars javelineers gunners hunters sentinels retainers levies")
_DREAM = _roll("wardens shield-bearers dreamers archers sentinels retainers pike-bearers levies")

_FRIENDS = (
    Nation("the army of Helium", "Helium", "guards", "odwar", "dwar", _CITY),
    Nation("the army of Ptarth", "Ptarth", "guards", "odwar", "swordmaster", _CITY),
    Nation("the army of Gathol", "Gathol", "guards", "jed", "dwar", _CITY),
    Nation("the horde of Thark", "Thark", "green", "thark", "thark", _HORDE),
)
_ENEMIES = (
    Nation("the army of Zodanga", "Zodangan", "guards", "odwar", "dwar", _RIVAL_CITY),
    Nation("the army of Dusar", "Dusarian", "guards", "jed", "master_assassin", _RIVAL_CITY),
    Nation("the free companies", "outlaw", "outlaws", "outlaw_chief", "outlaw_chief", _OUTLAWS),
    Nation("the horde of Warhoon", "Warhoon", "green", "warhoon", "warhoon", _RIVAL_HORDE),
    Nation("the host of the therns", "thern", "therns", "holy_thern", "holy_thern", _TEMPLE),
    Nation("the crews of Omean", "Omean", "first_born", "dator", "first_born", _FLEET),
    Nation("the army of Okar", "Okarian", "okarians", "okarian_dwar", "okarian_champion", _NORTH),
    Nation(
        "the host of Lothar", "Lotharian", "lotharians", "lotharian_lord", "phantom_odwar", _DREAM
    ),
)
MOST_UNITS = len(_CITY)


def nations_at(whim: Stream, place: Place) -> tuple[Nation, Nation]:
    local = [nation for nation in _ENEMIES if nation.band in place.bands]
    return whim.choice(_FRIENDS), whim.choice(local or _ENEMIES)


def army_of(nation: Nation, units: int, men: int, ours: bool) -> Army:
    roster = tuple(
        UnitSpec(f"the {nation.adjective} {name}", kind, men) for name, kind in nation.units[:units]
    )
    orders = f":policy={SENSIBLE_PLAYER}" if ours else ""
    return Army(
        nation.title, roster, warlord=nation.warlord + orders, champion=nation.champion + orders
    )
