"""The commands that count: odds and simulate."""

import json
from argparse import Namespace
from functools import partial
from typing import Any

from solo.campaign import bots
from solo.cli.options import Progress, house_of, kind_and_names, request_of, seed_of
from solo.errors import UsageError
from solo.odds import simulate as simulation
from solo.odds.forecast import forecast_with_curve
from solo.odds.parallel import parallel_map
from solo.packs.library import Library, find_id
from solo.play import forecasts
from solo.play.board import describe
from solo.play.launch import MAIN_STORY, open_library
from solo.rules.duel.exchange import worst_turn
from solo.rules.duel.state import Duel
from solo.rules.engine import Fight
from solo.staging.request import Request, stage
from solo.terminal.shell import can_be_rich


def odds(options: Namespace) -> None:
    names = kind_and_names(options.names)[1]
    if len(names) < 2:
        raise UsageError("Name both fighters: barsoom odds panthan:hp=16 thark")
    library, seed = open_library(options.pack), seed_of(options)
    duel = stage(library, request_of(options, "duel", names), seed).fight
    assert isinstance(duel, Duel)
    fights = options.n or forecasts.affordable(duel, 1000)
    result, curve = forecast_with_curve(duel, library.policies, seed, fights)
    if options.json:
        extras = {
            "seed": seed,
            "hp": [fighter.hp for fighter in duel.fighters],
            "worst_blow": {"a": worst_turn(duel, 0), "b": worst_turn(duel, 1)},
            "a_by_morale_dice": [each.a for each in curve],
        }
        print(json.dumps(result._asdict() | extras))
        return
    print(f"Seed {seed}", *map(describe, duel.fighters), "", sep="\n")
    print(
        *forecasts.odds_lines(result, duel),
        *(forecasts.worst_line(duel, who) for who in (0, 1)),
        "",
        sep="\n",
    )
    print(*forecasts.chart(duel, curve, bars=not options.plain and can_be_rich()), sep="\n")


def _deal(library: Library, request: Request, seed: int) -> Fight:
    return stage(library, request, seed).fight


def simulate(options: Namespace) -> None:
    library, seed = open_library(options.pack), seed_of(options)
    kind, names = kind_and_names(options.fight)
    if kind == "campaign":
        _simulate_campaign(options, library, seed, names)
        return
    request, fights = request_of(options, kind, names), options.n or 1000
    sample = stage(library, request, seed).fight  # any mistake shows now, before a worker starts
    with Progress(fights, options.plain) as progress:
        result = simulation.simulate(
            partial(_deal, library, request), library.policies, seed, fights, options.jobs, progress
        )
    if options.json:
        print(json.dumps(result._asdict() | {"seed": seed}))
    else:
        print(
            f"Seed {seed}",
            *forecasts.odds_lines(result, sample, by_name=False),
            sep="\n",
        )


def _simulate_campaign(
    options: Namespace, library: Library, seed: int | str, names: list[str]
) -> None:
    campaign = find_id(library.campaigns, " ".join(names) or MAIN_STORY, "campaign")
    if library.campaigns[campaign].freeplay:
        raise UsageError(f"'{campaign}' is run by its player, so a bot has nothing to play.")
    policy = find_id(library.temperaments, options.policy or "steady", "policy")
    house = (
        house_of(options).switched(library.campaigns[campaign].house).switched(dict(options.house))
    )
    play = partial(bots.play_campaign, library, campaign, house, policy)
    seeds = [simulation.derived_seed(seed, number) for number in range(options.n or 100)]
    runs = []
    with Progress(len(seeds), options.plain) as progress:
        for run in parallel_map(play, seeds, options.jobs):
            runs.append(run)
            progress(len(runs))
    report = bots.summarise(library, campaign, runs) | {"policy": policy, "seed": seed}
    print(json.dumps(report) if options.json else "\n".join(_in_words(report)))


def _in_words(report: dict[str, Any]) -> list[str]:
    return [
        "Seed {seed}: {runs:,} runs of {campaign}, by {policy}".format(**report),
        (
            "{mean_fights:.1f} fights a run, {fights_won:.0%} won; "
            "{mean_heroes_lost:.2f} heroes lost a run"
        ).format(**report),
        (
            "{reached_last_chapter:.0%} reach chapter {last_chapter}; "
            "one run sees at most {most_scenes_seen:.0%} of {scenes} scenes"
        ).format(**report),
        "Endings:",
        *(f"  {share:6.1%}  {ending}" for ending, share in report["endings"].items()),
        f"Never reached: {', '.join(report['unreached_scenes']) or 'none'}",
    ]
