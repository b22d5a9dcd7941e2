"""Levels, saved games and replays on disk."""

from souiller import _files
from souiller._core import Error
from souiller._core.snake import Level, Position, Replay, State


def read_level(path: _files.AnyPath) -> Level:
    """Reads a maze in nSnake's format."""
    return _files.read(path, Level.from_text)


def read_state(path: _files.AnyPath) -> State:
    """Reads a saved game."""
    return _files.read(path, State.from_text)


def read_position(path: _files.AnyPath) -> Position:
    """Reads a position that was saved without plug-ins."""
    return _files.read(path, Position.from_text)


def read_replay(path: _files.AnyPath) -> Replay:
    """Reads a replay. It plays nothing: `verify` does."""
    return _files.read(path, Replay.from_text)


def save(value: Position | Replay, path: _files.AnyPath) -> None:
    """Writes `value.to_text()`. A failure leaves any earlier file as it was."""
    if not isinstance(value, Position | Replay):
        raise Error(f"can't save {value!r}; it must be a State, a Position or a Replay")
    _files.write_text(path, value.to_text())
