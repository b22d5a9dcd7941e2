"""What every game gets alike: our three, and the example of a user's own, installed by pip."""

import contextlib
import copy
import importlib
import os
import pickle
import shutil
import subprocess
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

import souiller
from souiller import Error, arena, snake, tiles

EXAMPLE = Path(__file__).parents[2] / "examples" / "embed" / "own_game"
ROW = tiles.Layout("row", [(2 * place, 0, 0) for place in range(12)])


@pytest.fixture(scope="module")
def flood(tmp_path_factory):
    if "SOUILLER_BIN" not in os.environ:
        pytest.skip("SOUILLER_BIN must name the bin folder of a build")
    folder = tmp_path_factory.mktemp("flood")
    build, prefix = Path(os.environ["SOUILLER_BIN"]).parent, folder / "prefix"
    pip = [sys.executable, "-m", "pip", "install", "--no-build-isolation", "--no-deps"]
    unoptimised = "--config-settings=cmake.build-type=Debug"
    flags = {"CMAKE_PREFIX_PATH": str(prefix), "CXXFLAGS": "-Wall -Wextra -Wconversion -Werror"}
    for command in (
        ["cmake", "--install", build, "--prefix", prefix],
        [*pip, unoptimised, "--target", folder, shutil.copytree(EXAMPLE, folder / "source")],
    ):
        done = subprocess.run(command, env=os.environ | flags, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield importlib.import_module("flood")


class Game(NamedTuple):
    module: object
    keywords: dict
    env_id: str | None
    start: object
    move_of: object  # From a state and its action.
    every_step: str  # The reward that each step of a legal move earns.

    def batch(self, size, **keywords):
        batch = self.module.Batch(size=size, **self.keywords | keywords)
        batch.reset(seed=5)
        return batch

    def envs(self, size, *arguments, **keywords):
        if self.env_id is None:
            pytest.skip("it has several agents, so PettingZoo runs it")
        return gymnasium.make_vec(self.env_id, size, *arguments, **self.keywords | keywords)


@pytest.fixture(params=["snake", "arena", "tiles", "flood"])
def game(request):
    def same(_, action):
        return action

    if request.param == "snake":
        rules = snake.Rules(5, 4, time_limit=9)
        start = lambda seed: snake.start(rules, seed)  # noqa: E731
        return Game(snake, {"rules": rules}, "souiller/Snake-v0", start, same, "tick")
    if request.param == "arena":
        rules = arena.Rules(5, 5, 2, hazard_damage=50, shrink_every=2)
        return Game(arena, {"rules": rules}, None, lambda n: arena.start(rules, n), same, "turn")
    if request.param == "tiles":
        start = lambda seed: tiles.deal(ROW, seed=seed)  # noqa: E731
        return Game(tiles, {"layout": ROW}, "souiller/Solitile-v0", start, tiles.move_of, "pair")
    module = request.getfixturevalue("flood")
    return Game(module, {}, "flood/Flood-v0", module.start, same, "move")


def allowed(masks, step):
    """Actions that depend on nothing but the masks and the step's number."""
    return (masks + np.random.default_rng(step).random(masks.shape)).argmax(axis=-1)


def play(batch, steps, first=0):
    return [
        batch.step(allowed(batch.observe()["action_mask"], step))
        for step in range(first, first + steps)
    ]


def assert_same(a, b):
    assert data_equivalence(a, b, exact=True)


def test_a_batch_plays_as_start_and_step_do(game):
    batch = game.batch(6)
    states = [game.start(5 + slot) for slot in range(6)]
    endings = 0
    for step in range(60):
        assert list(batch.get_states()) == states
        actions = allowed(batch.observe()["action_mask"], step)
        seen, _, terminated, _, _ = batch.step(actions)
        states = [
            batch.get_state(slot) if old.over else game.module.step(old, game.move_of(old, action))
            for slot, (old, action) in enumerate(zip(states, actions, strict=True))
        ]
        assert_same(seen["observation"], np.array(list(map(game.module.observe, states))))
        assert_same(seen["observation"], batch.get_states().observe())
        assert terminated.tolist() == [state.over for state in states]
        endings += terminated.sum()
    assert endings >= 6


@pytest.mark.parametrize("mode", ["next_step", "same_step"])
@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda batch: pickle.loads(pickle.dumps(batch))]
)
def test_a_copy_in_mid_episode_plays_on_identically(game, clone, mode):
    batch = game.batch(7, max_episode_steps=4, autoreset_mode=mode, record=True, frame_stack=2)
    play(batch, 6)
    twin = clone(batch)
    assert_same(twin.observe(), batch.observe())
    assert_same(play(twin, 1), play(batch, 1))
    for previous in (False, True):
        assert twin.replay(3, previous) == batch.replay(3, previous)
    assert_same(play(twin, 30), play(batch, 30))


