"""What other tools of the ecosystem expect."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

from souiller import arena, snake, tiles

IDS = ["souiller/Snake-v0", "souiller/Solitile-v0"]


@pytest.mark.parametrize("env_id", IDS)
def test_observations_start_on_a_multiple_of_64_bytes(env_id):
    env, envs = gymnasium.make(env_id), gymnasium.make_vec(env_id, 3)
    kept = [env.reset()[0], envs.reset()[0]]
    for _ in range(8):
        kept += [env.step(0)[0], envs.step([0, 0, 0])[0]]
    state, fight = snake.start(snake.Rules(5, 3)), arena.start(arena.Rules())
    kept += [snake.observe(state), snake.States([state]).observe(), arena.observe(fight)]
    kept += [arena.Batch(fight.rules, 1).observe()["observation"], tiles.observe(tiles.deal("hat"))]
    assert {each.ctypes.data % 64 for each in kept} == {0}


def test_video_frames_have_even_sides():
    for width, height in [(39, 19), (7, 5), (13, 13), (161, 3)]:
        env = gymnasium.make(IDS[0], width=width, height=height, render_mode="rgb_array")
        env.reset()
        frame, picture = env.render(), snake.paint(env.unwrapped.state)
        assert (frame.shape[0] % 2, frame.shape[1] % 2) == (0, 0)
        assert np.array_equal(frame[: picture.shape[0], : picture.shape[1]], picture)


@pytest.mark.parametrize("env_id", IDS)
@pytest.mark.parametrize(("mode", "steps"), [("rgb_array_list", -1), ("ansi_list", 2)])
def test_a_batch_takes_the_keywords_of_the_sync_mode(env_id, mode, steps):
    def frames(**how):
        envs = gymnasium.make_vec(
            env_id, 2, max_episode_steps=steps, disable_env_checker=True, render_mode=mode, **how
        )
        envs.reset(seed=1)
        for _ in range(4):
            envs.step([0, 1])
        return envs.render_mode, envs.render(), envs.render()

    assert data_equivalence(frames(), frames(vectorization_mode="sync"), exact=True)
