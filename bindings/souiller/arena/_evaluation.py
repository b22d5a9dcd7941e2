"""The results of many games, as values, as tables and as JSON."""

import json
import statistics
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from souiller._core.arena import Rules, Status
from souiller._names import fields_of
from souiller._statistics import wilson_interval
from souiller._tables import aligned, plain, seeds_text

_CAUSES: list[Status] = [status for status in Status if status != Status.ALIVE]


class Outcome(NamedTuple):
    """How one game ended. `winner` and `statuses` go by the pilots' places, not by their seats."""

    seed: int
    winner: int | None
    statuses: tuple[Status, ...]
    turns: int


class Standing(NamedTuple):
    """How one pilot did. `interval` is Wilson's 95% interval for its share of wins."""

    pilot: str
    wins: int
    share: float
    interval: tuple[float, float]
    deaths: dict[Status, int]


@dataclass(frozen=True, repr=False)
class Evaluation:
    """What `evaluate` found. Print it for a table. The games are in the order of their seeds."""

    rules: Rules
    pilots: tuple[str, ...]
    placement: str
    max_turns: int | None
    games: tuple[Outcome, ...]

    @property
    def standings(self) -> list[Standing]:
        """One for each pilot, in their order."""
        return [self._standing(place) for place in range(len(self.pilots))]

    @property
    def draws(self) -> int:
        """The games that no snake survived, as is every finished solo game."""
        return sum(Status.ALIVE not in game.statuses for game in self.games)

    @property
    def stopped(self) -> int:
        """The games that reached the limit on turns."""
        return sum(game.winner is None for game in self.games) - self.draws

    @property
    def mean_turns(self) -> float:
        """The mean length of a game."""
        return statistics.fmean(game.turns for game in self.games)

    def to_json(self) -> str:
        """The settings, the standings and every game, on one line."""
        standings = [
            each._asdict() | {"deaths": {c.name.lower(): n for c, n in each.deaths.items()}}
            for each in self.standings
        ]
        games = [
            game._asdict() | {"statuses": [status.name.lower() for status in game.statuses]}
            for game in self.games
        ]
        report = {
            "rules": self.rules,
            "placement": self.placement,
            "max_turns": self.max_turns,
            "standings": standings,
            "draws": self.draws,
            "stopped": self.stopped,
            "mean_turns": self.mean_turns,
            "games": games,
        }
        return json.dumps(report, default=fields_of)

    def __repr__(self) -> str:
        wins = ", ".join(f"{each.pilot} {each.wins}" for each in self.standings)
        return f"<Evaluation of {len(self.games)} games: {wins}>"

    def __str__(self) -> str:
        standings = self.standings
        seen = [cause for cause in _CAUSES if any(each.deaths[cause] for each in standings)]
        causes = [cause.name.replace("_", " ").capitalize() for cause in seen]
        rows = [["Pilot", "Wins", "Share", "95% interval", *causes]]
        rows += [
            [
                each.pilot,
                f"{each.wins:,}",
                f"{each.share:.1%}",
                "{:.1%} to {:.1%}".format(*each.interval),
                *(f"{each.deaths[cause]:,}" for cause in seen),
            ]
            for each in standings
        ]
        seeds = seeds_text(self.games[0].seed, self.games[-1].seed)
        return (
            f"{plain(self.placement)} placement, {seeds}, seats rotated\n{self.rules}\n\n"
            f"{aligned(rows)}\n\n"
            f"Draws {self.draws:,}, stopped {self.stopped:,}, mean turns {self.mean_turns:,.1f}"
        )

    def _standing(self, place: int) -> Standing:
        games = len(self.games)
        wins = sum(game.winner == place for game in self.games)
        endings = Counter(game.statuses[place] for game in self.games)
        deaths = {cause: endings[cause] for cause in _CAUSES}
        interval = wilson_interval(wins, games)
        return Standing(self.pilots[place], wins, wins / games, interval, deaths)
