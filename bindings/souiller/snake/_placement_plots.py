"""The placement benchmark's results as Matplotlib figures."""

import io
import math
import textwrap
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from souiller._core.snake import Rules
from souiller._errors import Error, needing_extra
from souiller._tables import duration, printable, rounded, scaled
from souiller.snake._placement_report import FoodMap, PlacementCase
from souiller.snake._placement_table import setting_of

with needing_extra("pictures"):
    import matplotlib
    from matplotlib import ticker
    from matplotlib.axes import Axes
    from matplotlib.cm import ScalarMappable
    from matplotlib.colors import LogNorm
    from matplotlib.figure import Figure
    from matplotlib.lines import Line2D


class _Row(NamedTuple):
    label: str
    value: str
    interval: str | None = None

    @property
    def is_time(self) -> bool:
        return "ns" in self.value.split("_")

    def of(self, case: PlacementCase) -> tuple[float, float, float]:
        """The value and its interval. What is unknown is NaN, which leaves a gap in a line."""
        value = getattr(case, self.value)
        # Any placement is uniform on one cell.
        tells_nothing = self.value == "distance" and (case.uniform is None or case.free == 1)
        if value is None or tells_nothing:
            return math.nan, math.nan, math.nan
        low, high = (self.interval and getattr(case, self.interval)) or (math.nan, math.nan)
        return max(value, 1) if self.is_time else value, low, high


_ROWS = {
    "food": _Row("time for each food", "ns_per_food", "per_food_interval_ns"),
    "mean": _Row("mean time of a call", "mean_ns", "mean_interval_ns"),
    "p99": _Row("99th percentile of a call", "p99_ns"),
    "worst": _Row("worst call", "worst_ns"),
    "distance": _Row("distance from uniform", "distance", "distance_interval"),
    "bad_food": _Row("bad food", "bad_food", "bad_food_interval"),
}
_MARKERS = "osD^vPX*<>p"
_SHARES = {0.25: "1/4 or less", 0.5: "1/2", 1: "1", 2: "2", 4: "4 or more"}
_MOST_COLUMNS = 12


class _Picture(Figure):
    """Shows in a notebook, although pyplot does not know it."""

    def __init__(self, width: float, height: float) -> None:
        super().__init__(figsize=(max(7, width), height), layout="constrained")

    def _repr_png_(self) -> bytes:
        png = io.BytesIO()
        self.savefig(png, format="png")
        return png.getvalue()


def plot_figures(cases: Sequence[PlacementCase], figure: str) -> Figure:
    rows = _rows_for(cases, figure)
    boards = list(dict.fromkeys(case.rules_name for case in cases))
    names = list(dict.fromkeys(case.placement for case in cases))
    columns = min(3, len(boards))
    lines_of_panels = math.ceil(len(boards) / columns) * len(rows)
    picture = _Picture(3.8 * columns, 2.6 * lines_of_panels + 1.5)
    firsts: list[Axes] = []
    for number, board in enumerate(boards):
        for place, row in enumerate(rows):
            line = number // columns * len(rows) + place
            axes = picture.add_subplot(
                lines_of_panels,
                columns,
                line * columns + number % columns + 1,
                sharey=firsts[place] if number > 0 else None,
            )
            if number == 0:
                firsts.append(axes)
            lines = _draw(axes, [case for case in cases if case.rules_name == board], names, row)
            axes.set_ylabel(row.label if number % columns == 0 else "")
            axes.set_xlabel("free cells, and how full the board is" if row is rows[-1] else "")
            if place == 0:
                axes.set_title(textwrap.fill(printable(board), 32), size=10, parse_math=False)
    for axes, row in zip(firsts, rows, strict=True):
        top = np.nanmax([(0, 0, 0), *map(row.of, cases)])
        axes.set_ylim((1, max(1e3, 5 * top)) if row.is_time else (0, max(0.05, 1.05 * top)))
    notes = {
        "bands: 95% intervals": any(row.interval for row in rows) and len(cases[0].seeds) > 1,
        "hollow: cut short": any(case.cut_short and not case.over_the_cap for case in cases),
        "gap: too few answers": _ROWS["distance"] in rows
        and any(case.answers and case.uniform is None for case in cases),
        "x: over the cap": any(case.over_the_cap for case in cases),
    }
    key = "; ".join(note for note, applies in notes.items() if applies)
    picture.suptitle(f"Food {setting_of(cases[0])}\n{key}".strip(), size=11)
    _add_legend(picture, lines, names, cases, columns)
    return picture


def _rows_for(cases: Sequence[PlacementCase], figure: str) -> list[_Row]:
    if figure == "all":
        has_cause = {
            "food": True,
            "distance": any(case.uniform is False for case in cases),
            "bad_food": any(case.bad_food for case in cases),
        }
        return [_ROWS[name] for name, is_shown in has_cause.items() if is_shown]
    if figure not in _ROWS:
        raise Error(f"the figure is {figure!r}; it must be one of all, {', '.join(_ROWS)}")
    return [_ROWS[figure]]


