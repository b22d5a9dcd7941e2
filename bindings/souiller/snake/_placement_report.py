"""The results of the placement benchmark, as values, as a table and as JSON."""

import json
import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, Literal

import numpy as np
from numpy.typing import NDArray

from souiller._core.snake import _detectable_bias, _is_uniform
from souiller._errors import Error
from souiller._tables import aligned, duration, rounded
from souiller.snake._plug_ins import AnyPlacement

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Board = tuple[int, int]
CROWDS = {"scattered": "scattered obstacles", "snake": "one long snake"}

_ANSWERS_A_CELL = 10  # With fewer, the distance is a lower bound.
_CLOCK_STEP_NS = 10


@dataclass(frozen=True)
class PlacementCase:
    """One placement on the position `crowded(Rules(*board), free, crowd, seed)`.

    Times are those of one ask. Every figure is None if the case was over the cap.
    """

    placement: str
    board: Board
    crowd: str
    free: int
    seed: int
    over_the_cap: bool = False
    mean_ns: float | None = None
    p99_ns: float | None = None
    worst_ns: float | None = None
    ticks_until_food: float | None = None
    answers: int | None = None
    distance: float | None = None
    p_value: float | None = None

    @property
    def detectable_bias(self) -> float | None:
        """The least distance from uniform that the tests would have found, whatever its shape."""
        return None if self.answers is None else _detectable_bias(self.free, self.answers)

    @property
    def uniform(self) -> bool | None:
        """False if the tests found a bias, and None if they could have missed one of 20%."""
        if self.p_value is None or self.detectable_bias is None:
            return None
        return _is_uniform(self.p_value, self.detectable_bias)


@dataclass(frozen=True, repr=False)
class PlacementReport:
    """What `benchmark_placements` found. Print it for a table."""

    cases: tuple[PlacementCase, ...]
    instructions: str
    cap: float
    _food_maps: Mapping[PlacementCase, NDArray[np.float64]] | None = field(
        default=None, compare=False
    )
    _placements: Mapping[str, AnyPlacement] | None = field(default=None, compare=False)

    def to_json(self) -> str:
        """The settings and every case, on one line."""
        cases = [
            asdict(case) | {"detectable_bias": case.detectable_bias, "uniform": case.uniform}
            for case in self.cases
        ]
        return json.dumps({"instructions": self.instructions, "cap": self.cap, "cases": cases})

    def plot(self, figure: Literal["mean", "p99", "worst"] = "mean") -> "Figure":
        """That time as the boards fill: a panel for each board and a line for each placement."""
        from souiller.snake._placement_plots import plot_times

        return plot_times(self.cases, figure)

    def heat_map(self, *placements: AnyPlacement | str, board: Board | None = None) -> "Figure":
        """Where the food of these placements, or of all, fell on one board: by default the first.

        Give a placement as it was benchmarked, or by its name in the table.
        """
        from souiller.snake._placement_plots import plot_food

        names = [self._name_of(placement) for placement in placements]
        boards = list(dict.fromkeys(case.board for case in self.cases))
        chosen = boards[0] if board is None else tuple(board) if isinstance(board, list) else board
        if chosen not in boards:
            raise Error(f"the board is {board!r}; it must be one of {boards}")
        cases = [
            case
            for name in names or dict.fromkeys(case.placement for case in self.cases)
            for case in self.cases
            if (case.placement, case.board) == (name, chosen)
        ]
        return plot_food(cases, self._food_maps or {})

    def _name_of(self, placement: AnyPlacement | str) -> str:
        names = {case.placement: case.placement for case in self.cases}
        for name, known in [*names.items(), *(self._placements or {}).items()]:
            if known == placement:
                return name
        raise Error(f"{placement!r} is not in this report, which has {', '.join(names)}")

    def __getstate__(self) -> dict[str, object]:
        """The placements stay behind, since a lambda or a native one would not pickle."""
        return vars(self) | {"_placements": None}

    def __repr__(self) -> str:
        return f"<PlacementReport of {len(self.cases)} cases>"

    def __str__(self) -> str:
        heads = ["Mean", "p99", "Worst", "Ticks to food", "Answers", "Detectable", "From uniform"]
        rows, heading = [["", *heads]], None
        for case in self.cases:
            if heading != (heading := f"{case.board[0]} x {case.board[1]}, {case.free:,} free"):
                rows.append([heading, *[""] * len(heads)])
            rows.append([f"  {case.placement}", *_cells(case)])
        return (
            f"One ask for food beside {CROWDS[self.cases[0].crowd]}; "
            f"{self.instructions} instructions; cap {self.cap:g} s\n\n{aligned(rows)}"
        )


def _cells(case: PlacementCase) -> list[str]:
    if case.over_the_cap:
        return ["over the cap", *[""] * 6]
    singles = [
        duration(time) if time and time >= _CLOCK_STEP_NS else f"< {_CLOCK_STEP_NS} ns"
        for time in (case.p99_ns, case.worst_ns)
    ]
    answers = "" if case.answers is None else f"{case.answers:,}"
    bias = case.detectable_bias
    detectable = "" if bias is None else f"{math.ceil(1000 * bias) / 1000:.1%}"
    ticks = rounded(case.ticks_until_food or 0)
    return [duration(case.mean_ns or 0), *singles, ticks, answers, detectable, _verdict(case)]


def _verdict(case: PlacementCase) -> str:
    if case.answers is None:
        return ""
    if case.uniform is not False:
        return "uniform" if case.uniform else "too few answers"
    return "at least " * (case.answers < _ANSWERS_A_CELL * case.free) + f"{case.distance or 0:.1%}"
