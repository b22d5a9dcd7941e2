"""A comparison or a test of truth is right, or raises."""

import json
import pickle

import numpy as np
import pytest

from souiller import Error, arena, snake, tiles

STATUSES = [snake.Status, arena.Status, tiles.Status]


def test_a_member_equals_its_name_and_its_number():
    status = snake.start(snake.Rules()).status
    for equal in ("playing", "PLAYING", 0, np.int64(0), snake.Status.PLAYING):
        assert (status == equal, equal == status, status != equal) == (True, True, False)
    for other in ("won", 1, snake.Status.WON, None):
        assert (status == other, status != other) == (False, True)
    assert (np.array([0, 1]) == status).tolist() == [True, False]
    assert {0: "found"}[status] == "found"
    assert snake.Input.LEFT == "left"


def test_a_name_that_no_member_has_is_refused():
    with pytest.raises(Error, match="no Status of this game is called 'playing'; there are alive,"):
        assert arena.Status.ALIVE != "playing"


def test_members_of_two_enumerations_differ():
    members = [member for each in [*STATUSES, snake.Input, snake.Content] for member in each]
    assert len(set(members)) == len(members)
    assert all((a == b) == (a is b) != (a != b) for a in members for b in members)


def test_but_both_games_have_the_same_contents():
    assert list(snake.Content) == list(arena.Content)[:-1]
    assert snake.Content.WALL != arena.Content.FOOD


def test_every_input_is_true():
    assert all(snake.Input)


def test_snake_0_and_the_first_kind_of_food_are_true():
    bodies = [[(2, 2), (2, 3), (2, 4)], [(3, 3), (4, 3), (5, 3)]]
    state = arena.resume(arena.arrange(arena.Rules(), bodies, food=[(2, 1)]), placement="manual")
    last = arena.step(state, ["up", "left"])
    numbers = [state.snake_at((2, 2)), state.food_kind_at((2, 1)), last.snakes[0].events.ate]
    numbers += [last.winner, last.snakes[1].eliminated_by]
    numbers += [arena.evaluate(pilots=["greedy", lambda *_: "up"], games=1).games[0].winner]
    assert all(numbers)
    assert json.dumps(numbers) == "[0, 0, 0, 0, 0, 0]"
    assert (state.winner, state.snake_at((0, 0))) == (None, None)


def test_the_truth_of_an_undecided_result_is_an_error():
    game = tiles.Game("turtle", 1)
    for undecided in tiles.solve(game.state, budget=1), tiles.advise(game, budget=1):
        assert undecided.solvable is None
        with pytest.raises(Error, match="neither true nor false"):
            bool(undecided)
    with pytest.raises(Error, match="neither true nor false"):
        assert not tiles.solve(game.state, budget=1)


def test_a_pools_statuses_compare_as_each_would():
    first = snake.start(snake.Rules(4, 4))
    status = snake.States([first, snake.step_many(first, ["up"] * 3), first]).status
    for playing in "playing", snake.Status.PLAYING, 0:
        assert (status == playing).tolist() == [True, False, True]
        assert (status[:2] != playing).tolist() == [False, True]
        assert (pickle.loads(pickle.dumps(status)) == playing).tolist() == [True, False, True]
    assert not (status == arena.Status.ALIVE).any()
    assert (type(status + 1), status.max(), status.tolist()) == (np.ndarray, 2, [0, 2, 0])
    assert (arena.States([arena.start(arena.Rules())]).status == "alive").all()
    with pytest.raises(Error, match="no Status of this game is called 'alive'"):
        assert status == "alive"


def test_a_pools_mask_picks_the_states_that_it_marks():
    rules = snake.Rules(5, 5)
    states = [snake.resume(snake.arrange(rules, [(2, y), (1, y)]), 1) for y in (0, 3, 0, 4)]
    pool = snake.States(states)
    assert list(pool[pool.action_mask[:, snake.Input.UP]]) == states[1::2]
    assert arena.States([arena.start(arena.Rules())]).action_mask.dtype == np.bool_


@pytest.mark.parametrize("game", [snake, arena])
def test_resume_without_a_seed_gives_a_new_future_and_start_keeps_seed_0(game):
    state = game.start(game.Rules())
    assert state == game.start(game.Rules(), 0)
    for resumed in (
        lambda: game.resume(state),
        lambda: game.resume(state.position),
        lambda: game.resume(state, rng="xoshiro256**"),
        lambda: game.States([state]).resume()[0],
    ):
        assert resumed().rng != resumed().rng
    assert game.resume(state, 5, rng="pcg32") == game.resume(state, 5)
