"""The search, and what an evaluation needs."""

import functools
import math
import pickle

import numpy as np
import pytest

from souiller import Error, arena

DUEL = arena.resume(
    arena.play(arena.start(arena.battlesnake_rules("royale", 2), 3), ["territory"] * 2, 30),
    placement="manual",
)


def test_sizes_and_bitboards_show_the_territory():
    def cells_of(bits):
        return [(bit % 11, bit // 11) for bit in range(bits.bit_length()) if bits >> bit & 1]

    owners, sets = arena.territory(DUEL), arena.bitboards(DUEL)
    assert arena.territory_sizes(DUEL) == [(owners == snake).sum() for snake in (0, 1)]
    for snake in (0, 1):
        assert cells_of(sets.territory[snake]) == [(x, y) for y, x in np.argwhere(owners == snake)]
    assert (cells_of(sets.food), cells_of(sets.hazards)) == (DUEL.food, DUEL.hazards)
    assert sets.hazards
    assert sets.open.bit_count() == 121 - sum(len(set(each.body[:-1])) for each in DUEL.snakes)


def test_an_evaluation_of_ones_own_gives_the_values_and_may_keep_its_positions():
    seen = {}

    def evaluate(position, me):
        return seen.setdefault(position, arena.territory_sizes(position)[me] / 8)

    found = arena.analyse(DUEL, 1, nodes=500, evaluate=evaluate)
    end = functools.reduce(arena.step, found.line, DUEL)
    assert found.values[found.move] == max(found.values.values()) == seen[end.position]
    assert (found.nodes, found.line[0][1]) == (500, found.move)
    assert min(found.values.values()) == -math.inf
    assert pickle.loads(pickle.dumps(found)) == found


def test_the_best_move_alone_is_seen_deeper():
    every, best = (arena.analyse(DUEL, 0, nodes=20_000, best_only=only) for only in (False, True))
    assert (len(every.values), list(best.values)) == (4, [best.move])
    assert best.depth >= every.depth > 3
    assert arena.analyse(DUEL, 0, seconds=0).depth == 1


def test_an_evaluations_exception_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        arena.analyse(DUEL, 0, nodes=9, evaluate=lambda *_: 1 / 0)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "no budget"),
        ({"nodes": -1}, "nodes is -1"),
        ({"seconds": -1}, "seconds is -1"),
        ({"nodes": 1, "evaluate": 3}, "evaluate is 3"),
        ({"nodes": 1, "evaluate": lambda *_: None}, "the evaluation's answer is None"),
        ({"nodes": 1, "evaluate": lambda *_: math.nan}, "NaN"),
    ],
)
def test_bad_options_are_refused(options, cause):
    with pytest.raises(Error, match=cause):
        arena.analyse(DUEL, 0, **options)
