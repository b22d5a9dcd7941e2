"""What the environments of all games share."""

import secrets
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from souiller._core import Error, Generator
from souiller.envs._screen import Screen

_State = TypeVar("_State")

Frame = str | NDArray[np.uint8] | None


def metadata_at(frames_per_second: int) -> dict[str, Any]:
    return {"render_modes": ["ansi", "rgb_array", "human"], "render_fps": frames_per_second}


class Renderer:
    """Draws states in one render mode."""

    def __init__(self, mode: str | None, metadata: Mapping[str, Any]) -> None:
        if mode is not None and mode not in metadata["render_modes"]:
            raise Error(f"render_mode is {mode!r}; it must be ansi, rgb_array or human")
        self._mode = mode
        self._screen = Screen()

    def render(
        self,
        state: _State,
        picture: Callable[[_State], NDArray[np.uint8]],
        metadata: Mapping[str, Any],
    ) -> Frame:
        if self._mode is None:
            return None
        if self._mode == "ansi":
            return str(state)
        rgb = picture(state)
        if rgb.shape[0] % 2 or rgb.shape[1] % 2:  # Video encoders need even sides.
            rgb = np.pad(rgb, [(0, rgb.shape[0] % 2), (0, rgb.shape[1] % 2), (0, 0)], "edge")
        if self._mode == "rgb_array":
            return rgb
        self._screen.show(rgb, metadata["render_fps"])
        return None

    def close(self) -> None:
        self._screen.close()


def fresh_seed() -> int:
    """For an environment that was never seeded. Not from `np_random`, which its copies share."""
    return secrets.randbits(64)


def has_own_np_random(env: Any) -> bool:  # noqa: ANN401  # A single or a vector environment.
    """Whether the user has assigned `np_random`, which is Gymnasium's other way to seed."""
    return bool(env.np_random_seed == -1)


def next_seed(seeds: Generator) -> int:
    """Not from `np_random`, whose stream may change with NumPy's release."""
    return seeds.randrange(2**31) << 31 | seeds.randrange(2**31)


def refuse_options(options: Mapping[str, object] | None, allowed: tuple[str, ...] = ()) -> None:
    for name in (options or {}).keys() - set(allowed):
        raise Error(f"reset has no option {name!r}")
