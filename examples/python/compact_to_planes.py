"""Expands the snake's `compact` observation into its `planes`.

`compact` is 25 times smaller, so copy that to a GPU and expand it there. PyTorch and JAX have each
array operation that this needs.
"""

import numpy as np
from numpy.typing import NDArray

from souiller import snake

WALL, BODY, HEAD, FOOD, DROPPING = range(1, 6)


def to_planes(compact: NDArray[np.uint8], rules: snake.Rules) -> NDArray[np.float32]:
    """From a row for each game to (games, 7, height, width)."""
    width, height, cell = rules.width, rules.height, np.arange(rules.width * rules.height)
    code, way = compact[:, :-16] % 8, compact[:, :-16] // 64
    time, growth, owed, meals = compact[:, -16:].copy().view("<i4").T[..., None]

    dx, dy = np.array([[0, 1, 0, -1], [-1, 0, 1, 0]])[:, way]
    ahead = (cell // width + dy) % height * width + (cell + dx) % width
    ahead, to_head = np.where(code == BODY, ahead, cell), (code == BODY) * 1
    for _ in range(len(cell).bit_length()):  # Each round looks twice as far along the body.
        to_head = to_head + np.take_along_axis(to_head, ahead, 1)
        ahead = np.take_along_axis(ahead, ahead, 1)

    digesting = owed * rules.meals_per_dropping + meals
    planes = np.broadcast_arrays(
        (code == WALL) + (code == DROPPING) / 2,
        ((code == BODY) | (code == HEAD)) * (1 - to_head / (to_head.max(1, keepdims=True) + 1)),
        (code == HEAD) * (way + 1) / 4,
        code == FOOD,
        np.minimum(time, rules.time_limit) / max(rules.time_limit, 1),
        np.minimum(growth / rules.start_length, 1),
        digesting / np.maximum(digesting + rules.meals_per_dropping, 1),
    )
    return np.stack(planes, 1, dtype=np.float32).reshape(-1, 7, height, width)
