"""Solitile: mahjong solitaire, with an exact solver.

>>> state = deal("turtle", number=34728)
>>> print(step_many(state, solve(state).moves).status, state.tiles_left)
Status.WON 144
"""

from souiller._core.tiles import *
from souiller._files import save
from souiller.tiles._files import read_game, read_layout, read_state
from souiller.tiles._rating import Rating, rate
from souiller.tiles._replay import record, verify

__all__ = [
    "Advice",
    "Game",
    "Layout",
    "Rating",
    "Solution",
    "State",
    "States",
    "Status",
    "action_mask",
    "action_of",
    "advise",
    "arrange",
    "deal",
    "layout",
    "layouts",
    "move_of",
    "observe",
    "paint",
    "rate",
    "read_game",
    "read_layout",
    "read_state",
    "record",
    "reshuffle",
    "save",
    "solve",
    "step",
    "step_all",
    "step_many",
    "verify",
]
