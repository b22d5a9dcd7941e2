"""The single environment."""

import copy
import functools
import pickle
import random
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import souiller
from souiller import snake

OBSERVATIONS = ["planes", "grid", "window", "pixels"]


def make(**keywords):
    return gymnasium.make("souiller/Snake-v0", **{"width": 6, "height": 6} | keywords)


def follow(env, pilot, steps):
    """The results of a pilot's steps, over as many episodes as it takes."""
    results = []
    for _ in range(steps):
        state = env.unwrapped.state
        results.append(env.step(snake.Pilot(pilot, state.rules)(state) % 4))
        if results[-1][2]:
            results.append(env.reset())
    return results


@pytest.mark.parametrize("observation", OBSERVATIONS)
@pytest.mark.parametrize("name", ["souiller/Snake-v0", "souiller/Souiller-v0"])
def test_gymnasiums_checker_has_no_warning(name, observation, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(name, observation=observation).unwrapped)


def test_keywords_choose_the_rules_and_a_seed_gives_the_game_of_start():
    env = gymnasium.make("souiller/Souiller-v0", skill=3, timed=False, wrap=True, placement="fair")
    env.reset(seed=2**100, options={})
    rules = snake.souiller_rules(3, timed=False).replace(wrap=True)
    assert env.unwrapped.state == snake.start(rules, 2**100, "fair")


def test_an_unseeded_reset_continues_the_stream():
    def starts(env, seed):
        env.reset(seed=seed)
        return [env.reset() and env.unwrapped.state for _ in range(5)]

    assert starts(make(), 1) == starts(make(), 1) != starts(make(), 2)
    assert len(set(starts(make(), 1))) == 5
    assert starts(make(), None) != starts(make(), None)


@pytest.mark.parametrize(
    ("body", "food", "status", "reward"),
    [
        ([(1, 0)], (0, 0), snake.Status.HIT_WALL, -1),
        ([(0, 0)], (1, 1), snake.Status.STARVED, -1),
        ([(0, 0), (0, 1), (1, 1)], (1, 0), snake.Status.WON, 6),
    ],
)
def test_every_ending_is_terminated_and_not_truncated(body, food, status, reward):
    env = make(width=2, height=2, time_limit=1, rewards={"death": -1, "win": 5})
    env.reset()
    env.unwrapped.state = snake.resume(snake.arrange(env.unwrapped.rules, body, food=food))
    *_, earned, terminated, truncated, info = env.step(1)
    assert (earned, terminated, truncated, info["status"]) == (reward, True, False, status)
    with pytest.raises(souiller.Error, match="has ended; reset"):
        env.step(1)


def test_only_the_step_limit_truncates():
    env = make(max_episode_steps=2)
    env.reset(seed=0)
    assert [env.step(action)[2:4] for action in (0, 3)] == [(False, False), (False, True)]


def test_the_mask_suits_discrete_and_counts_turning_back_as_going_on():
    env = make()
    env.reset()
    env.unwrapped.state = snake.resume(snake.arrange(env.unwrapped.rules, [(5, 0), (4, 0)]))
    mask = env.unwrapped.observe()[1]["action_mask"]
    assert mask.tolist() == [0, 0, 1, 0]
    assert env.action_space.sample(mask) == 2
    masks = env.get_wrapper_attr("action_masks")()
    assert (masks.dtype, masks.tolist()) == (np.bool_, [False, False, True, False])


@functools.cache
def positions_with_futures():
    """Positions from many small games, each with what every action does, but for new food."""
    rules = snake.Rules(3, 3, wrap=True, start="random", meals_per_dropping=2, time_limit=4)
    found = []
    for seed in range(1500):
        state = snake.start(rules, seed)
        pilot = snake.Pilot("greedy" if seed % 2 else "random", rules, seed)
        while state.status == snake.Status.PLAYING:
            no_new_food = snake.resume(state, placement="manual")
            after = [snake.step(no_new_food, action) for action in range(4)]
            future = [(one.events, one.status, snake.observe(one).tobytes()) for one in after]
            found.append((state.tick, snake.observe(state), future))
            state = snake.step(state, pilot(state))
    return found


def is_markov(planes):
    known = {}
    return all(
        known.setdefault(observation[planes].tobytes(), future) == future
        for _, observation, future in positions_with_futures()
    )


