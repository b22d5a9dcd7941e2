"""The window of the `human` render mode."""

import os
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray


class Screen:
    """Shows pictures at a steady rate. It opens on first use, and a copy of it is closed."""

    def __init__(self, frames_per_second: int) -> None:
        self._frames_per_second = frames_per_second
        self._pygame: Any = None
        self._clock: Any = None

    def __reduce__(self) -> tuple[type["Screen"], tuple[int]]:
        return Screen, (self._frames_per_second,)

    def show(self, rgb: NDArray[np.uint8]) -> None:
        pygame = self._pygame or self._open()
        frame = pygame.surfarray.make_surface(rgb.swapaxes(0, 1))
        pygame.display.init()  # Another environment may have closed the one window there is.
        window = pygame.display.get_surface()
        if window is None or window.get_size() != frame.get_size():
            pygame.display.set_caption("Souiller")
            window = pygame.display.set_mode(frame.get_size())
        window.blit(frame, (0, 0))
        pygame.event.pump()
        pygame.display.flip()
        self._clock.tick(self._frames_per_second)

    def close(self) -> None:
        if self._pygame is not None:
            self._pygame.display.quit()
            self._pygame = None

    def _open(self) -> Any:  # noqa: ANN401  # A module.
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        try:
            import pygame
        except ImportError as error:
            raise gymnasium.error.DependencyNotInstalled(
                "the human render mode needs pygame-ce: pip install 'souiller[gymnasium]'"
            ) from error
        self._pygame, self._clock = pygame, pygame.time.Clock()
        return pygame
