"""A table for the player's own story: fights on demand, feats, an oracle, and things to draw."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, get_args

from solo.campaign import battles, company, trials
from solo.campaign.director import Director
from solo.campaign.saga import MAX_HEROES
from solo.errors import UsageError
from solo.narration.story_grammar import Moment
from solo.packs.library import as_id, find_id
from solo.packs.scenes import SceneFight
from solo.packs.specs import Army
from solo.play import oracle
from solo.play.orders import find_fighter
from solo.play.prompts import Pick, Prompt
from solo.play.story import direct
from solo.play.table import Table
from solo.rules.decisions import Quarter
from solo.rules.melee.war import MAX_ARMY
from solo.staging.fighter_text import parse_fighter
from solo.staging.pickup import deal_duellist
from solo.typed import one_of, truth, whole_number

USAGE = {
    "duel": 'duel [FOE [FOE]] [as HERO]: a foe is an id, or "thark:name=Zad Kor,hp=20"',
    "skirmish": "skirmish [FOE... or SCENARIO] [with ALLY...]",
    "war": "war [OUR MEN] [THEIR MEN] [as HERO], or war SCENARIO",
    "feat": "feat ODDS [WHAT] [as HERO]: odds of 1 to 5 in 6",
    "mishap": "mishap DICE [WHAT] [as HERO]: so many d6 of damage",
    "ask": f"ask [{'|'.join(oracle.LIKELIHOODS)}] QUESTION",
    "roll": "roll 2d6+1",
    "draw": "draw name [PEOPLE] [she|he|they], draw place, draw hook, draw twist",
    "write": "write TEXT: a paragraph of your story",
    "heal": "heal: salves mend the company's wounds, but not its morale",
    "recruit": "recruit: roll a new hero, if there are fewer than three",
    "rest": "rest [TITLE]: end the chapter; wounds and morale are restored",
    "end": "end [TITLE]: finish the story, with its closing page",
}
FIGHT_WORDS = (
    "Any fight also takes: at PLACE, terms released|exchange|ransom|no_quarter, flight no."
)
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


class Freeplay:
    def __init__(self, table: Table) -> None:
        assert table.game.saga is not None
        self.table, self.library, self.saga = table, table.library, table.game.saga

    def prompt(self) -> Prompt:
        lines = {
            "Duel": "duel",
            "Skirmish": "skirmish",
            "War": "war",
            "Feat": "feat 3",
            "Ask": "ask",
            "Draw a hook": "draw hook",
            "Rest": "rest",
        }
        picks = [Pick("Stop for now", self._stop, minor=True)]
        picks += [
            Pick(label, partial(self._read, line), minor=True) for label, line in lines.items()
        ]
        words = [
            *USAGE,
            *(f"{kind} {key}" for kind in ("duel", "skirmish") for key in self.library.fighters),
        ]
        return Prompt(
            "Your story.",
            picks,
            on_text=self._read,
            completions=words,
            aside="'help freeplay' lists all that you can type.",
        )

    def _stop(self) -> None:
        self.table.leaving = True

    def _read(self, line: str) -> bool:
        word, _, rest = line.partition(" ")
        if word.lower() not in USAGE:
            return False
        action: Callable[[Director, str], None] = getattr(self, f"_{word.lower()}")
        direct(self.table, lambda director: action(director, rest.strip()))
        return True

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
            self.saga.place if self.saga.place in places else self.table.whim.choice(places)
        )
        return replace(spec, place=place, quarter=quarter, flight=flight)

    def _duel(self, director: Director, text: str) -> None:
        said = _clauses(text)
        hero, spec = self._hero(said), self._spec(said, "duel")
        spec = replace(spec, foes=spec.foes or (deal_duellist(director.caster, foe=True),))
        self.saga.fighter, self.saga.foes = hero, battles.roll_foes(director, spec)
        director.fight(battles.duel(director, spec, hero))

    def _skirmish(self, director: Director, text: str) -> None:
        said = _clauses(text)
        self.saga.fighter, spec = self._hero(said), self._spec(said, "skirmish")
        strangers = (deal_duellist(director.caster, foe=True) for _ in self.saga.living)
        director.fight(
            battles.skirmish(director, replace(spec, foes=spec.foes or tuple(strangers)))
        )

    def _war(self, director: Director, text: str) -> None:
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
        director.fight(battles.war(director, spec, hero, hero))

    def _trial(self, text: str, what: str, most: int) -> tuple[int, str]:
        said = _clauses(text, ("as",))
        number, *words = said[""] or [""]
        count, self.saga.fighter = whole_number(number, what, 1, most), self._hero(said)
        return count, " ".join(words)

    def _feat(self, director: Director, text: str) -> None:
        odds, what = self._trial(text or "3", "A feat's odds", 5)
        trials.attempt_feat(director, what or "bring off a feat", odds)
        director.settle_trial(None)

    def _mishap(self, director: Director, text: str) -> None:
        dice, what = self._trial(text or "1", "A mishap's dice", 10)
        trials.suffer_mishap(director, what or "a mishap", dice, [self.saga.fighter])
        director.settle_trial(None)

    def _ask(self, director: Director, text: str) -> None:
        first, _, rest = text.partition(" ")
        likelihood, question = (
            (first.lower(), rest) if first.lower() in oracle.LIKELIHOODS else ("even", text)
        )
        answer, twisted, rolled = oracle.consult(self.table.dice, likelihood)
        twist = f" A twist: {self._drawn('twist')}" if twisted else ""
        self.table.record("oracle", f"{question.rstrip('?')}? {answer}{twist}".lstrip("? "))
        self.table.record("dice", rolled)
        self.table.game.why = [rolled]

    def _roll(self, director: Director, text: str) -> None:
        self.table.record("oracle", oracle.roll_loose(self.table.dice, text))

    def _drawn(self, symbol: str) -> str:
        return self.table.grammar.tell(symbol, Moment({}, {}, {}))

    def _draw(self, director: Director, text: str) -> None:
        kind, *words = text.lower().split() or ["hook"]
        kind, whim = (
            one_of(kind.removesuffix("s"), "What to draw", ("name", "place", "hook", "twist")),
            self.table.whim,
        )
        if kind == "name":
            pronouns = next(
                (w for w in words if w in ("she", "he", "they")), whim.choice(("she", "he"))
            )
            people = "_".join(word for word in words if word != pronouns) or "red"
            one_of(
                people,
                "The people",
                tuple({spec.people for spec in self.library.fighters.values() if not spec.beast}),
            )
            drawn = f"{director.caster.name(people, pronouns)} ({pronouns})"
        elif kind == "place":
            self.saga.place = whim.choice(list(self.library.places))
            drawn = self.library.places[self.saga.place].name
        else:
            drawn = self._drawn(kind)
        self.table.record("oracle", f"A {kind}: {drawn}")

    def _write(self, director: Director, text: str) -> None:
        if not text:
            raise UsageError(f"Write what? {USAGE['write']}")
        self.table.record("prose", text)

    def _heal(self, director: Director, text: str) -> None:
        company.heal(self.saga, "full")
        director.report_company()

    def _recruit(self, director: Director, text: str) -> None:
        if len(self.saga.living) >= MAX_HEROES:
            raise UsageError("The company already has three heroes.")
        self.saga.company_size += 1
        director.next_hero()

    def _rest(self, director: Director, text: str) -> None:
        director.begin_chapter(text[:200])

    def _end(self, director: Director, text: str) -> None:
        director.finish(text[:200] or "The tale is told")
