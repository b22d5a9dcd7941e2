"""Souiller and the classic snake.

>>> state = start(souiller_rules(skill=3), seed=42)
>>> step(state, "none").tick, state.tick
(1, 0)
"""

from souiller import _native  # noqa: F401  # It gives NativePlacement its C type.
from souiller._core.snake import *
from souiller._files import save
from souiller._replay import verify
from souiller.snake._benchmark import benchmark_placements
from souiller.snake._evaluate import evaluate
from souiller.snake._evaluation import Comparison, Evaluation, Outcome
from souiller.snake._files import read_level, read_position, read_replay, read_state
from souiller.snake._placement_report import PlacementCase, PlacementReport
from souiller.snake._replay import Replay, record
from souiller.snake._watch import watch

__all__ = [
    "Comparison",
    "Content",
    "Evaluation",
    "Events",
    "Input",
    "Level",
    "NativePlacement",
    "Outcome",
    "Pilot",
    "PlacementCase",
    "PlacementReport",
    "PlugInReport",
    "Position",
    "Replay",
    "Rules",
    "State",
    "States",
    "Status",
    "arrange",
    "benchmark_placements",
    "check_plug_ins",
    "classic_rules",
    "crowded",
    "default_placement",
    "evaluate",
    "grow",
    "maze",
    "mazes",
    "observe",
    "on_level",
    "paint",
    "patience",
    "pilot_names",
    "place_body",
    "place_food",
    "place_walls",
    "placement_names",
    "play",
    "reachable",
    "read_level",
    "read_position",
    "read_replay",
    "read_state",
    "record",
    "resume",
    "sample_food",
    "save",
    "set_time_left",
    "souiller_rules",
    "start",
    "step",
    "step_all",
    "step_many",
    "verify",
    "watch",
]
