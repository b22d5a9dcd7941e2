"""The batched environment."""

import copy
import multiprocessing
import pickle
import random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode

import souiller
from souiller import snake

SMALL = {"width": 5, "height": 4, "meals_per_dropping": 2, "time_limit": 9}


def make(count, **keywords):
    return gymnasium.make_vec("souiller/Snake-v0", count, **SMALL | keywords)


@pytest.fixture
def seeded(rollout):
    def play(count, steps=30, **keywords):
        envs = make(count, **keywords)
        return [envs.reset(seed=7), *rollout(envs, steps)]

    return play


def last_in_reading_order(position, rng):
    return position.nth_free(position.free_count - 1 - rng.randrange(min(2, position.free_count)))


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(
    "keywords",
    [
        {"observation": "planes", "rewards": {"death": -1, "tick": -0.01}},
        {"observation": "grid", "max_episode_steps": 4},
        {"observation": "window", "wrap": True, "placement": last_in_reading_order},
        {"observation": "pixels", "placement": "fair", "start": "random"},
    ],
)
def test_the_batch_equals_a_sync_vector_env_step_for_step(mode, keywords, assert_like_sync, seeded):
    in_python = {"vectorization_mode": "sync", "vector_kwargs": {"autoreset_mode": mode}}
    expected = seeded(5, 60, **in_python, **keywords)
    assert_like_sync(seeded(5, 60, autoreset_mode=mode, **keywords), expected)
    assert sum(result[2].sum() for result in expected if len(result) == 5) > 5


def test_the_spaces_and_metadata_are_each_instances_own():
    envs, other = make(3, autoreset_mode="SameStep"), make(3)
    reference = make(3, vectorization_mode="sync")
    assert envs.observation_space == reference.observation_space
    assert envs.action_space == reference.action_space
    assert envs.metadata["autoreset_mode"] == AutoresetMode.SAME_STEP
    assert other.metadata["autoreset_mode"] == AutoresetMode.NEXT_STEP


def test_the_thread_count_changes_nothing(seeded):
    assert data_equivalence(seeded(1500, threads=3), seeded(1500), exact=True)


def test_a_slot_does_not_change_with_the_batch_size(seeded):
    for alone, among_many in zip(seeded(1), seeded(40), strict=True):
        assert np.array_equal(alone[0][0], among_many[0][0])


def test_slots_and_episodes_start_differently():
    envs = make(20)
    starts = set()
    for seed in (0, None, None):
        envs.reset(seed=seed)
        starts |= {envs.get_state(slot) for slot in range(20)}
    assert len(starts) == 60


def test_autoreset_keeps_the_last_observation():
    for mode in ("NextStep", "SameStep"):
        envs = make(1, autoreset_mode=mode)
        envs.reset(seed=1)
        last = snake.step_many(envs.get_state(0), ["right"] * 3)
        *_, (observations, _, terminated, _, info) = (envs.step([1]) for _ in range(3))
        assert terminated[0]
        assert np.array_equal(info.get("final_obs", observations)[0], snake.observe(last))


def test_a_partial_reset_and_a_list_of_seeds():
    envs = make(3)
    envs.reset(seed=[5, None, 2**90])
    assert envs.get_state(2) == snake.start(envs.rules, 2**90)
    envs.step([0, 0, 0])
    _, info = envs.reset(seed=10, options={"reset_mask": np.array([False, True, False])})
    assert [envs.get_state(slot).tick for slot in range(3)] == [1, 0, 1]
    assert envs.get_state(1) == snake.start(envs.rules, 11)
    assert info["_action_mask"].tolist() == [False, True, False]


def test_arrays_that_were_returned_never_change():
    envs = make(600)
    envs.reset(seed=1)
    kept = []
    for step in range(12):
        observations = envs.step(np.full(600, step % 4))[0]
        if step % 3 == 0:
            kept.append((observations[5:], observations[5:].copy()))  # A view alone holds on.
    assert all(np.array_equal(view, snapshot) for view, snapshot in kept)


def test_the_caller_may_pass_a_buffer_in():
    envs, twin = make(2), make(2)
    out = envs.reset(seed=1)[0]
    twin.reset(seed=1)
    assert envs.step([0, 2], out=out)[0] is out
    assert np.array_equal(out, twin.step([0, 2])[0])


