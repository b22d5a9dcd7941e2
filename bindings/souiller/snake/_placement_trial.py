"""Measures one placement on the positions of one scenario, a position at a time."""

import math
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from souiller._core import Generator
from souiller._core.snake import Position, _judge_food, _time_asks, _time_stalls
from souiller._errors import Error, add_note
from souiller._time_limit import OutOfTimeError, TimeLimit
from souiller.snake._placement_figures import ASKS_FOR_P99, Part, figures_of
from souiller.snake._placement_report import MAP_BLOCKS, FoodMap, PlacementCase
from souiller.snake._placement_scenarios import Scenario
from souiller.snake._plug_ins import AnyPlacement

_LEAST_ANSWERS = 20
_RUN_NS = 1e6
_LEAST_TIMED_NS = 3e6
_STALL_SECONDS = 0.03
_SPARE_CAPS = 5  # For the work before and after the sample.
_QUANTILES = (np.arange(200) + 0.5) / 200
_MAP_ANSWERS = 100_000
_MAP_ANSWERS_A_BLOCK = 10


class _SilentError(OutOfTimeError):
    """Every ask gave None."""


class _Sample(NamedTuple):
    food: NDArray[np.int32]
    asks: int
    mean_ns: float
    least_ns: float  # Until it had the least number of answers.


@dataclass
class Trial:
    """One case of the benchmark. Call `measure` for each part, and then `case`."""

    scenario: Scenario
    name: str
    placement: AnyPlacement
    limit: TimeLimit
    samples: int
    cap: float
    food_map: FoodMap | None = None
    over_the_cap: bool = False
    _repeatable: bool | None = None
    _is_silent: bool = False

    def __post_init__(self) -> None:
        self._parts: list[Part] = []
        self._seconds_left = self.cap
        # Every part needs its least answers, and those may take a twentieth of the cap each.
        self._least = math.ceil(_LEAST_ANSWERS / len(self.scenario.seeds))
        self._seconds_for_least = self.cap * self._least * len(self.scenario.seeds) / _LEAST_ANSWERS

    def measure(self, position: Position, is_first_call: bool) -> None:
        """Takes the next part of the sample. An exception says which case it was."""
        try:
            if is_first_call:  # It may import or compile.
                first_call = partial(_time_asks, position, self.placement, Generator(), 1, 1)
                self.limit.run(first_call, _SPARE_CAPS * self.cap)
            sample = self._next_sample(position)
            self._parts.append(self._part_of(position, sample))
            if self.food_map is None:
                food = self._food_for_a_map(position)
                self.food_map = _food_map(position, food)
                both = min(len(food), len(sample.food))
                self._repeatable = np.array_equal(food[:both], sample.food[:both])
        except OutOfTimeError as error:
            self.over_the_cap, self.food_map = True, None
            self._is_silent = isinstance(error, _SilentError) and not self._parts
        except Exception as error:
            where = f"{self.name} on {self.scenario.rules_name} with {self.scenario.free:,} free"
            if isinstance(error, Error):
                raise type(error)(f"{where}: {error}") from error
            add_note(error, f"in {where}")
            raise

    def case(self) -> PlacementCase:
        scenario = self.scenario
        case = PlacementCase(
            self.name,
            (scenario.rules.width, scenario.rules.height),
            scenario.crowd,
            scenario.free,
            scenario.seeds[0],
            self.over_the_cap,
            cut_short=self.over_the_cap or sum(p.answers for p in self._parts) < self.samples,
            answers=0 if self._is_silent else None,
            repeatable=self._repeatable,
            samples=self.samples,
            positions=scenario.positions,
            seeds=scenario.seeds,
            rules_name=scenario.rules_name,
        )
        if self.over_the_cap:
            return case
        return replace(case, **figures_of(self._parts, scenario.has_outliers))

    def _next_sample(self, position: Position) -> _Sample:
        """It has an equal share of the answers."""
        parts, number = len(self.scenario.seeds), len(self._parts)
        seed = self.scenario.seeds[number]
        # It may take more than its share of the time, since later positions may be quicker.
        share = max(0, self._seconds_left) * 1.5 / (parts - number + 0.5)
        wanted = self.samples // parts + (number < self.samples % parts)
        least = min(wanted, self._least)
        left = min(self._seconds_for_least, self.cap)
        take = partial(_sample, position, self.placement, seed, wanted, share, least, left)
        sample = self.limit.run(take, left + 2 * share + self.cap / 4)
        self._seconds_left -= sample.asks * sample.mean_ns / 1e9
        self._seconds_for_least -= sample.least_ns / 1e9
        return sample

    def _part_of(self, position: Position, sample: _Sample) -> Part:
        """Times single asks, and judges the sample's food."""
        parts, seed = len(self.scenario.seeds), self.scenario.seeds[len(self._parts)]
        stalls = partial(_time_stalls, position, self.placement, Generator(seed=seed))
        budget_ns = 1e9 * min(_STALL_SECONDS, self.cap / 10) / parts
        least_asks = math.ceil(ASKS_FOR_P99 / parts)
        if least_asks > sample.asks and least_asks * sample.mean_ns > 1e9 * self.cap / parts:
            least_asks = min(sample.asks, _LEAST_ANSWERS)  # There is no time for a percentile.
        times, repeated, suspected = self.limit.run(
            partial(stalls, sample.mean_ns, budget_ns, least_asks), _SPARE_CAPS * self.cap
        )
        return Part(
            answers=len(sample.food),
            asks=sample.asks,
            mean_ns=sample.mean_ns,
            timed_asks=len(times),
            quantiles_ns=times[(_QUANTILES * len(times)).astype(int)],
            repeated_ns=repeated,
            suspected_ns=suspected,
            **_judge_food(position, sample.food, parts),
        )

    def _food_for_a_map(self, position: Position) -> NDArray[np.int32]:
        """The first part has too few answers for a picture, so this takes it again, and more.

        It has the time for all of them, unless the case is cut short anyway.
        """
        seed = self.scenario.seeds[0]
        is_cut_short = self._parts[0].answers < self.samples // len(self.scenario.seeds)
        seconds = self.cap / 8 if is_cut_short else 3 * self.cap
        wanted = min(self.samples, _MAP_ANSWERS)
        take = partial(_sample, position, self.placement, seed, wanted, seconds, 1, self.cap)
        return self.limit.run(take, _SPARE_CAPS * self.cap).food