def test_planes_are_markov():
    assert is_markov(list(range(7)))
    histories = {(tick, observation.tobytes()) for tick, observation, _ in positions_with_futures()}
    looks = {look for _, look in histories}
    assert len(histories) - len(looks) > 20, "one look must be met at different ticks"


@pytest.mark.parametrize("hidden", [0, 1, 3, 4])
def test_fewer_planes_are_not_markov(hidden):
    assert not is_markov([plane for plane in range(7) if plane != hidden])


@pytest.mark.parametrize("observation", OBSERVATIONS)
def test_nothing_is_stale_after_a_restore(observation):
    env = make(observation=observation, time_limit=30, meals_per_dropping=2)
    env.reset(seed=1)
    *_, (seen, *_, info) = follow(env, "greedy", 5)
    saved = env.unwrapped.state
    future = follow(env, "greedy", 8)
    env.unwrapped.state = saved
    assert data_equivalence(env.unwrapped.observe(), (seen, info), exact=True)
    assert np.array_equal(snake.observe(saved, observation), seen)
    assert data_equivalence(follow(env, "greedy", 8), future, exact=True)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_keeps_the_live_game_and_the_later_episodes(clone):
    env = make(rng="xoshiro256**")
    env.reset(seed=4)
    follow(env, "greedy", 10)
    twin = clone(env)
    assert data_equivalence(follow(twin, "random", 300), follow(env, "random", 300), exact=True)
    assert twin.unwrapped.state.tick < 300


def test_the_render_modes(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    text, picture, window = (make(render_mode=mode) for mode in ("ansi", "rgb_array", "human"))
    for env in (text, picture, window):
        env.reset(seed=1)
        env.step(0)
    assert text.render() == str(text.unwrapped.state)
    import pygame

    shown = pygame.surfarray.array3d(pygame.display.get_surface()).swapaxes(0, 1)
    assert np.array_equal(shown, picture.render())
    assert copy.deepcopy(window).unwrapped.state == window.unwrapped.state
    window.close()
    window.close()


@pytest.mark.parametrize("action", [4, -1, 1.0, "up", None, True, np.array([1, 2])])
def test_a_bad_action_is_named_and_moves_nothing(action):
    env = make().unwrapped
    env.reset(seed=1)
    with pytest.raises(souiller.Error, match="the action is"):
        env.step(action)
    assert env.state.tick == 0


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"size": 3}, "unknown keyword 'size'"),
        ({"observation": "rgb"}, "unknown observation"),
        ({"timed": True}, "skill and timed are for souiller/Souiller-v0, not souiller/Snake-v0"),
        ({"window": 4}, "window is 4"),
        ({"rewards": {"food": 1}}, "a key of rewards is 'food'"),
        ({"rewards": {"meal": float("nan")}}, "must be finite"),
        ({"rules": "classic"}, "rules is 'classic'"),
        ({"walls": [(3, 3)]}, "the start is blocked"),
    ],
)
def test_a_bad_keyword_is_named(keywords, message):
    with pytest.raises(souiller.Error, match=message):
        make(**keywords)


def test_a_bad_seed_or_state_is_named_and_changes_nothing():
    env = make().unwrapped
    env.reset(seed=1)
    before = env.state
    with pytest.raises(souiller.Error, match="seed is -1"):
        env.reset(seed=-1)
    with pytest.raises(souiller.Error, match="board is 20 x 20; it must be 6 x 6"):
        env.state = snake.start(snake.Rules())
    assert env.state == before


def test_whole_rules_take_the_place_of_souillers():
    rules = snake.classic_rules()
    assert gymnasium.make("souiller/Souiller-v0", rules=rules).unwrapped.rules == rules
    with pytest.raises(souiller.Error, match="can't go with rules="):
        gymnasium.make("souiller/Souiller-v0", rules=rules, skill=2)


@pytest.mark.parametrize("own", [{"placement": lambda at, _: None}, {"rng": random.Random(1)}])
def test_an_episode_with_a_python_plug_in_is_recorded(own):
    env = gymnasium.make("souiller/Snake-v0", record=True, **own).unwrapped
    env.reset(seed=1)
    env.step(0)
    assert snake.verify(snake.Replay.from_text(env.replay().to_text(), **own)) == env.state
