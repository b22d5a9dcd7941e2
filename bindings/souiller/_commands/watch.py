"""Step back and forth through a recorded game, in a window."""

import argparse
from pathlib import Path

from souiller import Error, _watching, arena, tiles
from souiller._animation import Recording
from souiller._commands import read_game
from souiller.arena._watch import browse

_KEYS = "Left and Right step, Up and Down skip ten, Home and End jump, Space plays, Escape leaves."


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _KEYS
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="any replay, or a game of Battlesnake's"
    )
    parser.add_argument(
        "--fps", type=float, default=6, metavar="N", help="turns a second in play (default: 6)"
    )
    parser.add_argument("--turn", type=int, metavar="N", help="open there (default: the first)")


def run(flags: argparse.Namespace) -> None:
    game = read_game(flags.file)
    if not isinstance(game, Recording | tiles.Game | arena.Export):
        raise Error(f"{flags.file} is no recorded game, so it has no turns to step through")
    print(_KEYS, flush=True)
    if isinstance(game, arena.Export | arena.Replay):
        browse(game, flags.fps, flags.turn)
    else:
        _watching.browse(game, flags.fps, first=flags.turn or 0)
