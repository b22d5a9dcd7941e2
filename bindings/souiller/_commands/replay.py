"""Play a replay or a saved game, and print how it ends or export it as a GIF."""

import argparse
from pathlib import Path

from souiller import Error, arena, read, snake, tiles
from souiller._animation import MOST_FRAMES
from souiller._files import file_errors
from souiller.snake._evaluation import ending_word


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="of the snake, the arena or the tiles"
    )
    parser.add_argument(
        "--gif",
        type=Path,
        metavar="OUT",
        help=f"write an animation; past {MOST_FRAMES} frames it skips moves",
    )


def run(flags: argparse.Namespace) -> None:
    with file_errors():
        found = read(flags.file)
        if isinstance(found, snake.Level | tiles.Layout):
            raise Error(f"{flags.file} is a {type(found).__name__.lower()}, not a game")
        is_one_state = isinstance(found, snake.Position | arena.Position)
        if flags.gif is not None:
            if is_one_state:
                raise Error(f"{flags.file} is a saved game with no moves, so it makes no GIF")
            if flags.gif.exists() and flags.gif.samefile(flags.file):
                raise Error("the GIF would replace the replay; choose another name")
            found.save_gif(flags.gif)
    last = found if is_one_state else found[-1]
    print(f"{last}Verified: {_ending(last)}")


def _ending(last: snake.Position | arena.Position | tiles.State) -> str:
    if isinstance(last, snake.Position):
        return f"{ending_word(last.status)} after {last.tick} ticks, with a score of {last.score}"
    if isinstance(last, tiles.State):
        outcome = last.status.name.lower() if last.over else "stopped"
        return f"{outcome} with {last.tiles_left} tiles left"
    no_winner = "a draw on a full board" if last.alive_count else "no snake survived"
    outcome = no_winner if last.winner is None else f"snake {last.winner} won"
    return f"{outcome if last.over else 'stopped'} after {last.turn} turns"
