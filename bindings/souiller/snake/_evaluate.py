"""Plays many games: on this thread, on several, or on Ray."""

import sys
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, SupportsIndex

from souiller._core import Error
from souiller._core.snake import Position, Rules, play, souiller_rules, start
from souiller._seeds import integer, run_trials, seed_range, thread_count
from souiller.snake._evaluation import Evaluation, Outcome
from souiller.snake._on_ray import map_on_ray

AnyPilot = str | Callable[[Position], SupportsIndex | str]
AnyPlacement = str | Callable[[Position, Any], Sequence[SupportsIndex] | None]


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

    seeds = seed_range(seed, games, "games")
    on_ray = ray or address is not None
    if on_ray and threads is not None:
        raise Error("threads can't be chosen with Ray, which uses every core that it has")
    workers = thread_count(threads)
    limit = None if max_ticks is None else integer(max_ticks, "max_ticks", least=0)
    trial = _Trial(souiller_rules() if rules is None else rules, pilot, placement, limit)
    trial.check()

    outcomes: list[Outcome] = []

    def take(outcome: Outcome) -> None:
        outcomes.append(outcome)
        bar.update()

    with tqdm(total=len(seeds), unit="game", leave=False, disable=not progress) as bar:
        if on_ray:
            outcomes += map_on_ray(trial, seeds, address, bar.update)
        else:
            run_trials(trial, seeds, 1 if callable(pilot) or callable(placement) else workers, take)
    return Evaluation(trial.rules, _name(pilot), _name(placement), limit, tuple(sorted(outcomes)))


def _name(plug_in: object) -> str:
    if isinstance(plug_in, str):
        return plug_in
    return getattr(plug_in, "__name__", type(plug_in).__name__)
