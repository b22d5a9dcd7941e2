"""Recorded games."""

from collections.abc import Iterable
from typing import Any, ClassVar, SupportsIndex

from souiller import _core, _replay
from souiller._core.snake import State, _inputs_of_pilot
from souiller._errors import Error
from souiller.snake._plug_ins import AnyPilot


class Replay(_replay.Replay[State, bytes]):
    """A game as its start and a byte for each tick. It is a sequence of its states."""

    _game: ClassVar[Any] = _core.snake
    _milliseconds = 110


def record(
    first: State,
    inputs: Iterable[Any] | None = None,
    *,
    pilot: AnyPilot | None = None,
    max_ticks: SupportsIndex | None = None,
    pilot_seed: SupportsIndex = 0,
) -> Replay:
    """A replay from this state up to the end of the game: of these inputs, or of a pilot.

    `pilot`, `max_ticks` and `pilot_seed` are as for `play`.
    """
    if inputs is None and pilot is not None:
        return Replay(first, _inputs_of_pilot(first, pilot, max_ticks, pilot_seed))
    if inputs is None or pilot is not None or max_ticks is not None:
        raise Error("give either inputs, or pilot= with any max_ticks")
    return Replay(first, inputs)


read_replay = Replay._read
