"""The benchmark's results, as the tables and plots read them."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Case:
    """One strategy on one position, or, without a crowd and a fill, in whole games."""

    strategy: str
    board: str
    crowd: str = ""
    fill: str = ""
    over_the_cap: bool = False
    figures: dict[str, float] = field(default_factory=dict)


def case_from(entry: dict[str, Any]) -> Case:
    """Reads an entry of Google Benchmark's JSON."""
    if entry.get("error_occurred"):
        raise SystemExit(f"{entry['name']}: {entry['error_message']}")
    _, strategy, board, *position = entry["name"].split("/iterations")[0].split("/")
    crowd, fill = position or ("", "")
    timer_fields = ("real_time", "cpu_time")
    figures = {k: v for k, v in entry.items() if isinstance(v, float) and k not in timer_fields}
    return Case(strategy, board, crowd, fill, entry.get("label") == "over the cap", figures)


def distinct(cases: list[Case], attribute: str) -> list[str]:
    """The values of an attribute, in the order of their first appearance."""
    return list(dict.fromkeys(getattr(case, attribute) for case in cases))
