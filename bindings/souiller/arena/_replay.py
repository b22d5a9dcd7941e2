"""Recorded games."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, SupportsIndex

from souiller._animation import Animation
from souiller._core import Error
from souiller._core.arena import State, _inputs_of, _inputs_of_pilots, paint, step
from souiller._files import AnyPath
from souiller.arena._evaluate import AnyPilot


@dataclass(frozen=True, repr=False)
class Replay:
    """A game as its start and its inputs: for each turn, a byte for each snake."""

    first: State
    inputs: tuple[bytes, ...]

    def __repr__(self) -> str:
        return f"<Replay of {len(self.first.snakes)} snakes, {len(self.inputs)} turns>"

    if TYPE_CHECKING:  # Animation adds them.

        def __iter__(self) -> Iterator[State]: ...
        def save_gif(self, path: AnyPath, milliseconds: int = ...) -> None: ...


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
        return Replay(first, tuple(_inputs_of_pilots(first, pilots, max_turns, pilot_seed)))
    if inputs is None or pilots is not None or max_turns is not None:
        raise Error("give either inputs, or pilots= with any max_turns")
    return Replay(first, tuple(_inputs_of(first, inputs)))


def _states(replay: Replay, turns: Iterable[int]) -> Iterator[State]:
    state, done = replay.first, 0
    for turn in turns:
        for inputs in replay.inputs[done:turn]:
            state = step(state, inputs)
        done = turn
        yield state


Animation(lambda replay: len(replay.inputs), _states, paint, milliseconds=160).add_to(Replay)