def _sample(
    position: Position,
    placement: AnyPlacement,
    seed: int,
    wanted: int,
    seconds: float,
    least: int,
    seconds_for_least: float,
) -> _Sample:
    """The first `wanted` answers of a seed. If the seconds are up, `least` of them will do.

    It asks in short runs, between which it can be stopped.
    """
    run = _warm_up(position, placement, seed)
    rng = Generator(seed=seed)
    food = []
    asks, answers, spent_ns, least_ns = 0, 0, 0.0, 0.0
    while answers < least or (answers < wanted and spent_ns < seconds * 1e9):
        cells, asked, nanoseconds = _time_asks(position, placement, rng, wanted - answers, run)
        if answers < least:
            least_ns += nanoseconds * min(1, (least - answers) / max(1, len(cells)))
        if least_ns > seconds_for_least * 1e9:
            raise _SilentError if answers + len(cells) == 0 else OutOfTimeError
        food.append(cells)
        asks, answers, spent_ns = asks + asked, answers + len(cells), spent_ns + nanoseconds
        run = max(1, min(2 * run, int(_RUN_NS * asks / (spent_ns + 1))))
    timed = asks
    while spent_ns < min(_LEAST_TIMED_NS, seconds * 1e9):  # Or one interrupt could double the mean.
        _, asked, nanoseconds = _time_asks(position, placement, rng, run, run)
        timed, spent_ns = timed + asked, spent_ns + nanoseconds
    return _Sample(np.concatenate(food), asks, spent_ns / timed, least_ns)


def _warm_up(position: Position, placement: AnyPlacement, seed: int) -> int:
    """Fills the caches, and returns how many asks make a short run.

    It has other draws than the sample, whose branches the processor would otherwise learn.
    """
    rng, run = Generator(seed=seed + 1), 1
    while _time_asks(position, placement, rng, run, run)[2] < _RUN_NS / 4:
        run *= 2
    return run


def _food_map(position: Position, food: NDArray[np.int32]) -> FoodMap:
    """Cells are joined in blocks if the board is large, or if each alone would show only noise."""
    width, height = position.rules.width, position.rules.height
    bits = np.frombuffer(position.free_bits.to_bytes(width * height // 8 + 1, "little"), np.uint8)
    free: Any = np.unpackbits(bits, count=width * height, bitorder="little").reshape(height, width)
    cells_a_block = _MAP_ANSWERS_A_BLOCK * position.free_count / len(food)
    side = math.ceil(max(width / MAP_BLOCKS, height / MAP_BLOCKS, math.sqrt(cells_a_block)))
    for axis in (1, 0):
        free = np.add.reduceat(free, range(0, free.shape[axis], side), axis, dtype=np.uint32)
    fell = np.zeros(free.shape)
    np.add.at(fell, (food[:, 1] // side, food[:, 0] // side), 1)
    shares = fell / len(food) * position.free_count / np.where(free > 0, free, np.nan)
    return FoodMap(shares, side, position.head, len(food))
