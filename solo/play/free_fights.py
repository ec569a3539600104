"""Fights, feats and mishaps that the player stages by typing them."""

import re
from dataclasses import replace
from typing import Any, get_args

from solo.campaign import battles, trials
from solo.campaign.director import Director
from solo.errors import UsageError
from solo.packs.library import as_id, find_id
from solo.packs.scenes import SceneFight
from solo.packs.specs import Army
from solo.play.orders import find_fighter
from solo.rules.decisions import Quarter
from solo.rules.melee.war import MAX_ARMY
from solo.staging.fighter_text import parse_fighter
from solo.staging.pickup import deal_duellist
from solo.typed import one_of, truth, whole_number

_WORD = re.compile(r'(?:"[^"]*"|[^\s"])+')
_KEYWORDS = ("as", "at", "with", "terms", "flight")
_ARMY_KINDS: Any = ("infantry", "cavalry", "infantry", "ranged")


def _clauses(text: str, keywords: tuple[str, ...] = _KEYWORDS) -> dict[str, list[str]]:
    """The words of a line, under the keyword that last came before them."""
    found: dict[str, list[str]] = {"": []}
    key = ""
    for word in _WORD.findall(text):
        if word.lower() in keywords:
            key = word.lower()
        else:
            found.setdefault(key, []).append(word.replace('"', ""))
    return found


class Stager:
    def __init__(self, director: Director) -> None:
        self.director, self.library, self.saga = director, director.library, director.saga

    def _hero(self, said: dict[str, list[str]]) -> int:
        living, fighters = self.saga.living, [hero.fighter for hero in self.saga.heroes]
        if not living:
            raise UsageError("No hero is left. Type 'recruit' for a new one, or 'end'.")
        if "as" not in said:
            return max(living, key=lambda index: fighters[index].hp)
        found = find_fighter(fighters, living, " ".join(said["as"]))
        if len(found) != 1:
            raise UsageError(
                f"As whom? The company is {', '.join(fighters[n].name for n in living)}."
            )
        return found[0]

    def _spec(self, said: dict[str, list[str]], kind: str) -> SceneFight:
        library = self.library
        scenario = library.scenarios.get(as_id(" ".join(said[""])))
        spec = SceneFight(won=(), lost=(), foes=tuple(said[""]), allies=tuple(said.get("with", ())))
        if scenario and scenario.kind == kind:
            aim = replace(scenario.aim, ward=scenario.aim.ward and 1)
            wards = (scenario.allies[scenario.aim.ward - 1],) if scenario.aim.ward else ()
            spec = replace(
                spec,
                foes=scenario.foes,
                allies=wards + spec.allies,
                armies=scenario.armies,
                aim=aim,
                place=scenario.place,
            )
        elif kind == "war":
            spec = replace(spec, foes=())
        for text in *spec.foes, *spec.allies:
            parse_fighter(library, text)
        places = [key for key, place in library.places.items() if place.open_field or kind != "war"]
        place = (
            find_id(library.places, " ".join(said["at"]), "place") if "at" in said else spec.place
        )
        quarter: Any = one_of(
            as_id(" ".join(said.get("terms", ["released"]))), "terms", get_args(Quarter)
        )
        flight = truth(" ".join(said.get("flight", ["yes"])), "flight")
        place = place or (
            self.saga.place if self.saga.place in places else self.director.whim.choice(places)
        )
        return replace(spec, place=place, quarter=quarter, flight=flight)

    def duel(self, text: str) -> None:
        said = _clauses(text)
        hero, spec = self._hero(said), self._spec(said, "duel")
        spec = replace(spec, foes=spec.foes or (deal_duellist(self.director.caster, foe=True),))
        self.saga.fighter, self.saga.foes = hero, battles.roll_foes(self.director, spec)
        self.director.fight(battles.duel(self.director, spec, hero))

    def skirmish(self, text: str) -> None:
        said = _clauses(text)
        self.saga.fighter, spec = self._hero(said), self._spec(said, "skirmish")
        strangers = (deal_duellist(self.director.caster, foe=True) for _ in self.saga.living)
        self.director.fight(
            battles.skirmish(self.director, replace(spec, foes=spec.foes or tuple(strangers)))
        )

    def war(self, text: str) -> None:
        said = _clauses(text)
        hero, spec = self._hero(said), self._spec(said, "war")
        if not spec.armies:
            ours, *theirs = [
                whole_number(word.replace(",", ""), "An army's size", 10, MAX_ARMY)
                for word in said[""]
            ] or [2000]
            foe = Army(
                "enemy",
                men=theirs[0] if theirs else ours,
                kinds=_ARMY_KINDS,
                warlord="panthan",
                champion="panthan",
            )
            spec = replace(spec, armies=(Army("allied", men=ours, kinds=_ARMY_KINDS), foe))
        self.saga.fighter = hero
        self.director.fight(battles.war(self.director, spec, hero, hero))

    def _trial(self, text: str, what: str, most: int) -> tuple[int, str]:
        said = _clauses(text, ("as",))
        number, *words = said[""] or [""]
        count, self.saga.fighter = whole_number(number, what, 1, most), self._hero(said)
        return count, " ".join(words)

    def feat(self, text: str) -> None:
        odds, what = self._trial(text or "3", "A feat's odds", 5)
        trials.attempt_feat(self.director, what or "bring off a feat", odds)
        self.director.settle_trial(None)

    def mishap(self, text: str) -> None:
        dice, what = self._trial(text or "1", "A mishap's dice", 10)
        trials.suffer_mishap(self.director, what or "a mishap", dice, [self.saga.fighter])
        self.director.settle_trial(None)
