"""Recorded games."""

from typing import Any, ClassVar

from souiller import _core, _replay


class Replay(_replay.Replay[_core.snake.State, bytes]):
    """A game as its start and a byte for each tick. It is a sequence of its states."""

    _game: ClassVar[Any] = _core.snake
    _milliseconds = 110
