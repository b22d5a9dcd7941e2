"""Solitile: mahjong solitaire, with an exact solver.

>>> state = deal("turtle", number=34728)
>>> print(step_many(state, solve(state).moves).status, state.tiles_left)
Status.WON 144
"""

from souiller._core.tiles import *
from souiller._files import save as save
from souiller._names import publish as _publish
from souiller.tiles._rating import Rating as Rating
from souiller.tiles._rating import rate as rate
from souiller.tiles._replay import record as record
from souiller.tiles._replay import verify as verify
from souiller.tiles._replay import watch as watch

_publish(globals())
