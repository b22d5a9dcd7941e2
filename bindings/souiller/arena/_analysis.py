"""What `analyse` and `bitboards` give."""

from typing import NamedTuple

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


class Bitboards(NamedTuple):
    """A position as sets of cells. The cell (x, y) is bit y * width + x of each integer."""

    open: int  #: No wall, portal, dropping or body will be here on the next turn.
    food: int  #: The cells with food.
    hazards: int  #: The cells with a hazard.
    territory: list[int]  #: The cells that each snake gets.
