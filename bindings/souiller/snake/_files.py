"""Levels, saved games and replays on disk."""

from functools import partial
from typing import TYPE_CHECKING

from souiller import _files
from souiller._core.snake import Level, Position, State
from souiller.snake._plug_ins import AnyPlacement
from souiller.snake._replay import Replay

if TYPE_CHECKING:  # It imports NumPy, which is slow.
    from souiller._generators import AnyGenerator


def read_level(path: _files.AnyPath) -> Level:
    """Reads a maze in nSnake's format."""
    return _files.read(path, Level.from_text)


def read_state(
    path: _files.AnyPath,
    *,
    placement: AnyPlacement | None = None,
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
    placement: AnyPlacement | None = None,
    rng: "AnyGenerator | None" = None,
) -> Replay:
    """Reads a replay and plays it, with plug-ins as for `read_state`."""
    return _files.read(path, partial(Replay.from_text, placement=placement, rng=rng))
