"""A case's figures and their 95% intervals, from the parts of its sample.

Each part has a position and draws of its own. So the scatter between the parts holds the chance
in both, and each interval rests on that scatter.
"""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from souiller._core.snake import _is_uniform, _joint_p_value
from souiller._statistics import margin_of_mean, student_95
from souiller.snake._placement_report import Interval

ASKS_FOR_P99 = 1000  # Ten of them lie above it.

_Values = NDArray[np.float64]


class Part(NamedTuple):
    """What one position gave. The fields from `p_value` on are in spread.hpp and quality.hpp."""

    answers: int
    asks: int
    mean_ns: float
    timed_asks: int
    quantiles_ns: _Values
    repeated_ns: float
    suspected_ns: float
    free: int
    p_value: float
    pairs: float
    low_distances: _Values
    high_distance: float
    sealed_off: int
    too_far: int
    dead_end: int
    moves: float


def figures_of(parts: Sequence[Part], has_outliers: bool) -> dict[str, Any]:
    """As fields of a PlacementCase. Each position weighs the same, however many answers it gave.

    If the positions can have outliers, a few may well hold none, and their scatter is too small.
    A share's interval then reaches higher, as if one position had a third and two cells more.
    """
    of = {name: np.array([getattr(part, name) for part in parts], float) for name in Part._fields}
    unseen = float(1 / 3 + 2 / of["free"].mean()) / len(parts) if has_outliers else 0
    figures = _times(of) | _evenness(of, unseen) | _quality(of, unseen)
    return figures | {"answers": int(of["answers"].sum())}


def _times(of: dict[str, _Values]) -> dict[str, object]:
    ticks = of["asks"] / of["answers"]
    mean, mean_interval = _positive_mean(of["mean_ns"])
    per_food, per_food_interval = _positive_mean(of["mean_ns"] * ticks)
    # A stall that moves from ask to ask counts only once two parts have had one.
    # The mean comes from other asks, and so could be above them all.
    worst = max(*of["repeated_ns"], np.sort(of["suspected_ns"])[-2], mean)
    has_p99 = min(of["asks"].sum(), of["timed_asks"].min() * len(ticks)) >= ASKS_FOR_P99
    return {
        "mean_ns": mean,
        "mean_interval_ns": mean_interval,
        "ns_per_food": per_food,
        "per_food_interval_ns": per_food_interval,
        "ticks_until_food": float(ticks.mean()),
        "p99_ns": float(min(np.percentile(of["quantiles_ns"], 99), worst)) if has_p99 else None,
        "worst_ns": float(worst),
    }


def _evenness(of: dict[str, _Values], unseen: float) -> dict[str, object]:
    """The distance lies between an estimate that errs low and two that err high."""
    answers, free = of["answers"], of["free"]
    sizes = list(zip(free.tolist(), answers.tolist(), strict=True))
    p_value = _joint_p_value(sizes, of["pairs"].sum(), of["p_value"].min())

    # The other parts choose among each part's estimates, so that no noise is chosen.
    lows = of["low_distances"]
    lows = lows[np.arange(len(lows)), np.argmax(lows.sum(axis=0) - lows, axis=1)]
    distance, (low, _) = _share(lows, answers)
    _, (_, high) = _share(of["high_distance"], answers)
    high = min(high, _bound_from_pairs(of["pairs"], answers, free)) + unseen

    if _is_uniform(p_value, 0):  # The tests found no bias, so an estimate must stand out to count.
        distance, low = distance if low > 0 else 0.0, 0.0
    interval = (low, max(min(high, 1 - 1 / float(free.max())), distance))
    return {"p_value": p_value, "distance": distance, "distance_interval": interval}


def _bound_from_pairs(pairs: _Values, answers: _Values, free: _Values) -> float:
    """A distance is at most half the root of the chi-square divergence, which pairs estimate."""
    expected = answers * (answers - 1) / 2 / free
    if expected.min() == 0:
        return 1
    divergences = pairs / expected - 1
    # A few pairs can all be alike by chance. They scatter no less than a uniform placement's.
    least_margin = student_95(len(pairs) - 1) * math.sqrt(np.mean(1 / expected) / len(pairs))
    bound = max(0, divergences.mean()) + max(margin_of_mean(divergences), least_margin)
    return math.sqrt(bound) / 2


def _quality(of: dict[str, _Values], unseen: float) -> dict[str, object]:
    answers, faults = of["answers"], ("sealed_off", "dead_end", "too_far")
    figures: dict[str, object] = {name: float(np.mean(of[name] / answers)) for name in faults}
    bad, (low, high) = _share(sum(of[name] for name in faults) / answers, answers)
    figures |= {"bad_food": bad, "bad_food_interval": (low, min(1.0, high + unseen))}
    with_path = answers - of["sealed_off"]
    moves = of["moves"][with_path > 0] / with_path[with_path > 0]
    if len(moves) > 0:
        figures["head_distance"] = float(moves.mean())
    if len(moves) > 1:
        figures["head_distance_interval"] = _positive_mean(moves)[1]
    return figures


def _positive_mean(values: _Values) -> tuple[float, Interval]:
    """The interval is as wide on either side on a logarithmic scale, which suits skewed values."""
    mean = float(values.mean())
    factor = math.exp(margin_of_mean(values) / mean) if mean > 0 else 1
    return mean, (mean / factor, mean * factor)


def _share(values: _Values, answers: _Values) -> tuple[float, Interval]:
    """What none of n answers showed may still have a share of 3 / n."""
    mean = float(values.mean())
    margin = max(margin_of_mean(values), 3 / answers.sum())
    share, low, high = np.clip([mean, mean - margin, mean + margin], 0, 1).tolist()
    return share, (low, high)