def test_a_slot_can_be_set_even_to_a_state_with_python_plug_ins():
    envs = make(900, threads=2)
    envs.reset(seed=0)
    state = snake.place_food(snake.start(envs.rules, rng=random.Random(1)), (3, 2))
    envs.set_state(800, state)
    assert np.array_equal(envs.observe()[0][800], snake.observe(state))
    envs.step(np.ones(900, np.uint8))
    assert envs.get_state(800) == snake.step(state, 1)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda envs: pickle.loads(pickle.dumps(envs))])
def test_a_copy_plays_on_identically(clone, rollout):
    envs = make(6, max_episode_steps=5)
    envs.reset(seed=1)
    rollout(envs, 7)
    assert data_equivalence(rollout(clone(envs), 30), rollout(envs, 30), exact=True)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_it_works_after_a_fork(rollout):
    envs = make(1500, threads=2)
    envs.reset(seed=1)
    rollout(envs, 3)
    expected = rollout(copy.deepcopy(envs), 5)

    def in_child():
        assert data_equivalence(rollout(envs, 5), expected, exact=True)

    child = multiprocessing.get_context("fork").Process(target=in_child, daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda envs: envs.step([0, 1, 4]), r"actions\[2\] is 4; it must be from 0 to 3"),
        (lambda envs: envs.step(np.array([0, -1, 0], np.int8)), r"actions\[1\] is -1"),
        (lambda envs: envs.step(np.array([0, 256, 0], np.uint16)), r"actions\[1\] is 256"),
        (lambda envs: envs.step([0, 1]), r"the shape of actions is \(2,\); it must be \(3,\)"),
        (lambda envs: envs.step(np.zeros(3)), "the dtype of actions is 'float64'"),
        (lambda envs: envs.step([0, [1], 2]), "actions is"),
        (lambda envs: envs.step([0, 0, 0], out=np.zeros(5)), "out has dtype float64"),
        (lambda envs: envs.reset(seed=[1, 2, -3]), "seed is -3"),
        (lambda envs: envs.reset(seed=[1]), "must be one seed, or 3"),
        (lambda envs: envs.reset(seed=1.5), "seed is 1.5"),
        (lambda envs: envs.reset(options={"reset_mask": [1, 0, 1]}), "an array of 3 booleans"),
        (lambda envs: envs.reset(options={"mask": 1}), "no option 'mask'"),
        (lambda envs: envs.get_state(3), "index is 3"),
        (lambda envs: envs.set_state(0, None), "state is None"),
    ],
)
def test_a_bad_argument_is_named_and_no_game_moves(call, message):
    envs = make(3)
    envs.reset(seed=1)
    before = [envs.get_state(slot) for slot in range(3)]
    with pytest.raises(souiller.Error, match=message):
        call(envs)
    assert [envs.get_state(slot) for slot in range(3)] == before


def test_a_bad_seed_on_the_first_reset_changes_nothing():
    envs = make(2, autoreset_mode="same_step")
    before = envs.get_state(0)
    with pytest.raises(souiller.Error, match=r"seed is \[2\]"):
        envs.reset(seed=[1, [2]])
    assert envs.get_state(0) == before
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([0, 0])


def test_without_autoreset_a_finished_slot_cannot_be_stepped():
    envs = make(2, autoreset_mode="Disabled")
    envs.reset(seed=1)
    for action in (0, 3, 2):
        envs.step([action, 1])
    with pytest.raises(souiller.Error, match="slot 1 has ended"):
        envs.step([1, 1])
    assert envs.get_state(0).tick == 3


def test_a_placement_cannot_get_back_into_its_batch():
    made = []
    envs = make(2, placement=lambda *_: (made and made[0].get_state(0)) or None)
    made.append(envs)
    with pytest.raises(souiller.Error, match="in use by another call"):
        envs.reset()


@pytest.mark.parametrize(
    ("count", "keywords", "message"),
    [
        (10**6, {"width": 4096, "height": 4096}, "GiB of memory"),
        (10**12, {}, "size is 1000000000000"),
        (0, {}, "num_envs is 0"),
        (2, {"threads": 0}, "threads is 0"),
        (2, {"max_episode_steps": 0}, "max_episode_steps is 0"),
        (2, {"autoreset_mode": "never"}, "autoreset_mode is 'never'"),
    ],
)
def test_a_bad_batch_is_refused(count, keywords, message):
    with pytest.raises(souiller.Error, match=message):
        make(count, **keywords)
