"""Saved games and Battlesnake's exports on disk."""

from functools import partial
from typing import TYPE_CHECKING, Any

from souiller import _files
from souiller._core.arena import Position, State, _export_from_text
from souiller.arena._replay import Replay

if TYPE_CHECKING:
    from souiller._core.arena import _Placement
    from souiller._generators import AnyGenerator


class Export(list[State]):
    """A State for each turn of an exported game, with the manual placement.

    Like a request, each has only the living snakes, so a snake's number may change.
    `ids[turn]` has the ids of that turn's snakes. `winner` is the id in the result line, or None.
    """

    ids: list[list[str]]
    winner: str | None

    def __setstate__(self, fields: dict[str, Any]) -> None:
        vars(self).update(fields)
        if "winner" not in fields:  # Release 1.1.0 pickled none.
            number = self[-1].winner
            self.winner = None if number is None else self.ids[-1][number]


def read_export(path: _files.AnyPath) -> Export:
    """Reads the file that `battlesnake play --output` writes, on any map."""
    turns, ids, winner = _files.read(path, _export_from_text)
    game = Export(turns)
    game.ids, game.winner = ids, winner
    return game


def read_state(
    path: _files.AnyPath,
    *,
    placement: "_Placement | None" = None,
    rng: "AnyGenerator | None" = None,
) -> State:
    """Reads a saved game. Plug-ins of your own are given as for `State.from_text`."""
    return _files.read(path, partial(State.from_text, placement=placement, rng=rng))


def read_position(path: _files.AnyPath) -> Position:
    """Reads a position that was saved without plug-ins."""
    return _files.read(path, Position.from_text)


def read_replay(
    path: _files.AnyPath,
    *,
    placement: "_Placement | None" = None,
    rng: "AnyGenerator | None" = None,
) -> Replay:
    """Reads a replay and plays it, with plug-ins as for `read_state`."""
    return _files.read(path, partial(Replay.from_text, placement=placement, rng=rng))
