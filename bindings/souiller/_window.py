"""A window that shows pictures at a steady rate."""

import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from souiller._errors import Error, needing_extra

_BANNER_HEIGHT = 28

Legend = Sequence[tuple[Sequence[int], str]]
"""Lines below a picture, each with a colour."""


class Window:
    """It opens on first use. Once the user has closed it, it shows nothing more."""

    def __init__(self, *, repeats_keys: bool = False) -> None:
        self._repeat = (300, 40) if repeats_keys else ()  # In milliseconds.
        self.dismissed = False
        self._pygame: Any = None
        self._clock: Any = None

    def show(
        self, rgb: NDArray[np.uint8], per_second: float, banner: str = "", legend: Legend = ()
    ) -> list[str]:
        """Waits until the next picture is due. Returns the names of the keys pressed meanwhile."""
        if self.dismissed:
            return []
        pygame = self._open()
        pygame.display.set_allow_screensaver(True)
        pygame.key.set_repeat(*self._repeat)
        top = _BANNER_HEIGHT if banner else 0
        size = (rgb.shape[1], rgb.shape[0] + top + _BANNER_HEIGHT * len(legend))
        surface = pygame.display.get_surface()
        if surface is None or surface.get_size() != size:
            surface = pygame.display.set_mode(size)
        pygame.display.set_caption(f"Souiller - {banner}" if banner else "Souiller")
        surface.fill("black")
        surface.blit(pygame.surfarray.make_surface(rgb.swapaxes(0, 1)), (0, top))
        if banner:
            pygame.font.init()
            font = pygame.font.Font(None, 24)
            surface.blit(font.render(banner, True, "white"), (6, 6))
            for row, (colour, line) in enumerate(legend):
                y = top + rgb.shape[0] + _BANNER_HEIGHT * row + 6
                surface.fill(colour, (6, y, 16, 16))
                surface.blit(font.render(line, True, "white"), (28, y))
        pygame.display.flip()
        self._clock.tick(per_second)
        events = pygame.event.get()
        keys = [pygame.key.name(event.key) for event in events if event.type == pygame.KEYDOWN]
        if any(event.type == pygame.QUIT for event in events):
            self.close()
            self.dismissed = True
        return keys

    def require_display(self) -> None:
        """Without one, SDL silently draws nowhere."""
        driver = self._open().display.get_driver()
        if driver in ("offscreen", "dummy") and not os.getenv("SDL_VIDEODRIVER"):
            self.close()
            raise Error("there is no display to open a window on; record the game and save a GIF")

    def close(self) -> None:
        if self._pygame is not None:
            self._pygame.display.quit()
            self._pygame = None

    def _open(self) -> Any:  # noqa: ANN401  # A module.
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        with needing_extra("pictures"):
            import pygame
        pygame.display.init()  # Each time: another environment may have closed the one window.
        self._pygame, self._clock = pygame, self._clock or pygame.time.Clock()
        return pygame
