"""Souiller and the classic snake.

>>> state = start(souiller_rules(skill=3), seed=42)
>>> step(state, "none").tick, state.tick
(1, 0)
"""

from souiller._core.snake import (
    Content,
    Events,
    Input,
    Pilot,
    PlugInReport,
    Position,
    Rules,
    State,
    Status,
    arrange,
    check_plug_ins,
    classic_rules,
    crowded,
    observe,
    picture,
    pilots,
    place_food,
    placements,
    play,
    resume,
    souiller_rules,
    start,
    step,
    step_many,
)
from souiller.snake._evaluate import evaluate
from souiller.snake._evaluation import Evaluation, Outcome

__all__ = [
    "Content",
    "Evaluation",
    "Events",
    "Input",
    "Outcome",
    "Pilot",
    "PlugInReport",
    "Position",
    "Rules",
    "State",
    "Status",
    "arrange",
    "check_plug_ins",
    "classic_rules",
    "crowded",
    "evaluate",
    "observe",
    "picture",
    "pilots",
    "place_food",
    "placements",
    "play",
    "resume",
    "souiller_rules",
    "start",
    "step",
    "step_many",
]
