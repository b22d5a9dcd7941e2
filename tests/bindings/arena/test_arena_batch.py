"""The batch, and the PettingZoo environment on it."""

import pickle
import random

import numpy as np
import pytest

from souiller import Error, arena

RULES = arena.Rules(7, 7, 3)


def test_a_batch_plays_as_step_does():
    batch = arena.Batch(RULES, 5, rewards={"turn": 0.5}, threads=2)
    batch.reset(seed=10)
    states = [arena.start(RULES, 10 + slot) for slot in range(5)]
    deaths = 0
    for actions in np.random.default_rng(0).integers(5, size=(12, 5, 3)):
        seen, rewards, terminated, _, _ = batch.step(actions)
        for slot, before in enumerate(states):
            state = states[slot] = batch.get_state(slot)
            assert state.turn == 0 if before.over else state == arena.step(before, actions[slot])
            assert (seen["observation"][slot] == arena.observe(state)).all()
            allowed = list(np.flatnonzero(seen["action_mask"][slot, 1]))
            assert allowed == (state.safe_inputs(1) or [0, 1, 2, 3])
            assert list(seen["status"][slot]) == [each.status for each in state.snakes]
            assert terminated[slot] == state.over
            if state.snakes[0].events.eliminated:
                assert rewards[slot, 0] == -0.5
                deaths += 1
    assert deaths > 0


def test_a_reset_on_the_same_step_keeps_the_last_observation():
    batch = arena.Batch(RULES, 2, max_episode_steps=1, autoreset_mode="same_step")
    last = arena.step(batch.get_state(1), [0] * 3)
    _, _, _, truncated, info = batch.step(np.zeros((2, 3), np.uint8))
    assert (info["final_obs"]["observation"][1] == arena.observe(last)).all()
    assert (list(truncated), batch.get_state(1).turn) == ([True, True], 0)


def test_a_state_in_a_batch_shares_no_generator_with_one_outside():
    batch, state = arena.Batch(RULES, 1), arena.start(RULES, rng=random.Random(1))
    batch.set_state(0, state)
    taken = batch.get_state(0)
    batch.step([[4, 4, 4]])
    assert batch.get_state(0) == arena.step(state, [4] * 3) == arena.step(taken, [4] * 3)


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ([0, 0], r"must be \(2, 3\)"),
        ([[0] * 3, [0, 0, -1]], r"actions\[1\] is -1"),
        (np.ones((2, 3)), "dtype"),
    ],
)
def test_bad_actions_move_nothing(actions, cause):
    batch = arena.Batch(RULES, 2)
    with pytest.raises(Error, match=cause):
        batch.step(actions)
    assert batch.get_state(0).turn == 0


@pytest.fixture
def parallel_env():
    pytest.importorskip("pettingzoo")
    from souiller.pettingzoo import parallel_env

    return parallel_env


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("ruleset", ["standard", "royale", "solo", "wrapped_constrictor"])
def test_pettingzoos_own_tests_pass(parallel_env, ruleset):
    from pettingzoo.test import parallel_api_test, parallel_seed_test

    parallel_api_test(parallel_env(ruleset=ruleset, snakes=4), num_cycles=1000)
    parallel_seed_test(lambda: parallel_env(ruleset=ruleset, snakes=4))


def test_the_dead_leave_at_once_and_the_winner_is_terminated_too(parallel_env):
    env = parallel_env(snakes=3, starts=[(0, 0), (2, 1), (5, 5)], render_mode="ansi")
    observations, _ = env.reset(seed=1)
    assert env.game == arena.start(env.rules, 1)
    assert env.observation_space("snake_0").contains(observations["snake_0"])
    assert env.step({})[2] == {"snake_0": True, "snake_1": False, "snake_2": False}
    assert env.agents == ["snake_1", "snake_2"]
    env = pickle.loads(pickle.dumps(env))
    _, rewards, terminated, _, _ = env.step({"snake_1": 0, "snake_2": 0})
    assert rewards == {"snake_1": -1, "snake_2": 1}
    assert (list(terminated.values()), env.agents, env.render()) == ([True] * 2, [], str(env.game))
    assert env.step({}) == ({}, {}, {}, {}, {})
    with pytest.raises(Error, match="call reset"):
        env.step({"snake_2": 0})


def test_max_cycles_truncates_the_living(parallel_env):
    env = parallel_env(snakes=2, max_cycles=1)
    env.reset()
    assert (list(env.step({})[3].values()), env.agents) == ([True, True], [])
    with pytest.raises(Error, match="max_cycles is 0"):
        parallel_env(max_cycles=0)


def test_a_game_can_be_edited_between_steps(parallel_env):
    env = parallel_env(rules=RULES, snakes=2)
    env.reset(seed=1)
    env.game = arena.grow(env.game, 1, 4)
    with pytest.raises(Error, match="the action of snake_0 is 'up'"):
        env.step({"snake_0": "up"})
    assert env.step({})[4]["snake_1"]["length"] == 7


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("observation", ["planes", "window"])
def test_other_observations_are_plain_arrays_with_the_mask_in_the_infos(parallel_env, observation):
    from pettingzoo.test import parallel_api_test

    parallel_api_test(env := parallel_env(observation=observation), num_cycles=100)
    seen, infos = env.reset(seed=1)
    assert env.observation_space("snake_2").contains(seen["snake_2"])
    assert np.array_equal(seen["snake_2"], arena.observe(env.game, observation)[2])
    assert list(np.flatnonzero(infos["snake_2"]["action_mask"])) == env.game.safe_inputs(2)


def test_the_state_hides_nothing(parallel_env):
    env = parallel_env(rules=RULES)
    env.reset(seed=1)
    before = env.state()
    env.game = arena.set_health(env.game, 2, 7)
    assert env.state_space.contains(env.state())
    assert np.array_equal(env.state(), arena.observe(env.game, "planes")[0])
    assert not np.array_equal(env.state(), before)


def test_a_game_is_recorded(parallel_env):
    env = parallel_env(rules=RULES, record=True)
    env.reset(seed=1)
    env.step({"snake_0": 1})
    assert pickle.loads(pickle.dumps(env)).replay().inputs == (bytes([1, 4, 4]),)


def test_supersuit_makes_a_vector_environment_of_snakes_that_die_at_different_times(parallel_env):
    supersuit = pytest.importorskip("supersuit")
    env = supersuit.black_death_v3(parallel_env(observation="planes"))
    envs = supersuit.concat_vec_envs_v1(supersuit.pettingzoo_env_to_vec_env_v1(env), 2)
    envs.reset(seed=1)
    results = [envs.step(each) for each in np.random.default_rng(1).integers(4, size=(100, 8))]
    assert {result[0].shape for result in results} == {(8, 25, 11, 11)}
    assert sum(result[2].sum() for result in results) > 16


def test_supersuits_wrappers_draw_from_np_random_which_a_seed_decides(parallel_env):
    supersuit = pytest.importorskip("supersuit")

    def turns_after_a_step(seed):
        env = supersuit.frame_skip_v0(parallel_env(snakes=2, wrap=True), (1, 9))
        env.reset(seed=seed)
        env.step({"snake_0": 0, "snake_1": 0})
        return env.unwrapped.game.turn

    assert list(map(turns_after_a_step, range(9))) == list(map(turns_after_a_step, range(9)))
    assert len(set(map(turns_after_a_step, range(9)))) > 1
