"""The placement benchmark's results as Matplotlib figures."""

import io
import math
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from souiller._errors import Error
from souiller._tables import duration, rounded, scaled
from souiller.snake._placement_report import CROWDS, PlacementCase

try:
    import matplotlib
    from matplotlib.axes import Axes
    from matplotlib.cm import ScalarMappable
    from matplotlib.colors import LogNorm
    from matplotlib.figure import Figure
    from matplotlib.ticker import FuncFormatter, LogLocator, MaxNLocator, NullLocator
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "plots need Matplotlib, which the package's `pictures` extra installs", name=error.name
    ) from error

_MARKERS = "osD^vPX*"
_TITLES = {"mean": "Mean time", "p99": "99th percentile", "worst": "Worst stall"}
_SHARES = {0.25: "1/4 or less", 0.5: "1/2", 1: "1", 2: "2", 4: "4 or more"}


class _Picture(Figure):
    """Shows in a notebook, although pyplot does not know it."""

    def _repr_png_(self) -> bytes:
        png = io.BytesIO()
        self.savefig(png, format="png")
        return png.getvalue()


def _panels(count: int, height: float) -> tuple[Figure, list[Axes]]:
    columns = min(3, count)
    rows = math.ceil(count / columns)
    picture = _Picture(figsize=(max(7, 3.4 * columns), height * rows + 1.1), layout="constrained")
    return picture, [picture.add_subplot(rows, columns, place + 1) for place in range(count)]


def plot_times(cases: Sequence[PlacementCase], figure: str) -> Figure:
    if figure not in _TITLES:
        raise Error(f"the figure is {figure!r}; it must be mean, p99 or worst")
    boards = list(dict.fromkeys(case.board for case in cases))
    names = list(dict.fromkeys(case.placement for case in cases))
    longest = max(getattr(case, f"{figure}_ns") or 0 for case in cases)
    picture, panels = _panels(len(boards), 2.8)
    for axes, board in zip(panels, boards, strict=True):
        _draw_times(axes, [case for case in cases if case.board == board], names, figure)
        axes.set(title=f"{board[0]} x {board[1]}", ylim=(1, max(1e3, 10 * longest)))
    capped = " (x: over the cap)" * any(case.over_the_cap for case in cases)
    picture.suptitle(f"{_TITLES[figure]} of an ask beside {CROWDS[cases[0].crowd]}{capped}")
    lines = panels[0].get_lines()[::2]
    legend = picture.legend(
        lines,
        [""] * len(lines),
        loc="outside lower center",
        ncols=min(5, 2 * len(panels) + 1),
        frameon=False,
    )
    # Set afterwards, since Matplotlib drops a label that begins with an underscore.
    for text, name in zip(legend.get_texts(), names, strict=True):
        wait = max(case.ticks_until_food or 1 for case in cases if case.placement == name)
        late = f"\n(up to {rounded(wait)} ticks to food)" * (wait > 1)
        text.set(text=name + late, parse_math=False)
    return picture


def _draw_times(axes: Axes, cases: list[PlacementCase], names: list[str], figure: str) -> None:
    """Draws two lines for each name: its times, and its cases that were over the cap."""
    fills = sorted({case.free for case in cases}, reverse=True)
    for number, name in enumerate(names):
        own = sorted((case for case in cases if case.placement == name), key=lambda c: -c.free)
        done = [case for case in own if not case.over_the_cap]
        axes.plot(
            [fills.index(case.free) for case in done],
            [max(1, getattr(case, f"{figure}_ns")) for case in done],
            color=f"C{number}",
            marker=_MARKERS[number % len(_MARKERS)],
            markersize=4,
            linewidth=3 if name == "uniform" else 1.2,
        )
        capped = [fills.index(case.free) for case in own if case.over_the_cap]
        top_edge = axes.get_xaxis_transform()
        axes.plot(capped, [0.96] * len(capped), "x", color=f"C{number}", transform=top_edge)
    labels = [scaled(free, ("", "k", "M")).replace(" ", "") for free in fills]
    axes.set_xticks(range(len(fills)), labels)
    axes.set(xlabel="free cells", yscale="log")
    axes.yaxis.set_major_locator(LogLocator(numticks=6))
    axes.yaxis.set_minor_locator(NullLocator())
    axes.yaxis.set_major_formatter(FuncFormatter(lambda value, _: duration(value)))
    axes.grid(alpha=0.3)


def plot_food(
    cases: Sequence[PlacementCase], food_maps: Mapping[PlacementCase, NDArray[np.float64]]
) -> Figure:
    """The cases are all on one board."""
    width, height = cases[0].board
    picture, panels = _panels(len(cases), 0.9 + 3 * min(1, height / width))
    norm = LogNorm(min(_SHARES), max(_SHARES))
    colours = matplotlib.colormaps["RdBu_r"].with_extremes(bad="0.35")
    for axes, case in zip(panels, cases, strict=True):
        outcome = "over the cap" if case.over_the_cap else f"{case.answers:,} answers"
        axes.set_title(f"{case.placement}\n{case.free:,} free, {outcome}", size=9, parse_math=False)
        shares = food_maps.get(case, np.full((1, 1), np.nan))
        axes.imshow(
            shares.clip(min(_SHARES), max(_SHARES)),
            colours,
            norm,
            extent=(-0.5, width - 0.5, height - 0.5, -0.5),
            interpolation="nearest",
        )
        axes.xaxis.set_major_locator(MaxNLocator(4, integer=True))
        axes.yaxis.set_major_locator(MaxNLocator(4, integer=True))
    scale = picture.colorbar(
        ScalarMappable(norm, colours), ax=panels, location="bottom", aspect=50, shrink=0.6
    )
    scale.set_ticks(list(_SHARES), labels=list(_SHARES.values()))
    scale.minorticks_off()
    scale.set_label("food, as a multiple of a uniform share (grey: taken)")
    picture.suptitle(f"Where food fell on {width} x {height}")
    return picture