def _draw(axes: Axes, cases: list[PlacementCase], names: list[str], row: _Row) -> list[Line2D]:
    """Returns the line of each name."""
    lines = []
    for number, name in enumerate(names):
        own = sorted((case for case in cases if case.placement == name), key=lambda c: -c.free)
        colour = f"C{number}"
        marks: dict[str, Any] = {
            "marker": _MARKERS[number % len(_MARKERS)],
            "markersize": 4.5,
            "color": colour,
        }
        free = np.array([case.free for case in own])
        values, low, high = np.transpose([row.of(case) for case in own])
        lines += axes.plot(free, values, linewidth=3 if name == "uniform" else 1.2, **marks)
        is_cut = np.array([case.cut_short for case in own])
        axes.plot(free[is_cut], values[is_cut], linestyle="", markerfacecolor="white", **marks)
        axes.fill_between(free, low, high, color=colour, alpha=0.1, linewidth=0)
        # The band of a point without neighbours has no width.
        gaps = np.isnan([math.nan, *values, math.nan])
        alone = gaps[:-2] & gaps[2:]
        axes.vlines(free[alone], low[alone], high[alone], color=colour, alpha=0.3, linewidth=6)
        capped = [case.free for case in own if case.over_the_cap]
        top_edge = axes.get_xaxis_transform()
        axes.plot(capped, [0.96] * len(capped), "x", color=colour, transform=top_edge)

    counts = [case.free for case in cases]
    axes.set(xscale="log", xlim=(1.3 * max(counts), min(counts) / 1.3))  # It fills to the right.
    if max(counts) < 20 * min(counts):  # There may be no two powers of ten to label.
        axes.set_xticks(sorted({min(counts), max(counts)}))
    elif max(counts) > 100_000 * min(counts):  # The labels of all would overlap.
        axes.set_xticks(
            [tick for tick in (1, 100, 10**4, 10**6) if min(counts) <= tick <= max(counts)]
        )
    axes.xaxis.set_major_formatter(lambda count, _: _fill_label(count, math.prod(cases[0].board)))
    axes.xaxis.set_minor_formatter(ticker.NullFormatter())
    axes.tick_params("x", labelsize=8)
    if row.is_time:
        axes.set_yscale("log")
        axes.yaxis.set_major_locator(ticker.LogLocator(numticks=9))
        axes.yaxis.set_minor_locator(ticker.NullLocator())
        axes.yaxis.set_major_formatter(lambda value, _: duration(value))
    else:
        axes.yaxis.set_major_locator(ticker.MaxNLocator(5, steps=[1, 2, 5]))
        axes.yaxis.set_major_formatter(ticker.PercentFormatter(1, decimals=0))
    axes.grid(alpha=0.3)
    return lines


def _fill_label(free: float, cells: int) -> str:
    decimals = max(0, math.ceil(math.log10(cells / free)) - 2)
    return scaled(free, ("", "k", "M")).replace(" ", "") + f"\n{1 - free / cells:.{decimals}%}"


def _add_legend(
    picture: Figure,
    lines: list[Line2D],
    names: list[str],
    cases: Sequence[PlacementCase],
    columns: int,
) -> None:
    legend = picture.legend(
        lines,
        [""] * len(lines),
        loc="outside lower center",
        ncols=max(3, columns + 1),
        frameon=False,
    )
    # Set afterwards, since Matplotlib drops a label that begins with an underscore.
    for text, name in zip(legend.get_texts(), names, strict=True):
        wait = max(case.ticks_until_food or 1 for case in cases if case.placement == name)
        late = f" (up to {rounded(wait)} ticks late)" * (wait >= 1.05)
        text.set(text=printable(name) + late, parse_math=False)


def plot_food(
    cases: Sequence[PlacementCase], maps: Mapping[PlacementCase, FoodMap], rules: Rules | None
) -> Figure:
    """The cases are all under one set of rules, and each placement's come together.

    A placement has a row. With only one fill, or very many, the panels make a square.
    """
    width, height = cases[0].board
    fills = len({case.free for case in cases})
    columns = fills if 1 < fills <= _MOST_COLUMNS else math.ceil(math.sqrt(len(cases)))
    rows = math.ceil(len(cases) / columns)
    side = max(2.6, 7 / max(2, columns))
    picture = _Picture(side * columns, rows * (0.5 + side * min(1, height / width)) + 1.2)
    panels = [picture.add_subplot(rows, columns, place + 1) for place in range(len(cases))]
    norm = LogNorm(min(_SHARES), max(_SHARES))
    colours = matplotlib.colormaps["RdBu_r"].with_extremes(bad="0.5")
    blank = FoodMap(np.full((1, 1), np.nan), max(width, height), None, 0)
    walls = None
    if rules and rules.walls:
        walls = np.full((height, width), np.nan, np.float32)
        for x, y in rules.walls:
            walls[y, x] = 0
    for axes, case in zip(panels, cases, strict=True):
        shares, block, head, answers = maps.get(case, blank)
        outcome = "over the cap" if case.over_the_cap else f"{answers:,} answers"
        title = f"{printable(case.placement)}\n{case.free:,} free, {outcome}"
        axes.set_title(title, size=9, parse_math=False)
        axes.imshow(
            shares.clip(min(_SHARES), max(_SHARES)),
            colours,
            norm,
            extent=(-0.5, block * shares.shape[1] - 0.5, block * len(shares) - 0.5, -0.5),
            interpolation="nearest",
        )
        if walls is not None:
            axes.imshow(walls, "gray", interpolation="nearest")
        axes.set(xlim=(-0.5, width - 0.5), ylim=(height - 0.5, -0.5), xticks=[], yticks=[])
        if head is not None:
            axes.plot(*head, "*", color="gold", markeredgecolor="k", markersize=11, clip_on=False)
    scale = picture.colorbar(
        ScalarMappable(norm, colours), ax=panels, location="bottom", aspect=50, shrink=0.6, pad=0.02
    )
    scale.set_ticks(list(_SHARES), labels=list(_SHARES.values()))
    scale.minorticks_off()
    scale.set_label(
        "food, as a multiple of a uniform share (black: walls; grey: taken; star: the head)"
    )
    picture.suptitle(f"Where food fell on {printable(cases[0].rules_name)}", parse_math=False)
    return picture
