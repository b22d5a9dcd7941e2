"""Other rules and starts for each slot, stacked frames, levels and experts."""

import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import FrameStackObservation

from souiller import Error, snake

ID = "souiller/Snake-v0"
SMALL, WRAPPING, LARGE = snake.Rules(5, 5), snake.Rules(5, 5, wrap=True), snake.Rules(9, 7)


def rules_in(envs):
    return [envs.get_state(slot).rules for slot in range(envs.num_envs)]


def test_a_list_of_rules_is_dealt_round_and_plays_as_single_environments_do(rollout):
    several = [SMALL, LARGE, WRAPPING]
    envs = gymnasium.make_vec(ID, 4, rules=several, observation="window")
    singles = gymnasium.vector.SyncVectorEnv(
        [lambda r=r: gymnasium.make(ID, rules=r, observation="window") for r in [*several, SMALL]]
    )
    assert rules_in(envs) == [*several, SMALL]
    ours, theirs = ([each.reset(seed=3), *rollout(each)] for each in (envs, singles))
    assert data_equivalence(ours, theirs, exact=True)


def test_new_rules_hold_from_each_slots_next_reset_and_through_a_pickle(rollout):
    envs = gymnasium.make_vec(ID, 3, rules=SMALL, max_episode_steps=2)
    envs.reset(seed=0)
    envs.set_rules(WRAPPING, slots=[0, 2])
    assert (rules_in(envs), envs.rules) == ([SMALL] * 3, WRAPPING)
    envs = pickle.loads(pickle.dumps(envs))
    rollout(envs, 9)
    assert rules_in(envs) == [WRAPPING, SMALL, WRAPPING]
    envs.set_rules(SMALL)
    envs.reset(seed=4)
    assert envs.get_state(2) == snake.start(SMALL, 6)


def test_episodes_begin_at_the_start_positions_as_the_seed_chooses(rollout):
    starts = [snake.crowded(SMALL, free, "snake", free) for free in (3, 8, 13)]
    envs = gymnasium.make_vec(ID, 30, start_positions=starts)
    singles = gymnasium.make_vec(ID, 30, "sync", start_positions=starts)
    assert data_equivalence(envs.reset(seed=0), singles.reset(seed=0), exact=True)
    chosen = [
        [snake.resume(each, n) for each in starts].index(envs.get_state(n)) for n in range(30)
    ]
    assert set(chosen) == {0, 1, 2}
    assert data_equivalence(rollout(envs), rollout(singles), exact=True)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda envs: envs.set_rules(LARGE), "must be 5 x 5, unless the observation is window"),
        (lambda envs: envs.set_rules(WRAPPING, [0, 2]), "an item of slots is 2"),
        (lambda envs: envs.set_rules(SMALL.replace(walls=[(2, 2)])), "start is blocked"),
        (lambda envs: envs.set_rules([WRAPPING]), "must be a snake.Rules"),
        (lambda envs: envs.set_start_positions([]), "a list of one or more"),
        (lambda envs: envs.set_start_positions([snake.play(envs.get_state(0))]), "0 is over"),
        (lambda envs: envs.pilot_actions("expert"), "survivor"),
        (lambda _: gymnasium.make(ID, rules=[SMALL, WRAPPING]), "2 rules for 1"),
        (
            lambda _: gymnasium.make(ID, start_positions=[snake.start(SMALL)], wrap=True),
            "own rules",
        ),
        (lambda _: gymnasium.make(ID, frame_stack=0), "frame_stack is 0"),
        (lambda _: gymnasium.make(ID, maze="rooms", level="x"), "level can't go with maze"),
    ],
)
def test_a_bad_argument_is_named_and_changes_nothing(call, cause):
    envs = gymnasium.make_vec(ID, 2, rules=SMALL)
    with pytest.raises(Error, match=cause):
        call(envs)
    envs.reset()
    assert rules_in(envs) == [SMALL] * 2


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("observation", ["grid", "planes"])
def test_stacked_frames_are_those_of_gymnasiums_wrapper(
    mode, observation, assert_like_sync, rollout
):
    keywords = {"rules": SMALL, "observation": observation, "max_episode_steps": 6}
    envs = gymnasium.make_vec(ID, 4, frame_stack=3, autoreset_mode=mode, **keywords)
    wrapped = gymnasium.make_vec(
        ID, 4, "sync", {"autoreset_mode": mode}, [lambda e: FrameStackObservation(e, 3)], **keywords
    )
    assert envs.observation_space == wrapped.observation_space
    ours, theirs = ([each.reset(seed=3), *rollout(each)] for each in (envs, wrapped))
    assert_like_sync(ours, theirs)
    assert_like_sync(rollout(pickle.loads(pickle.dumps(envs))), rollout(wrapped))


def test_one_environment_stacks_frames_too_and_a_new_state_starts_them_anew():
    env = gymnasium.make(ID, rules=LARGE, observation="grid", frame_stack=2).unwrapped
    first = env.reset(seed=1)[0][0]
    assert np.array_equal(env.step(0)[0], [first, snake.observe(env.state, "grid")])
    env.state = snake.start(LARGE, 1)
    assert np.array_equal(env.observe()[0], [first, first])


def test_a_spec_with_a_maze_or_a_level_goes_to_json(tmp_path):
    (tmp_path / "level").write_text("start\n######\n#@ # #\n#    #\n######\nend\n")
    levels = {"maze": snake.maze("rooms"), "level": snake.read_level(tmp_path / "level")}
    for keywords in ({"maze": "rooms"}, {"level": str(tmp_path / "level")}):
        text = gymnasium.make_vec(ID, 2, wrap=True, **keywords).spec.to_json()
        envs = gymnasium.make_vec(gymnasium.envs.registration.EnvSpec.from_json(text))
        assert envs.rules == snake.on_level(snake.Rules(wrap=True), levels[next(iter(keywords))])


def test_slots_may_be_a_mask():
    small, large = snake.Rules(5, 5), snake.Rules(9, 9)
    envs = gymnasium.make_vec("souiller/Snake-v0", 3, rules=small, observation="window")
    envs.set_rules(large, np.array([False, False, True]))
    envs.reset(seed=0)
    assert [envs.get_state(slot).rules for slot in range(3)] == [small, small, large]
    with pytest.raises(Error, match="the mask of slots has 2 items; this batch needs 3"):
        envs.set_rules(large, np.array([False, True]))


@pytest.mark.parametrize("name", ["survivor", "random", "cycle"])
def test_pilot_actions_are_those_of_a_pilot_for_each_slot(name):
    several = [snake.Rules(4, 4), snake.Rules(6, 4)] * 20
    envs = gymnasium.make_vec(ID, 40, rules=several, observation="window", threads=2)
    envs.reset(seed=0)
    pilots = [snake.Pilot(name, rules, slot) for slot, rules in enumerate(several)]
    for _ in range(80):
        actions = envs.pilot_actions(name)
        for slot, state in enumerate(map(envs.get_state, range(40))):
            assert actions[slot] == (state.heading if state.over else pilots[slot](state))
        envs.step(actions)
