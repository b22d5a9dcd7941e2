"""Markdown tables of the figures that only C++ strategies have."""

import re
from collections.abc import Callable, Iterable

from placement.results import Case
from souiller._tables import duration, printable, rounded, scaled

Show = Callable[[float], str]


def size(count: float) -> str:
    return scaled(count, ("B", "kB", "MB"))


POSITION_FIGURES: dict[str, tuple[str, Show]] = {
    "probes": ("Mean time, in probes", rounded),
    "state_bytes": ("Memory of the state", size),
    "kept_bytes": ("Memory that the strategy keeps besides", size),
    "scratch_bytes": ("Memory allocated during an ask", size),
}
GAME_FIGURES: dict[str, tuple[str, Show]] = {
    "ticks": ("Whole game: ticks", rounded),
    "advance_ns": ("Whole game, in place", duration),
    "step_ns": ("Whole game, copied on every tick", duration),
    "placing_ns": ("Whole game: time spent placing", duration),
    "worst_ns": ("Whole game: worst stall", duration),
}


def as_text(name: str) -> str:
    """Markdown would take a name's punctuation for emphasis, a link or a column's end."""
    return re.sub(r"([\\`*_<>\[\]|&~])", r"\\\1", printable(name))


def table(cases: list[Case], figure: str, show: Show) -> str:
    """A row for each position and a column for each strategy."""
    strategies = list(dict.fromkeys(case.strategy for case in cases))
    rows: dict[str, dict[str, str]] = {}
    for case in cases:
        row = rows.setdefault(f"{case.board} {case.crowd} {case.fill}".strip(), {})
        if case.over_the_cap:
            row[case.strategy] = "over the cap"
        elif figure in case.figures:
            row[case.strategy] = show(case.figures[figure])

    def line(first: str, cells: Iterable[str]) -> str:
        return "| " + " | ".join([first, *cells]) + " |\n"

    head = line("", map(as_text, strategies)) + line("---", ("---:" for _ in strategies))
    return head + "".join(
        line(name, (row.get(s, "") for s in strategies)) for name, row in rows.items()
    )


def all_tables(cases: list[Case]) -> str:
    positions = [case for case in cases if case.crowd]
    games = [case for case in cases if not case.crowd]
    return "\n".join(
        f"## {title}\n\n{table(group, figure, show)}"
        for group, figures in ((positions, POSITION_FIGURES), (games, GAME_FIGURES))
        for figure, (title, show) in figures.items()
        if group
    )
