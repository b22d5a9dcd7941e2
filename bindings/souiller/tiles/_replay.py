"""Games as recordings."""

from collections.abc import Iterable, Iterator, Sequence
from typing import SupportsIndex

from souiller._animation import Animation
from souiller._core import Error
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


def _states(game: Game, turns: Iterable[int]) -> Iterator[State]:
    return iter([game.state_after(turn) for turn in turns])


Animation(lambda game: game.turns_played, _states, paint, milliseconds=400).add_to(Game)
