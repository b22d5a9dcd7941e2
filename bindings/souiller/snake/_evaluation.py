"""The results of many games, as values, as a table and as JSON."""

import json
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from souiller._core.snake import Rules, Status
from souiller._names import fields_of
from souiller._tables import printable, seeds_text, table_text
from souiller.snake._placement_report import CROWDS


class Outcome(NamedTuple):
    """How one game ended."""

    seed: int  #: Of its start and its pilot.
    status: Status  #: It is `PLAYING` if the game was stopped.
    score: int  #: Its points.
    meals: int  #: How often the snake ate.
    ticks: int  #: How long it lasted.


@dataclass(frozen=True, repr=False)
class Evaluation:
    """What `evaluate` found. Print it for a table."""

    rules: Rules  #: Of every game.
    pilot: str  #: Its name, or the policy's.
    placement: str  #: Its name.
    max_ticks: int | None  #: As it was given.
    games: tuple[Outcome, ...]  #: In the order of their seeds.
    free: int | None = None  #: The free cells of a crowded start.
    crowd: str | None = None  #: What filled the rest of it.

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
        """How many games ended with each status. `PLAYING` counts those that were stopped."""
        counts = Counter(game.status for game in self.games)
        return {status: counts[status] for status in Status}

    def to_json(self) -> str:
        """The settings, the summary and every game, on one line."""
        return json.dumps(self._as_dict())

    def _as_dict(self) -> dict[str, object]:
        return {
            "rules": fields_of(self.rules),
            "pilot": self.pilot,
            "placement": self.placement,
            "max_ticks": self.max_ticks,
            **({"free": self.free, "crowd": self.crowd} if self.crowd else {}),
            "mean_score": self.mean_score,
            "standard_error": self.standard_error,
            "endings": {ending_word(status): count for status, count in self.endings.items()},
            "games": [game._asdict() | {"status": ending_word(game.status)} for game in self.games],
        }

    def __repr__(self) -> str:
        games = len(self.games)
        return f"<Evaluation of {self.pilot}: games={games}, mean_score={self.mean_score:.2f}>"

    def __str__(self) -> str:
        rows = [["Ending", "Games", "Share", "Mean score", "Min", "Median", "Max", "Mean ticks"]]
        for status, count in Counter(game.status for game in self.games).most_common():
            ended_so = [game for game in self.games if game.status == status]
            rows.append(_row(ending_word(status, " "), ended_so, count / len(self.games)))
        rows.append(_row("all", self.games, 1))
        error = self.standard_error
        spread = "" if error is None else f", standard error {error:,.2f}"
        return (
            f"{printable(self.pilot)} pilot, {printable(self.placement)} placement, "
            f"{_settings(self)}\n\n{table_text(rows)}\n\nMean score {self.mean_score:,.2f}{spread}"
        )


@dataclass(frozen=True, repr=False)
class Comparison:
    """What `evaluate` found for several placements, on the same seeds. Print it for a table."""

    evaluations: tuple[Evaluation, ...]  #: One for each placement.

    def to_json(self) -> str:
        """A list of what each evaluation's `to_json` gives, on one line."""
        return json.dumps([each._as_dict() for each in self.evaluations])

    def __repr__(self) -> str:
        return f"<Comparison of {', '.join(each.placement for each in self.evaluations)}>"

    def __str__(self) -> str:
        seen = [s for s in Status if any(each.endings[s] for each in self.evaluations)]
        endings = [ending_word(status, " ").capitalize() for status in seen]
        rows = [["Placement", "Mean score", "Standard error", "Mean ticks", *endings]]
        rows += [
            [
                each.placement,
                f"{each.mean_score:,.2f}",
                "" if each.standard_error is None else f"{each.standard_error:,.2f}",
                f"{statistics.fmean(game.ticks for game in each.games):,.0f}",
                *(f"{each.endings[status] / len(each.games):.1%}" for status in seen),
            ]
            for each in self.evaluations
        ]
        first = self.evaluations[0]
        return f"{printable(first.pilot)} pilot, {_settings(first)}\n\n{table_text(rows)}"


def _settings(evaluation: Evaluation) -> str:
    text = seeds_text(evaluation.games[0].seed, evaluation.games[-1].seed)
    if evaluation.crowd:
        text += f", from {evaluation.free:,} free beside {CROWDS[evaluation.crowd]}"
    return f"{text}\n{evaluation.rules}"


def ending_word(status: Status, space: str = "_") -> str:
    return "stopped" if status == Status.PLAYING else f"{status:s}".replace("_", space)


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
