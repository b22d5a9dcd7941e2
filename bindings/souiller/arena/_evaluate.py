"""Plays pilots against each other."""

import threading
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex

from souiller._core import Error
from souiller._core.arena import Position, Rules, battlesnake_rules, play, start
from souiller._enums import Index
from souiller._names import name_of, unused_name
from souiller._runner import Runner, naming_the_seed, progress_bar
from souiller._seeds import integer, seed_range
from souiller.arena._evaluation import Evaluation, Outcome

if TYPE_CHECKING:
    from souiller._core.arena import _Placement

AnyPilot = Literal["random", "greedy", "territory"] | Callable[[Position, int], Any]


@dataclass(frozen=True)
class _Trial:
    """All that decides a game, but for its seed."""

    rules: Rules
    pilots: tuple[AnyPilot, ...]
    placement: "_Placement"
    max_turns: int | None

    def __call__(self, seed: int, stop: threading.Event | None = None) -> Outcome:
        count = len(self.pilots)
        seated = [self.pilots[(seat - seed) % count] for seat in range(count)]
        with naming_the_seed(seed):
            first = start(self.rules, seed, self.placement)
            last = play(first, seated, self.max_turns, pilot_seed=seed, stop=stop)
        snakes = last.snakes
        statuses = tuple(snakes[(pilot + seed) % count].status for pilot in range(count))
        winner = None if last.winner is None else Index((last.winner - seed) % count)
        return Outcome(seed, winner, statuses, last.turn)


def evaluate(
    rules: Rules | None = None,
    pilots: Iterable[AnyPilot] | Mapping[str, AnyPilot] = ("territory", "greedy"),
    *,
    placement: "_Placement" = "uniform",
    games: SupportsIndex = 100,
    seed: SupportsIndex = 0,
    max_turns: SupportsIndex | None = None,
    threads: SupportsIndex | None = None,
    ray: bool = False,
    address: str | None = None,
    progress: bool = False,
) -> Evaluation:
    """Lets pilots, one for each snake, play `games` games with the seeds from `seed` up.

    The rules are Battlesnake's standard ones if left out. A dictionary gives the pilots names.
    Seats rotate: in the game of seed n, pilot i steers snake (i + n) % len(pilots).
    `threads`, `ray`, `address` and `progress` are as for `snake.evaluate`.
    """
    seeds = seed_range(seed, games, "games")
    runner = Runner.checked(threads, ray, address)
    limit = None if max_turns is None else integer(max_turns, "max_turns", least=0)
    named = _by_name(pilots)
    rules = battlesnake_rules(snakes=len(named)) if rules is None else rules
    trial = _Trial(rules, tuple(named.values()), placement, limit)
    play(start(rules, 0, placement), trial.pilots, max_turns=0)  # It refuses bad settings.
    with progress_bar(len(seeds), "game", progress) as advance:
        outcomes = runner.outcomes(trial, seeds, [*trial.pilots, placement], advance)
    return Evaluation(rules, tuple(named), name_of(placement), limit, tuple(sorted(outcomes)))


def _by_name(pilots: Iterable[AnyPilot] | Mapping[str, AnyPilot]) -> dict[str, AnyPilot]:
    if isinstance(pilots, str) or not isinstance(pilots, Iterable):
        raise Error(f"pilots is {pilots!r}; it must be a list with one for each snake")
    if isinstance(pilots, Mapping):
        return {str(name): pilot for name, pilot in pilots.items()}
    named: dict[str, AnyPilot] = {}
    for pilot in pilots:
        named[unused_name(name_of(pilot), named)] = pilot
    return named
