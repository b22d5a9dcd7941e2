"""The results as plots: a panel for each board and a line for each strategy."""

import math
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, NullLocator

from placement.results import Case, distinct
from placement.tables import POSITION_FIGURES, duration

MARKERS = "osD^vPX*"
CROWDS = {"scattered": "scattered obstacles", "snake": "one long snake"}


def draw_panel(axes: Axes, cases: list[Case], strategies: list[str], figure: str) -> None:
    fills = distinct(cases, "fill")
    for number, strategy in enumerate(strategies):
        own = [case for case in cases if case.strategy == strategy]
        done = [case for case in own if not case.over_the_cap]
        colour = f"C{number}"
        axes.plot(
            [fills.index(case.fill) for case in done],
            [case.figures[figure] for case in done],
            color=colour,
            marker=MARKERS[number % len(MARKERS)],
            markersize=4,
            linewidth=3 if strategy == "uniform" else 1.2,
            label="deferred (a tick; food comes later)" if strategy == "deferred" else strategy,
        )
        capped = [fills.index(case.fill) for case in own if case.over_the_cap]
        top_edge = axes.get_xaxis_transform()
        axes.plot(capped, [0.96] * len(capped), "x", color=colour, transform=top_edge)
    axes.set_xticks(range(len(fills)), [fill.replace("last", "1 free") for fill in fills])
    axes.set_yscale("log")
    axes.set_ylim(1, 1e9)
    axes.yaxis.set_major_locator(LogLocator(base=1000))
    axes.yaxis.set_minor_locator(NullLocator())
    axes.yaxis.set_major_formatter(FuncFormatter(lambda value, _: duration(value)))
    axes.grid(alpha=0.3)


def plot(cases: list[Case], figure: str, path: Path) -> None:
    """Plots one figure of cases that all have the same crowd."""
    boards = distinct(cases, "board")
    columns = min(3, len(boards))
    rows = math.ceil(len(boards) / columns)
    picture = Figure(figsize=(10, 2.6 * rows + 1.1), layout="constrained")
    for place, board in enumerate(boards, start=1):
        axes = picture.add_subplot(rows, columns, place, title=board.replace("x", " by "))
        own = [case for case in cases if case.board == board]
        draw_panel(axes, own, distinct(cases, "strategy"), figure)
    title = POSITION_FIGURES[figure][0]
    picture.suptitle(f"{title} as the board fills with {CROWDS[cases[0].crowd]} (x: over the cap)")
    handles, labels = picture.axes[0].get_legend_handles_labels()
    picture.legend(handles, labels, loc="outside lower center", ncols=7, frameon=False, fontsize=9)
    picture.savefig(path, dpi=100)


def all_plots(cases: list[Case], folder: Path) -> None:
    for crowd in filter(None, distinct(cases, "crowd")):
        own = [case for case in cases if case.crowd == crowd]
        plot(own, "mean_ns", folder / f"mean-{crowd}.png")
        plot(own, "worst_ns", folder / f"worst-{crowd}.png")
