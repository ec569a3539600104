"""Checks campaigns: ids, flags and text, and scenes that cannot be reached or left."""

from collections.abc import Iterator
from functools import cached_property

from solo.campaign.bots import reachable
from solo.campaign.script import HERO_ROLES, SCENE_FACTS, SCENE_WORDS
from solo.campaign.stagehand import RIVAL
from solo.checking.entries import Fault, fight_faults, refused, unknown
from solo.checking.grammar import pushed_symbols, text_faults
from solo.errors import suggest
from solo.narration.situations import SITUATIONS, TABLES
from solo.packs.conditions import parse_condition
from solo.packs.document import Trail
from solo.packs.grammars import rules_apart
from solo.packs.library import Library
from solo.packs.scenes import RETURN, Effects, Prose, Scene
from solo.staging.fighter_text import parse_fighter

_FATES = "slain spared fled surrendered subdued fallen victor"
_VALUES = {"last": "won lost fled surrendered draw", "foe": _FATES}


def _effects(scene: Scene) -> Iterator[tuple[Trail, Effects]]:
    yield ("do",), scene.do
    for index, choice in enumerate(scene.choices):
        yield ("choices", index, "do"), choice.do


def _reserved(trail: Trail, name: str) -> Iterator[Fault]:
    if name in (*HERO_ROLES, *SCENE_FACTS, *SCENE_WORDS, "one", "many") and name != "honour":
        yield trail, f"'{name}' already has a meaning in scenes.", "Use another id."


