"""Let a pilot play many games, and print the scores and the causes of death."""

import argparse
import contextlib
import os
import sys
from collections.abc import Callable
from typing import Any

from souiller import Error, snake
from souiller._commands import file_errors, load_callable

_OWN = "MODULE:NAME or FILE.py:NAME"


def add_flags(parser: argparse.ArgumentParser) -> None:
    rules = parser.add_argument_group("the rules")
    rules.add_argument(
        "--game", choices=["souiller", "classic"], default="souiller", help="default: souiller"
    )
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

    games = parser.add_argument_group("the games").add_argument
    pilots = ", ".join(snake.pilot_names())
    placements = ", ".join(name for name in snake.placement_names() if name != "manual")
    games(
        "--pilot", default="survivor", metavar="NAME", help=f"{pilots}, {_OWN} (default: survivor)"
    )
    games(
        "--placement", default="fair", metavar="NAME", help=f"{placements}, {_OWN} (default: fair)"
    )
    games("--games", type=int, default=100, metavar="N", help="how many (default: 100)")
    games("--seed", type=int, default=0, metavar="N", help="of the first game (default: 0)")
    games("--max-ticks", type=int, metavar="N", help="stop each game there")

    running = parser.add_argument_group("running").add_argument
    running("--threads", type=int, metavar="N", help="default: one for each core")
    running("--ray", action="store_true", help="play on a Ray instance, started on this machine")
    running("--address", metavar="HOST:PORT", help="play on this Ray cluster")
    running("--json", action="store_true", help="print every game as JSON, in place of the table")


def run(flags: argparse.Namespace) -> None:
    if flags.ray and flags.address is None:
        # Despite its name, this keeps Ray on the loopback interface on every platform.
        os.environ.setdefault("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
    with contextlib.redirect_stdout(sys.stderr):  # A pilot's prints must not spoil the JSON.
        evaluation = snake.evaluate(
            _rules(flags),
            _plug_in(flags.pilot),
            placement=_plug_in(flags.placement),
            games=flags.games,
            seed=flags.seed,
            max_ticks=flags.max_ticks,
            threads=flags.threads,
            ray=flags.ray,
            address=flags.address,
            progress=sys.stderr.isatty(),
        )
    print(evaluation.to_json() if flags.json else evaluation)


def _rules(flags: argparse.Namespace) -> snake.Rules:
    if flags.game == "souiller":
        rules = snake.souiller_rules(flags.skill or 1, timed=not flags.untimed)
    elif flags.skill or flags.timed:
        flag = "--skill" if flags.skill else "--timed"
        raise Error(f"{flag} needs --game souiller: the classic game has no skills or timer")
    else:
        rules = snake.classic_rules()
    if flags.maze is not None:
        rules = snake.on_level(rules, flags.maze)
    if flags.level is not None:
        with file_errors():
            rules = snake.on_level(rules, snake.read_level(flags.level))
    return rules.replace(
        wrap=flags.wrap,
        width=rules.width if flags.width is None else flags.width,
        height=rules.height if flags.height is None else flags.height,
    )


def _plug_in(text: str) -> str | Callable[..., Any]:
    return load_callable(text) if ":" in text or text.endswith(".py") else text
