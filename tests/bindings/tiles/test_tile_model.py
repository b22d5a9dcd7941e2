"""The rules, the solver and the actions, against a naive model."""

import functools
import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import souiller
from souiller import tiles

quickly = settings(max_examples=60, deadline=None, database=None)


def overlap(a, b):
    return abs(a[0] - b[0]) < 2 and abs(a[1] - b[1]) < 2


def is_free(tile, board):
    x, y, level = tile
    covered = any(other[2] > level and overlap(tile, other) for other in board)
    sides = [{(x + dx, y + dy, level) for dy in (-1, 0, 1)} & board for dx in (-2, 2)]
    return not covered and not all(sides)


class Model:
    """A board is the set of the positions that still hold a tile."""

    def __init__(self, state):
        self.positions, self.faces = state.layout.positions, state.faces
        self.can_win = functools.cache(self.can_win)

    def free_tiles(self, board):
        return [
            n for n, tile in enumerate(self.positions) if tile in board and is_free(tile, board)
        ]

    def moves(self, board):
        pairs = itertools.combinations(self.free_tiles(board), 2)
        return [(a, b) for a, b in pairs if self.faces[a] == self.faces[b]]

    def step(self, board, move):
        return board - {self.positions[tile] for tile in move}

    def can_win(self, board):
        return not board or any(self.can_win(self.step(board, move)) for move in self.moves(board))


@st.composite
def states(draw):
    """Up to 14 tiles, which may float, with two or four of a face."""
    rng = draw(st.randoms(use_true_random=True))
    positions, count = [], 2 * draw(st.integers(1, 7))
    while len(positions) < count:
        new = (rng.randrange(9), rng.randrange(5), rng.randrange(4))
        if not any(old[2] == new[2] and overlap(old, new) for old in positions):
            positions.append(new)
    pairs = rng.sample([0, 0, 1, 1, 2, 2, 3, 127], count // 2)
    return tiles.arrange(tiles.Layout(draw(st.text()), positions), rng.sample(pairs * 2, count))


@quickly
@given(states(), st.data())
def test_a_game_goes_as_the_model_says(state, data):
    model, board = Model(state), frozenset(state.layout.positions)
    while True:
        moves = model.moves(board)
        assert (state.free_tiles, state.moves) == (model.free_tiles(board), moves)
        assert state.status.name == ("PLAYING" if moves else "STUCK" if board else "WON")
        masked = [tiles.move_of(state, action) for action in tiles.action_mask(state).nonzero()[0]]
        assert sorted(masked) == moves
        for pair in set(itertools.combinations(range(len(model.faces)), 2)) - set(moves):
            with pytest.raises(souiller.Error):
                tiles.step(state, pair)
        if not moves:
            return
        move = data.draw(st.sampled_from(moves))
        state, board = tiles.step(state, move), model.step(board, move)


@quickly
@given(states())
def test_the_solver_agrees_with_exhaustive_search(state):
    solution = tiles.solve(state)
    assert solution.solvable is Model(state).can_win(frozenset(state.layout.positions))
    assert (tiles.step_many(state, solution.moves).tiles_left == 0) is solution.solvable


@quickly
@given(states())
def test_any_state_reads_back_from_its_text(state):
    assert tiles.State.from_text(state.to_text()) == state
