"""Times placements on boards that are filling up, and sees where their food falls."""

import math
import numbers
import operator
import sys
import time
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from souiller._core import Error, Generator
from souiller._core.snake import (
    NativePlacement,
    Position,
    Rules,
    _instruction_set,
    _spread_of,
    _time_asks,
    _typical_crowded,
    placement_names,
    sample_food,
)
from souiller._seeds import integer
from souiller._time_limit import OutOfTimeError, in_process, in_thread
from souiller.snake._placement_report import Board, PlacementCase, PlacementReport
from souiller.snake._plug_ins import AnyPlacement, Placements, by_name

DEFAULT_BOARDS = ((39, 19), (256, 256), (1024, 1024))
DEFAULT_CAP = 1.0

_LEAST_ANSWERS = 20
_MOST_TIMED_ASKS = 50_000
_SECONDS_OF_A_PASS = 0.1
_QUICK_NS = 10_000  # Below this, reading the clock distorts an ask.
_WARM_UP_CAPS = 5
_MAP_SIDE = 64

_Measured = tuple[PlacementCase, NDArray[np.float64]]


def benchmark_placements(
    placements: Placements | None = None,
    boards: Iterable[Board] = DEFAULT_BOARDS,
    free: Iterable[SupportsIndex] | None = None,
    *,
    crowd: str = "scattered",
    seed: SupportsIndex = 0,
    cap: float = DEFAULT_CAP,
    progress: bool = False,
) -> PlacementReport:
    """Asks each placement for food many times, on each board with each number of free cells.

    A placement is a name, a callable or a NativePlacement; by default they are all that are built
    in. A dictionary gives them names of your own. Without `free`, each board goes from empty to one
    free cell. A case that takes more than `cap` seconds is stopped, and reported as over the cap;
    it needs 20 answers. `progress` shows a bar on standard error.
    """
    from tqdm.auto import tqdm  # Here, since it is slow to import.

    built_in = [name for name in placement_names() if name != "manual"]
    named = by_name(built_in if placements is None else placements)
    first_seed = integer(seed, "seed", least=0)
    if isinstance(cap, bool) or not isinstance(cap, numbers.Real) or not 0 < cap <= 86_400:
        raise Error(f"cap is {cap!r}; it must be a number of seconds, above 0 and at most a day")
    fills = _fills(boards, free)

    cases, food_maps = [], {}
    total = len(fills) * len(named)
    with tqdm(total=total, unit="case", leave=False, disable=not progress) as bar:
        for number, (board, count) in enumerate(fills):
            position_seed, position = _typical_crowded(Rules(*board), count, crowd, first_seed)
            for name, placement in named.items():
                case = PlacementCase(name, board, crowd, count, position_seed)
                try:
                    case, food_map = _run(case, placement, position, first_seed, cap, number == 0)
                    food_maps[case] = food_map
                except OutOfTimeError:
                    case = replace(case, over_the_cap=True)
                cases.append(case)
                bar.update()
    return PlacementReport(tuple(cases), _instruction_set(), float(cap), food_maps, named)


def _listed(values: Any, name: str, example: str) -> list[Any]:  # noqa: ANN401
    items = list(values) if isinstance(values, Iterable) and not isinstance(values, str) else []
    if not items:
        raise Error(f"{name} is {values!r}; it must be a list of one or more, such as {example}")
    return items


