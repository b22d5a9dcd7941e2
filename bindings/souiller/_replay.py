"""The replay of any game, over the library's history."""

import functools
import itertools
from collections.abc import Iterable, Iterator
from typing import Any, ClassVar, Generic, Protocol, TypeVar, runtime_checkable

from souiller._animation import Recording
from souiller._checks import refusal, require_type
from souiller._errors import Error, WrongTypeError, short_repr

_PlugIn = Any
_State = TypeVar("_State")
_State_co = TypeVar("_State_co", covariant=True)
_Inputs = TypeVar("_Inputs", bound=Iterable[Any])
_Self = TypeVar("_Self", bound="Replay[Any, Any]")


class Replay(Recording[_State], Generic[_State, _Inputs]):
    """A game as its start and its inputs. It is a sequence of its states."""

    _game: ClassVar[Any]
    """The module with its `_History`, `record` and `step`."""

    def __init__(self, first: _State, inputs: Iterable[Any]) -> None:
        self._history = self._game.record(first, inputs)._history

    @classmethod
    def _of(cls: type[_Self], history: object) -> _Self:
        replay = cls.__new__(cls)
        replay._history = history
        return replay

    @classmethod
    def from_text(
        cls: type[_Self], text: str | bytes, source: str = "the text", **plug_ins: _PlugIn
    ) -> _Self:
        """The reverse of `to_text`. It plays every move, and refuses a game that differs.

        A snake game takes `placement` and `rng`, as `State.from_text` does.
        """
        return cls._of(cls._game._History.from_text(text, source, **plug_ins)._history)

    def to_text(self) -> str:
        """The file that C++ reads too."""
        return str(self._history.to_text())

    @property
    def first(self) -> _State:
        """The state that it starts from."""
        return self[0]

    @property
    def inputs(self) -> _Inputs:
        """Its moves, as numbers. A snake game has a byte for each snake's Input."""
        return self._inputs

    @functools.cached_property
    def _inputs(self) -> _Inputs:
        inputs: _Inputs = self._history.inputs()
        return inputs

    @property
    def turns_played(self) -> int:
        """The number of moves."""
        return int(self._history.turns_played)

    def state_after(self, turns: int) -> _State:
        """The state after so many moves."""
        state: _State = self._history.state_after(turns)
        return state

    def __iter__(self) -> Iterator[_State]:
        return itertools.accumulate(self.inputs, self._game.step, initial=self.first)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._history == other._history

    def __hash__(self) -> int:
        return hash((self.first, self.inputs))

    def __repr__(self) -> str:
        return f"<Replay of {self.turns_played} moves from {self.first!r}>"

    def __getstate__(self) -> object:
        first: Any = self.first
        has_plug_ins = hasattr(self._game, "placement_names")
        return (self.to_text(), first.placement, first.rng) if has_plug_ins else self.to_text()

    def __setstate__(self, saved: object) -> None:
        read = functools.partial(self.from_text, source="the pickle")
        match saved:
            case (text, placement, rng):
                self._play = functools.partial(read, text, placement=placement, rng=rng)
            case str():
                self._play = functools.partial(read, saved)
            case {"first": first, "inputs": inputs}:  # Release 1.1's arena.
                self._play = functools.partial(self._game.record, first, inputs)
            case _:
                raise refusal("the pickled state", saved, "a replay's", WrongTypeError)

    @functools.cached_property
    def _history(self) -> Any:  # noqa: ANN401
        """A pickle is played on first use, since its placement's owner may be restored after it."""
        history = self._play()._history
        del self._play
        return history


@runtime_checkable
class _Recorded(Protocol[_State_co]):
    def state_after(self, turns: int) -> _State_co: ...
    def __len__(self) -> int: ...


def verify(replay: _Recorded[_State], start: _State | None = None) -> _State:
    """The state that a replay ends with. It is an Error if `start` is given, and is not its first.

    A replay proves only that its inputs lead there from its own start, which may have any rules.
    So to check a score, give the start that you expect.
    """
    require_type(replay, "replay", _Recorded, "a Replay or a tiles.Game")
    if start is not None and replay.state_after(0) != start:
        raise Error(f"the replay has another start than {short_repr(start)}")
    return replay.state_after(len(replay) - 1)
