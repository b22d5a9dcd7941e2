"""The benchmark's estimates, intervals and verdicts, on placements whose distance is known.

NumPy draws the food from a placement's exact chances, so that thousands of cases take seconds.
"""

import numpy as np
import pytest

from souiller import snake
from souiller._core.snake import _judge_food
from souiller._statistics import student_95
from souiller.snake._placement_figures import Part, figures_of

pytestmark = pytest.mark.slow

RULES = snake.Rules(20, 15, meals_per_dropping=2)
CELLS = 300


def uniform(indices):
    return np.ones(len(indices))


def next_free(indices):
    return np.diff(indices, prepend=indices[-1] - CELLS)


def fallback(indices):
    """After 20 tries, the first free cell."""
    missed = (1 - len(indices) / CELLS) ** 20
    return (1 - missed) / len(indices) + missed * (indices == indices[0])


def leftwards(indices):
    return 1 + 2 * (indices % RULES.width < RULES.width // 2)


def scrambled(indices):
    """It favours half of the cells, in no pattern that a region would show."""
    return 1 + np.random.default_rng(1).permutation(len(indices)) % 2


def trials(placement, free, samples, count, positions=8):
    """The exact distance over a crowd's positions, and the figures of so many cases."""
    crowd = []
    for seed in range(300):
        position = snake.crowded(RULES, free, "grown", seed)
        cells = np.array([position.nth_free(n) for n in range(free)], np.int32)
        weights = placement(cells[:, 1] * RULES.width + cells[:, 0])
        crowd.append((position, cells, weights / weights.sum()))
    rng = np.random.default_rng(0)

    def part(place):
        position, cells, chances = crowd[place]
        food = cells[rng.choice(free, samples // positions, p=chances)]
        times = 1, 1.0, 1, np.ones(1), 1.0, 1.0
        return Part(len(food), *times, **_judge_food(position, food, positions))

    draws = rng.integers(len(crowd), size=(count, positions))
    exact = np.mean([np.abs(chances - 1 / free).sum() / 2 for *_, chances in crowd])
    return exact, [figures_of(list(map(part, places)), False) for places in draws]


@pytest.mark.parametrize("placement", [uniform, next_free, fallback, leftwards, scrambled])
@pytest.mark.parametrize(("free", "samples"), [(10, 8000), (150, 8000), (150, 400)])
def test_intervals_cover_the_distance_and_noise_does_not_inflate_it(placement, free, samples):
    exact, cases = trials(placement, free, samples, 200)
    low, high = np.transpose([case["distance_interval"] for case in cases])
    estimates = np.array([case["distance"] for case in cases])
    assert np.mean((low <= exact) & (exact <= high)) >= 0.88
    assert estimates.mean() <= exact + 0.01
    assert np.all((low <= estimates) & (estimates <= high))
    if samples >= 100 * 8 * free:
        assert estimates.mean() == pytest.approx(exact, abs=0.02)
        assert np.mean(high - low) < 0.2


@pytest.mark.parametrize(
    ("free", "samples", "positions"), [(2, 400, 200), (3, 240, 8), (40, 4000, 8), (290, 400, 2)]
)
def test_a_uniform_placement_is_accused_no_more_often_than_its_p_value_says(
    free, samples, positions
):
    _, cases = trials(uniform, free, samples, 10_000 // max(10, positions), positions)
    p_values = np.array([case["p_value"] for case in cases])
    for level in (0.1, 0.01, 0.001, 1e-5):
        assert np.mean(p_values < level) <= level


@pytest.mark.parametrize("maze", ["rooms", "slalom", "coil"])
@pytest.mark.parametrize("free", [370, 74, 5, 1])
def test_intervals_cover_the_bad_food_of_rare_positions(maze, free):
    """`fair` is as far from uniform as a uniform placement's food is bad, if any cell is good."""
    rules = snake.on_level(snake.souiller_rules(2), maze)
    uniform_parts, fair_parts, shares = [], [], []
    for seed in range(600):
        position = snake.crowded(rules, free, "grown", seed)
        each_cell = np.array([position.nth_free(n) for n in range(free)], np.int32)
        exact = _judge_food(position, each_cell, 1)
        shares.append((exact["sealed_off"] + exact["dead_end"] + exact["too_far"]) / free)
        for name, parts in [("uniform", uniform_parts), ("fair", fair_parts)]:
            food = _judge_food(position, snake.sample_food(position, name, 250, seed), 8)
            parts.append(Part(250, 1, 1.0, 1, np.ones(1), 1.0, 1.0, **food))
    draws = np.random.default_rng(0).integers(len(shares), size=(200, 8))
    for parts, field, truth in [
        (uniform_parts, "bad_food_interval", np.mean(shares)),
        (fair_parts, "distance_interval", np.mean(np.mod(shares, 1))),
    ]:
        cases = [figures_of([parts[place] for place in row], True) for row in draws]
        assert np.mean([case[field][0] <= truth <= case[field][1] for case in cases]) >= 0.88


def test_the_detectable_bias_is_found_nine_times_in_ten():
    exact, cases = trials(scrambled, 150, 4000, 100)
    figures = {"answers": 4000, "p_value": 1.0, "seeds": tuple(range(8))}
    detectable = snake.PlacementCase("", (20, 15), "grown", 150, 0, **figures).detectable_bias
    assert exact * 0.8 < detectable <= exact
    assert np.mean([case["p_value"] < 1e-5 for case in cases]) >= 0.9


def test_the_interval_of_a_time_covers_a_skewed_mean():
    rng = np.random.default_rng(0)
    position = snake.crowded(RULES, 1)
    food = _judge_food(position, snake.sample_food(position, count=1), 8)
    covered = []
    for times in rng.gamma(4, 25, size=(500, 8)):
        figures = figures_of([Part(1, 1, ns, 1, np.ones(1), 1, 1, **food) for ns in times], False)
        covered.append(figures["mean_interval_ns"][0] < 100 < figures["mean_interval_ns"][1])
    assert 0.92 < np.mean(covered) < 0.98


def test_students_quantiles():
    quantiles = [student_95(degrees) for degrees in (1, 5, 6, 7, 30, 999)]
    assert quantiles == pytest.approx([12.706, 2.571, 2.447, 2.365, 2.042, 1.962], abs=0.002)
