"""The search, and bitboards for an evaluation of your own."""

from collections.abc import Callable
from typing import NamedTuple

from souiller._core.arena import Position, _analyse, _bitboard_bytes
from souiller._core.snake import Input


class Analysis(NamedTuple):
    """What `analyse` found."""

    move: Input  #: The best. If the rivals can beat every move, it survives most of their replies.
    #: For each direction, the evaluation at the end of its best line. It is infinite if the snake
    #: wins, and minus infinite if its rivals can force its death.
    values: dict[Input, float]
    depth: int  #: The turns ahead of the last search that was completed.
    nodes: int  #: The turns that it played.
    line: list[list[Input]]  #: The best play, from `move` on, as inputs for `step`.


def analyse(
    position: Position,
    snake: int,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    evaluate: Callable[[Position, int], float] | None = None,
    draw: float | None = None,
    best_only: bool = False,
) -> Analysis:
    """Searches for a snake's best move, if its rivals always choose what is worst for it.

    It stops after so many `seconds` or `nodes`; give either or both. It always looks one turn
    ahead. A node is a turn that it plays, in which no food spawns and royale does not shrink. With
    `nodes` alone, the answer is the same everywhere.

    `evaluate(position, snake)` says how good a position is for the living snake: more is better. In
    the built-in one, 0 is level, and 1,000 more is odds of e to 1. `draw` is the value of a duel
    that neither snake survives. With your own evaluation it is minus infinity if left out, but
    still better than a loss. `best_only` finds the value of the best move alone, and so sees
    further.
    """
    move, values, depth, played, line = _analyse(
        position, snake, seconds, nodes, evaluate, draw, best_only
    )
    known = {Input(way): value for way, value in enumerate(values) if value is not None}
    return Analysis(move, known, depth, played, line)


class Bitboards(NamedTuple):
    """A position as sets of cells. The cell (x, y) is bit y * width + x of each integer."""

    open: int  #: No wall, portal, dropping or body will be here on the next turn.
    food: int  #: The cells with food.
    hazards: int  #: The cells with a hazard.
    territory: list[int]  #: The cells that each snake gets.


def bitboards(position: Position) -> Bitboards:
    """The open cells, the food, the hazards and each snake's territory."""
    sets = [int.from_bytes(each, "little") for each in _bitboard_bytes(position)]
    return Bitboards(sets[0], sets[1], sets[2], sets[3:])
