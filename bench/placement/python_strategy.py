"""Measures a placement written in Python, on the positions that the C++ strategies get."""

import signal
import statistics
import time
from collections.abc import Callable
from typing import NoReturn

import souiller
from placement.results import Case
from souiller import snake
from souiller._commands import load_callable

Placement = Callable[[snake.Position, souiller.Generator], tuple[int, int] | None]

# As in one_position.hpp.
TRIAL_MEALS = 20
CAP_SECONDS = 2.5
BUDGET_SECONDS = 0.03


def load(reference: str) -> tuple[str, Placement]:
    """Finds FILE:NAME, and refuses a placement that breaks the contract."""
    try:
        placement = load_callable(reference)
    except souiller.Error as error:
        raise SystemExit(f"--python: {error}") from None
    name = reference.rpartition(":")[2]
    report = snake.check_plug_ins(placement=placement)
    print(f"{name}:\n{report}")
    if not report.sound:
        raise SystemExit(1)
    return name, placement


def time_asks(placement: Placement, position: snake.Position) -> dict[str, float]:
    rng = souiller.Generator()
    times: list[int] = []
    meals = 0
    enough = time.perf_counter() + BUDGET_SECONDS
    while meals < TRIAL_MEALS or time.perf_counter() < enough:
        before = time.perf_counter_ns()
        cell = placement(position, rng)
        times.append(time.perf_counter_ns() - before)
        meals += cell is not None
    times.sort()
    return {
        "samples": len(times),
        "mean_ns": statistics.fmean(times),
        "p99_ns": times[int(0.99 * (len(times) - 1))],
        "worst_ns": times[-1],
        "ticks_until_food": len(times) / meals,
    }


def measure(name: str, placement: Placement, beside: Case) -> Case:
    """The placement on the position of a case that C++ has measured, in that case's probes."""

    def give_up(*_: object) -> NoReturn:
        raise TimeoutError

    width, height = map(int, beside.board.split("x"))
    free_count, seed = int(beside.figures["free_count"]), int(beside.figures["seed"])
    position = snake.crowded(snake.Rules(width, height), free_count, beside.crowd, seed)
    where = (name, beside.board, beside.crowd, beside.fill)
    signal.signal(signal.SIGALRM, give_up)
    signal.setitimer(signal.ITIMER_REAL, CAP_SECONDS)
    try:
        figures = time_asks(placement, position)
    except TimeoutError:
        return Case(*where, over_the_cap=True)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
    figures["probes"] = figures["mean_ns"] / beside.figures["probe_ns"]
    return Case(*where, figures=figures)
