"""Whole campaigns played by a bot: story choices at random, and a policy in the fights."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from solo.ai.table import fight_out
from solo.campaign.director import Director
from solo.campaign.questions import Question
from solo.campaign.saga import Saga
from solo.errors import ContentError
from solo.narration.story_grammar import StoryGrammar
from solo.packs.library import Library
from solo.packs.scenes import RETURN
from solo.rules.dice import Stream
from solo.rules.engine import Fight
from solo.rules.house import House

_DECISIONS = 5000


class Run(NamedTuple):
    ending: str
    scenes: list[str]
    chapters: int
    fights: int
    won: int
    deaths: int


class _Logged(Director):
    seen: list[str]

    def enter(self, scene_id: str) -> None:
        self.seen.append(scene_id)
        super().enter(scene_id)


def bot_answer(director: Director, question: Question, mind: Stream) -> str:
    """The strongest hero fights. Everything else is chance."""
    if director.saga.phase in ("who", "champion"):
        heroes = {answer.key: director.hero(int(answer.key)) for answer in question.answers}
        return max(
            heroes,
            key=lambda key: (
                heroes[key].hp + heroes[key].morale.points + 3.5 * heroes[key].morale.dice
            ),
        )
    return mind.choice(question.answers).key


def play_campaign(
    library: Library, campaign: str, house: House, policy: str, seed: int | str
) -> Run:
    saga, dice, mind = Saga(campaign, house), Stream(seed), Stream(seed, "ai")
    grammar = StoryGrammar(library.grammar, Stream(seed, "prose"))
    director = _Logged(library, saga, dice, Stream(seed, "whim"), grammar)
    director.seen = []
    for _ in range(_DECISIONS):
        if saga.phase in ("ended", "free"):
            deaths = len(saga.heroes) - len(saga.living)
            return Run(saga.scene, director.seen, saga.chapter, saga.fights, saga.won, deaths)
        if staged := director.staged:
            fought = fight_out(led_by(staged.fight, policy), library.policies, dice, mind)
            director.conclude(fought.end, fought.outcome, staged.setting, {})
        else:
            director.answer(bot_answer(director, director.question(), mind))
        director.page.clear()
    raise ContentError(
        f"With seed {seed}, '{campaign}' had not ended after {_DECISIONS:,} decisions."
    )


def led_by(fight: Fight, policy: str) -> Fight:
    """The fight, with a policy in the player's place."""
    for who, fighter in enumerate(fight.fighters):
        if fight.side(who) == 0 and (fighter.hero or fighter.unit):
            fight = fight.with_fighter(who, fighter._replace(policy=policy))
    return fight


def reachable(library: Library, campaign: str) -> list[str]:
    """Every scene that some route leads to, whatever its conditions."""
    spec, found = library.campaigns[campaign], dict[str, None]()
    waiting = [spec.start, spec.fallen or spec.start]
    while waiting:
        key = waiting.pop()
        if key not in found and key != RETURN and (scene := library.scenes.get(key)):
            found[key] = None
            waiting += (branch.go for _, route in scene.routes() for branch in route)
            if scene.deal:
                waiting += (
                    card for card, each in library.scenes.items() if each.deck == scene.deal.deck
                )
    return list(found)


def summarise(library: Library, campaign: str, runs: Iterable[Run]) -> dict[str, Any]:
    scenes, all_runs = reachable(library, campaign), list(runs)
    count, last = len(all_runs), max(run.chapters for run in all_runs)
    seen = {scene for run in all_runs for scene in run.scenes}
    endings = Counter(run.ending for run in all_runs)
    fights = sum(run.fights for run in all_runs)
    return {
        "campaign": campaign,
        "runs": count,
        "endings": {key: times / count for key, times in sorted(endings.items())},
        "unreached_scenes": sorted(set(scenes) - seen),
        "scenes": len(scenes),
        "most_scenes_seen": max(len(set(run.scenes)) for run in all_runs) / len(scenes),
        "mean_fights": fights / count,
        "fights_won": sum(run.won for run in all_runs) / max(1, fights),
        "mean_heroes_lost": sum(run.deaths for run in all_runs) / count,
        "last_chapter": last,
        "reached_last_chapter": sum(run.chapters == last for run in all_runs) / count,
    }
