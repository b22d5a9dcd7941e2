"""Saved games and Battlesnake's exports on disk."""

from functools import partial
from typing import TYPE_CHECKING

from souiller import _files
from souiller._core import Error
from souiller._core.arena import Position, State, _export_from_text

if TYPE_CHECKING:
    from souiller._core.arena import _Placement
    from souiller._generators import AnyGenerator


class Export(list[State]):
    """A State for each turn of an exported game, with the manual placement.

    Like a request, each has only the living snakes, so a snake's number may change.
    `ids[turn]` has the ids of that turn's snakes.
    """

    ids: list[list[str]]


def read_export(path: _files.AnyPath) -> Export:
    """Reads the file that `battlesnake play --output` writes."""
    turns, ids = _files.read(path, _export_from_text)
    game = Export(turns)
    game.ids = ids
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


def save(value: Position, path: _files.AnyPath) -> None:
    """Writes `value.to_text()`. A failure leaves any earlier file as it was."""
    if not isinstance(value, Position):
        raise Error(f"can't save {value!r}; it must be a State or a Position")
    _files.write_text(path, value.to_text())
