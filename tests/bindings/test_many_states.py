"""States and step_all, in both snake games."""

import gc
import pickle
import random
import sys
import weakref

import numpy as np
import pytest

from souiller import Error, arena, snake

GAMES = {
    "snake": (snake, snake.Rules(5, 4), ()),
    "arena": (arena, arena.Rules(7, 5, 2, minimum_food=6), (2,)),
}


@pytest.fixture(params=GAMES.values(), ids=GAMES)
def game(request):
    return request.param


def pool_of(game, count=6):
    module, rules, _ = game
    singles = [module.start(rules, seed) for seed in range(count)]
    return module.States(singles), singles


@pytest.mark.parametrize("python_rng", [False, True])
def test_step_all_is_step_for_each_and_pure(game, python_rng):
    module, rules, shape = game
    singles = [
        module.start(rules, rng=random.Random(n)) if python_rng else module.start(rules, n)
        for n in range(8)
    ]
    pool, rng = module.States(singles), np.random.default_rng(0)
    for _ in range(12):
        parents, inputs = rng.integers(8, size=8), rng.integers(5, size=(8, *shape))
        before = [state.checksum for state in pool]
        children = module.step_all(pool[parents], inputs)
        singles = [module.step(singles[p], move) for p, move in zip(parents, inputs, strict=True)]
        assert list(children) == singles
        assert [state.checksum for state in pool] == before
        assert children.key.tolist() == [state.key for state in singles]
        assert children.over.tolist() == [state.over for state in singles]
        pool = children
    assert pool.over.any()


def test_the_snakes_arrays_are_those_of_each_state():
    singles = [snake.play(snake.start(snake.Rules(6, 5), n), "greedy", 9 * n) for n in range(12)]
    pool = snake.States(singles)
    for kind in ("planes", "grid", "window", "pixels"):
        assert np.array_equal(pool.observe(kind), [snake.observe(each, kind) for each in singles])
    assert pool.action_mask.tolist() == [[s.is_safe(way) for way in range(4)] for s in singles]
    for field in ("status", "score", "tick"):
        assert getattr(pool, field).tolist() == [getattr(each, field) for each in singles]


def test_the_arenas_arrays_are_those_of_each_state():
    singles = [arena.play(arena.start(arena.Rules(), n), ["greedy"] * 4, 20 * n) for n in range(9)]
    pool = arena.States(singles)
    assert np.array_equal(pool.observe("grid"), [arena.observe(each) for each in singles])
    assert pool.winner.tolist() == [-1 if s.winner is None else s.winner for s in singles]
    for place, state in enumerate(singles):
        for number, shown in enumerate(state.snakes):
            at = place, number
            assert list(np.flatnonzero(pool.action_mask[at])) == state.safe_inputs(number)
            seen = pool.status[at], pool.score[at], pool.health[at], pool.length[at]
            assert seen == (shown.status, shown.points, shown.health, shown.length)


def test_it_is_indexed_like_an_array(game):
    pool, singles = pool_of(game)
    assert (len(pool), pool[-1], pool[np.int32(2)]) == (6, singles[5], singles[2])
    assert list(pool[[5, 0, -1]][np.array([2, 1], np.uint8)]) == [singles[5], singles[0]]
    assert list(pool[::-2]) == singles[::-2]
    assert list(pool[np.arange(6) > 4] + pool[:1]) == [singles[5], singles[0]]
    assert len(game[0].step_all(pool[[]], []).key) == 0
    for key in (6, [0, -7]):
        with pytest.raises(IndexError, match="among 6"):
            pool[key]


def test_it_compares_and_pickles(game):
    pool, _ = pool_of(game)
    again = pickle.loads(pickle.dumps(pool[::-1]))[::-1]
    assert again == pool
    assert pool[1:] != pool[:-1]


def test_resume_gives_each_its_own_future(game):
    pool, singles = pool_of(game, 2)
    expected = [game[0].resume(singles[0], 7), game[0].resume(singles[1], 8)]
    assert list(pool.resume(7)) == list(pool.resume([7, 8])) == expected
    assert pool.resume(np.array([2**64 - 1, 8], np.uint64))[0] == game[0].resume(
        singles[0], 2**64 - 1
    )
    for seeds, cause in [([1], "one seed, or 2"), (np.array([1, -1]), "from 0 up")]:
        with pytest.raises(Error, match=cause):
            pool.resume(seeds)


def test_bad_arguments_are_refused(game):
    module, rules, shape = game
    pool, singles = pool_of(game, 2)
    with pytest.raises(Error, match=r"inputs\[0\] is 5"):
        module.step_all(pool, np.full((2, *shape), 5))
    with pytest.raises(Error, match="the shape of"):
        module.step_all(pool, [0])
    with pytest.raises(Error, match="an item of states is <Position"):
        module.States([singles[0].position])
    turned = module.start(rules.replace(width=rules.height, height=rules.width))
    with pytest.raises(Error, match=r"board|snakes on 5 x 7"):
        module.States([*singles, turned]).observe("grid")


def test_a_placement_that_refers_to_its_pool_is_collected(game):
    class Owner:
        def place(self, position, rng):
            return None

    owner = Owner()
    owner.pool = game[0].States([game[0].start(game[1], placement=owner.place)] * 2)
    owner.view = owner.pool[[1, 0]]
    watched = weakref.ref(owner)
    del owner
    gc.collect()
    assert watched() is None


def test_an_empty_selection_keeps_the_shapes_of_its_arrays(game):
    pool, _ = pool_of(game)
    none = game[0].step_all(pool[pool.over], np.zeros((0, *game[2]), int)).resume([])
    assert none.observe("grid").shape == (0, *pool.observe("grid").shape[1:])
    assert none.length.shape == (0, *game[2])


def test_lengths_and_turns_are_arrays():
    snakes = snake.step_all(snake.States([snake.start(snake.Rules())]), [1])
    fights = arena.step_all(arena.States([arena.start(arena.Rules(snakes=2))]), [[0, 0]])
    assert (list(snakes.length), list(fights.turn)) == ([2], [1])


def test_growing_slicing_and_iterating_copy_only_the_states_that_they_add_or_return(game):
    # Each copy of a state holds one more reference to its placement.
    first = game[0].start(game[1], placement=(placement := lambda *_: None))
    pool, one = game[0].States([first] * 1000), game[0].States([first])
    before = sys.getrefcount(placement)
    kept = [pool[5:8], iterator := iter(pool), next(iterator)]
    pool += one
    pool[3] = first
    assert sys.getrefcount(placement) - before == 3 + 1 + 1
    assert len(kept[0]) == 3


def test_a_pool_cannot_change_while_it_is_stepped(game):
    pools = []

    def placement(position, rng):
        for pool in pools:
            pool += pool

    pools.append(game[0].States([game[0].start(game[1], placement=placement)]))
    with pytest.raises(Error, match="the pool is in use by another call"):
        game[0].step_all(pools[0], np.zeros((1, *game[2]), int))
