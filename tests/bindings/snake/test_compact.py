"""The compact observation, through the example that expands it."""

import runpy
from pathlib import Path

import gymnasium
import numpy as np
import pytest

from souiller import snake

EXAMPLE = Path(__file__).parents[3] / "examples/python/compact_to_planes.py"
to_planes = runpy.run_path(str(EXAMPLE))["to_planes"]


@pytest.mark.parametrize(
    "rules",
    [
        snake.Rules(6, 5),
        snake.Rules(3, 3, wrap=True, start="random", meals_per_dropping=2, time_limit=4),
        snake.Rules(2, 7, wrap=True, start_length=5),
        snake.Rules(9, 2, wrap=True),
        snake.on_level(snake.souiller_rules(3), "rooms"),
    ],
)
def test_it_expands_to_the_planes(rules):
    games = [snake.record(snake.start(rules, n), pilot="survivor", max_ticks=300) for n in range(4)]
    pool = snake.States(state for game in games for state in game)
    compact = pool.observe("compact")
    assert (compact.dtype, compact.shape[1]) == (np.uint8, rules.width * rules.height + 16)
    assert np.allclose(to_planes(compact, rules), pool.observe("planes"), atol=1e-6)


def test_so_does_a_snake_of_thousands_of_cells_with_large_counters():
    rules = snake.Rules(70, 60, time_limit=100_000, start_length=1000)
    position = snake.set_time_left(snake.grow(snake.crowded(rules, 3, "snake"), 700), 70_000)
    planes = to_planes(snake.observe(position, "compact")[None], rules)
    assert np.allclose(planes[0], snake.observe(position), atol=1e-6)


def test_a_batch_shows_it():
    envs = gymnasium.make_vec("souiller/Snake-v0", 40, width=5, height=5, observation="compact")
    envs.reset(seed=0)
    for _ in range(30):
        seen = envs.step(envs.pilot_actions("greedy"))[0]
        assert np.array_equal(seen, [snake.observe(each, "compact") for each in envs.get_states()])
