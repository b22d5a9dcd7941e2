"""Recorded games as a sequence of states, as a GIF and in a notebook."""

import base64
import importlib.util
import io
import itertools
import math
import operator
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, ClassVar, Generic, SupportsIndex, TypeVar, overload

from souiller import _files
from souiller._checks import integer, require_type
from souiller._errors import needing_extra
from souiller._games import picture_of

_State = TypeVar("_State")

MOST_FRAMES = 1000
_MOST_FRAMES_IN_A_NOTEBOOK = 300
_MOST_PIXELS = 300_000_000  # Pillow holds every frame, at a byte a pixel.
_END_MILLISECONDS = 2000
_LEAST_MILLISECONDS = 20  # Browsers show any shorter frame for 100.
_MOST_MILLISECONDS = 600_000  # A GIF can't hold much more.
_GOLDEN_RATIO = (math.sqrt(5) - 1) / 2


class Recording(Generic[_State]):
    """Each state of a game, from the first to the last."""

    _milliseconds: ClassVar[int]

    if TYPE_CHECKING:  # A game gives these.

        @property
        def turns_played(self) -> int: ...
        def state_after(self, turns: int) -> _State: ...

    def __len__(self) -> int:
        """The number of states, which is one more than the moves."""
        return self.turns_played + 1

    @overload
    def __getitem__(self, index: SupportsIndex) -> _State: ...
    @overload
    def __getitem__(self, index: slice) -> list[_State]: ...
    def __getitem__(self, index: SupportsIndex | slice) -> _State | list[_State]:
        """The state after so many moves. As in a list, -1 is the last."""
        if isinstance(index, slice):
            return [self.state_after(turns) for turns in range(len(self))[index]]
        require_type(index, "index", SupportsIndex, "an integer or a slice")
        if not -len(self) <= operator.index(index) < len(self):
            raise IndexError(f"there is no state {index} among {len(self)}")
        return self.state_after(operator.index(index) % len(self))

    def __iter__(self) -> Iterator[_State]:
        """Each state, from the first to the last."""
        return iter([self.state_after(turns) for turns in range(len(self))])

    def save_gif(self, path: _files.AnyPath, milliseconds: int | None = None) -> None:
        """Writes an animation. Past 1,000 frames, or 300 in a notebook, it skips moves.

        A frame lasts so many `milliseconds`, by default as in the game. That is at least 20, since
        browsers slow down any frame that is shorter. It needs the extra `pictures`.
        """
        asked = self._milliseconds if milliseconds is None else milliseconds
        delay = max(integer(asked, "milliseconds", least=1), _LEAST_MILLISECONDS)
        _files.write(path, _gif_of(self, MOST_FRAMES, min(delay, _MOST_MILLISECONDS)))

    def _repr_html_(self) -> str | None:
        if self.turns_played == 0 or importlib.util.find_spec("PIL") is None:
            return None
        gif = _gif_of(self, _MOST_FRAMES_IN_A_NOTEBOOK, self._milliseconds)
        return f'<img src="data:image/gif;base64,{base64.b64encode(gif).decode()}">'


def _gif_of(recording: Recording[Any], most_frames: int, milliseconds: int) -> bytes:
    with needing_extra("pictures"):
        from PIL import Image
    pixels = picture_of(recording[0]).size // 3
    frames = max(2, min(most_frames, _MOST_PIXELS // pixels))
    shown = _turns_to_show(recording.turns_played, frames)
    pictures = (Image.fromarray(picture_of(recording[turn])) for turn in shown)
    # Pillow would join equal frames into one, which might last longer than a GIF allows.
    first, *rest = [
        picture.quantize(64, Image.Quantize.FASTOCTREE)
        for picture, _ in itertools.groupby(pictures)
    ]
    durations = [milliseconds] * len(rest) + [_END_MILLISECONDS]
    gif = io.BytesIO()
    first.save(gif, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return gif.getvalue()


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
