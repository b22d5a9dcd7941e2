"""The window of the `human` render mode."""

import gymnasium
import numpy as np
from numpy.typing import NDArray

from souiller._window import Window


class Screen:
    """A copy of it is closed. Pickles of release 1.0 name this class, and give it an argument."""

    def __init__(self, *_: object) -> None:
        self._window = Window()

    def __reduce__(self) -> tuple[type["Screen"], tuple[()]]:
        return Screen, ()

    def show(self, rgb: NDArray[np.uint8], per_second: float) -> None:
        try:
            self._window.show(rgb, per_second)
        except ImportError as error:
            raise gymnasium.error.DependencyNotInstalled(str(error)) from error

    def close(self) -> None:
        self._window.close()