def test_the_thread_count_changes_nothing(game):
    one, several = (game.batch(1100, threads=n, autoreset_mode="same_step") for n in (1, 3))
    assert_same(play(one, 8), play(several, 8))


def test_an_episode_is_recorded_saved_and_read(game, tmp_path):
    batch = game.batch(1, record=True, autoreset_mode="disabled")
    states = [batch.get_state(0)]
    while not states[-1].over:
        play(batch, 1, len(states))
        states.append(batch.get_state(0))
    batch.reset()
    replay = batch.replay(0, previous=True)
    assert list(replay) == states
    assert game.module.verify(replay, states[0]) == states[-1]
    game.module.save(replay, tmp_path / "kept")
    assert souiller.read(tmp_path / "kept") == replay == pickle.loads(pickle.dumps(replay))
    game.module.save(states[1], tmp_path / "state")
    assert game.module.read_state(tmp_path / "state") == states[1]
    with pytest.raises(Error, match="`record` was not set"):
        game.batch(1).replay(0)


def test_rewards_are_merged_with_the_defaults(game):
    plain = game.batch(3)
    more = {game.every_step: plain.rewards[game.every_step] + 100}
    assert np.all(play(game.batch(3, rewards=more), 1)[0][1] == play(plain, 1)[0][1] + 100)
    with pytest.raises(Error, match=f"a key of rewards is 'food'.*{game.every_step}"):
        game.batch(1, rewards={"food": 1})


def test_set_state_keeps_the_count_of_steps(game):
    batch = game.batch(1, max_episode_steps=2)
    play(batch, 1)
    batch.set_state(0, game.start(99))
    assert play(batch, 1)[0][3].tolist() == [True]


def test_every_keyword_has_one_spelling(game):
    shared = ["size", "frame_stack", "rewards", "max_episode_steps", "autoreset_mode", "record"]
    batch = game.batch(2, autoreset_mode=AutoresetMode.SAME_STEP, threads=2)
    keywords = {name: getattr(batch, name) for name in [*shared, "threads"]}
    assert (keywords["autoreset_mode"], keywords["threads"]) == ("same_step", 2)
    assert_same(play(game.batch(**keywords), 3), play(batch, 3))


def blank_like(part):
    if isinstance(part, dict):
        return {name: blank_like(each) for name, each in part.items()}
    return tuple(map(blank_like, part)) if isinstance(part, tuple) else np.zeros_like(part[...])


def arrays_in(part):
    if isinstance(part, np.ndarray):
        return [part]
    parts = [part[name] for name in sorted(part)] if isinstance(part, dict) else part
    return [array for each in parts for array in arrays_in(each)]


