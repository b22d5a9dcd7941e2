"""Souiller and the classic snake.

>>> state = start(souiller_rules(skill=3), seed=42)
>>> step(state, "none").tick, state.tick
(1, 0)
"""

from souiller._core.snake import (
    Content,
    Events,
    Input,
    Position,
    Rules,
    State,
    Status,
    arrange,
    classic_rules,
    place_food,
    placements,
    resume,
    souiller_rules,
    start,
    step,
)

__all__ = [
    "Content",
    "Events",
    "Input",
    "Position",
    "Rules",
    "State",
    "Status",
    "arrange",
    "classic_rules",
    "place_food",
    "placements",
    "resume",
    "souiller_rules",
    "start",
    "step",
]
