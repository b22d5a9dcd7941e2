"""A Monte Carlo search that tries thousands of futures at once, with no loop over them in Python.

python -m souiller evaluate --game classic --width 8 --height 8 --games 5 \\
    --pilot examples/python/batched_search.py:monte_carlo
"""

import numpy as np

from souiller import snake

FUTURES = 64  # For each first move.
DEPTH = 24
DISCOUNT = 0.85
DEATH = 3  # In meals.


def monte_carlo(position: snake.Position) -> snake.Input:
    """Takes the move after which random safe play goes best."""
    moves = [move for move in position.moves if position.is_safe(move)] or position.moves
    rng = np.random.default_rng(position.checksum)
    count = len(moves) * FUTURES
    # Each future has a seed of its own, so none knows where the real game's food will fall.
    futures = snake.States([snake.resume(position)] * count).resume(rng.integers(2**63, size=count))
    inputs, values = np.repeat(moves, FUTURES), np.zeros(count)
    for depth in range(DEPTH):
        before, futures = futures, snake.step_all(futures, inputs)
        died = ~before.over & (futures.status > snake.Status.WON)
        values += DISCOUNT**depth * ((futures.score > before.score) - DEATH * died)
        inputs = (futures.action_mask + rng.random((count, 4))).argmax(axis=1)
    best = np.sort(values.reshape(len(moves), FUTURES))[:, -FUTURES // 8 :]
    return moves[int(best.mean(axis=1).argmax())]


if __name__ == "__main__":
    for result in (
        snake.evaluate(snake.Rules(8, 8), "greedy", games=10),
        snake.evaluate(snake.Rules(8, 8), monte_carlo, games=10),
    ):
        print(f"{result.pilot}: a mean score of {result.mean_score:.1f}")
