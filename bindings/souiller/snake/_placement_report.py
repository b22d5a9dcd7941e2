"""The results of the placement benchmark, as values and as JSON."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from souiller._core.snake import Rules, _detectable_bias, _is_uniform
from souiller._errors import Error
from souiller._names import fields_of
from souiller.snake._plug_ins import AnyPlacement

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Board = tuple[int, int]
Interval = tuple[float, float]
FigureName = Literal["all", "food", "mean", "p99", "worst", "distance", "bad_food"]

CROWDS = {"grown": "a grown snake", "scattered": "scattered obstacles", "snake": "one long snake"}
OWN_CROWD = "own"
MAP_BLOCKS = 64  # The most along a side.


@dataclass(frozen=True)
class PlacementCase:
    """One placement, under one set of rules, with one number of free cells.

    An answer is a call of the placement that gives a cell. Times are nanoseconds of CPU time, and
    an interval is (low, high), at 95%. A figure is a mean over the positions. Every figure is None
    if the case was over the cap, but `answers` is 0 if the placement gave only None.
    """

    placement: str  #: Its name.
    board: Board  #: (width, height).
    crowd: str  #: What fills the board, or "own" for positions that were given.
    free: int  #: The free cells. For positions that were given, it is their mean.
    seed: int  #: The first of `seeds`.
    over_the_cap: bool = False  #: Whether 20 answers would have taken longer than the cap.
    mean_ns: float | None = None  #: Of a call, with the time to check and store its answer.
    p99_ns: float | None = None  #: The 99th percentile of single calls. It needs 1,000 calls.
    worst_ns: float | None = None  #: The longest single call.
    ticks_until_food: float | None = None  #: The calls for each answer.
    answers: int | None = None  #: How many it gave.
    distance: float | None = None  #: From uniform: the share of the food that would have to move.
    p_value: float | None = None  #: Of all the tests of uniformity together.
    mean_interval_ns: Interval | None = None  #: That of `mean_ns`.
    ns_per_food: float | None = None  #: The time of all the calls for one food.
    per_food_interval_ns: Interval | None = None  #: That of `ns_per_food`.
    distance_interval: Interval | None = None  #: That of `distance`.
    #: The least distance, of any shape, that the tests find nine times in ten.
    detectable_bias: float | None = field(init=False, default=None)
    #: Whether the tests found no bias. It is None if they could have missed one of 20%.
    uniform: bool | None = field(init=False, default=None)
    sealed_off: float | None = None  #: The share of the food with no path from the head.
    dead_end: float | None = None  #: The share with a path in time, but one open neighbour.
    too_far: float | None = None  #: The share whose path is longer than `time_left`.
    bad_food: float | None = None  #: The sum of those three.
    bad_food_interval: Interval | None = None  #: That of `bad_food`.
    head_distance: float | None = None  #: The mean of the shortest paths from the head to food.
    head_distance_interval: Interval | None = None  #: That of `head_distance`.
    repeatable: bool | None = None  #: Whether one seed gave the same answers twice.
    cut_short: bool = False  #: Whether the cap ended the sample early.
    samples: int | None = None  #: The answers that were wanted.
    positions: int = 1  #: How many it was measured on.
    #: Each gives a part of the sample, as in `sample_food`. A single position has eight. A crowd's
    #: position i is `crowded(report.rules[rules_name], free, crowd, seeds[i])`.
    seeds: tuple[int, ...] = ()
    rules_name: str = ""  #: Its key in the report's `rules`.

    def __post_init__(self) -> None:
        """Fills in what follows from the other fields. Pandas sees no properties."""
        own = vars(self)
        own["seeds"] = self.seeds or (self.seed,)
        own["rules_name"] = self.rules_name or f"{self.board[0]} x {self.board[1]}"
        if self.ns_per_food is None and self.mean_ns and self.ticks_until_food:
            own["ns_per_food"] = self.mean_ns * self.ticks_until_food
        if self.answers is not None and self.p_value is not None:
            own["detectable_bias"] = _detectable_bias(self.free, self.answers, len(self.seeds))
            own["uniform"] = _is_uniform(self.p_value, own["detectable_bias"])

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        self.__post_init__()


class FoodMap(NamedTuple):
    """Where food fell on a case's first position, in square blocks of `side` cells a side.

    A block's share is its food over what a uniform placement gives it, or NaN if nothing is free.
    """

    shares: NDArray[np.float64]
    side: int
    head: tuple[int, int] | None
    answers: int


@dataclass(frozen=True, repr=False)
class PlacementReport:
    """What `benchmark_placements` found. Print it for a table. It pickles with its pictures."""

    cases: tuple[PlacementCase, ...]  #: `pandas.DataFrame(report.cases)` has a row for each.
    instructions: str  #: The instruction set: "portable", "avx2" or "avx512".
    cap: float  #: The seconds for each case.
    _food_maps: Mapping[PlacementCase, FoodMap] | None = field(default=None, compare=False)
    _placements: Mapping[str, AnyPlacement] | None = field(default=None, compare=False)
    seed: int | None = None  #: Of the positions and the draws.
    version: str | None = None  #: The release that measured it.
    processor: str | None = None  #: Its model.
    rules: Mapping[str, Rules] = field(default_factory=dict, hash=False)  #: By their names.

    def to_json(self) -> str:
        """The settings, the rules by their names, and every case, on one line."""
        settings = ("version", "processor", "instructions", "seed", "cap")
        return json.dumps(
            {name: getattr(self, name) for name in settings}
            | {"rules": {name: fields_of(rules) for name, rules in self.rules.items()}}
            | {"cases": list(map(asdict, self.cases))}
        )

    def plot(self, figure: FigureName = "all") -> "Figure":
        """A figure as the boards fill, with a column for each set of rules.

        "food" is the time for each food, and "mean", "p99" and "worst" are those of a call. "all"
        is "food", with "distance" and "bad_food" if there is any. It needs the extra `pictures`.
        """
        from souiller.snake._placement_plots import plot_figures

        return plot_figures(self.cases, figure)

    def heat_map(
        self, *placements: AnyPlacement | str, board: Board | Rules | str | None = None
    ) -> "Figure":
        """Where the food of these placements, or of all, fell on one board: by default the first.

        Give a placement as it was benchmarked, or by its name in the table. Give the board by its
        size, its rules or their name.
        """
        from souiller.snake._placement_plots import plot_food

        names = [self._name_of(placement) for placement in placements]
        rules_name = self._rules_name_of(tuple(board) if isinstance(board, list) else board)
        cases = [
            case
            for name in dict.fromkeys(names or (case.placement for case in self.cases))
            for case in self.cases
            if (case.placement, case.rules_name) == (name, rules_name)
        ]
        return plot_food(cases, self._food_maps or {}, self.rules.get(rules_name))

    def _rules_name_of(self, board: object) -> str:
        for case in self.cases:
            if board in (None, case.board, case.rules_name, self.rules.get(case.rules_name)):
                return case.rules_name
        boards = list(dict.fromkeys(case.board for case in self.cases))
        raise Error(f"the board is {board!r}; it must be one of {[*boards, *self.rules]}")

    def _name_of(self, placement: AnyPlacement | str) -> str:
        names = {case.placement: case.placement for case in self.cases}
        for name, known in [*names.items(), *(self._placements or {}).items()]:
            if known == placement:
                return name
        raise Error(f"{placement!r} is not in this report, which has {', '.join(names)}")

    def __getstate__(self) -> dict[str, object]:
        """The placements stay behind, since a lambda or a native one would not pickle."""
        return vars(self) | {"_placements": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Release 1.1 had only empty boards, and kept a map as its shares alone."""
        boards = {case.rules_name: Rules(*case.board) for case in state["cases"]}
        maps = dict(state["_food_maps"] or {})
        for case, each in maps.items():
            if not isinstance(each, FoodMap):
                maps[case] = FoodMap(each, -(-max(case.board) // MAP_BLOCKS), None, case.answers)
        vars(self).update({"rules": boards} | state, _food_maps=maps)

    def __repr__(self) -> str:
        return f"<PlacementReport of {len(self.cases)} cases>"

    def __str__(self) -> str:
        from souiller.snake._placement_table import table_of

        return table_of(self)
