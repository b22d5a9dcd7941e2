"""Solitile: mahjong solitaire, with an exact solver.

A tile is given by its number, which is its place in the layout's `positions`. A face is a tile's
picture, and a move is a pair of tiles. Wherever a layout is wanted, a built-in one's name will do.

    >>> state = deal("turtle", number=34728)
    >>> print(step_many(state, solve(state).moves).status, state.tiles_left)
    Status.WON 144
"""

from souiller._core.tiles import *
from souiller._files import save as save
from souiller._games import publish as _publish
from souiller._replay import verify as verify
from souiller.tiles._rating import Rating as Rating
from souiller.tiles._rating import rate as rate
from souiller.tiles._replay import record as record
from souiller.tiles._replay import watch as watch

_publish(globals())
