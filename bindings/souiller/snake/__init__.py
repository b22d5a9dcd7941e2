"""Souiller and the classic snake.

A tick is one move. A pilot is a bot: a function from a position to an input, or a built-in one's
name. A placement chooses where food goes. An edit, such as `place_food` or `grow`, takes a `State`
or a `Position`, and returns a changed one of the same kind.

    >>> state = start(souiller_rules(skill=3), seed=42)
    >>> step(state, "none").tick, state.tick
    (1, 0)
"""

from souiller._core.snake import *
from souiller._files import save as save
from souiller._games import publish as _publish
from souiller._replay import verify as verify
from souiller.snake._benchmark import benchmark_placements as benchmark_placements
from souiller.snake._evaluate import evaluate as evaluate
from souiller.snake._evaluation import Comparison as Comparison
from souiller.snake._evaluation import Evaluation as Evaluation
from souiller.snake._evaluation import Outcome as Outcome
from souiller.snake._placement_report import PlacementCase as PlacementCase
from souiller.snake._placement_report import PlacementReport as PlacementReport
from souiller.snake._replay import Replay as Replay
from souiller.snake._watch import watch as watch

_publish(globals())
