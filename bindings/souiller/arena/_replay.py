"""Recorded games."""

from typing import Any, ClassVar

from souiller import _core, _replay


class Replay(_replay.Replay[_core.arena.State, tuple[bytes, ...]]):
    """A game as its start and, for each turn, a byte for each snake. It is a sequence of states."""

    _game: ClassVar[Any] = _core.arena
    _milliseconds = 160
