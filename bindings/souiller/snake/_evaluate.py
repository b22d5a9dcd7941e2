"""Plays many games: on this thread, on several, or on Ray."""

import operator
import os
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import Any, SupportsIndex

from souiller._core import Error
from souiller._core.snake import Position, Rules, play, souiller_rules, start
from souiller.snake._evaluation import Evaluation, Outcome
from souiller.snake._on_ray import map_on_ray

AnyPilot = str | Callable[[Position], SupportsIndex | str]
AnyPlacement = str | Callable[[Position, Any], Sequence[SupportsIndex] | None]

_SEED_COUNT = 2**64
_SECONDS_BETWEEN_LOOKS = 0.1


@dataclass(frozen=True)
class _Trial:
    """All that decides a game, but for its seed."""

    rules: Rules
    pilot: AnyPilot
    placement: AnyPlacement
    max_ticks: int | None

    def __call__(self, seed: int, stop: threading.Event | None = None) -> Outcome:
        try:
            first = start(self.rules, seed, self.placement)
            last = play(first, self.pilot, self.max_ticks, pilot_seed=seed, stop=stop)
        except Exception as error:
            if sys.version_info >= (3, 11):
                error.add_note(f"in the game with seed {seed}")
            raise
        return Outcome(seed, last.status, last.score, last.meals, last.tick)

    def check(self) -> None:
        """Refuses bad settings before any thread or cluster is started."""
        if not isinstance(self.rules, Rules):
            raise Error(f"rules is {self.rules!r}; it must be a snake.Rules")
        if self.placement == "manual":
            raise Error("the manual placement places no food, so there is nothing to evaluate")
        stand_in = "uniform" if callable(self.placement) else self.placement
        play(start(self.rules, placement=stand_in), self.pilot, max_ticks=0)


def evaluate(
    rules: Rules | None = None,
    pilot: AnyPilot = "survivor",
    *,
    placement: AnyPlacement = "uniform",
    games: SupportsIndex = 100,
    seed: SupportsIndex = 0,
    max_ticks: SupportsIndex | None = None,
    threads: SupportsIndex | None = None,
    ray: bool = False,
    address: str | None = None,
    progress: bool = False,
) -> Evaluation:
    """Lets a pilot play `games` games, with the seeds from `seed` up.

    The game of seed n is `play(start(rules, n, placement), pilot, max_ticks, pilot_seed=n)`,
    wherever it runs. The rules are `souiller_rules()` if left out.

    Built-in pilots and placements play on `threads` threads, by default one for each core.
    Python callables need the GIL, so they play on the calling thread. With `ray`, or the `address`
    of a cluster, Ray's workers play instead. `progress` shows a bar on standard error.
    """
    from tqdm.auto import tqdm  # Here, since it is slow to import.

    first, count = _integer(seed, "seed", least=0), _integer(games, "games", least=1)
    if first + count > _SEED_COUNT or count > sys.maxsize:
        raise Error(f"{count} games from seed {first} are too many: seeds end at {_SEED_COUNT - 1}")
    seeds = range(first, first + count)
    on_ray = ray or address is not None
    if on_ray and threads is not None:
        raise Error("threads can't be chosen with Ray, which uses every core that it has")
    workers = _cores() if threads is None else _integer(threads, "threads", least=1)
    limit = None if max_ticks is None else _integer(max_ticks, "max_ticks", least=0)
    trial = _Trial(souiller_rules() if rules is None else rules, pilot, placement, limit)
    trial.check()

    with tqdm(total=count, unit="game", leave=False, disable=not progress) as bar:
        if on_ray:
            outcomes = map_on_ray(trial, seeds, address, bar.update)
        elif min(workers, count) == 1 or callable(pilot) or callable(placement):
            outcomes = _map_here(trial, seeds, bar.update)
        else:
            outcomes = _map_on_threads(trial, seeds, min(workers, count), bar.update)
    return Evaluation(trial.rules, _name(pilot), _name(placement), limit, tuple(sorted(outcomes)))


def _map_here(trial: _Trial, seeds: range, advance: Callable[[int], object]) -> list[Outcome]:
    outcomes = []
    for seed in seeds:
        outcomes.append(trial(seed))
        advance(1)
    return outcomes


def _map_on_threads(
    trial: _Trial, seeds: range, threads: int, advance: Callable[[int], object]
) -> list[Outcome]:
    """In any order. The calling thread only waits, so that it is free to take Ctrl-C."""
    outcomes: list[Outcome] = []
    unplayed = iter(seeds)  # Shared: the GIL makes `next` and `append` atomic.
    stop = threading.Event()

    def work() -> None:
        for seed in unplayed:
            if stop.is_set():
                return
            outcomes.append(trial(seed, stop))

    pool = ThreadPoolExecutor(threads, "souiller-evaluate")
    try:
        running = {pool.submit(work) for _ in range(threads)}
        shown = 0
        while running:
            finished, running = wait(running, _SECONDS_BETWEEN_LOOKS, FIRST_EXCEPTION)
            for worker in finished:
                worker.result()
            played = len(outcomes)
            advance(played - shown)
            shown = played
    finally:
        stop.set()
        pool.shutdown()
    return outcomes


def _integer(value: SupportsIndex, name: str, least: int) -> int:
    if (
        isinstance(value, bool)
        or not isinstance(value, SupportsIndex)
        or operator.index(value) < least
    ):
        raise Error(f"{name} is {value!r}; it must be an integer from {least} up")
    return operator.index(value)


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _name(plug_in: object) -> str:
    if isinstance(plug_in, str):
        return plug_in
    return getattr(plug_in, "__name__", type(plug_in).__name__)
