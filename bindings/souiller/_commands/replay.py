"""Verify a replay, and print how it ends or export it as a GIF."""

import argparse
import math
from collections.abc import Iterator
from pathlib import Path

from souiller import Error, _files, snake
from souiller._commands import file_errors
from souiller.snake._evaluation import ending_word

_MOST_FRAMES = 1000
_MOST_PIXELS = 300_000_000  # Pillow holds every frame, at a byte a pixel.
_TICK_MILLISECONDS = 110
_END_MILLISECONDS = 2000


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="from a game, C++ or Python")
    parser.add_argument(
        "--gif",
        type=Path,
        metavar="OUT",
        help=f"write an animation; past {_MOST_FRAMES} frames it skips ticks evenly",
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
            _write_gif(replay, flags.gif)
    ending = ending_word(last.status)
    print(f"{last}Verified: {ending} after {last.tick} ticks, with a score of {last.score}")


def _states_to_show(replay: snake.Replay) -> Iterator[snake.State]:
    state, inputs = replay.first, replay.inputs
    frames = min(_MOST_FRAMES, _MOST_PIXELS * 3 // snake.paint(state).size)
    stride = max(1, math.ceil(len(inputs) / (frames - 1)))
    yield state
    for done in range(0, len(inputs), stride):
        state = snake.step_many(state, inputs[done : done + stride])
        yield state


def _write_gif(replay: snake.Replay, path: Path) -> None:
    try:
        from PIL import Image
    except ImportError:
        raise Error("a GIF needs Pillow: pip install 'souiller[pictures]'") from None
    first, *rest = frames = [
        Image.fromarray(snake.paint(state)).quantize(8, Image.Quantize.FASTOCTREE)
        for state in _states_to_show(replay)
    ]
    durations = [_TICK_MILLISECONDS] * (len(frames) - 1) + [_END_MILLISECONDS]
    _files.write(
        path,
        lambda file: first.save(
            file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0
        ),
    )
