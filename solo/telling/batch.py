"""Finds the fights that a writer asked for, and tells them with one no-repeat memory."""

import heapq
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from solo.ai.table import fight_out
from solo.errors import UsageError
from solo.narration.recollection import Setting
from solo.narration.reference import Voice
from solo.narration.story_grammar import StoryGrammar
from solo.packs.library import Library, as_id
from solo.rules.dice import Stream
from solo.rules.fighter import Look, Pronouns
from solo.staging.casting import Caster
from solo.staging.request import Request, stage
from solo.telling.drafts import REVISIONS, fair_copy
from solo.telling.script import FellTooSoon, fight_to_script
from solo.telling.story import Story
from solo.telling.wishes import Course, Wish, obliging

POVS = ("a", "b", "onlooker")
_BULK = 100  # stories; more than this are first drafts, unless revisions are asked for
_SCRIPT_TRIES = 200
_SEARCH_EVENTS = 80_000  # a few seconds' worth of fights
_SEEDS = 10**12


class Commission(NamedTuple):
    request: Request
    seed: int | str
    fights: int = 1
    voice: Voice = Voice()
    pov: str = "a"
    length: str = "scene"
    wish: Wish = Wish()
    moves: str | None = None
    retellings: int | None = None
    best: int | None = None
    revisions: int | None = None


class Found(NamedTuple):
    seed: int | str
    course: Course
    title: str


def stories(
    library: Library,
    order: Commission,
    grammar: StoryGrammar | None = None,
    progress: Callable[[int], None] | None = None,
) -> Iterator[Story]:
    order.wish.refuse_if_absurd(order.request)
    if (order.best or 0) > order.fights:
        raise UsageError(f"The best {order.best} cannot be chosen from {order.fights}. Raise -n.")
    grammar = grammar or StoryGrammar(
        library.grammar, Stream(order.seed, f"prose {order.retellings}")
    )
    fights: Iterator[Found] = islice(_search(library, order, progress), order.fights)
    if order.best:
        fights = iter(heapq.nlargest(order.best, fights, key=lambda found: found.course.drama))
    in_bulk = (order.best or order.fights) * (order.retellings or 1) > _BULK
    revisions = (0 if in_bulk else REVISIONS) if order.revisions is None else order.revisions
    for seed, course, title in fights:
        pov, witness = _point_of_view(library, order.pov, course.setting, seed)
        voice, events = order.voice._replace(pov=pov), course.fought.events
        for _ in range(order.retellings or 1):
            passages = fair_copy(
                grammar, course.setting, voice, events, order.length, witness, revisions
            )
            yield Story(seed, course.setting, course.fought.outcome, passages, title)


def _search(
    library: Library, order: Commission, progress: Callable[[int], None] | None
) -> Iterator[Found]:
    """Fights that grant the wish. The first one tried has the batch's own seed."""
    request, wish, seed, seeds = order.request, order.wish, order.seed, Stream(order.seed, "batch")
    texts = " ".join([*request.fighters, *(text for side in request.sides for text in side)])
    named = {as_id(key) for key in re.findall(r"policy\s*=\s*([\w-]+)", texts)}
    policies = obliging(library.policies, wish.ending, named)
    misses: Counter[str] = Counter()
    tried = spent = granted = too_soon = 0
    while True:
        staged = stage(library, request, seed)
        dice, mind = Stream(seed), Stream(seed, "ai")
        try:
            fought = (
                fight_out(staged.fight, policies, dice, mind)
                if order.moves is None
                else fight_to_script(staged.fight, order.moves, policies, dice, mind)
            )
        except FellTooSoon:
            too_soon, seed = too_soon + 1, seeds.below(_SEEDS)
            if too_soon > _SCRIPT_TRIES and not granted:
                raise
            continue
        course = Course.of(fought, staged.setting)
        unmet = wish.unmet(course)
        misses.update(unmet)
        tried, spent = tried + 1, spent + len(fought.events) + 10
        if not unmet:
            granted += 1
            if progress:
                progress(granted)
            yield Found(seed, course, staged.title)
        elif not granted and (spent > _SEARCH_EVENTS or (order.moves and tried > _SCRIPT_TRIES)):
            never = [part for part, count in misses.items() if count == tried]
            cause = (
                f"not one had {' or '.join(never)}"
                if never
                else "each part happened, but never all together"
            )
            raise UsageError(
                f"These fighters do not produce {wish}. In {tried:,} real fights, {cause}. "
                "Change their hp, morale or policy, or ask for less."
            )
        seed = seeds.below(_SEEDS)


def _point_of_view(
    library: Library, pov: str, setting: Setting, seed: int | str
) -> tuple[int, Look | None]:
    if pov == "onlooker":
        names = [fighter.name for fighter in setting.fighters]
        caster = Caster(library, Stream(seed, "onlooker"), Stream(seed, "onlooker"), names)
        taken = {fighter.look.pronouns for fighter in setting.fighters}
        pronouns: Pronouns = "he" if "she" in taken else "she"
        return len(names), Look(caster.name("red", pronouns), pronouns)
    if pov in POVS:
        return setting.sides.index(POVS.index(pov)), None
    for who, fighter in enumerate(setting.fighters):
        if fighter.name.casefold() == pov.casefold():
            return who, None
    raise UsageError(f"--pov is a, b, onlooker, or a fighter's name; nobody here is '{pov[:80]}'.")
