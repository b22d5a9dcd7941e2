"""Gymnasium's render modes, for any game."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from souiller._errors import Error
from souiller._games import picture_of
from souiller._window import Window

Frame = str | NDArray[np.uint8] | None


def metadata_at(frames_per_second: int) -> dict[str, Any]:
    return {"render_modes": ["ansi", "rgb_array", "human"], "render_fps": frames_per_second}


class Renderer:
    """Draws states in one render mode. A copy of it has no window yet."""

    def __init__(self, mode: str | None) -> None:
        if mode not in (None, "ansi", "rgb_array", "human"):
            raise Error(f"render_mode is {mode!r}; it must be ansi, rgb_array or human")
        self._mode = mode
        self._window = Window()

    def __reduce__(self) -> tuple[type["Renderer"], tuple[str | None]]:
        return Renderer, (self._mode,)

    def render(self, state: object, frames_per_second: float) -> Frame:
        if self._mode is None:
            return None
        if self._mode == "ansi":
            return str(state)
        rgb: NDArray[np.uint8] = picture_of(state)
        if rgb.shape[0] % 2 or rgb.shape[1] % 2:  # Video encoders need even sides.
            rgb = np.pad(rgb, [(0, rgb.shape[0] % 2), (0, rgb.shape[1] % 2), (0, 0)], "edge")
        if self._mode == "rgb_array":
            return rgb
        try:
            self._window.show(rgb, frames_per_second)
        except ImportError as error:
            raise gymnasium.error.DependencyNotInstalled(str(error)) from error
        return None

    def close(self) -> None:
        self._window.close()
