"""Tables and numbers as text."""

import unicodedata
from collections.abc import Sequence


def printable(text: str) -> str:
    """Writes out what a terminal would obey or hide, such as a line break or an escape."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def table_text(rows: Sequence[Sequence[str]]) -> str:
    """The first column goes to the left, and the others to the right. The cells are made printable.

    A row may be short. One with a single cell is a heading, which widens no column.
    """
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [
        max(_width(row[column]) for row in cells if len(row) > max(1, column))
        for column in range(len(cells[0]))
    ]
    lines = []
    for first, *others in cells:
        padded = [first + " " * (widths[0] - _width(first))]
        padded += [
            " " * (w - _width(cell)) + cell for cell, w in zip(others, widths[1:], strict=False)
        ]
        lines.append("  ".join(padded).rstrip())
    return "\n".join(lines)


def _width(text: str) -> int:
    """In a terminal's columns."""
    spacing = [each for each in text if not unicodedata.combining(each)]
    return sum(1 + (unicodedata.east_asian_width(each) in "WF") for each in spacing)


def seeds_text(first: int, last: int) -> str:
    return f"seed {first}" if first == last else f"seeds {first} to {last}"


def rounded(value: float) -> str:
    """Two digits below ten, and three from there on."""
    return f"{value:.2g}" if value < 9.95 else f"{float(f'{value:.3g}'):,.0f}"


def scaled(value: float, units: Sequence[str]) -> str:
    """Each unit is a thousand of the one before."""
    for unit in units[:-1]:
        if value < 999.5:
            return f"{rounded(value)} {unit}"
        value /= 1000
    return f"{rounded(value)} {units[-1]}"


def duration(nanoseconds: float) -> str:
    return scaled(nanoseconds, ("ns", "µs", "ms", "s"))
