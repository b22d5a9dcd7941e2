"""Games that Battlesnake has played."""

import json
import os
from collections.abc import Iterable, Iterator
from typing import Any

from souiller import _files
from souiller._core import _utf8_text, arena
from souiller._core.arena import State
from souiller._core.snake import Input
from souiller._errors import Error
from souiller.arena._replay import Replay


class Export(list[State]):
    """A game that Battlesnake has played: a list with a `State` for each turn.

    Each is as `from_request` gives it with `approximate`. So it has only the living snakes, and a
    snake's number may change. `step(game[turn], game.moves[turn])` plays a turn, with no new food.
    """

    ids: list[list[str]]  #: For each turn, those of its snakes.
    winner: str | None  #: An id. There is none after a draw or a solo game.
    #: What the snakes of each turn but the last then played. The command line doesn't show the last
    #: move of an eliminated snake, so that is the likeliest one which fits.
    moves: list[list[Input]]
    names: dict[str, str]  #: For each id.

    def __init__(
        self,
        turns: Iterable[State],
        ids: list[list[str]],
        winner: str | None,
        moves: list[list[Input]],
        names: dict[str, str],
    ) -> None:
        super().__init__(turns)
        self.ids, self.winner, self.moves, self.names = ids, winner, moves, names

    def __setstate__(self, fields: dict[str, Any]) -> None:
        vars(self).update(fields)
        if "winner" not in fields:  # Release 1.1.0 pickled only the ids.
            number = self[-1].winner
            self.winner = None if number is None else self.ids[-1][number]
            self.moves = arena._export_with_moves(self, self.ids).moves
            self.names = {each: each for each in self.ids[0]}


def read_export(path: _files.AnyPath) -> Export:
    """Reads the file that `battlesnake play --output` writes, on any map."""
    return arena._export_from_text(_files.read_bytes(path), os.fspath(path))


def read_json_game(content: bytes, source: str) -> Export:
    """The command line's export, or one JSON object with the platform's `game` and `frames`."""
    try:
        whole = {key.lower(): value for key, value in json.loads(_utf8_text(content)).items()}
    except (ValueError, RecursionError, AttributeError) as error:
        if getattr(error, "msg", None) != "Extra data":  # An export has a value on each line.
            raise Error(f"{source} is no valid JSON object: {error}") from None
        whole = {}
    if "frames" not in whole:
        return arena._export_from_text(content, source)
    try:
        return arena.from_frames(whole.get("game", {}), whole["frames"])
    except Error as error:
        raise Error(f'{source}, read as {{"game": ..., "frames": [...]}}: {error}') from None


def names_in(game: Export | Replay) -> list[str]:
    """Those of the first turn's snakes."""
    if isinstance(game, Export):
        return [game.names[each] for each in game.ids[0]]
    return [f"snake {number}" for number in range(len(game.first.snakes))]


def with_stable_numbers(game: Export) -> Iterator[State]:
    """Each turn, with the dead too, so that a snake keeps its number and its colour.

    It plays the moves. Where a map has done what the arena can't, it gives the turn as it is.
    """
    state = game[0]
    yield state
    for ids, moves, after in zip(game.ids, game.moves, game[1:], strict=False):
        by_id = dict(zip(ids, moves, strict=True))
        state = arena.step(state, [by_id.get(each) for each in game.ids[0]])
        for cell in state.food:
            state = arena.remove_food(state, cell)
        for cell in after.food:
            state = arena.place_food(state, cell) if state.at(cell) == "empty" else state
        state = arena.place_hazards(state, after.hazards)
        bodies = [snake.body for snake in state.snakes if snake.alive]
        yield state if sorted(bodies) == sorted(snake.body for snake in after.snakes) else after
