"""Games as recordings."""

import reprlib
from collections.abc import Iterable, Sequence
from typing import SupportsIndex

from souiller._animation import Recording
from souiller._core import Error, _WrongTypeError
from souiller._core.tiles import Game, State, paint, solve


def record(first: State, moves: Iterable[Sequence[SupportsIndex]] | None = None) -> Game:
    """A Game of these moves from this state, or else of the solver's."""
    game = Game(first)
    if moves is None:
        solution = solve(first)
        if not solution.solvable:
            cause = "found no win in its budget" if solution.solvable is None else "proved it lost"
            raise Error(f"there are no moves to record: the solver {cause}")
        moves = solution.moves
    for move in moves:
        game.play(move)
    return game


def verify(replay: Game, start: State | None = None) -> State:
    """The state that a game ends with. It is an Error if `start` is given, and is not its first."""
    if not isinstance(replay, Game):
        raise _WrongTypeError(f"the replay is {reprlib.repr(replay)}; it must be a Game")
    if start is not None and replay.state_after(0) != start:
        raise Error("the replay has another start than the one that was expected")
    return replay.state


# A class that is bound from C++ can't have a base in Python.
for _name in ("__len__", "__getitem__", "__iter__", "save_gif", "_repr_html_"):
    setattr(Game, _name, getattr(Recording, _name))
for _name, _value in {"_paint": staticmethod(paint), "_milliseconds": 400}.items():
    setattr(Game, _name, _value)
