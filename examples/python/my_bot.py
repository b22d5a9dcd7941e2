"""A bot of one's own: head for the food, but never into a space too small for the body.

python -m souiller evaluate --pilot examples/python/my_bot.py:roomy
"""

from souiller import snake
from souiller.snake import Input, Position

Cell = tuple[int, int]
DIRECTIONS = (Input.UP, Input.RIGHT, Input.DOWN, Input.LEFT)


def room(position: Position, entrance: Cell) -> int:
    """How many cells can be reached from there, counting no further than the snake's length."""
    reached, frontier = {entrance}, [entrance]
    while frontier and len(reached) < position.length:
        cell = frontier.pop()
        for direction in DIRECTIONS:
            beside = position.neighbour(cell, direction)
            if beside and beside not in reached and position.is_free(beside):
                reached.add(beside)
                frontier.append(beside)
    return min(len(reached), position.length)


def roomy(position: Position) -> Input:
    """A pilot is any function from a position to an input."""
    food_x, food_y = position.food or position.head

    def merit(direction: Input) -> tuple[int, int]:
        cell = position.neighbour(position.head, direction)
        if cell is None or not position.is_safe(direction):
            return 0, 0
        return room(position, cell), -abs(cell[0] - food_x) - abs(cell[1] - food_y)

    return max(position.moves, key=merit)


if __name__ == "__main__":
    for pilot in ("greedy", roomy):
        print(snake.evaluate(snake.Rules(12, 12), pilot, games=20), end="\n\n")
