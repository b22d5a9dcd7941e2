"""Verify a replay, and print how it ends or export it as a GIF."""

import argparse
from pathlib import Path

from souiller import Error, snake
from souiller._animation import MOST_FRAMES
from souiller._commands import file_errors
from souiller.snake._evaluation import ending_word


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="from a game, C++ or Python")
    parser.add_argument(
        "--gif",
        type=Path,
        metavar="OUT",
        help=f"write an animation; past {MOST_FRAMES} frames it skips ticks",
    )


def run(flags: argparse.Namespace) -> None:
    with file_errors():
        replay = snake.read_replay(flags.file)
        try:
            last = snake.verify(replay)
        except Error as error:
            raise Error(f"{flags.file}: {error}") from None
        if flags.gif is not None:
            if flags.gif.exists() and flags.gif.samefile(flags.file):
                raise Error("the GIF would replace the replay; choose another name")
            replay.save_gif(flags.gif)
    ending = ending_word(last.status)
    print(f"{last}Verified: {ending} after {last.tick} ticks, with a score of {last.score}")
