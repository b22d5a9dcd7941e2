"""Contestants take turns over short rounds, since a machine's speed drifts."""

import statistics
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass

SIDE = 12


@dataclass(frozen=True)
class Contestant:
    steps: int
    """Game steps in one call of `play`."""
    play: Callable[[], object]
    prepare: Callable[[], object] = lambda: None
    """Runs before each `play`, and is not timed."""


Rates = dict[str, list[float]]


def race(contestants: Mapping[str, Contestant], rounds: int, seconds: float = 0.05) -> Rates:
    """Steps a second in each round, after one round to warm up."""
    rates: Rates = {name: [] for name in contestants}
    for _ in range(rounds + 1):
        for name, contestant in contestants.items():
            spent, steps = 0.0, 0
            while spent < seconds:
                contestant.prepare()
                began = time.perf_counter()
                contestant.play()
                spent += time.perf_counter() - began
                steps += contestant.steps
            rates[name].append(steps / spent)
    return {name: own[1:] for name, own in rates.items()}


def ratio(rates: Rates, name: str, over: str) -> float:
    """The median of the rounds' ratios."""
    return statistics.median(a / b for a, b in zip(rates[name], rates[over], strict=True))
