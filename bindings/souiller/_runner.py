"""Plays an evaluation's games: on this thread, on several, or on Ray."""

import contextlib
import threading
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Protocol, SupportsIndex, TypeVar

from souiller._core.arena import Pilot
from souiller._core.snake import NativePlacement
from souiller._errors import Error, add_note
from souiller._on_ray import map_on_ray
from souiller._seeds import run_trials, thread_count

_Outcome_co = TypeVar("_Outcome_co", covariant=True)


class Trial(Protocol[_Outcome_co]):
    """Plays the game of a seed. It must pickle, for Ray."""

    def __call__(self, seed: int, stop: threading.Event | None = None) -> _Outcome_co: ...


@dataclass(frozen=True)
class Runner:
    threads: int
    on_ray: bool
    address: str | None

    @classmethod
    def checked(
        cls, threads: SupportsIndex | None, ray: bool, address: str | None, policy: object
    ) -> "Runner":
        on_ray = ray or address is not None
        if policy is not None and (on_ray or threads is not None):
            raise Error("a policy plays on the calling thread, so it takes neither threads nor Ray")
        if on_ray and threads is not None:
            raise Error("threads can't be chosen with Ray, which uses every core that it has")
        return cls(thread_count(threads), on_ray, address)

    def outcomes(
        self,
        trial: Trial[_Outcome_co],
        seeds: range,
        plug_ins: Iterable[object],
        advance: Callable[[int], object],
    ) -> list[_Outcome_co]:
        """In any order. `advance` is told how many more games have ended."""
        if self.on_ray:
            return map_on_ray(trial, seeds, self.address, advance)
        outcomes: list[_Outcome_co] = []

        def take(outcome: _Outcome_co) -> None:  # type: ignore[misc]
            outcomes.append(outcome)
            advance(1)

        needs_gil = not all(isinstance(each, str | NativePlacement | Pilot) for each in plug_ins)
        run_trials(trial, seeds, 1 if needs_gil else self.threads, take)
        return outcomes


def counted(outcomes: Iterable[_Outcome_co], advance: Callable[[int], object]) -> list[_Outcome_co]:
    found = []
    for outcome in outcomes:
        found.append(outcome)
        advance(1)
    return found


@contextlib.contextmanager
def progress_bar(total: int, unit: str, shown: bool) -> Iterator[Callable[[int], object]]:
    from tqdm.auto import tqdm  # Here, since it is slow to import.

    # A monitor's thread would stay for ever, and make it unsafe to fork.
    unmonitored = type("Bar", (tqdm,), {"monitor_interval": 0})
    with unmonitored(total=total, unit=unit, leave=False, disable=not shown, miniters=1) as bar:
        yield bar.update


@contextlib.contextmanager
def naming_the_seed(seed: int) -> Iterator[None]:
    """Adds the seed to any error, so that its game can be played again."""
    try:
        yield
    except Exception as error:
        add_note(error, f"in the game with seed {seed}")
        raise
