"""Edits, and what a search asks of a position."""

import pickle

import pytest

import souiller
from souiller import snake, tiles

STATE = snake.step(snake.start(snake.souiller_rules(3), seed=42), "none")


@pytest.mark.parametrize("first", [STATE, STATE.position])
def test_edits_give_the_same_kind_and_keep_the_tick(first):
    placed = snake.place_body(first, [(5, 5), (4, 5), (3, 5)])
    edited = snake.set_time_left(snake.grow(placed, -1), 99)
    assert (type(edited), edited.tick, edited.time_left) == (type(first), 1, 99)
    assert (edited.body, snake.grow(edited, 4).growth_owed) == ([(5, 5), (4, 5)], 4)
    assert pickle.loads(pickle.dumps(edited)) == edited
    with pytest.raises(souiller.Error, match="the body is broken"):
        snake.place_body(first, [(0, 0), (2, 0)])


def test_a_search_has_moves_a_key_and_the_room_that_is_left():
    rules = snake.Rules(5, 2, walls=[(3, 0), (3, 1)])
    state = snake.resume(snake.arrange(rules, [(1, 0), (0, 0)]), placement="manual")
    assert state.moves == [snake.Input.UP, snake.Input.RIGHT, snake.Input.DOWN]
    assert [snake.reachable(state, cell) for cell in [(2, 0), (4, 1), (3, 0)]] == [4, 2, 0]
    assert state.free_bits == 0b10111_10100
    lap = snake.step_many(state, ["down", "left", "up", "right"])
    assert (lap.key, lap.over) == (state.key, False)
    lost = snake.step(state, "up")
    assert (lost.over, lost.moves, lost.key == state.key) == (True, [], False)


def test_tiles_have_the_same_words():
    board = tiles.deal(tiles.Layout("pair", [(0, 0, 0), (2, 0, 0)]))
    won = tiles.step(board, board.moves[0])
    assert (board.over, won.over, won.key == board.key) == (False, True, False)
