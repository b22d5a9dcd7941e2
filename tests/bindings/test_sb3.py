"""The Stable-Baselines3 adapter. Skipped without it, since PyTorch is large."""

import gymnasium
import numpy as np
import pytest

pytest.importorskip("stable_baselines3")

from stable_baselines3 import PPO
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.vec_env import DummyVecEnv, VecMonitor

from souiller import Error
from souiller.sb3 import BatchVecEnv

SNAKE = "souiller/Snake-v0"
SMALL = {"width": 6, "height": 6}


def test_each_game_gets_its_own_options():
    ours = BatchVecEnv("souiller/Solitile-v0", 4)
    theirs = DummyVecEnv([lambda: gymnasium.make("souiller/Solitile-v0")] * 4)
    for each in ours, theirs:
        each.seed(9)
        each.set_options([{"number": 1}, {}, {"number": 2}, {"number": 1}])
    for _ in range(2):  # The second reset has no options.
        np.testing.assert_equal(ours.reset(), theirs.reset())
        np.testing.assert_equal(ours.reset_infos, theirs.reset_infos)


def test_it_equals_a_dummy_vec_env_step_for_step():
    keywords = SMALL | {"max_episode_steps": 6, "rewards": {"death": -0.5}}
    ours = BatchVecEnv(SNAKE, 5, **keywords)
    theirs = DummyVecEnv([lambda: gymnasium.make(SNAKE, **keywords)] * 5)
    assert ours.seed(3) == theirs.seed(3)
    endings = set()
    for _ in range(2):  # The second reset has no seed.
        np.testing.assert_equal(ours.reset(), theirs.reset())
        for actions in np.random.default_rng(0).integers(4, size=(100, 5)):
            got, expected = ours.step(actions), theirs.step(actions)
            np.testing.assert_equal(got, expected)
            np.testing.assert_equal(ours.reset_infos, theirs.reset_infos)
            assert [array.dtype for array in got[:3]] == [array.dtype for array in expected[:3]]
            masks = [env.unwrapped.observe()[1]["action_mask"] for env in theirs.envs]
            np.testing.assert_equal(ours.env_method("action_masks"), masks)
            endings |= {got[3][slot]["TimeLimit.truncated"] for slot in np.flatnonzero(got[2])}
    assert endings == {True, False}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("env_id", [SNAKE, "souiller/Souiller-v0"])
def test_the_checker_has_no_remark_on_pixels(env_id):
    check_env(gymnasium.make(env_id, observation="pixels"))


@pytest.mark.parametrize("observation", ["planes", "grid", "window"])
def test_the_checker_only_advises_on_the_shape_of_other_observations(observation):
    with pytest.warns(UserWarning, match="image|unconventional shape|minimal resolution"):
        check_env(gymnasium.make(SNAKE, observation=observation))


@pytest.mark.parametrize(
    ("policy", "observation"), [("CnnPolicy", "pixels"), ("MlpPolicy", "planes")]
)
def test_ppo_learns_from_it_as_it_is(policy, observation):
    envs = BatchVecEnv(SNAKE, 4, observation=observation, max_episode_steps=5, **SMALL)
    model = PPO(policy, VecMonitor(envs), n_steps=16, n_epochs=1, seed=0).learn(64)
    assert len(model.ep_info_buffer) >= 12


def test_maskable_ppo_makes_no_masked_move():
    contrib = pytest.importorskip("sb3_contrib")
    envs = BatchVecEnv(SNAKE, 4, **SMALL)
    model = contrib.MaskablePPO("MlpPolicy", envs, n_steps=16, n_epochs=1, seed=0).learn(64)
    masks, actions = model.rollout_buffer.action_masks, model.rollout_buffer.actions.astype(int)
    assert not masks.all()
    assert np.take_along_axis(masks, actions, axis=-1)[masks.any(axis=-1)].all()


def test_it_renders_the_games_as_tiles():
    envs = BatchVecEnv(SNAKE, 4, render_mode="rgb_array", **SMALL)
    envs.reset()
    rows, columns, _ = envs.get_images()[0].shape
    assert envs.render().shape == (2 * rows, 2 * columns, 3)


def test_what_a_batch_cannot_do_is_refused():
    with pytest.raises(Error, match="autoreset_mode"):
        BatchVecEnv(SNAKE, 2, autoreset_mode="NextStep")
    envs = BatchVecEnv(SNAKE, 2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.action_masks()
    with pytest.raises(Error, match="rules"):
        envs.set_attr("rules", None)
    with pytest.raises(AttributeError, match="step"):
        envs.env_method("step", 0)
    envs.set_options({"level": 2})
    with pytest.raises(Error, match="level"):
        envs.reset()


def test_the_batch_is_not_taken_for_a_list_of_environments():
    games = BatchVecEnv(SNAKE, 2, **SMALL)
    assert games.batch.rules.width == 6
    assert not hasattr(games, "envs")
