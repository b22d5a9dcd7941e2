"""One game of an evaluation."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from souiller._core import arena
from souiller._core.arena import Position, Rules, State
from souiller._enums import Index
from souiller._policy import BatchedPolicy
from souiller._runner import Results, naming_the_seed
from souiller.arena._evaluation import Outcome
from souiller.arena._remote import RemotePilot, is_url

AnyPilot = Literal["random", "greedy", "territory"] | Callable[[Position, int], Any]
AnyPlacement = Literal["uniform", "manual"] | Callable[[Position, Any], Any]


@dataclass
class GameResult:
    outcome: Outcome
    faults: list[tuple[int, int]]  #: Each pilot's late and bad answers.
    loss: tuple[str, bytes] | None = None  #: The name and text of a replay to save.


@dataclass(frozen=True)
class Match:
    """All that decides a game, but for its number. Each seed has a game for each pilot."""

    rules: Rules
    pilots: tuple[Any, ...]
    placement: AnyPlacement
    max_turns: int | None
    first_seed: int
    timeout: int
    keeps_losses: bool

    def seed_of(self, game: int) -> int:
        return self.first_seed + game // len(self.pilots)

    def snake_of(self, pilot: int, game: int) -> int:
        return (pilot + self.seed_of(game) + game) % len(self.pilots)

    def first_state(self, game: int) -> State:
        return arena.start(self.rules, self.seed_of(game), self.placement)

    def __call__(self, game: int, stop: threading.Event | None = None) -> GameResult:
        pilots = [RemotePilot(each, self.timeout) if is_url(each) else each for each in self.pilots]
        seated = [pilots[place] for place in self._places(game)]
        seed, own, loss = self.seed_of(game), self.snake_of(0, game), None
        settings: Any = {"pilots": seated, "max_turns": self.max_turns, "pilot_seed": seed}
        with naming_the_seed(seed):
            if self.keeps_losses:
                replay = arena.record(self.first_state(game), **settings, stop=stop)
                if _has_lost(last := replay[-1], own):
                    loss = f"seed-{seed}-snake-{own}", replay.to_text().encode()
            else:
                last = arena.play(self.first_state(game), **settings, stop=stop)
        for snake, pilot in enumerate(seated):
            if isinstance(pilot, RemotePilot):
                pilot.end(last, snake)
        faults = [(e.late, e.bad) if isinstance(e, RemotePilot) else (0, 0) for e in pilots]
        return GameResult(self._outcome(game, last), faults, loss)

    def with_policy(self, player: BatchedPolicy, places: int, games: range) -> Results[GameResult]:
        """The same games, with a policy in so many of the first places."""

        def inputs(pool: arena.States, playing: list[int]) -> object:
            place_of = np.array([self._places(game) for game in playing])
            alive, chosen = pool.status == "alive", np.zeros(place_of.shape, int)
            if (own := alive & (place_of < places)).any():
                chosen[own] = player.actions(player.observe(pool)[own])
            for slot, seat in np.argwhere(alive & (place_of >= places)).tolist():
                pilot = self.pilots[place_of[slot, seat]]
                if not callable(pilot):
                    pilot = arena.Pilot(pilot, self.seed_of(playing[slot]))
                chosen[slot, seat] = arena._input_of(pilot(pool[slot].position, seat))
            return chosen

        limit = arena.patience(self.rules) if self.max_turns is None else self.max_turns
        ended = player.last_states(games, self.first_state, inputs, limit)
        return ((game, GameResult(self._outcome(game, last), [])) for game, last in ended)

    def _places(self, game: int) -> list[int]:
        """The pilot of each snake."""
        return sorted(range(len(self.pilots)), key=lambda pilot: self.snake_of(pilot, game))

    def _outcome(self, game: int, last: State) -> Outcome:
        snakes = last.snakes
        statuses = tuple(snakes[self.snake_of(pilot, game)].status for pilot in range(len(snakes)))
        winner = None if last.winner is None else Index(self._places(game)[last.winner])
        return Outcome(self.seed_of(game), winner, statuses, last.turn)


def _has_lost(last: State, snake: int) -> bool:
    """Whether another snake won, or it was eliminated, and not in a draw."""
    if last.winner is not None:
        return last.winner != snake
    end = last.snakes[snake].eliminated_on_turn
    return end is not None and (last.rules.solo or last.alive_count > 0 or end < last.turn)
