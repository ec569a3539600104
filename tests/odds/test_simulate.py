"""Simulation gives one answer for a seed, however the work is shared out."""

import multiprocessing
import signal

from solo.odds import parallel
from solo.odds.parallel import parallel_map
from solo.odds.simulate import simulate
from solo.rules.dice import Stream
from solo.rules.house import HEROIC
from tests.ai.duelling import POLICIES
from tests.builders import duel, fighter


def deal(seed):
    foe = fighter(hp=Stream(seed).roll(6, "hit points"), policy="cunning", candour=80)
    return duel(fighter(hp=4, policy="tactician"), foe, house=HEROIC)


def test_the_result_is_the_same_for_any_number_of_workers():
    alone, shared = (simulate(deal, POLICIES, "seed", 45, workers) for workers in (1, 3))
    assert alone == shared != simulate(deal, POLICIES, "other", 45, 1)


def test_spawned_workers_agree(monkeypatch):
    monkeypatch.setattr(parallel.multiprocessing, "Pool", multiprocessing.get_context("spawn").Pool)
    assert simulate(deal, POLICIES, 1, 20, 2) == simulate(deal, POLICIES, 1, 20, 1)


def test_progress_counts_up_to_the_whole():
    done = []
    simulate(deal, POLICIES, 1, 25, 1, done.append)
    assert done == [10, 20, 25]


def test_results_come_in_order():
    assert list(parallel_map(abs, range(0, -20, -1), 2)) == list(range(20))


def test_one_job_needs_no_pool():
    assert list(parallel_map(lambda job: job, [7], 4)) == [7]


def test_only_the_parent_hears_ctrl_c():
    handler = signal.getsignal(signal.SIGINT)
    assert list(parallel_map(signal.getsignal, [signal.SIGINT] * 2, 2)) == [signal.SIG_IGN] * 2
    assert signal.getsignal(signal.SIGINT) is handler
