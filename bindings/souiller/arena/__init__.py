"""Several snakes at once, under Battlesnake's rules and the arcade's.

A turn is one move of all snakes. A snake is given by its number. Where the number of a snake or of
a kind of food may be None, it is true even as 0. Seeds, plug-ins and edits are as for one snake,
and `Input`, `Segment`, `EventCells` and `NativePlacement` are the same classes.

    >>> state = start(battlesnake_rules("standard", snakes=2), seed=1)
    >>> [snake.health for snake in step(state, ["up", None]).snakes]
    [99, 99]
"""

from souiller._core.arena import *
from souiller._core.snake import EventCells as EventCells
from souiller._core.snake import Input as Input
from souiller._core.snake import NativePlacement as NativePlacement
from souiller._core.snake import Segment as Segment
from souiller._files import save as save
from souiller._games import publish as _publish
from souiller._replay import verify as verify
from souiller.arena._analysis import Analysis as Analysis
from souiller.arena._analysis import Bitboards as Bitboards
from souiller.arena._evaluate import evaluate as evaluate
from souiller.arena._evaluation import Evaluation as Evaluation
from souiller.arena._evaluation import Outcome as Outcome
from souiller.arena._evaluation import Standing as Standing
from souiller.arena._files import Export as Export
from souiller.arena._files import read_export as read_export
from souiller.arena._replay import Replay as Replay
from souiller.arena._review import Review as Review
from souiller.arena._review import review as review
from souiller.arena._serve import serve as serve
from souiller.arena._watch import watch as watch

_publish(globals())
