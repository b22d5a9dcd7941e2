"""Games to record and to watch."""

import itertools
from collections.abc import Callable, Iterable, Sequence
from typing import SupportsIndex

from souiller._checks import require_type
from souiller._core.tiles import Game, State, solve
from souiller._errors import Error
from souiller._watching import watch_pilot


def record(first: State, moves: Iterable[Sequence[SupportsIndex]] | None = None) -> Game:
    """A Game of these moves from this state, or else of the solver's."""
    require_type(first, "first", State, "a tiles.State")
    game = Game(first)
    if moves is None:
        solution = solve(first)
        if not solution.solvable:
            cause = "found no win in its budget" if solution.solvable is None else "proved it lost"
            raise Error(f"there are no moves to record: the solver {cause}")
        moves = solution.moves
    require_type(moves, "moves", Iterable, "a list of moves")
    for move in moves:
        game.play(move)
    return game


def watch(
    state: State, pilot: Callable[[State], Sequence[SupportsIndex]] | None = None, *, fps: float = 3
) -> State:
    """Plays on in a window, and returns the last state. P or Space pauses, and Escape leaves.

    The pilot is a function from a state to a move. Without one, the solver plays.
    """
    require_type(state, "state", State, "a tiles.State")
    if pilot is not None:
        return watch_pilot(state, pilot, fps=fps)
    moves = map(record(state).move_at, itertools.count())
    return watch_pilot(state, lambda _: next(moves), fps=fps)