@pytest.mark.parametrize("as_environment", [False, True])
def test_out_takes_every_output(game, as_environment):
    make = game.envs if as_environment else game.batch
    batch, twin = (make(4, max_episode_steps=1, autoreset_mode="same_step") for _ in range(2))
    batch.reset(seed=1), twin.reset(seed=1)
    actions = allowed(game.batch(4).observe()["action_mask"], 0)
    expected = twin.step(actions)
    out = blank_like(expected)
    result = batch.step(actions, out=out)
    assert len(arrays_in(out)) >= 7
    for given, returned, wanted in zip(*map(arrays_in, (out, result, expected)), strict=True):
        assert returned is given
        assert np.array_equal(given, wanted)
    assert batch.step(actions, out=(None, out[1], None, None, None))[1] is out[1]

    before = batch.get_states()
    for bad, cause in [
        ((None, None, out[2], out[2], None), "share memory"),
        ((None, out[2], None, None, None), r"out\[1\] has dtype bool"),
        ((None, None, None, None, {"scores": out[1]}), r"out\[4\]\['scores'\] is no output"),
        (out[:2], "five parts"),
    ]:
        with pytest.raises(Error, match=cause):
            batch.step(actions, out=bad)
    assert batch.get_states() == before


def test_a_result_never_changes_whatever_is_kept_of_it(game):
    batch, twin = (game.batch(40, autoreset_mode="same_step") for _ in range(2))
    expected, kept = play(twin, 20), []
    for step, wanted in enumerate(expected):
        (result,) = play(batch, 1, step)
        assert_same(result, wanted)
        views = [array[1:] for array in arrays_in(result)]
        if step % 5 == 0:
            kept.append((views, [view.copy() for view in views]))
        result[1].flags.writeable = step % 2 == 0
        del result, views
    for views, snapshots in kept:
        assert_same(views, snapshots)


def some_moves(game, states):
    """A move for each, as `step_all` takes them."""
    batch = game.batch(len(states))
    for slot, state in enumerate(states):
        batch.set_state(slot, state)
    actions = allowed(batch.observe()["action_mask"], 0)
    return np.array(list(map(game.move_of, states, actions)))


def test_step_all_and_step_many_are_step(game):
    module, states = game.module, [game.start(seed) for seed in range(5)]
    firsts = some_moves(game, states)
    pool = module.step_all(module.States(states), firsts)
    assert list(pool) == list(map(module.step, states, firsts))
    seconds = some_moves(game, list(pool))
    both = zip(firsts, seconds, strict=True)
    assert list(module.step_all(pool, seconds)) == list(map(module.step_many, states, both))
    assert pickle.loads(pickle.dumps(pool)) == pool
    with pytest.raises(Error, match=r"\[0\] is 999"):
        module.step_all(pool, np.full_like(firsts, 999))


def test_a_pool_grows_and_changes_in_place_and_no_other_pool_does(game):
    states = [game.start(seed) for seed in range(8)]
    pool = same = game.module.States(states[:4])
    others = [pool[:], pool[[3, 2, 1, 0]][::-1], copy.copy(pool), pool + pool[:0]]
    pool += game.module.States(states[4:6])
    pool[0] = states[7]
    pool[[1, 2]] = pool[[2, 1]]
    pool[4:] = states[6]
    assert list(same) == [states[n] for n in (7, 2, 1, 3, 6, 6)]
    assert [list(each) for each in others] == [states[:4]] * 4
    others[0][np.arange(4) == 1] = states[0]
    others[0] += others[0]
    assert (list(others[0]), pool[1]) == ([states[n] for n in (0, 0, 2, 3)] * 2, states[2])
    with pytest.raises(Error, match="there are 4 states for 6 places"):
        pool[:] = others[1]


