"""The results of many games, as values, as tables and as JSON."""

import itertools
import json
import math
import statistics
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from souiller._core.arena import Rules, Status, patience
from souiller._names import fields_of, in_words
from souiller._statistics import wilson_interval
from souiller._tables import printable, seeds_text, table_text
from souiller.arena._elo import Rounds, Verdict

_CAUSES: list[Status] = [status for status in Status if status != Status.ALIVE]


class Outcome(NamedTuple):
    """How one game ended."""

    seed: int  #: Of its start.
    winner: int | None  #: The place of its pilot in `pilots`, not its snake.
    statuses: tuple[Status, ...]  #: Of each pilot's snake, in the pilots' order.
    turns: int  #: How long it lasted.


def score_of(games: Iterable[Outcome], pilot: int) -> float:
    """Its mean. A game that nobody wins is shared by all."""
    return statistics.fmean(
        1 / len(game.statuses) if game.winner is None else game.winner == pilot for game in games
    )


class Standing(NamedTuple):
    """How one pilot did."""

    pilot: str  #: Its name.
    wins: int  #: The games that it won.
    share: float  #: Of all games, those that it won.
    interval: tuple[float, float]  #: Wilson's 95% interval for that share.
    deaths: dict[Status, int]  #: How often each cause eliminated it.
    #: Its lead on its rivals, where 400 is odds of 10 to 1. A game that nobody wins is shared by
    #: all. It is infinite if it won every game, and None if it played alone.
    elo: float | None = None
    elo_interval: tuple[float, float] | None = None  #: At 95%, from the spread between the seeds.
    late: int = 0  #: A server's moves that came after the timeout.
    bad: int = 0  #: Its other answers that were no move.


@dataclass(frozen=True, repr=False)
class Evaluation:
    """What `evaluate` found. Print it for a table."""

    rules: Rules  #: Of every game.
    pilots: tuple[str, ...]  #: Their names.
    placement: str  #: Its name.
    max_turns: int | None  #: As it was given.
    games: tuple[Outcome, ...]  #: In the order of their seeds.
    #: Each pilot's late and bad answers, if any is a server.
    faults: tuple[tuple[int, int], ...] = ()
    verdict: Verdict | None = None  #: With `sprt`: what the first pilot is, beside the second.

    @property
    def standings(self) -> list[Standing]:
        """One for each pilot, in their order."""
        return [self._standing(place) for place in range(len(self.pilots))]

    @property
    def draws(self) -> int:
        """The games that ended without a winner: no snake survived, or a full board was a tie."""
        limit = patience(self.rules) if self.max_turns is None else self.max_turns
        undecided = (game for game in self.games if game.winner is None)
        return sum(Status.ALIVE not in game.statuses or game.turns < limit for game in undecided)

    @property
    def stopped(self) -> int:
        """The games that reached the limit on turns."""
        return sum(game.winner is None for game in self.games) - self.draws

    @property
    def mean_turns(self) -> float:
        """The mean length of a game."""
        return statistics.fmean(game.turns for game in self.games)

    def to_json(self) -> str:
        """The settings, the standings and every game, on one line. An infinite Elo is null."""
        standings = [
            each._asdict()
            | {
                "deaths": {f"{cause:s}": count for cause, count in each.deaths.items()},
                "elo": _finite(each.elo),
                "elo_interval": each.elo_interval and [*map(_finite, each.elo_interval)],
            }
            for each in self.standings
        ]
        games = [
            game._asdict() | {"statuses": [f"{status:s}" for status in game.statuses]}
            for game in self.games
        ]
        report = {
            "rules": self.rules,
            "placement": self.placement,
            "max_turns": self.max_turns,
            "standings": standings,
            "verdict": self.verdict,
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
        games = f"{len(self.games):,}"
        seeds = seeds_text(self.games[0].seed, self.games[-1].seed)
        verdict = f"\nSPRT: {self.verdict}" if self.verdict else ""
        if self.verdict in ("stronger", "weaker"):
            first, second = map(printable, self.pilots)
            verdict = f"\nSPRT: {first} is {self.verdict} than {second}"
        return (
            f"{games} game{'s' * (games != '1')}, {printable(self.placement)} placement, {seeds}, "
            f"seats rotated\n{self.rules}\n\n{self._table()}\n\n"
            f"Draws {self.draws:,}, stopped {self.stopped:,}, mean turns {self.mean_turns:,.1f}"
            f"{verdict}"
        )

    def _table(self) -> str:
        standings = self.standings
        seen = [cause for cause in _CAUSES if any(each.deaths[cause] for each in standings)]
        rows = []
        for each in standings:
            row = [("Pilot", each.pilot), ("Wins", f"{each.wins:,}")]
            row += [("Share", f"{each.share:.1%}")]
            row += [("95% interval", "{:.1%} to {:.1%}".format(*each.interval))]
            if each.elo is not None and each.elo_interval is not None:
                row += [("Elo", _signed(each.elo))]
                row += [("95% interval", " to ".join(map(_signed, each.elo_interval)))]
            if self.faults:
                row += [("Late", f"{each.late:,}"), ("Bad", f"{each.bad:,}")]
            row += [(in_words(c).capitalize(), f"{each.deaths[c]:,}") for c in seen]
            rows.append([cell for _, cell in row])
        return table_text([[heading for heading, _ in row], *rows])

    def _standing(self, place: int) -> Standing:
        games, count = len(self.games), len(self.pilots)
        wins = sum(game.winner == place for game in self.games)
        endings = Counter(game.statuses[place] for game in self.games)
        by_seed = itertools.groupby(self.games, lambda game: game.seed)
        rounds = Rounds(score_of(games, place) for _, games in by_seed)
        return Standing(
            self.pilots[place],
            wins,
            wins / games,
            wilson_interval(wins, games),
            {cause: endings[cause] for cause in _CAUSES},
            rounds.elo(count) if count > 1 else None,
            rounds.elo_interval(count) if count > 1 else None,
            *(self.faults[place] if self.faults else (0, 0)),
        )


def _signed(elo: float) -> str:
    return f"{round(elo, 0) + 0.0:+.0f}"  # Never -0.


def _finite(number: float | None) -> float | None:
    return number if number is not None and math.isfinite(number) else None
