"""Let a pilot play many games, and print the scores and the causes of death."""

import argparse
import contextlib
import os
import sys

from souiller import Error, snake
from souiller._commands import OWN_CALLABLE, file_errors, load_plug_in
from souiller.snake._placement_report import CROWDS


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
        "--pilot",
        default="survivor",
        metavar="NAME",
        help=f"{pilots}, {OWN_CALLABLE} (default: survivor)",
    )
    games(
        "--placement",
        nargs="+",
        default=["fair"],
        metavar="NAME",
        help=f"{placements}, {OWN_CALLABLE}; several are compared (default: fair)",
    )
    games("--free", type=int, metavar="N", help="start on a crowded board with so many free cells")
    games("--crowd", choices=CROWDS, help="what fills that board (default: snake)")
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
        placements = [load_plug_in(text) for text in flags.placement]
        evaluation = snake.evaluate(
            _rules(flags),
            load_plug_in(flags.pilot),
            placement=placements if len(placements) > 1 else placements[0],
            free=flags.free,
            crowd=flags.crowd,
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