def test_it_is_watched_to_its_end(game, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr("souiller._watching._SECONDS_AT_THE_END", 0)
    pilots = {snake: ["greedy"], arena: [["greedy"] * 2]}.get(game.module, [])
    assert game.module.watch(game.start(1), *pilots, fps=1000).over


def test_gymnasiums_checker_has_no_warning(game, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    env = game.envs(1, "sync").envs[0].unwrapped
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(env)


@pytest.mark.parametrize("mode", AutoresetMode)
def test_the_vector_environment_equals_a_sync_one_step_for_step(
    game, mode, assert_like_sync, rollout
):
    ours = game.envs(5, autoreset_mode=mode, max_episode_steps=17)
    theirs = game.envs(5, "sync", {"autoreset_mode": mode}, max_episode_steps=17)
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    assert_like_sync(*([each.reset(seed=3), *rollout(each, 50)] for each in (ours, theirs)))


@pytest.mark.parametrize("clone", [copy.copy, lambda env: pickle.loads(pickle.dumps(env))])
def test_environments_copy_in_mid_episode(game, clone):
    envs = game.envs(3, max_episode_steps=5, autoreset_mode="same_step")
    env = game.envs(1, "sync", record=True).envs[0].unwrapped
    for each, actions in [(envs, [[1, 2, 3]] * 12), (env, [1])]:
        each.reset(seed=1)
        each.step(actions[0])
        twin = clone(each)
        assert_same(list(map(twin.step, actions)), list(map(each.step, actions)))
    assert twin.replay() == env.replay()


def test_the_example_is_short():
    lines = {file.name: len(file.read_text().splitlines()) for file in EXAMPLE.rglob("*.*")}
    assert sum(lines.values()) <= 300
    assert sum(lines.values()) - lines["flood.hpp"] <= 150


def test_a_single_environment_keeps_the_replay_of_an_episode_that_has_ended(game):
    env = game.envs(1, "sync", record=True).envs[0].unwrapped
    (_, info), steps = env.reset(seed=5), 0
    while not env.state.over:
        info = env.step(allowed(info["action_mask"], steps))[4]
        steps += 1
    assert len(env.replay()) == steps + 1
    assert env.replay()[-1] == env.state


@pytest.mark.parametrize("seeds", [[9, 2, 4], [9, 2**90, 4]])
def test_seeds_may_be_an_array(game, seeds):
    batch = game.batch(3)
    batch.reset(np.array(seeds))
    assert list(batch.get_states()) == list(map(game.start, seeds))


def test_an_unknown_mask_in_out_is_refused(game):
    out = (None, None, None, None, {"_typo": np.zeros(3, bool)})
    batch = game.batch(3)
    with pytest.raises(Error, match="_typo'] is no output"):
        batch.step(allowed(batch.observe()["action_mask"], 0), out=out)


def test_a_pool_is_not_changed_under_a_thread_that_reads_it(game):
    count = 30_000
    base = game.module.States([game.start(1)] * count)
    moves = np.repeat(some_moves(game, base[:1]), count, axis=0)
    expected = game.module.step_all(base, moves)

    def read(pool):
        with contextlib.suppress(Error):  # It has grown, and has more states than there are moves.
            assert game.module.step_all(pool, moves) == expected

    with ThreadPoolExecutor(1) as thread:
        for _ in range(10):
            pool = base[:]  # It shares its memory, which it must copy before it grows.
            reading = thread.submit(read, pool)
            with contextlib.suppress(Error):  # It is in use.
                pool += base[:1]
            reading.result()
            assert pool[:count] == base


def test_an_id_may_have_defaults_of_its_own(flood):
    souiller.envs.register("flood/Stacked-v0", "flood", frame_stack=3)
    assert gymnasium.make("flood/Stacked-v0").reset()[0].shape[0] == 3
    del gymnasium.registry["flood/Stacked-v0"]
    with pytest.raises(Error, match=r"no keywords, but got \['level'\]"):
        flood.start(1, level=2)


def test_the_guides_samples_run(flood, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (EXAMPLE.parents[2] / "docs/guides/own-game.md").read_text(encoding="utf-8")
    (sample,) = [part.partition("```")[0] for part in page.split("```python\n")[1:]]
    exec(sample, {})
    assert (tmp_path / "flood.gif").stat().st_size > 0
    sources = (EXAMPLE / "task.cpp").read_text() + (EXAMPLE / "flood/__init__.py").read_text()
    quoted = [
        part.partition("```")[0]
        for kind in ("c++", "py")
        for part in page.split(f"```{kind}\n")[1:]
    ]
    assert [part for part in quoted if part not in sources] == []
    assert len(quoted) >= 3
