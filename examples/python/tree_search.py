"""A tree search that can't see future food.

A State holds its generator, so stepping it shows where the real food will fall. `snake.resume`
gives the same position with other randomness: a future that might be, and not the one that will be.

python -m souiller evaluate --pilot examples/python/tree_search.py:search --games 10
"""

from souiller import snake
from souiller.snake import Input, Position, State, Status

DEPTH = 4
FUTURES = 2
DISCOUNT = 0.9
DEATH = -10.0


def nearness_of_food(position: Position) -> float:
    """A guess at what lies beyond the tree: always less than a meal."""
    if position.food is None:
        return 0
    (x, y), (food_x, food_y) = position.head, position.food
    return 0.1 / (abs(x - food_x) + abs(y - food_y))


def worth(state: State, move: Input, depth: int) -> float:
    """The meals that this move leads to, at best. `step` is pure, so there is nothing to undo."""
    after = snake.step(state, move)
    if after.over:
        return -DEATH if after.status == Status.WON else DEATH
    if depth == 1:
        return after.events.ate + nearness_of_food(after)
    return after.events.ate + DISCOUNT * max(worth(after, then, depth - 1) for then in after.moves)


def search(position: Position) -> Input:
    """The move that does best over a few imagined futures."""
    seeds = range(position.tick * FUTURES, (position.tick + 1) * FUTURES)
    futures = [snake.resume(position, seed) for seed in seeds]
    return max(position.moves, key=lambda move: sum(worth(one, move, DEPTH) for one in futures))


if __name__ == "__main__":
    state = snake.start(snake.Rules(8, 8, time_limit=64), seed=1)
    while not state.over:
        state = snake.step(state, search(state))
    print(state)
    print(f"{state.status.name} after {state.tick} ticks, with a score of {state.score}")
