"""The results of many games, as values, as a table and as JSON."""

import json
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from souiller._core.snake import Rules, Status

RULE_FIELDS = [name for name, value in vars(Rules).items() if isinstance(value, property)]


class Outcome(NamedTuple):
    """How one game ended. The status is `PLAYING` if the game was stopped."""

    seed: int
    status: Status
    score: int
    meals: int
    ticks: int


@dataclass(frozen=True, repr=False)
class Evaluation:
    """What `evaluate` found. Print it for a table. The games are in the order of their seeds."""

    rules: Rules
    pilot: str
    placement: str
    max_ticks: int | None
    games: tuple[Outcome, ...]

    @property
    def mean_score(self) -> float:
        """The mean of the games' scores."""
        return statistics.fmean(game.score for game in self.games)

    @property
    def standard_error(self) -> float | None:
        """Of the mean score; None after a single game."""
        if len(self.games) == 1:
            return None
        return float(statistics.stdev(game.score for game in self.games) / len(self.games) ** 0.5)

    @property
    def endings(self) -> dict[Status, int]:
        """How many games ended in each way, with an entry for every status."""
        counts = Counter(game.status for game in self.games)
        return {status: counts[status] for status in Status}

    def to_json(self) -> str:
        """The settings, the summary and every game, on one line."""
        return json.dumps(
            {
                "rules": {name: getattr(self.rules, name) for name in RULE_FIELDS},
                "pilot": self.pilot,
                "placement": self.placement,
                "max_ticks": self.max_ticks,
                "mean_score": self.mean_score,
                "standard_error": self.standard_error,
                "endings": {ending_word(status): count for status, count in self.endings.items()},
                "games": [
                    game._asdict() | {"status": ending_word(game.status)} for game in self.games
                ],
            }
        )

    def __repr__(self) -> str:
        games = len(self.games)
        return f"<Evaluation of {self.pilot}: games={games}, mean_score={self.mean_score:.2f}>"

    def __str__(self) -> str:
        rows = [["Ending", "Games", "Share", "Mean score", "Min", "Median", "Max", "Mean ticks"]]
        for status, count in Counter(game.status for game in self.games).most_common():
            ended_so = [game for game in self.games if game.status == status]
            rows.append(
                _row(ending_word(status).replace("_", " "), ended_so, count / len(self.games))
            )
        rows.append(_row("all", self.games, 1))
        first, last = self.games[0].seed, self.games[-1].seed
        seeds = f"seed {first}" if first == last else f"seeds {first} to {last}"
        error = self.standard_error
        spread = "" if error is None else f", standard error {error:,.2f}"
        return (
            f"{self.pilot} pilot, {self.placement} placement, {seeds}\n{self.rules}\n\n"
            f"{_aligned(rows)}\n\nMean score {self.mean_score:,.2f}{spread}"
        )


def ending_word(status: Status) -> str:
    return "stopped" if status == Status.PLAYING else status.name.lower()


def _row(label: str, games: Sequence[Outcome], share: float) -> list[str]:
    scores = [game.score for game in games]
    return [
        label,
        f"{len(games):,}",
        f"{share:.1%}",
        f"{statistics.fmean(scores):,.1f}",
        f"{min(scores):,}",
        f"{statistics.median(scores):,.1f}",
        f"{max(scores):,}",
        f"{statistics.fmean(game.ticks for game in games):,.0f}",
    ]


def _aligned(rows: Sequence[Sequence[str]]) -> str:
    """The first column goes to the left, and the others to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows
    )
