"""Several snakes at once, under Battlesnake's rules and the arcade's.

>>> state = start(battlesnake_rules("standard", snakes=2), seed=1)
>>> [snake.health for snake in step(state, ["up", None]).snakes]
[99, 99]
"""

from souiller._core.arena import *
from souiller._core.snake import Input, NativePlacement
from souiller._files import save
from souiller._replay import verify
from souiller.arena._evaluate import evaluate
from souiller.arena._evaluation import Evaluation, Outcome, Standing
from souiller.arena._files import Export, read_export, read_position, read_replay, read_state
from souiller.arena._replay import Replay, record
from souiller.arena._watch import watch

__all__ = [
    "Batch",
    "Content",
    "Evaluation",
    "Events",
    "Export",
    "FoodKind",
    "Input",
    "NativePlacement",
    "Outcome",
    "Pilot",
    "Position",
    "Replay",
    "Rules",
    "Snake",
    "Standing",
    "State",
    "States",
    "Status",
    "arrange",
    "battlesnake_rules",
    "evaluate",
    "from_request",
    "grow",
    "observe",
    "on_level",
    "paint",
    "patience",
    "pilot_names",
    "place_body",
    "place_food",
    "place_hazards",
    "placement_names",
    "play",
    "read_export",
    "read_position",
    "read_replay",
    "read_state",
    "record",
    "remove_food",
    "resume",
    "ruleset_names",
    "save",
    "search",
    "set_health",
    "start",
    "step",
    "step_all",
    "territory",
    "to_request",
    "verify",
    "watch",
    "you_in",
]
