"""The rules that a snake environment's keywords give."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

from souiller import snake
from souiller._core import Error
from souiller._files import AnyPath


def rules_of(
    game: str,
    rules: snake.Rules | Sequence[snake.Rules] | None,
    skill: int | None,
    timed: bool | None,
    level: snake.Level | str | None,
    fields: Mapping[str, object],
) -> list[snake.Rules]:
    """The level, and then the fields, change each of the rules."""
    if skill is not None or timed is not None:
        if game != "souiller":
            raise Error("skill and timed are for souiller/Souiller-v0, not souiller/Snake-v0")
        if rules is not None:
            raise Error("skill and timed can't go with rules=, which takes their place")
    if rules is None and game == "souiller":
        rules = snake.souiller_rules(
            1 if skill is None else skill, True if timed is None else timed
        )
    several: Sequence[Any] = (
        rules if isinstance(rules, list | tuple) else [snake.Rules() if rules is None else rules]
    )
    if not several or not all(isinstance(each, snake.Rules) for each in several):
        raise Error(f"rules is {rules!r}; it must be a snake.Rules, or for a batch a list of them")
    on_level = several if level is None else [snake.on_level(each, level) for each in several]
    return [each.replace(**fields) for each in on_level]


def level_of(maze: str | None, level: snake.Level | AnyPath | None) -> snake.Level | None:
    if maze is not None:
        if level is not None:
            raise Error("maze and level can't go together")
        return snake.maze(maze)
    if isinstance(level, str | os.PathLike):
        return snake.read_level(level)
    return level