class CampaignChecker:
    def __init__(self, library: Library, scene_ids: set[str]) -> None:
        """`scene_ids` includes scenes that failed to load, so one fault is not reported twice."""
        self.library, self.scene_ids = library, scene_ids
        self.reach = {key: reachable(library, key) for key in library.campaigns}
        self.whole = scene_ids == set(library.scenes)

    def campaign_faults(self, key: str) -> Iterator[Fault]:
        campaign = self.library.campaigns[key]
        yield from unknown(("start",), "scene", campaign.start, self.scene_ids)
        yield from unknown(("fallen",), "scene", campaign.fallen, self.scene_ids)
        if (last := self.library.scenes.get(campaign.fallen or "")) and not last.ending:
            yield (
                ("fallen",),
                "The scene for a fallen company must be an ending.",
                "Give it `ending`.",
            )
        for index, text in enumerate(campaign.heroes):
            yield from refused(("heroes", index), parse_fighter, self.library, text)
        for name, text in campaign.cast.items():
            yield from _reserved(("cast", name), name)
            yield from refused(("cast", name), parse_fighter, self.library, text)

    @cached_property
    def _vocabulary(self) -> dict[str, tuple[set[str], set[str]]]:
        """Each campaign's cast ids, and its flags and counters."""
        found = {}
        for key, scenes in self.reach.items():
            effects = [do for scene in scenes for _, do in _effects(self.library.scenes[scene])]
            cast = {
                *self.library.campaigns[key].cast,
                *(name for do in effects for name in do.cast),
            }
            found[key] = cast, {mark for do in effects for mark in (*do.set, *do.add)}
        return found

    @cached_property
    def _symbols(self) -> set[str]:
        """The narrator's lines need a fight, so a scene cannot use them."""
        grammar = self.library.grammar
        return {*grammar, *rules_apart(grammar)} - (
            SITUATIONS.keys() - TABLES.keys() - rules_apart(grammar).keys()
        )

    @cached_property
    def _can_end(self) -> set[str]:
        scenes = self.library.scenes
        onward = {
            key: {b.go for _, route in scene.routes() for b in route}
            for key, scene in scenes.items()
        }
        for key, scene in scenes.items():
            if scene.deal and not scene.deal.then:
                onward[key] = {
                    card for card, each in scenes.items() if each.deck == scene.deal.deck
                }
        good = {
            key
            for key, scene in scenes.items()
            if scene.ending or not onward[key] or onward[key] - scenes.keys()
        }
        while more := {key for key in scenes.keys() - good if onward[key] & good}:
            good |= more
        return good

    def scene_faults(self, key: str) -> Iterator[Fault]:
        scene = self.library.scenes[key]
        homes = [campaign for campaign, scenes in self.reach.items() if key in scenes]
        if not homes and self.whole:
            yield (), f"Scene '{key}' cannot be reached.", "Lead to it with a `go`, or remove it."
        open_ended = any(self.library.campaigns[home].freeplay for home in homes)
        if len(scene.exits) > 1:
            yield (
                (scene.exits[1],),
                f"A scene ends one way, but this has {' and '.join(scene.exits)}.",
                "Split it in two.",
            )
        elif not (scene.exits or open_ended) or key not in self._can_end:
            yield (
                (),
                f"Scene '{key}' cannot be left, or never leads to an ending.",
                "Give it `go`, `choices` or `ending`.",
            )
        for trail, route in scene.routes():
            for index, branch in enumerate(route):
                yield from unknown((*trail, index), "scene", branch.go, {*self.scene_ids, RETURN})
            if route and route[-1].when:
                yield (
                    trail,
                    "Every branch here has a condition, so none may fit.",
                    "End with one that has no `when`.",
                )
            if any(not branch.when for branch in route[:-1]):
                yield (
                    trail,
                    "The first branch that fits is taken, so the later ones never are.",
                    "Give it a `when`, or `deal` from a deck.",
                )
        if scene.when and not scene.deck:
            yield (
                ("when",),
                "`when` is only for a scene in a deck.",
                "Put it on the route that leads here.",
            )
        if scene.choices and all(choice.when for choice in scene.choices):
            yield (
                ("choices",),
                "Every choice has a condition, so none may be offered.",
                "Add one with no `when`.",
            )
        if scene.deal:
            decks = {each.deck for each in self.library.scenes.values() if each.deck}
            yield from unknown(("deal", "deck"), "deck", scene.deal.deck, decks)
            cards = [each for each in self.library.scenes.values() if each.deck == scene.deal.deck]
            if cards and not scene.deal.then and all(card.when for card in cards):
                yield (
                    ("deal",),
                    "Every scene in this deck has a condition, so none may fit.",
                    "Add one with no `when`.",
                )
        for home in homes:
            yield from self._faults_in(scene, *self._vocabulary[home])

    def _faults_in(self, scene: Scene, cast: set[str], marks: set[str]) -> Iterator[Fault]:
        texts, conditions = _texts_and_conditions(scene)
        symbols = {*self._symbols, *SCENE_WORDS, *pushed_symbols(text for _, text in texts)}
        for trail, text in texts:
            yield from (
                (trail, *fault)
                for fault in text_faults(text, symbols, {*HERO_ROLES, *cast, "one", "many"})
            )
        facts = {
            *SCENE_FACTS,
            *marks,
            *(form.format(one) for one in cast for form in ("{}", "{}.scar", "with.{}")),
        }
        for trail, when in conditions:
            yield from self._condition_faults(trail, when, facts, cast)
        for trail, effects in _effects(scene):
            for name in *effects.join, *effects.part, effects.metal:
                yield from unknown(trail, "cast member", name, cast)
            if "honor" in effects.add:
                yield trail, "'honor' would be a counter of your own.", "Did you mean 'honour'?"
            for name in effects.cast:
                yield from _reserved(trail, name)
            for name in SCENE_FACTS.keys() & {*effects.set, *effects.add}:
                yield from _reserved(trail, name)
            for place in effects.place:
                yield from unknown((*trail, "place"), "place", place, self.library.places)
            for text in (
                text for choices in effects.cast.values() for text in choices if text != RIVAL
            ):
                yield from refused((*trail, "cast"), parse_fighter, self.library, text)
        for kind in "duel", "skirmish", "war":
            if spec := getattr(scene, kind):
                for trail, cause, mend in fight_faults(self.library, spec, kind, cast):
                    yield (kind, *trail), cause, mend

    def _condition_faults(
        self, trail: Trail, when: str, facts: set[str], cast: set[str]
    ) -> Iterator[Fault]:
        try:
            clauses = parse_condition(when)
        except ValueError as error:
            yield trail, f"{error}.", "Write facts like: honour>=2 !oath_broken last=won"
            return
        for clause in clauses:
            if clause.fact not in facts and self.whole:
                yield (
                    trail,
                    f"Unknown fact '{clause.fact}': nothing sets it.",
                    suggest(clause.fact, facts),
                )
            values = _FATES if clause.fact in cast else _VALUES.get(clause.fact)
            for value in clause.values - set(values.split()) if values else ():
                yield (
                    trail,
                    f"'{clause.fact}' is never '{value}'.",
                    suggest(str(value), (values or "").split()),
                )


def _texts_and_conditions(scene: Scene) -> tuple[list[tuple[Trail, str]], list[tuple[Trail, str]]]:
    prose: list[tuple[Trail, Prose]] = [(("text",), scene.text), (("teach",), scene.teach)]
    prose += [(("choices", n, "text"), choice.text) for n, choice in enumerate(scene.choices)]
    said: list[tuple[Trail, str, str]] = [
        ((*trail, n), each.say, each.when)
        for trail, paragraphs in prose
        for n, each in enumerate(paragraphs)
    ]
    said += [(("choices", n), choice.say, choice.when) for n, choice in enumerate(scene.choices)]
    said += [
        ((*trail, n), "", b.when) for trail, route in scene.routes() for n, b in enumerate(route)
    ]
    said += [((*trail, "deed"), effects.deed, "") for trail, effects in _effects(scene)]
    said += [
        (("chapter",), scene.chapter, ""),
        (("ending",), scene.ending or "", ""),
        (("when",), "", scene.when),
    ]
    said += [
        ((kind,), trial.what, "") for kind in ("feat", "mishap") if (trial := getattr(scene, kind))
    ]
    said += [((scene.exits[0],), scene.fight.aim.say, "")] if scene.fight else []
    return [(trail, text) for trail, text, _ in said if text], [
        (trail, when) for trail, _, when in said if when
    ]
