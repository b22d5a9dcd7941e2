"""Flood the board with one colour. Importing this registers `flood/Flood-v0`."""

import numpy as np

import souiller.envs
from flood._core import *

_COLOURS = np.array([(0, 114, 178), (230, 159, 0), (0, 158, 115), (240, 240, 240)], np.uint8)


def paint(state: State) -> np.ndarray:
    """The board as RGB bytes, for windows, videos and GIFs."""
    return _COLOURS[observe(state)].repeat(40, axis=0).repeat(40, axis=1)


souiller.envs.register("flood/Flood-v0", game="flood", max_episode_steps=100)
