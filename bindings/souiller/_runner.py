"""Runs a trial for each of many seeds: on this thread, on several, or on Ray."""

import contextlib
import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from typing import Any, SupportsIndex, TypeVar

from souiller._checks import forbid, integer, require_type
from souiller._core.arena import Pilot
from souiller._core.snake import NativePlacement
from souiller._errors import Error, add_note
from souiller._on_ray import map_on_ray

_Result = TypeVar("_Result")
_Report = TypeVar("_Report")

Trial = Callable[[int, threading.Event | None], _Result]
"""It gets a seed, and on another thread an event that tells it to stop. For Ray, it must pickle."""
Results = Generator[tuple[int, _Result], None, None]
"""Each seed with its result, as they come. Closing it stops the trials."""

_SEED_COUNT = 2**64
_POLL_SECONDS = 0.1


def seed_range(seed: SupportsIndex, how_many: SupportsIndex, of_what: str) -> range:
    first, count = integer(seed, "seed", least=0), integer(how_many, of_what, least=1)
    if first + count > _SEED_COUNT or count > sys.maxsize:
        raise Error(
            f"{count} {of_what} from seed {first} are too many: seeds end at {_SEED_COUNT - 1}"
        )
    return range(first, first + count)


def run_trials(
    trial: Trial[_Result],
    seeds: range,
    threads: SupportsIndex | None,
    ray: bool = False,
    address: str | None = None,
    plug_ins: Iterable[object] = (),
) -> Results[_Result]:
    """By default there is a thread for each core, unless one of the plug-ins needs the GIL."""
    require_type(address, "address", str | None, "a string")
    if ray or address is not None:
        forbid("can't be chosen with Ray, which uses every core that it has", threads=threads)
        return map_on_ray(trial, seeds, address)
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    count = min(len(seeds), cores if threads is None else integer(threads, "threads", least=1))
    if count > 1 and all(isinstance(each, str | NativePlacement | Pilot) for each in plug_ins):
        return _on_threads(trial, seeds, count)
    return ((seed, trial(seed, None)) for seed in seeds)


def _on_threads(trial: Trial[_Result], seeds: range, threads: int) -> Results[_Result]:
    """The calling thread runs no trial, so that it is free to take Ctrl-C."""
    results: deque[tuple[int, _Result]] = deque()
    untried = iter(seeds)  # Shared: the GIL makes `next` atomic.
    stop = threading.Event()

    def work() -> None:
        for seed in untried:
            if stop.is_set():
                return
            results.append((seed, trial(seed, stop)))

    with ThreadPoolExecutor(threads, "souiller") as pool:
        try:
            running = {pool.submit(work) for _ in range(threads)}
            while running:
                finished, running = wait(running, _POLL_SECONDS, FIRST_EXCEPTION)
                for worker in finished:
                    worker.result()
                while results:
                    yield results.popleft()
        finally:
            stop.set()


def report_on(
    results: Results[_Result],
    seeds: range,
    take: Callable[[_Result], bool | None],
    report: Callable[[], _Report],
    *,
    unit: str = "game",
    progress: bool,
) -> _Report:
    """Gives `take` the results in the order of their seeds, until it returns true. Then it reports.

    After Ctrl-C, the `partial_result` of the KeyboardInterrupt is the report on those so far.
    """
    due = seeds.start
    early: dict[int, _Result] = {}
    try:
        with contextlib.closing(results), progress_bar(results, len(seeds), unit, progress) as bar:
            for seed, result in bar:
                early[seed] = result
                while due in early:
                    if take(early.pop(due)):
                        return report()
                    due += 1
    except KeyboardInterrupt as interrupt:
        vars(interrupt)["partial_result"] = report() if due > seeds.start else None
        raise
    return report()


def progress_bar(items: Iterable[Any], total: int, unit: str, shown: bool) -> Any:  # noqa: ANN401
    from tqdm.auto import tqdm  # Here, since it is slow to import.

    # A monitor's thread would stay for ever, and make it unsafe to fork.
    unmonitored = type("Bar", (tqdm,), {"monitor_interval": 0})
    return unmonitored(items, total=total, unit=unit, leave=False, disable=not shown, miniters=1)


@contextlib.contextmanager
def naming_the_seed(seed: int) -> Iterator[None]:
    """Adds the seed to any error, so that its game can be played again."""
    try:
        yield
    except Exception as error:
        add_note(error, f"in the game with seed {seed}")
        raise
