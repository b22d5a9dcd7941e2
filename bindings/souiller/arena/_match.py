"""One game of an evaluation."""

import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from souiller._core.arena import (
    Pilot,
    Position,
    Rules,
    State,
    States,
    Status,
    _input_of,
    _inputs_of_pilots,
    patience,
    play,
    start,
)
from souiller._enums import Index
from souiller._policy import BatchedPlayer
from souiller._runner import naming_the_seed
from souiller.arena._evaluation import Outcome
from souiller.arena._remote import RemotePilot, is_url
from souiller.arena._replay import Replay

AnyPlacement = Literal["uniform", "manual"] | Callable[[Position, Any], Any]


class Played(NamedTuple):
    number: int
    outcome: Outcome
    faults: tuple[tuple[int, int], ...] = ()
    """Each pilot's late and bad answers."""
    loss: str | None = None
    """The replay, if losses are kept and the first pilot lost."""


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
        return start(self.rules, self.seed_of(game), self.placement)

    def __call__(self, seed: int, stop: threading.Event | None = None) -> Played:
        """Plays the game of this number, which is what a Trial calls its seed."""
        game, seed = seed, self.seed_of(seed)
        pilots = [RemotePilot(each, self.timeout) if is_url(each) else each for each in self.pilots]
        seated = [pilots[place] for place in self._places(game)]
        with naming_the_seed(seed):
            first, replay = self.first_state(game), None
            if self.keeps_losses:
                replay = Replay(first, _inputs_of_pilots(first, seated, self.max_turns, seed, stop))
            last = replay[-1] if replay else play(first, seated, self.max_turns, seed, stop=stop)
        for snake, pilot in enumerate(seated):
            if isinstance(pilot, RemotePilot):
                pilot.end(last, snake)
        faults = [
            (each.late, each.bad) if isinstance(each, RemotePilot) else (0, 0) for each in pilots
        ]
        loss = replay.to_text() if replay and _has_lost(last, self.snake_of(0, game)) else None
        return Played(game, self._outcome(game, last), tuple(faults), loss)

    def together(self, player: BatchedPlayer, places: int, games: range) -> Iterator[Played]:
        """The same games, with a policy in so many of the first places."""
        import numpy as np  # Here, since it is slow to import.

        def inputs(pool: States, playing: list[int]) -> object:
            place_of = np.array([self._places(game) for game in playing])
            alive, chosen = pool.status == Status.ALIVE, np.zeros(place_of.shape, int)
            if (own := alive & (place_of < places)).any():
                chosen[own] = player.actions(player.observe(pool)[own])
            for slot, seat in np.argwhere(alive & (place_of >= places)).tolist():
                pilot = self.pilots[place_of[slot, seat]]
                choose = pilot if callable(pilot) else Pilot(pilot, self.seed_of(playing[slot]))
                chosen[slot, seat] = _input_of(choose(pool[slot].position, seat))
            return chosen

        limit = patience(self.rules) if self.max_turns is None else self.max_turns
        ended = player.last_states(games, self.first_state, inputs, limit)
        return (Played(game, self._outcome(game, last)) for game, last in ended)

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
