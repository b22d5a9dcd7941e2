"""Elo ratings, from rounds of games that share a seed.

A round's score is a pilot's mean over its games: 1 for a win, and an equal share if nobody wins.
The games of a round are not independent, but the rounds are.
"""

import math
from collections.abc import Iterable
from typing import Literal

from souiller._statistics import wilson_interval

Verdict = Literal["stronger", "weaker", "undecided"]

SPRT_ELO = 20
"""The test weighs a lead of so much against a lag of as much."""

_SPRT_ERROR = 0.05


def elo_of(score: float, pilots: int) -> float:
    """The lead on equal rivals that gives this mean score. Odds of 10 to 1 are 400."""
    if not 0 < score < 1:
        return math.copysign(math.inf, score - 0.5)
    return 400 * math.log10(score / (1 - score) * (pilots - 1))


class Rounds:
    """One pilot's scores."""

    def __init__(self, scores: Iterable[float] = ()) -> None:
        self._count = 0
        self._sum = self._squares = 0.0
        for score in scores:
            self.add(score)

    def add(self, score: float) -> None:
        self._count += 1
        self._sum += score
        self._squares += score**2

    def elo(self, pilots: int) -> float:
        return elo_of(self._sum / self._count, pilots)

    def elo_interval(self, pilots: int) -> tuple[float, float]:
        """Wilson's 95% interval, for as many tosses of a coin as would vary as much."""
        mean, variance = self._spread()
        tosses = self._count * mean * (1 - mean) / variance
        low, high = wilson_interval(self._sum / self._count * tosses, tosses)
        return elo_of(low, pilots), elo_of(high, pilots)

    def verdict(self) -> Verdict:
        """A duel's sequential probability ratio test, in its normal approximation."""
        gap = 2 / (1 + 10 ** (-SPRT_ELO / 400)) - 1  # Between the two hypotheses' scores.
        log_ratio = gap * (self._sum - self._count / 2) / self._spread()[1]
        if abs(log_ratio) < math.log((1 - _SPRT_ERROR) / _SPRT_ERROR):
            return "undecided"
        return "stronger" if log_ratio > 0 else "weaker"

    def _spread(self) -> tuple[float, float]:
        """The mean and the variance, with one more round won and one lost. Without those, a few
        equal rounds would pass for certainty."""
        mean = (self._sum + 1) / (self._count + 2)
        return mean, (self._squares + 1) / (self._count + 2) - mean**2
