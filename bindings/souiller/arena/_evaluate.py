"""Plays pilots against each other."""

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, SupportsIndex

from souiller._core.arena import (
    Pilot,
    Position,
    Rules,
    State,
    States,
    Status,
    _input_of,
    battlesnake_rules,
    patience,
    play,
    start,
)
from souiller._enums import Index
from souiller._errors import Error
from souiller._names import name_of, unused_name
from souiller._policy import BatchedPlayer, Policy
from souiller._runner import Runner, counted, naming_the_seed, progress_bar
from souiller._seeds import integer, seed_range
from souiller.arena._evaluation import Evaluation, Outcome

AnyPilot = Literal["random", "greedy", "territory"] | Callable[[Position, int], Any]
AnyPlacement = Literal["uniform", "manual"] | Callable[[Position, Any], Any]


@dataclass(frozen=True)
class _Trial:
    """All that decides a game, but for its seed."""

    rules: Rules
    pilots: tuple[AnyPilot, ...]
    placement: AnyPlacement
    max_turns: int | None

    def first_state(self, seed: int) -> State:
        return start(self.rules, seed, self.placement)

    def __call__(self, seed: int, stop: threading.Event | None = None) -> Outcome:
        count = len(self.pilots)
        seated = [self.pilots[(seat - seed) % count] for seat in range(count)]
        with naming_the_seed(seed):
            last = play(self.first_state(seed), seated, self.max_turns, pilot_seed=seed, stop=stop)
        return _outcome(seed, last)

    def together(self, player: BatchedPlayer, places: int, seeds: range) -> Iterator[Outcome]:
        """The same games, with a policy in so many of the first places."""
        import numpy as np  # Here, since it is slow to import.

        count = len(self.pilots)

        def inputs(pool: States, playing: list[int]) -> object:
            place_of = (np.arange(count) - np.array([[seed % count] for seed in playing])) % count
            alive, chosen = pool.status == Status.ALIVE, np.zeros(place_of.shape, int)
            if (own := alive & (place_of < places)).any():
                chosen[own] = player.actions(player.observe(pool)[own])
            for game, seat in np.argwhere(alive & (place_of >= places)).tolist():
                pilot: Any = self.pilots[place_of[game, seat]]
                choose = pilot if callable(pilot) else Pilot(pilot, playing[game])
                chosen[game, seat] = _input_of(choose(pool[game].position, seat))
            return chosen

        limit = patience(self.rules) if self.max_turns is None else self.max_turns
        games = player.last_states(seeds, self.first_state, inputs, limit)
        return (_outcome(seed, last) for seed, last in games)


def _outcome(seed: int, last: State) -> Outcome:
    snakes = last.snakes
    statuses = tuple(snakes[(pilot + seed) % len(snakes)].status for pilot in range(len(snakes)))
    winner = None if last.winner is None else Index((last.winner - seed) % len(snakes))
    return Outcome(seed, winner, statuses, last.turn)


def evaluate(
    rules: Rules | None = None,
    pilots: Iterable[AnyPilot] | Mapping[str, AnyPilot] | None = None,
    *,
    policy: Policy | None = None,
    observation: str = "grid",
    window: int = 11,
    placement: AnyPlacement = "uniform",
    games: SupportsIndex = 100,
    seed: SupportsIndex = 0,
    max_turns: SupportsIndex | None = None,
    threads: SupportsIndex | None = None,
    ray: bool = False,
    address: str | None = None,
    progress: bool = False,
) -> Evaluation:
    """Lets pilots, one for each snake, play `games` games with the seeds from `seed` up.

    The rules are Battlesnake's standard ones if left out, and the pilots "territory" and "greedy".
    A dictionary gives the pilots names. Seats rotate: in the game of seed n, pilot i steers snake
    (i + n) % len(pilots). `threads`, `ray`, `address` and `progress` are as for `snake.evaluate`.

    A `policy` comes before the pilots, and steers all the snakes that they leave. It gets an array
    with the `observation` of each such snake that lives, and returns an action for each. Its
    rivals are "territory" if left out.
    """
    seeds = seed_range(seed, games, "games")
    runner = Runner.checked(threads, ray, address, policy)
    limit = None if max_turns is None else integer(max_turns, "max_turns", least=0)
    if policy is None and (observation, window) != ("grid", 11):
        raise Error("an observation and a window are for a policy, and none is given")
    rivals = ["territory"] * (getattr(rules, "snakes", 2) - 1)
    usual: Any = ["territory", "greedy"] if policy is None else rivals
    named = _by_name(usual if pilots is None else pilots)
    rules = battlesnake_rules(snakes=len(named) + (policy is not None)) if rules is None else rules
    first = start(rules, 0, placement)
    places = 0 if policy is None else rules.snakes - len(named)
    if policy is not None and places < 1:
        raise Error(f"{len(named)} pilots leave none of {rules.snakes} snakes to the policy")
    names = list(named)
    for place in range(places):
        names.insert(place, unused_name(name_of(policy), names))
    stand_ins: list[AnyPilot] = ["random"] * places
    trial = _Trial(rules, (*stand_ins, *named.values()), placement, limit)
    play(first, trial.pilots, max_turns=0)  # It refuses bad settings.
    with progress_bar(len(seeds), "game", progress) as advance:
        if policy is None:
            outcomes = runner.outcomes(trial, seeds, [*trial.pilots, placement], advance)
        else:
            player = BatchedPlayer(policy, observation, window)
            outcomes = counted(trial.together(player, places, seeds), advance)
    return Evaluation(rules, tuple(names), name_of(placement), limit, tuple(sorted(outcomes)))


def _by_name(pilots: Iterable[AnyPilot] | Mapping[str, AnyPilot]) -> dict[str, AnyPilot]:
    if isinstance(pilots, str) or not isinstance(pilots, Iterable):
        raise Error(f"pilots is {pilots!r}; it must be a list with one for each snake")
    if isinstance(pilots, Mapping):
        return {str(name): pilot for name, pilot in pilots.items()}
    named: dict[str, AnyPilot] = {}
    for pilot in pilots:
        named[unused_name(name_of(pilot), named)] = pilot
    return named
