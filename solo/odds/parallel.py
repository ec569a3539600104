"""Work spread over every core, with the results in order."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

_function: Callable[[Any], Any]  # in a worker: sent once, as it may carry a whole library


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def parallel_map(
    function: Callable[[Job], Result], jobs: Iterable[Job], workers: int | None = None
) -> Iterator[Result]:
    """Like `map`. The function, the jobs and the results must all be picklable."""
    waiting = list(jobs)
    workers = min(workers or cores(), len(waiting))
    if workers <= 1 or multiprocessing.current_process().daemon:  # a worker can have no workers
        yield from map(function, waiting)
        return
    with _deaf_to_ctrl_c():
        pool = multiprocessing.Pool(workers, _start_worker, (function,))
    with pool:
        yield from pool.imap(_work, waiting)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Workers inherit this, which covers the moment before they can arrange it themselves."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _start_worker(function: Callable[[Any], Any]) -> None:
    global _function
    _function = function
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl-C, and ends the pool


def _work(job: object) -> Any:
    return _function(job)
