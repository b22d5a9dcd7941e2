"""The results of the C++ strategies, from Google Benchmark's JSON."""

from dataclasses import dataclass, field
from typing import Any

from souiller import snake


@dataclass(frozen=True)
class Case:
    """One strategy on one position, or, without a crowd and a fill, in whole games."""

    strategy: str
    board: str
    crowd: str = ""
    fill: str = ""
    over_the_cap: bool = False
    figures: dict[str, float] = field(default_factory=dict)

    def as_in_package(self) -> snake.PlacementCase:
        """For the package's table and plots. The case must be on one position."""
        width, height = map(int, self.board.split("x"))
        return snake.PlacementCase(
            self.strategy,
            (width, height),
            self.crowd,
            int(self.figures["free_count"]),
            int(self.figures["seed"]),
            self.over_the_cap,
            *(self.figures.get(name) for name in SHARED_FIGURES),  # type: ignore[arg-type]
        )


SHARED_FIGURES = ("mean_ns", "p99_ns", "worst_ns", "ticks_until_food")


def case_from(entry: dict[str, Any]) -> Case:
    if entry.get("error_occurred"):
        raise SystemExit(f"{entry['name']}: {entry['error_message']}")
    _, strategy, board, *position = entry["name"].split("/iterations")[0].split("/")
    crowd, fill = position or ("", "")
    timer_fields = ("real_time", "cpu_time")
    figures = {k: v for k, v in entry.items() if isinstance(v, float) and k not in timer_fields}
    return Case(strategy, board, crowd, fill, entry.get("label") == "over the cap", figures)
