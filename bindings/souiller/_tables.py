"""Tables and numbers as text."""

from collections.abc import Sequence


def aligned(rows: Sequence[Sequence[str]]) -> str:
    """The first column goes to the left, and the others to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip()
        for row in rows
    )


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
