"""Recorded games as a sequence of states, as a GIF and in a notebook."""

import base64
import importlib.util
import io
import itertools
import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, BinaryIO

from souiller import _files
from souiller._core import Error
from souiller._seeds import integer

MOST_FRAMES = 1000
_MOST_FRAMES_IN_A_NOTEBOOK = 300
_MOST_PIXELS = 300_000_000  # Pillow holds every frame, at a byte a pixel.
_END_MILLISECONDS = 2000
_LEAST_MILLISECONDS = 20  # Browsers show any shorter frame for 100.
_MOST_MILLISECONDS = 600_000  # A GIF can't hold much more.
_GOLDEN_RATIO = (math.sqrt(5) - 1) / 2


@dataclass(frozen=True)
class Animation:
    """How one game's recordings are played. Each function takes a recording first."""

    turns: Callable[[Any], int]
    states: Callable[[Any, Iterable[int]], Iterator[Any]]
    """The state after each of these numbers of turns, which rise."""
    paint: Callable[[Any], Any]
    milliseconds: int

    def add_to(self, recording_type: type) -> None:
        """Gives the class its methods."""
        animation = self

        def __iter__(self: object) -> Iterator[Any]:  # noqa: N807
            """Each state, from the first to the last."""
            return animation.states(self, range(animation.turns(self) + 1))

        def save_gif(
            self: object, path: _files.AnyPath, milliseconds: int = animation.milliseconds
        ) -> None:
            """Writes an animation. Past 1,000 frames it skips turns.

            A frame lasts at least 20 milliseconds, since browsers slow down any that is shorter.
            """
            asked = integer(milliseconds, "milliseconds", least=1)
            delay = min(max(asked, _LEAST_MILLISECONDS), _MOST_MILLISECONDS)
            _files.write(path, animation._gif_writer(self, MOST_FRAMES, delay))

        def _repr_html_(self: object) -> str | None:
            if animation.turns(self) == 0 or importlib.util.find_spec("PIL") is None:
                return None
            gif = io.BytesIO()
            animation._gif_writer(self, _MOST_FRAMES_IN_A_NOTEBOOK, animation.milliseconds)(gif)
            return f'<img src="data:image/gif;base64,{base64.b64encode(gif.getvalue()).decode()}">'

        for method in (__iter__, save_gif, _repr_html_):
            method.__qualname__ = f"{recording_type.__name__}.{method.__name__}"
            setattr(recording_type, method.__name__, method)

    def _gif_writer(
        self, recording: object, most_frames: int, milliseconds: int
    ) -> Callable[[BinaryIO], None]:
        try:
            from PIL import Image
        except ImportError:
            raise Error("a GIF needs Pillow: pip install 'souiller[pictures]'") from None
        pixels = self.paint(next(self.states(recording, [0]))).size // 3
        frames = max(2, min(most_frames, _MOST_PIXELS // pixels))
        shown = self.states(recording, _turns_to_show(self.turns(recording), frames))
        pictures = (Image.fromarray(self.paint(state)) for state in shown)
        # Pillow would join equal frames into one, which might last longer than a GIF allows.
        first, *rest = [
            picture.quantize(64, Image.Quantize.FASTOCTREE)
            for picture, _ in itertools.groupby(pictures)
        ]
        durations = [milliseconds] * len(rest) + [_END_MILLISECONDS]
        return lambda file: first.save(
            file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0
        )


def _turns_to_show(last: int, frames: int) -> list[int]:
    """The first, the last, and one from each of some equal stretches between them.

    Its place in the stretch varies, or a snake that goes round in step with them would stand still.
    """
    stride = max(1, math.ceil(last / (frames - 1)))
    inner = (
        first + int(number * _GOLDEN_RATIO % 1 * min(stride, last - first))
        for number, first in enumerate(range(0, last, stride))
    )
    return [*inner, last]
