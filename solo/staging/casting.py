"""Rolls fighters from their recipes, and gives each a name that no other in the fight has."""

from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher

from solo.narration.story_grammar import Moment, StoryGrammar
from solo.packs.library import Library, find_id
from solo.packs.specs import FighterSpec
from solo.rules.arms import Power, Special
from solo.rules.dice import Dice, Stream
from solo.rules.fighter import MAX_HP, Fighter, Look, Pronouns, Stats, roll_hit_points
from solo.rules.morale import Morale
from solo.staging.fighter_text import Recipe, parse_fighter, weapon_of

_BUILDS = (  # words that do not tell one fighter from another
    {"lean", "gaunt", "thin", "lanky", "rangy", "slender", "slight", "wiry", "gangling"},
    {"burly", "brawny", "stocky", "thickset", "stout", "heavy", "massive", "huge", "hulking"},
)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_NAME_TRIES = 30
_TOO_ALIKE = 0.6  # the share of two names that matches
_PEOPLE_PRONOUNS: tuple[Pronouns, ...] = ("he", "she")


class Caster:
    """`dice` roll the numbers. `whim` settles names and other things that no rule reads."""

    def __init__(
        self, library: Library, dice: Dice, whim: Stream, taken: Iterable[str] = ()
    ) -> None:
        self.library, self.dice, self.whim = library, dice, whim
        self.taken = list(taken)
        self._names = StoryGrammar(library.grammar, whim)

    def recipes(self, texts: Iterable[str]) -> list[Recipe]:
        return [parse_fighter(self.library, text) for text in texts]

    def one(self, text: str) -> Fighter:
        return self.all(self.recipes([text]))[0]

    def all(self, recipes: Sequence[Recipe]) -> list[Fighter]:
        self.taken += [recipe.spec.name for recipe in recipes if recipe.spec.name]
        nameless = Counter(r.spec.noun for r in recipes if not (r.spec.name or r.spec.named))
        marked: list[tuple[str, str]] = []
        fighters: list[Fighter] = []
        pronouns = self._pronouns([recipe.spec for recipe in recipes])
        twins = len(pronouns) == 2 and pronouns[0] == pronouns[1]
        for recipe, own in zip(recipes, pronouns, strict=True):
            noun, plain_name = recipe.spec.noun, f"the {recipe.spec.noun}"
            alike = sum(n for other, n in nameless.items() if f" {other}".endswith(f" {noun}"))
            if alike > 1 and not (recipe.spec.name or recipe.spec.named):
                plain_name = _marked(recipe.spec, marked)
            # These, and whoever leads a crowd, are named in line after line.
            short = twins or (len(recipes) > 2 and not fighters)
            fighters.append(self._fighter(recipe, self._look(recipe, plain_name, own, short)))
        return fighters

    def name(self, people: str, pronouns: str, short: bool = False) -> str:
        """A fresh name, as unlike those here present as can be found."""
        moment = Moment({"people": people, "pronouns": pronouns}, {}, {})
        faults: dict[str, int] = {}
        for _ in range(_NAME_TRIES):
            name = self._names.tell("name", moment) or "Panthan"
            faults[name] = sum(_likeness(name, other) for other in self.taken[-8:])
            faults[name] += (short and " " in name) + 100 * (name in self.taken)
            if not faults[name]:
                break
        name = min(faults, key=faults.__getitem__)
        if name in self.taken:
            name = f"{name} {len(self.taken)}"
        self.taken.append(name)
        return name

    def _pronouns(self, specs: Sequence[FighterSpec]) -> list[Pronouns]:
        """Two who differ in pronoun need naming less often, so a pair usually does."""
        chosen: list[Pronouns] = []
        for spec in specs:
            opponent = (chosen[0] if chosen else specs[1].pronouns) if len(specs) == 2 else None
            weights = [1 if each == opponent else 3 for each in _PEOPLE_PRONOUNS]
            chosen.append(
                spec.pronouns
                or ("it" if spec.beast else self.whim.weighted(_PEOPLE_PRONOUNS, weights))
            )
        return chosen

    def _look(self, recipe: Recipe, plain_name: str, pronouns: Pronouns, short: bool) -> Look:
        spec = recipe.spec
        epithets = (f"the {spec.noun}", *spec.epithets)
        if spec.name or spec.named:
            name = spec.name or self.name(spec.people, pronouns, short)
            proper = recipe.name_is_literal or not name.startswith("the ")
        else:
            name, proper, epithets = plain_name, False, spec.epithets
        return Look(name, pronouns, spec.body, spec.people, epithets, proper, manner=spec.policy)

    def _fighter(self, recipe: Recipe, look: Look) -> Fighter:
        spec, library = recipe.spec, self.library
        hp = spec.hp or roll_hit_points(self.dice, spec.hd)[1]
        temperament = library.temperaments[find_id(library.temperaments, spec.policy, "policy")]
        return Fighter(
            id=recipe.id,
            look=look,
            hp=min(hp, MAX_HP),
            max_hp=max(hp, recipe.max_hp or 0),
            hd=spec.hd,
            armour=spec.ac,
            weapon=weapon_of(library, spec.weapon),
            offhand=weapon_of(library, spec.offhand or "none"),
            shield=spec.shield,
            morale=Morale(spec.morale, 0, recipe.demoralized),
            stats=Stats(spec.strength, spec.dexterity, spec.intelligence, spec.wisdom),
            powers=tuple(self._power(key) for key in spec.powers),
            policy=spec.policy,
            candour=temperament.candour,
            bluff=temperament.bluff,
            nerve=temperament.nerve,
            beast=spec.beast,
            four_armed=spec.body == "green",
            faces=spec.faces or (),
            special=Special(**vars(spec.special)) if spec.special else None,
        )

    def _power(self, typed: str) -> Power:
        key = find_id(self.library.powers, typed, "power")
        return Power(key, **vars(self.library.powers[key]))


def _sounds(name: str) -> set[str]:
    """How each of its words begins and ends: Vessa is too like Vess, and Rask like Thask."""
    return {part for word in name.split() for part in (word[:3], word[-3:])}


def _likeness(name: str, other: str) -> int:
    """Vorlan and Yorvan share no beginning and no end, and still cannot be told apart."""
    one, two = (each.lower().partition(" ")[0] for each in (name, other))
    looks_alike = SequenceMatcher(None, one, two).ratio() > _TOO_ALIKE
    return (name[:1] == other[:1]) + len(_sounds(name) & _sounds(other)) + 2 * looks_alike


def _marked(spec: FighterSpec, marked: list[tuple[str, str]]) -> str:
    """One of several: "the lean banth". `marked` holds each mark given and its noun, and grows."""
    nth = sum(noun == spec.noun for _, noun in marked)
    given = {mark for mark, _ in marked}
    free = [mark for mark in spec.marks if mark not in given]
    # The stout guard and the stern guard are soon taken for one another.
    initials = {mark[:1] for mark, noun in marked if noun == spec.noun}
    builds = {word for build in _BUILDS if given & build for word in build}
    free.sort(key=lambda mark: (mark in builds, mark[:1] in initials))
    mark = next(iter(free), "".join(_ORDINALS[nth : nth + 1]))
    marked.append((mark, spec.noun))
    return f"the {mark} {spec.noun}" if mark else f"the {spec.noun} {nth + 1}"


def as_hero(fighter: Fighter) -> Fighter:
    """A fighter in a player's hands shows no tells and never loses nerve."""
    return fighter._replace(hero=True, candour=None, bluff=0)
