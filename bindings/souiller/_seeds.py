"""Runs a trial for each of many seeds, on one thread or on several."""

import operator
import os
import sys
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from typing import SupportsIndex, TypeVar

from souiller._errors import Error, shown

_Result = TypeVar("_Result")

_SEED_COUNT = 2**64
_POLL_SECONDS = 0.1


def integer(value: SupportsIndex, name: str, least: int, most: int | None = None) -> int:
    if (
        isinstance(value, bool)
        or not isinstance(value, SupportsIndex)
        or operator.index(value) < least
    ):
        raise Error(f"{name} is {shown(value)}; it must be an integer from {least} up")
    if most is not None and operator.index(value) > most:
        raise Error(f"{name} is {shown(value)}; it must be at most {most:,}")
    return operator.index(value)


def seed_range(seed: SupportsIndex, how_many: SupportsIndex, of_what: str) -> range:
    first, count = integer(seed, "seed", least=0), integer(how_many, of_what, least=1)
    if first + count > _SEED_COUNT or count > sys.maxsize:
        raise Error(
            f"{count} {of_what} from seed {first} are too many: seeds end at {_SEED_COUNT - 1}"
        )
    return range(first, first + count)


def thread_count(threads: SupportsIndex | None) -> int:
    """One for each core, unless it is given."""
    if threads is not None:
        return integer(threads, "threads", least=1)
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def run_trials(
    trial: Callable[[int, threading.Event | None], _Result],
    seeds: range,
    threads: int,
    take: Callable[[_Result], object],
) -> None:
    """Hands each result to `take`, on the calling thread; from several threads, in any order.

    A trial on another thread gets an event that tells it to stop.
    """
    threads = min(threads, len(seeds))
    if threads == 1:
        for seed in seeds:
            take(trial(seed, None))
        return

    results: deque[_Result] = deque()
    untried = iter(seeds)  # Shared: the GIL makes `next` atomic.
    stop = threading.Event()

    def work() -> None:
        for seed in untried:
            if stop.is_set():
                return
            results.append(trial(seed, stop))

    # The calling thread runs no trial, so that it is free to take Ctrl-C.
    pool = ThreadPoolExecutor(threads, "souiller")
    try:
        running = {pool.submit(work) for _ in range(threads)}
        while running:
            finished, running = wait(running, _POLL_SECONDS, FIRST_EXCEPTION)
            for worker in finished:
                worker.result()
            while results:
                take(results.popleft())
    finally:
        stop.set()
        pool.shutdown()
