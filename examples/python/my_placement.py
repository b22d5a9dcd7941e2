"""A placement of one's own: food that tends to fall far from the head.

python -m souiller evaluate --placement examples/python/my_placement.py:far_away
python -m souiller bench examples/python/my_placement.py:far_away
"""

import souiller
from souiller import snake

Cell = tuple[int, int]
CANDIDATES = 3


def far_away(position: snake.Position, rng: souiller.Generator) -> Cell:
    """The farthest of a few free cells.

    It draws from `rng` alone and remembers nothing, so a saved game goes on the same way.
    """
    x, y = position.head
    numbers = [souiller.uniform_below(rng, position.free_count) for _ in range(CANDIDATES)]
    cells = [position.nth_free(number) for number in numbers]
    return max(cells, key=lambda cell: abs(cell[0] - x) + abs(cell[1] - y))


if __name__ == "__main__":
    print(snake.check_plug_ins(placement=far_away), end="\n\n")
    for placement in ("uniform", far_away):
        print(snake.evaluate(pilot="greedy", placement=placement), end="\n\n")
