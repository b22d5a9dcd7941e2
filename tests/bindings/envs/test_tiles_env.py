"""The tile game's environment."""

import copy
import pickle
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import souiller
from souiller import tiles

ID = "souiller/Solitile-v0"


def row_of(count):
    return tiles.Layout("row", [(2 * place, 0, 0) for place in range(count)])


def started(seed=1, **keywords):
    env = gymnasium.make(ID, **keywords)
    env.reset(seed=seed)
    return env


def first_legal_steps(env, steps):
    """The results, over as many episodes as it takes."""
    results = []
    for _ in range(steps):
        results.append(env.step(env.unwrapped.action_masks().argmax()))
        if results[-1][2]:
            results.append(env.reset())
    return results


@pytest.mark.parametrize(
    "keywords", [{}, {"layout": row_of(2)}, {"layout": row_of(10), "solvable": False}]
)
def test_gymnasiums_checker_has_no_warning(keywords, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    env = gymnasium.make(ID, **keywords).unwrapped
    monkeypatch.setitem(env.metadata, "render_fps", 1000)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(env)


@pytest.mark.parametrize("layout", ["turtle", row_of(6)])
def test_a_solution_earns_one_for_each_pair_and_terminates(layout):
    env = started(layout=layout, strict=True)
    start = env.unwrapped.state
    steps = [env.step(tiles.action_of(start, move)) for move in tiles.solve(start).moves]
    going_on = [(1, False, False)] * (start.tiles_left // 2 - 1)
    assert [step[1:4] for step in steps] == [*going_on, (1, True, False)]
    assert (steps[-1][4]["status"], steps[-1][4]["tiles_left"]) == (tiles.Status.WON, 0)


def test_what_is_seen_of_a_state_and_that_a_stuck_one_terminates():
    env = started(layout=row_of(6))
    env.unwrapped.state = tiles.arrange(row_of(6), [0, 0, 1, 0, 1, 0])
    observation, info = env.unwrapped.observe()
    assert observation.tolist() == [[0, 2], [0, 1], [1, 1], [0, 1], [1, 1], [0, 2]]
    assert (env.action_space.n, env.action_space.sample(info["action_mask"])) == (12, 2)
    observation, reward, terminated, _, info = env.step(2)
    assert observation[:, 1].tolist() == [0, 2, 1, 1, 2, 0]
    assert (reward, terminated, info["status"]) == (1, True, tiles.Status.STUCK)
    assert info["action_mask"].all()


@pytest.mark.parametrize(("action", "why"), [(0, "tile 1 is not free"), (7, "no such pair")])
def test_an_illegal_action_changes_nothing_and_is_reported_or_raised(action, why):
    lenient, strict = started(layout=row_of(6)), started(layout=row_of(6), strict=True)
    state = tiles.arrange(row_of(6), [0, 0, 1, 1, 0, 0])
    lenient.unwrapped.state = strict.unwrapped.state = state
    *_, reward, terminated, truncated, info = lenient.step(action)
    assert (reward, terminated, truncated, info["illegal"]) == (0, False, False, True)
    with pytest.raises(souiller.Error, match=f"action {action} is illegal: .*{why}"):
        strict.step(action)
    assert lenient.unwrapped.state == strict.unwrapped.state == state
    assert lenient.step(2)[4]["illegal"] is False


def test_the_default_step_limit_ends_a_run_of_illegal_actions():
    env = started()
    illegal = env.unwrapped.action_masks().argmin()
    assert [env.step(illegal)[3] for _ in range(1000)] == [False] * 999 + [True]


@pytest.mark.parametrize("solvable", [True, False])
def test_a_seed_or_a_number_chooses_the_deal(solvable):
    env = gymnasium.make(ID, solvable=solvable)
    env.reset(seed=2**127, options={})
    assert env.unwrapped.state == tiles.deal("turtle", solvable=solvable, seed=2**127)
    env.reset(seed=1, options={"number": 0})
    assert env.unwrapped.state == tiles.deal("turtle", 0, solvable)


def test_an_unseeded_reset_continues_the_stream():
    def deals(seed):
        env = started(seed)
        return [env.reset() and env.unwrapped.state for _ in range(5)]

    assert deals(1) == deals(1) != deals(2)
    assert len(set(deals(1))) == 5
    assert deals(None) != deals(None)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_keeps_the_live_game_and_the_later_episodes(clone):
    env = started()
    first_legal_steps(env, 5)
    twin = clone(env)
    assert data_equivalence(first_legal_steps(twin, 150), first_legal_steps(env, 150), exact=True)


def test_a_layout_is_a_value_a_name_or_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tiles.save(row_of(4), "turtle")
    for given in row_of(4), tmp_path / "turtle", "./turtle":
        assert started(layout=given).unwrapped.layout == row_of(4)
    assert started(layout="turtle").unwrapped.layout == tiles.layout("turtle")


def test_the_render_modes(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    text, picture, window = (started(render_mode=m) for m in ("ansi", "rgb_array", "human"))
    assert text.render() == str(text.unwrapped.state)
    import pygame

    shown = pygame.surfarray.array3d(pygame.display.get_surface()).swapaxes(0, 1)
    assert np.array_equal(shown, picture.render())
    assert copy.deepcopy(window).unwrapped.state == window.unwrapped.state
    window.close()
    window.close()


def test_make_vec_steps_single_environments_with_their_masks():
    envs = gymnasium.make_vec(ID, num_envs=3, vectorization_mode="sync")
    _, infos = envs.reset(seed=5)
    assert envs.get_attr("state") == tuple(tiles.deal("turtle", n) for n in (5, 6, 7))
    observations, rewards, *_ = envs.step(infos["action_mask"].argmax(axis=1))
    assert (observations.shape, rewards.tolist()) == ((3, 144, 2), [1, 1, 1])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda env: env.step(216), "the action is 216; it must be from 0 to 215"),
        (lambda env: env.step(1.0), "the action is 1.0"),
        (lambda env: env.reset(seed=-1), "seed is -1"),
        (lambda env: env.reset(options={"board": 1}), "no option 'board'"),
        (lambda env: env.reset(seed=2, options={"number": -1}), "the board number is -1"),
        (lambda env: setattr(env, "state", tiles.deal(row_of(4))), "the state has 4 tiles"),
        (lambda env: setattr(env, "state", None), "state is None"),
        (lambda _: started(layout="tortoise"), "turtle.*nor is there a file"),
        (lambda _: started(layout=3), "layout is 3"),
        (lambda _: started(strict="no"), "strict is 'no'"),
        (lambda _: started(solvable="no"), "solvable is 'no'"),
    ],
)
def test_bad_data_is_named_and_changes_nothing(call, message):
    env = started().unwrapped
    with pytest.raises(souiller.Error, match=message):
        call(env)
    assert env.state == tiles.deal("turtle", 1)


def test_an_assigned_np_random_seeds_the_stream_of_deals():
    env = gymnasium.make(ID).unwrapped
    env.np_random = np.random.default_rng(3)
    twin = started(int(np.random.default_rng(3).integers(2**63))).unwrapped
    for _ in range(2):
        env.reset()
        twin.reset()
        assert env.state == twin.state
