"""Fights dealt on the spot."""

from collections.abc import Iterable, Sequence
from itertools import islice
from math import log
from typing import Literal

from solo.narration.story_grammar import Moment, StoryGrammar
from solo.packs.library import find_id
from solo.packs.specs import FighterSpec, FightSpec
from solo.rules.decisions import Terms
from solo.rules.dice import Stream
from solo.rules.house import House
from solo.rules.melee.field import Combatant, Field
from solo.rules.melee.state import Melee
from solo.staging.armies import stage_war
from solo.staging.casting import Caster
from solo.staging.fighter_text import weapon_of
from solo.staging.fights import Staged, muster, stage_skirmish
from solo.staging.pickup_armies import MOST_UNITS, army_of, nations_at
from solo.staging.pickup_sides import band_at, company, recruits
from solo.staging.strength import ratio, tilted

Difficulty = Literal["easy", "fair", "hard"]

# The foes' strength for each unit of the player's that gives `officer` 75%, 50% and 30% of wins.
# They are found by simulation, with and without tests of nerve; tests/bench/field.py checks them.
FOE_STRENGTH: dict[tuple[str, bool], dict[Difficulty, float]] = {
    ("skirmish", False): {"easy": 0.74, "fair": 0.99, "hard": 1.25},
    ("skirmish", True): {"easy": 1.04, "fair": 1.54, "hard": 2.08},
    ("war", False): {"easy": 0.78, "fair": 0.98, "hard": 1.18},
    ("war", True): {"easy": 0.94, "fair": 1.28, "hard": 1.63},
}
_MOST_FOES = 8
_TRIES = 6  # at finding a band that can be a match without being a crowd
_NEAR_ENOUGH = 0.25  # as a logarithm; hit points make up the rest
_DRAWS = 200  # for a duellist who suits
_DUEL_HP = range(12, 23)


def deal_duellist(caster: Caster, foe: bool, rivals: Sequence[str] = ()) -> str:
    """A fighter for a duel that names none: for the first side, or as a foe unlike its `rivals`."""
    library, whim = caster.library, caster.whim
    taken = {recipe.spec.noun for recipe in caster.recipes(rivals)}
    monstrous = foe and whim.chance(0.2)

    def fits(spec: FighterSpec) -> bool:
        inhuman = spec.beast or spec.body != "human"
        suits = inhuman if monstrous else spec.named and not inhuman and spec.pronouns != "it"
        if not suits or spec.name or spec.noun in taken or spec.hd < 3:
            return False
        weapon = weapon_of(library, spec.weapon)
        return weapon is not None and not weapon.ranged

    draws = (whim.choice(list(library.fighters)) for _ in range(_DRAWS))
    key = next((key for key in draws if fits(library.fighters[key])), "panthan")
    morale = 0 if monstrous else whim.choice((0, 0, 0, 1, 2))
    # Morale dice come out of the same allowance, so that neither side starts far ahead.
    hp = max(_DUEL_HP[0], whim.choice(_DUEL_HP[3:]) - 3 * morale)
    return f"{key}:hp={hp},morale={morale}"


def deal_skirmish(
    caster: Caster, house: House, difficulty: Difficulty, place: str | None
) -> Staged:
    library, whim = caster.library, caster.whim
    wanted = FOE_STRENGTH["skirmish", house.nerve][difficulty]
    place = _place(caster, place, library.places)
    parties = []
    for _ in range(_TRIES):
        heroes = company(whim, house, library.places[place].firearms)
        band = band_at(library, whim, place)
        foes = list(islice(recruits(library, whim, band), _MOST_FOES))
        trial = muster(_stand_in(caster), heroes, foes)
        misfit, count = min(
            (_misfit(trial[: len(heroes) + n], house, wanted), n) for n in range(1, len(foes) + 1)
        )
        parties.append((misfit, heroes, foes[:count], band))
        if misfit < _NEAR_ENOUGH:
            break
    _, heroes, foes, band = min(parties)
    combatants = tilted(muster(caster, heroes, foes), house, wanted)
    staged = stage_skirmish(library, combatants, house, FightSpec(place=place), Terms())
    intro = _intro(caster, place, f"pickup_at_{place}", f"pickup_{band}", "pickup_intro")
    return staged._replace(intro=intro)


def deal_war(caster: Caster, house: House, difficulty: Difficulty, place: str | None) -> Staged:
    library, whim = caster.library, caster.whim
    wanted = FOE_STRENGTH["war", house.nerve][difficulty]
    place = _place(caster, place, (k for k, each in library.places.items() if each.open_field))
    ours, theirs = nations_at(whim, library.places[place])
    units, men = whim.choice((3, 4, 4, 5, 6)), whim.choice((100, 500, 500))
    armies = (
        army_of(ours, units, men, ours=True),
        army_of(theirs, min(MOST_UNITS, round(units * wanted**0.5)), men, ours=False),
    )
    staged = stage_war(caster, FightSpec(place=place, armies=armies), house, Terms())
    assert isinstance(staged.fight, Melee)
    field = Field(tuple(tilted(staged.fight.field.combatants, house, wanted)))
    fight = staged.fight._replace(field=field)
    meeting = f"{ours.title} met {theirs.title} {library.places[place].at}."
    return staged._replace(
        fight=fight,
        setting=staged.setting._replace(fighters=fight.fighters),
        intro=f"{meeting[0].upper()}{meeting[1:]} {_intro(caster, place, 'pickup_war')}".strip(),
    )


def _place(caster: Caster, asked: str | None, suitable: Iterable[str]) -> str:
    if asked:
        return find_id(caster.library.places, asked, "place")
    return caster.whim.choice(list(suitable))


def _stand_in(caster: Caster) -> Caster:
    """Rolls fighters who are only to be measured, without using up any names."""
    return Caster(caster.library, caster.dice, Stream(0, "stand-ins"))


def _misfit(combatants: Sequence[Combatant], house: House, wanted: float) -> float:
    return abs(log(ratio(combatants, house) / wanted))


def _intro(caster: Caster, place: str, *symbols: str) -> str:
    """A line from the first of these symbols that has one."""
    spot = caster.library.places[place]
    moment = Moment({"place": place}, {}, {"at": spot.at, "place": spot.name})
    grammar = StoryGrammar(caster.library.grammar, caster.whim)
    told = (grammar.tell(each, moment) for each in symbols if each in caster.library.grammar)
    return next(filter(None, told), "")
