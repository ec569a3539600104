"""The campaigns, played by bots."""

from functools import partial

from solo.campaign.bots import play_campaign, summarise
from solo.odds.parallel import parallel_map
from solo.packs.cache import built_in_library
from solo.rules.house import RULE_SETS
from tests.bench.figure import Figure


def report(campaign, rules, policy, runs):
    library = built_in_library()
    play = partial(play_campaign, library, campaign, RULE_SETS[rules], policy)
    return summarise(library, campaign, parallel_map(play, range(runs)))


def coverage(name, played):
    unreached = played["unreached_scenes"]
    yield Figure(
        f"{name}: scenes never reached",
        ", ".join(unreached) or f"none of {played['scenes']}",
        "none",
        not unreached,
    )


def figures(quick=False):
    runs = 100 if quick else 1000
    best, plain = (report("main", "heroic", policy, runs) for policy in ("tactician", "steady"))
    classic = report("main", "classic", "steady", runs)
    for name, played in ("heroic", best), ("classic", classic):
        yield from coverage(name, played)
        seen, last = played["most_scenes_seen"], played["reached_last_chapter"]
        least = 0.85 if name == "heroic" else 0.5
        yield Figure(f"{name}: most scenes in one run", f"{seen:.0%}", "at most 65%", seen <= 0.65)
        yield Figure(
            f"{name}: runs that see the last chapter",
            f"{last:.1%}",
            f"at least {least:.0%}",
            last >= least,
        )
    won, gap = best["fights_won"], best["fights_won"] - plain["fights_won"]
    yield Figure(
        "heroic: fights won by tactician",
        f"{won:.1%} of {best['mean_fights']:.1f} a run",
        "65-85%",
        0.65 <= won <= 0.85,
    )
    yield Figure("heroic: points fewer for steady", f"{100 * gap:.1f}", "at least 10", gap >= 0.1)
    for rules in RULE_SETS:
        yield from coverage(f"panthan, {rules}", report("panthan", rules, "steady", runs))
