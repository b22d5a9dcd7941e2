"""Times placements on boards that are filling up, and sees where their food falls."""

import math
import numbers
import operator
import sys
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from souiller._core import Generator
from souiller._core.snake import (
    NativePlacement,
    Position,
    Rules,
    _detectable_bias,
    _instruction_set,
    _is_uniform,
    _spread_of,
    _time_asks,
    _time_stalls,
    _typical_crowded,
    placement_names,
    sample_food,
)
from souiller._errors import Error
from souiller._runner import progress_bar
from souiller._seeds import integer
from souiller._time_limit import OutOfTimeError, by_signal, in_process
from souiller.snake._placement_report import Board, PlacementCase, PlacementReport
from souiller.snake._plug_ins import AnyPlacement, Placements, by_name

DEFAULT_BOARDS = ((39, 19), (256, 256), (1024, 1024))
DEFAULT_CAP = 1.0

_LEAST_ANSWERS = 20
_MOST_ANSWERS = 300_000  # Enough for a verdict on the largest board.
_SAMPLING_SECONDS = 0.25  # More, if a verdict needs it.
_STALL_SECONDS = 0.1
_RUN_NS = 1e6
_SPARE_CAPS = 5  # For the work before and after the sample.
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
    free cell. A case that takes more than `cap` seconds for 20 answers is stopped, and reported as
    over the cap. A higher cap also gives a slow placement the time for a verdict. `progress`
    shows a bar on standard error.
    """
    built_in = [name for name in placement_names() if name != "manual"]
    named = by_name(built_in if placements is None else placements)
    first_seed = integer(seed, "seed", least=0)
    if isinstance(cap, bool) or not isinstance(cap, numbers.Real) or not 0 < cap <= 86_400:
        raise Error(f"cap is {cap!r}; it must be a number of seconds, above 0 and at most a day")
    fills = _fills(boards, free)

    cases, food_maps = [], {}
    with progress_bar(len(fills) * len(named), "case", progress) as advance:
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
                advance(1)
    return PlacementReport(tuple(cases), _instruction_set(), float(cap), food_maps, named)


def _nonempty_list(values: Any, name: str, example: str) -> list[Any]:  # noqa: ANN401
    items = list(values) if isinstance(values, Iterable) and not isinstance(values, str) else []
    if not items:
        raise Error(f"{name} is {values!r}; it must be a list of one or more, such as {example}")
    return items


def _fills(
    boards: Iterable[Board], free: Iterable[SupportsIndex] | None
) -> list[tuple[Board, int]]:
    """Each board with each of its numbers of free cells."""
    given = None if free is None else _nonempty_list(free, "free", "[1, 5]")
    fills = []
    for board in _nonempty_list(boards, "boards", "[(39, 19)]"):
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
    within = in_process if isinstance(placement, NativePlacement) else by_signal
    where = f"{case.placement} on {case.board[0]} x {case.board[1]} with {case.free:,} free"
    try:
        if is_first:  # A first call may import or compile.
            within(partial(sample_food, position, placement, 1, seed), _SPARE_CAPS * cap)
        food, asks, mean = within(partial(_sample, position, placement, seed, cap), cap)
        budget = 1e9 * min(_STALL_SECONDS, cap / 10)
        stalls = partial(_time_stalls, position, placement, Generator(seed=seed), mean, budget)
        p99, worst = within(stalls, _SPARE_CAPS * cap)
    except Exception as error:
        if type(error) is Error:
            raise Error(f"{where}: {error}") from error
        if sys.version_info >= (3, 11):
            error.add_note(f"in {where}")
        raise
    distance, p_value = _spread_of(position, food)
    measured = replace(
        case,
        mean_ns=mean,
        p99_ns=p99,
        worst_ns=max(worst, mean),  # The two come from different asks.
        ticks_until_food=asks / len(food),
        answers=len(food),
        distance=distance,
        p_value=p_value,
    )
    return measured, _food_map(position, food)


def _sample(
    position: Position, placement: AnyPlacement, seed: int, cap: float
) -> tuple[NDArray[np.int32], int, float]:
    """The answers, the number of asks, and the mean time of one in nanoseconds.

    It asks in short runs, between which it can be stopped.
    """
    rng = Generator(seed=seed)
    food = []
    asks, answers, run, spent_ns = 0, 0, 1, 0.0
    while not _is_enough(position.free_count, answers, spent_ns / 1e9, cap):
        cells, nanoseconds = _time_asks(position, placement, run, rng)
        food.append(cells[cells[:, 0] >= 0])
        asks, answers, spent_ns = asks + run, answers + len(food[-1]), spent_ns + nanoseconds
        if spent_ns > cap * 1e9:
            raise OutOfTimeError
        run = max(1, min(2 * run, int(_RUN_NS * asks / (spent_ns + 1))))
    return np.concatenate(food), asks, spent_ns / asks


def _is_enough(free: int, answers: int, seconds: float, cap: float) -> bool:
    if answers < _LEAST_ANSWERS:
        return False
    can_pass = _is_uniform(1.0, _detectable_bias(free, answers))
    limit = min(_SAMPLING_SECONDS, cap / 2) if can_pass else cap / 2
    return answers >= _MOST_ANSWERS or seconds >= limit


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
