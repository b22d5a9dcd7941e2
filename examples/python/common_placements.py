"""The ways in which games commonly place food. Only some of them are uniform.

python -m souiller bench examples/python/common_placements.py --boards 39x19
"""

import numpy as np

import souiller
from souiller import snake

Cell = tuple[int, int]
TRIES = 100


def retry(position: snake.Position, rng: souiller.Generator) -> Cell:
    """Random cells, until one is free."""
    width, height = position.rules.width, position.rules.height
    while True:
        cell = rng.randrange(width), rng.randrange(height)
        if position.is_free(cell):
            return cell


def retry_with_fallback(position: snake.Position, rng: souiller.Generator) -> Cell:
    """A limited number of random cells, and then the first that is free."""
    width, height = position.rules.width, position.rules.height
    for _ in range(TRIES):
        cell = rng.randrange(width), rng.randrange(height)
        if position.is_free(cell):
            return cell
    return position.nth_free(0)


def next_free(position: snake.Position, rng: souiller.Generator) -> Cell:
    """A random cell, or the next free one in reading order."""
    width, height = position.rules.width, position.rules.height
    index = rng.randrange(width * height)
    while not position.is_free((index % width, index // width)):
        index = (index + 1) % (width * height)
    return index % width, index // width


def shuffle(position: snake.Position, rng: souiller.Generator) -> Cell:
    """Lists the free cells, shuffles them and takes the first."""
    width, height = position.rules.width, position.rules.height
    cells = [(x, y) for y in range(height) for x in range(width) if position.is_free((x, y))]
    for last in reversed(range(1, len(cells))):
        other = rng.randrange(last + 1)
        cells[last], cells[other] = cells[other], cells[last]
    return cells[0]


def numpy_choice(position: snake.Position, rng: souiller.Generator) -> Cell:
    """NumPy's choice among the cells of a mask. Its seed comes from `rng`, so games replay."""
    width, height = position.rules.width, position.rules.height
    packed = position.free_bits.to_bytes(width * height // 8 + 1, "little")
    mask = np.unpackbits(np.frombuffer(packed, np.uint8), bitorder="little")
    index = int(np.random.default_rng(rng.randrange(2**31)).choice(np.flatnonzero(mask)))
    return index % width, index // width
