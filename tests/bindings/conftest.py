import numpy as np
import pytest


@pytest.fixture
def assert_like_sync():
    """Compares our results with a `SyncVectorEnv`'s, whose `final_obs` is an array of objects."""
    from gymnasium.utils.env_checker import data_equivalence

    def as_one_array(result):
        *arrays, info = result
        if "final_obs" not in info:
            return result
        rows = [np.zeros_like(arrays[0][0]) if row is None else row for row in info["final_obs"]]
        return (*arrays, info | {"final_obs": np.stack(rows)})

    def compare(ours, theirs):
        for own, other in zip(ours, theirs, strict=True):
            if "final_obs" in own[-1]:
                assert own[-1]["final_obs"].dtype == own[0].dtype
            assert data_equivalence(as_one_array(own), as_one_array(other), exact=True)

    return compare


@pytest.fixture
def rollout():
    """The results of random actions, which are the same for slot i in a batch of any size."""

    def play(envs, steps=40):
        results = []
        for step in range(steps):
            results.append(envs.step(np.random.default_rng(step).integers(4, size=envs.num_envs)))
            ended = results[-1][2] | results[-1][3]
            if envs.metadata["autoreset_mode"].name == "DISABLED" and ended.any():
                results.append(envs.reset(options={"reset_mask": ended}))
        return results

    return play
