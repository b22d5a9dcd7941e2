"""`evaluate` with a batched policy plays the games of the same player as a pilot."""

import numpy as np
import pytest

from souiller import Error, arena, snake


def to_free_side(windows):
    """Food beside the head, or else the first empty side."""
    sides = windows[:, [0, 1, 2, 1], [1, 2, 1, 0]] % 16
    return (2 * (sides == 4) + (sides == 0)).argmax(axis=1)


def snake_pilot(position):
    return to_free_side(snake.observe(position, "window", 3)[None])[0]


def arena_pilot(position, number):
    return to_free_side(arena.observe(position, "window", 3)[[number]])[0]


SEEING = {"observation": "window", "window": 3}


@pytest.mark.parametrize("settings", [{}, {"max_ticks": 30}, {"max_ticks": 0}, {"free": 9}])
def test_the_snake(settings):
    rules, sizes = snake.Rules(5, 4), []

    def policy(windows):
        sizes.append(len(windows))
        return to_free_side(windows)

    batched = snake.evaluate(rules, policy=policy, games=40, seed=7, **SEEING, **settings)
    assert batched.games == snake.evaluate(rules, snake_pilot, games=40, seed=7, **settings).games
    assert batched.pilot == "policy"
    assert len(sizes) == max(game.ticks for game in batched.games)
    assert sum(sizes) == sum(game.ticks for game in batched.games)


def test_more_games_than_play_together(monkeypatch):
    monkeypatch.setattr("souiller._policy._MOST_GAMES", 7)
    rules, placements = snake.Rules(4, 4), ["uniform", "fair"]
    batched = snake.evaluate(rules, policy=to_free_side, placement=placements, games=20, **SEEING)
    single = snake.evaluate(rules, snake_pilot, placement=placements, games=20)
    assert [each.games for each in batched.evaluations] == [e.games for e in single.evaluations]


def test_large_boards_play_few_games_together_however_little_the_policy_sees():
    sizes = []

    def policy(windows):
        sizes.append(len(windows))
        return to_free_side(windows)

    snake.evaluate(snake.Rules(1024, 1024), policy=policy, games=20, max_ticks=1, **SEEING)
    assert sizes == [17, 3]


@pytest.mark.parametrize("rivals", [["greedy", "random"], [lambda *_: "up"], []])
def test_the_arena(rivals):
    rules = arena.Rules(7, 7, 3)
    batched = arena.evaluate(rules, rivals, policy=to_free_side, games=30, seed=2, **SEEING)
    single = arena.evaluate(rules, [arena_pilot] * (3 - len(rivals)) + rivals, games=30, seed=2)
    assert batched.games == single.games
    assert (batched.pilots[0], len(set(batched.pilots))) == ("to_free_side", 3)


def test_the_arenas_policy_meets_territory_by_default():
    result = arena.evaluate(policy=to_free_side, games=2, max_turns=3, **SEEING)
    assert result.pilots == ("to_free_side", "territory")


@pytest.mark.parametrize("game", [snake, arena])
@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"policy": "greedy"}, "policy is 'greedy'"),
        ({"policy": lambda seen: 0}, r"an integer for each of its \d+ observations"),
        ({"policy": lambda seen: np.zeros(len(seen))}, "gave float64"),
        ({"policy": lambda seen: np.full(len(seen), 7)}, "actions are 0 to 3"),
        ({"policy": lambda seen: (np.zeros(len(seen), int), None)}, "just the actions"),
        ({"observation": "window"}, "for a policy, and none is given"),
        ({"policy": to_free_side, "threads": 2}, "threads can't go with a policy"),
        ({"policy": to_free_side, "observation": "rgb"}, "unknown observation"),
    ],
)
def test_a_bad_policy_is_named(game, keywords, cause):
    with pytest.raises(Error, match=cause):
        game.evaluate(games=3, **keywords)


def test_a_policy_needs_a_place():
    with pytest.raises(Error, match="pilot can't go with a policy"):
        snake.evaluate(pilot="greedy", policy=to_free_side)
    with pytest.raises(Error, match="leave none of 2 snakes"):
        arena.evaluate(arena.Rules(snakes=2), ["greedy"] * 2, policy=to_free_side)
