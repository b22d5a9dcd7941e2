"""Solitile's batch."""

import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode

from souiller import Error, tiles
from souiller.envs import TilesVectorEnv

ID = "souiller/Solitile-v0"
ROW = tiles.Layout("row", [(2 * place, 0, 0) for place in range(10)])


def rollout(envs, steps, **reset):
    """Mostly legal actions."""
    results, rng = [envs.reset(**reset)], np.random.default_rng(0)
    masks = results[0][1]["action_mask"]
    for _ in range(steps):
        results.append(envs.step((masks * 0.9 + rng.random(masks.shape)).argmax(axis=1)))
        _, _, terminated, truncated, info = results[-1]
        masks, ended = info["action_mask"], terminated | truncated
        if envs.metadata["autoreset_mode"] == AutoresetMode.DISABLED and ended.any():
            results.append(envs.reset(options={"reset_mask": ended}))
    return results


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(
    "keywords",
    [{}, {"layout": ROW, "solvable": False}, {"layout": ROW, "max_episode_steps": 3}],
    ids=["turtle", "shuffled", "truncated"],
)
def test_it_equals_a_sync_vector_env_step_for_step(mode, keywords, assert_like_sync):
    envs = gymnasium.make_vec(ID, 4, autoreset_mode=mode, threads=2, **keywords)
    singles = gymnasium.make_vec(ID, 4, "sync", {"autoreset_mode": mode}, **keywords)
    assert isinstance(envs, TilesVectorEnv)
    assert envs.observation_space == singles.observation_space
    assert envs.action_space == singles.action_space
    for reset in ({"seed": 5}, {"options": {"number": 9}}, {"seed": 1, "options": {"number": 2}}):
        expected = rollout(singles, 90, **reset)
        assert_like_sync(rollout(envs, 90, **reset), expected)
        assert any((each[2] | each[3]).any() for each in expected if len(each) == 5)
        envs = pickle.loads(pickle.dumps(envs))


def test_a_bad_or_strictly_illegal_action_moves_nothing():
    envs = gymnasium.make_vec(ID, 2, strict=True)
    masks = envs.reset(seed=0)[1]["action_mask"]
    legal = masks[0].argmax()
    for action, cause in [(216, r"\[1\] is 216"), (masks[1].argmin(), "illegal in slot 1: tile")]:
        with pytest.raises(Error, match=cause):
            envs.step([legal, action])
    with pytest.raises(Error, match="the state has 10 tiles"):
        envs.set_state(0, tiles.deal(ROW))
    assert envs.get_state(0) == tiles.deal("turtle", 0)


def test_wrappers_of_single_environments_need_the_sync_mode():
    wrappers = [gymnasium.wrappers.FlattenObservation]
    with pytest.raises(gymnasium.error.Error, match="wrappers"):
        gymnasium.make_vec(ID, 2, wrappers=wrappers)
    flat = gymnasium.make_vec(ID, 2, vectorization_mode="sync", wrappers=wrappers)
    assert flat.reset()[0].shape == (2, 288)


def test_the_spec_that_release_1_1_pickled_opens():
    stored = pickle.dumps(gymnasium.spec(ID), protocol=0).replace(
        b"gymnasium.envs.registration\nEnvSpec", b"souiller.envs._tiles_spec\nTilesSpec"
    )
    assert b"TilesSpec" in stored
    assert pickle.loads(stored) == gymnasium.spec(ID)
