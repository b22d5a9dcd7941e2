"""The planes and the window, against their definitions in the guide."""

import numpy as np
import pytest

from souiller import Error, arena

KINDS = [arena.FoodKind(), arena.FoodKind(growth=3), arena.FoodKind(growth=-1)]
RULES = [
    arena.Rules(7, 5, 3, minimum_food=5, food_kinds=KINDS, meals_per_dropping=2, walls=[(3, 2)]),
    arena.Rules(6, 7, 2, wrap=True, shrink_every=3, portals=[((0, 0), (3, 3))]),
    arena.Rules(5, 5, 2, snail_mode=True, minimum_food=3),
]


def positions(rules):
    for seed in range(6):
        yield from arena.record(arena.start(rules, seed), pilots=["greedy"] * rules.snakes)


def squashed(count, half):
    return np.float32(count) / np.float32(count + half) if count else 0


def planes_by_definition(position, own):
    rules, snakes = position.rules, position.snakes
    planes = np.zeros((5 + 5 * len(snakes), rules.height, rules.width), np.float32)
    obstacles = {arena.Content.WALL: 1, arena.Content.DROPPING: 0.5, arena.Content.PORTAL: 0.25}
    for y, x in np.ndindex(rules.height, rules.width):
        planes[0, y, x] = obstacles.get(position.at((x, y)), 0)
        if (kind := position.food_kind_at((x, y))) is not None:
            planes[1:3, y, x] = 1 - kind / 8, squashed(position.food.count((x, y)) - 1, 1)
        planes[3, y, x] = squashed(position.hazards_at((x, y)), 1)
    planes[4] = squashed(position.turn, 100) if rules.shrink_every else 0
    for place, each in enumerate(snakes[own:] + snakes[:own]):
        if each.alive:
            body, head, health, length, digestion = planes[5 + 5 * place :][:5]
            for order, (x, y) in enumerate(reversed(each.body), 1):
                body[y, x] = np.float32(order) / np.float32(each.length)
            head[each.head[::-1]] = (each.heading + 1) / 4
            health[:] = np.float32(each.health) / np.float32(100)
            length[:] = squashed(each.length, rules.width * rules.height)
            period = rules.meals_per_dropping
            meals = each.droppings_owed * period + each.meals_towards_dropping
            digestion[:] = squashed(meals, period) if period else 0
    return planes


@pytest.mark.parametrize("rules", RULES)
def test_the_planes(rules):
    for position in positions(rules):
        expected = [planes_by_definition(position, own) for own in range(rules.snakes)]
        assert np.array_equal(arena.observe(position, "planes"), expected)


def test_positions_with_the_same_planes_play_on_alike_but_not_those_with_the_same_grid():
    rules = arena.Rules(3, 3, 1, solo=True)
    games = [
        arena.record(arena.start(rules, n), pilots=["random"], pilot_seed=n) for n in range(40)
    ]
    pool = arena.States(state for game in games for state in game if not state.over)

    def keys_for_each_look(name):
        looks = [each.tobytes() for each in pool.observe(name)]
        return len(set(zip(looks, pool.key, strict=True))) / len(set(looks))

    assert keys_for_each_look("planes") == 1 < keys_for_each_look("grid")


def test_the_planes_show_what_the_grid_hides():
    def both(rival, health=100, **more):
        bodies = [[(1, 1), (2, 1), (3, 1)], rival]
        position = arena.arrange(arena.Rules(7, 7, 2), bodies, health=[50, health], **more)
        return [arena.observe(position, name)[0].tobytes() for name in ("grid", "planes")]

    square = [(5, 5), (5, 4), (4, 4), (4, 5)]
    ground = {"food": [(0, 0)], "hazards": [(6, 6)]}
    grids, planes = zip(
        both(square, **ground),
        both(square, 1, **ground),
        both([square[0], *square[:0:-1]], **ground),
        both([*square, square[-1]], **ground),
        both(square, food=[(0, 0), (4, 4)], hazards=[(6, 6)]),
        both(square, food=[(0, 0)] * 2, hazards=[(6, 6)]),
        both(square, food=[(0, 0)], hazards=[(6, 6)] * 2),
        strict=True,
    )
    assert (len(set(grids)), len(set(planes))) == (1, 7)


@pytest.mark.parametrize("side", [3, 15])
@pytest.mark.parametrize("rules", RULES)
def test_the_window_is_the_grid_round_the_head(rules, side):
    edge = {"mode": "wrap"} if rules.wrap else {"constant_values": 1}
    for position in positions(rules):
        windows = arena.observe(position, "window", side)
        for grid, window, each in zip(
            arena.observe(position), windows, position.snakes, strict=True
        ):
            x, y = each.head or (0, 0)
            expected = np.pad(grid, side // 2, **edge)[y : y + side, x : x + side] * each.alive
            assert np.array_equal(window, expected)


@pytest.mark.parametrize("name", ["planes", "window"])
def test_a_batch_and_a_pool_show_the_same(name):
    batch = arena.Batch(RULES[0], 3, observation=name, window=5, frame_stack=2)
    before = batch.reset(seed=1)["observation"]
    seen = batch.step(batch.pilot_actions("greedy"))[0]["observation"]
    assert np.array_equal(seen[:, :, 0], before[:, :, 1])
    assert np.array_equal(seen[:, :, 1], batch.get_states().observe(name, 5))
    assert np.array_equal(seen[2, :, 1], arena.observe(batch.get_state(2), name, 5))


def test_a_position_may_have_fewer_snakes_than_its_rules():
    position = arena.arrange(arena.Rules(), [[(1, 1)], [(5, 5)]])
    assert arena.observe(position, "planes").shape == (2, 15, 11, 11)
    with pytest.raises(Error, match="window is 4"):
        arena.observe(position, "window", 4)


def test_a_position_without_snakes_has_no_rows():
    empty = arena.arrange(arena.Rules(), [])
    assert arena.observe(empty).shape == (0, 11, 11)
