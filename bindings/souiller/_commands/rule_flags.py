"""The flags that choose a game's rules and board."""

import argparse
from typing import Any, TypeVar

from souiller import arena, snake
from souiller._checks import given
from souiller._commands import forbid_flags
from souiller._files import file_errors

_Rules = TypeVar("_Rules", snake.Rules, arena.Rules)


def add_rule_flags(rules: Any) -> None:  # noqa: ANN401  # A parser, or a group of one.
    """The caller adds --game."""
    rules.add_argument(
        "--skill", type=int, choices=[1, 2, 3], help="more droppings, less time (default: 1)"
    )
    timer = rules.add_mutually_exclusive_group().add_argument
    timer("--timed", action="store_true", help="a meal must come in time (default)")
    timer("--untimed", action="store_true", help="the snake never starves")
    edges = rules.add_mutually_exclusive_group().add_argument
    edges("--wrap", action="store_true", help="each edge leads to the opposite one")
    edges("--no-wrap", action="store_true", help="the edges are walls (default)")
    rules.add_argument("--width", type=int, metavar="N", help="default: the game's own")
    rules.add_argument("--height", type=int, metavar="N", help="default: the game's own")
    board = rules.add_mutually_exclusive_group().add_argument
    board("--maze", metavar="NAME", help=", ".join(maze.name for maze in snake.mazes()))
    board("--level", metavar="FILE", help="a maze in nSnake's format")


def snake_rules(flags: argparse.Namespace) -> snake.Rules:
    if flags.game == "souiller":
        return on_board(snake.souiller_rules(flags.skill or 1, timed=not flags.untimed), flags)
    reason = "needs --game souiller: the classic game has no skills or timer"
    forbid_flags(flags, "skill timed", reason)
    return on_board(snake.classic_rules(), flags)


def on_board(rules: _Rules, flags: argparse.Namespace) -> _Rules:
    with file_errors():
        level = flags.maze if flags.level is None else snake.read_level(flags.level)
    rules = rules.replace(wrap=(rules.wrap or flags.wrap) and not flags.no_wrap)
    if level is not None:  # After wrap, which the arena's starts depend on.
        game: Any = arena if isinstance(rules, arena.Rules) else snake
        rules = game.on_level(rules, level)
    return rules.replace(**given(width=flags.width, height=flags.height))
