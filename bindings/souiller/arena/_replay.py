"""Recorded games."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, Literal, SupportsIndex

from souiller import _core, _replay
from souiller._core.arena import Position, State, _inputs_of_pilots
from souiller._errors import Error

AnyPilot = Literal["random", "greedy", "territory"] | Callable[[Position, int], Any]


class Replay(_replay.Replay[State, tuple[bytes, ...]]):
    """A game as its start and, for each turn, a byte for each snake. It is a sequence of states."""

    _game: ClassVar[Any] = _core.arena
    _milliseconds = 160


def record(
    first: State,
    inputs: Iterable[Sequence[Any]] | None = None,
    *,
    pilots: Iterable[AnyPilot] | None = None,
    max_turns: SupportsIndex | None = None,
    pilot_seed: SupportsIndex = 0,
) -> Replay:
    """A replay from this state up to the end of the game: of each turn's inputs, or of pilots.

    `pilots`, `max_turns` and `pilot_seed` are as for `play`.
    """
    if inputs is None and pilots is not None:
        return Replay(first, _inputs_of_pilots(first, pilots, max_turns, pilot_seed))
    if inputs is None or pilots is not None or max_turns is not None:
        raise Error("give either inputs, or pilots= with any max_turns")
    return Replay(first, inputs)


read_replay = Replay._read