def _fills(
    boards: Iterable[Board], free: Iterable[SupportsIndex] | None
) -> list[tuple[Board, int]]:
    """Each board with each of its numbers of free cells."""
    given = None if free is None else _listed(free, "free", "[1, 5]")
    fills = []
    for board in _listed(boards, "boards", "[(39, 19)]"):
        if isinstance(board, str) or operator.length_hint(board) != 2:
            raise Error(f"a board is {board!r}; it must be (width, height)")
        rules = Rules(*board)
        cells = rules.width * rules.height
        usual = {cells - 1, cells // 2, cells // 10, cells // 100, min(5, cells - 1), 1} - {0}
        for each in given or sorted(usual, reverse=True):
            if (count := integer(each, "free", least=1)) >= cells:
                raise Error(
                    f"free is {count}; on {rules.width} x {rules.height} it must be at most "
                    f"{cells - 1}"
                )
            fills.append(((rules.width, rules.height), count))
    return list(dict.fromkeys(fills))


def _run(
    case: PlacementCase,
    placement: AnyPlacement,
    position: Position,
    seed: int,
    cap: float,
    is_first: bool,
) -> _Measured:
    """Measures a case within its cap. An exception says which case it was."""
    within = in_process if isinstance(placement, NativePlacement) else in_thread
    where = f"{case.placement} on {case.board[0]} x {case.board[1]} with {case.free:,} free"
    try:
        if is_first:  # A first call may import or compile.
            within(partial(sample_food, position, placement, 1, seed), _WARM_UP_CAPS * cap)
        seconds = min(_SECONDS_OF_A_PASS, cap / 10)
        return within(partial(_measure, case, placement, position, seed, seconds), cap)
    except Exception as error:
        if type(error) is Error:
            raise Error(f"{where}: {error}") from error
        if sys.version_info >= (3, 11):
            error.add_note(f"in {where}")
        raise


def _measure(
    case: PlacementCase, placement: AnyPlacement, position: Position, seed: int, seconds: float
) -> _Measured:
    asks, food, times = _first_pass(placement, position, seed, seconds)
    mean = times.mean()
    worst = times.max()
    if times.sum() < 2 * seconds * 1e9:
        # The same asks again: the better time counts, so that a stall is not the system's.
        again = _time_asks(position, placement, len(times), Generator(seed=seed))[1]
        times = np.minimum(times, again)
        # A user's placement may stall on other asks this time, as when it refills a cache.
        worst = times.max() if isinstance(placement, str) else min(worst, again.max())
    clock = _time_asks(position, "manual", 1000, Generator())[1].min()
    if mean < _QUICK_NS:
        mean = min(_mean_ns(placement, position, len(times) // 2 + 1, seed) for _ in range(3))
    else:
        mean = times.mean() - clock
    distance, p_value = _spread_of(position, food)
    measured = replace(
        case,
        mean_ns=float(mean),
        p99_ns=max(0.0, float(np.quantile(times, 0.99) - clock)),
        worst_ns=max(0.0, float(worst - clock)),
        ticks_until_food=asks / len(food),
        answers=len(food),
        distance=distance,
        p_value=p_value,
    )
    return measured, _food_map(position, food)


def _first_pass(
    placement: AnyPlacement, position: Position, seed: int, seconds: float
) -> tuple[int, NDArray[np.int32], NDArray[np.float64]]:
    """The number of asks, their answers, and the times of the first of them.

    It asks in runs of about 10 ms, between which it can be stopped.
    """
    rng = Generator(seed=seed)
    food, times = [], []
    asks, answers, run = 0, 0, 1
    enough = time.perf_counter() + seconds
    while answers < _LEAST_ANSWERS or (asks < _MOST_TIMED_ASKS and time.perf_counter() < enough):
        cells, nanoseconds = _time_asks(position, placement, run, rng)
        food.append(cells[cells[:, 0] >= 0])
        if asks < _MOST_TIMED_ASKS:
            times.append(nanoseconds)
        asks, answers = asks + run, answers + len(food[-1])
        run = max(1, min(2 * run, 8192, int(1e7 / (nanoseconds.mean() + 1))))
    return asks, np.concatenate(food), np.concatenate(times)


def _mean_ns(placement: AnyPlacement, position: Position, count: int, seed: int) -> float:
    begin = time.perf_counter_ns()
    sample_food(position, placement, count, seed)
    return (time.perf_counter_ns() - begin) / count


def _food_map(position: Position, food: NDArray[np.int32]) -> NDArray[np.float64]:
    """For each cell, or block of cells on a large board, its food over its uniform share.

    It is NaN where nothing is free.
    """
    width, height = position.rules.width, position.rules.height
    bits = np.frombuffer(position.free_bits.to_bytes(width * height // 8 + 1, "little"), np.uint8)
    free: Any = np.unpackbits(bits, count=width * height, bitorder="little").reshape(height, width)
    side = math.ceil(max(width, height) / _MAP_SIDE)
    for axis in (1, 0):
        free = np.add.reduceat(free, range(0, free.shape[axis], side), axis, dtype=np.uint16)
    fell = np.zeros(free.shape)
    np.add.at(fell, (food[:, 1] // side, food[:, 0] // side), 1)
    shares: NDArray[np.float64] = fell / len(food) * position.free_count
    return shares / np.where(free > 0, free, np.nan)
