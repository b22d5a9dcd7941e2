"""Times work in Python beside a yardstick."""

import json
import statistics
import subprocess
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from souiller._tables import duration

PROGRAMS = Path(__file__).resolve().parents[1] / ".build" / "bench" / "bin"
ROUNDS = 15

Timer = Callable[[], float]


def timer(work: Callable[[], object], count: int) -> Timer:
    """Nanoseconds for each of the `count` things that `work` does."""

    def run() -> float:
        began = time.perf_counter_ns()
        work()
        return (time.perf_counter_ns() - began) / count

    return run


def play_all(env: Any, actions: Iterable[Any]) -> object:  # noqa: ANN401  # Anything with a step.
    """Holds each result until the next has come, as a training loop does."""
    result = None
    for action in actions:
        result = env.step(action)
    return result


def steps_of(batch: Any, actions: Sequence[Any], seed: int | None = None) -> Timer:  # noqa: ANN401
    """For each slot's step. With a seed, each round begins with a reset, which is not timed."""
    timed = timer(lambda: play_all(batch, actions), len(actions) * len(actions[0]))

    def run() -> float:
        if seed is not None:
            batch.reset(seed=seed)
        return timed()

    return run


def row(name: str, ours: Timer, yardstick: Timer) -> list[str]:
    """The two take turns, after one round to warm up."""
    rounds = [(ours(), yardstick()) for _ in range(ROUNDS + 1)][1:]
    times = [duration(statistics.median(column)) for column in zip(*rounds, strict=True)]
    return [name, *times, f"{statistics.median(a / b for a, b in rounds):.2f}"]


def counter_in_cpp(program: str, case: str, counter: str) -> float:
    """Runs one case of a Google Benchmark program."""
    command = [str(PROGRAMS / program), f"--benchmark_filter={case}", "--benchmark_format=json"]
    (result,) = json.loads(subprocess.check_output(command))["benchmarks"]
    return float(result[counter])
