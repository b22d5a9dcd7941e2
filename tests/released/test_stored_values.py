"""What each release wrote opens as the value that it was made from.

tests/examples/games/common/released_data_test.cpp does the same for the programs' data folder.
"""

import io
import json
import pickle
import runpy
from pathlib import Path

import numpy as np
import pytest

import souiller
from souiller import arena, envs, pettingzoo, snake, tiles

HERE = Path(__file__).parent
stored = runpy.run_path(str(HERE / "stored_values.py"))
RELEASES = sorted((folder.name for folder in HERE.glob("*.*.*")), key=stored["version_of"])
# Some pickles hold objects of NumPy 2, which NumPy 1 can't read.
OLD_NUMPY = np.lib.NumpyVersion(np.__version__) < "2.0.0"
needs_numpy_2 = pytest.mark.skipif(OLD_NUMPY, reason="these were pickled under NumPy 2")


def since(first):
    return pytest.mark.parametrize("release", RELEASES[RELEASES.index(first) :])


releases = since("1.0.0")


def pickle_of(release, name):
    return (HERE / release / "pickles" / f"{name}.pickle").read_bytes()


def unpickled(release, name):
    return pickle.loads(pickle_of(release, name))


def is_readable(release, name):
    return not OLD_NUMPY or b"numpy" not in pickle_of(release, name)


def text_of(release, name):
    return (HERE / release / "texts" / f"{name}.txt").read_bytes()


@needs_numpy_2
def test_the_newest_release_has_a_pickle_of_every_public_class():
    sampled = set()

    class Unpickler(pickle.Unpickler):
        def find_class(self, module, name):
            found = super().find_class(module, name)
            sampled.add(found)
            return found

    for file in (HERE / RELEASES[-1] / "pickles").iterdir():
        Unpickler(io.BytesIO(file.read_bytes())).load()
    modules = (souiller, snake, arena, tiles, envs, pettingzoo)
    public = [getattr(module, name) for module in modules for name in module.__all__]
    classes = {each for each in public if isinstance(each, type)}
    assert classes - sampled == {snake.NativePlacement}  # It refuses to be pickled.


@releases
def test_texts(release):
    for name, value in stored["values_with_text"](release).items():
        assert type(value).from_text(text_of(release, name)) == value, name


@since("2.0.0")
def test_texts_with_own_plug_ins(release):
    for name, (value, plug_ins) in stored["values_with_own_plug_ins"](release).items():
        assert type(value).from_text(text_of(release, name), **plug_ins) == value, name


@releases
def test_pickled_values(release):
    for name, value in stored["values"](release).items():
        if is_readable(release, name):
            old = unpickled(release, name)
            assert (type(old), old) == (type(value), value), name


@needs_numpy_2
@since("2.0.0")
def test_a_pools_pickled_statuses_compare_as_members(release):
    status = unpickled(release, "snake-statuses")
    assert (status == "playing").tolist() == [True]
    assert (status == arena.Status.ALIVE).tolist() == [False]


def assert_has_facts(now, then, where):
    """An object may have gained fields since."""
    if isinstance(then, dict):
        for key, item in then.items():
            assert_has_facts(now[key], item, f"{where}.{key}")
    elif isinstance(then, list):
        for item_now, item in zip(now, then, strict=True):
            assert_has_facts(item_now, item, where)
    else:  # Some figures are computed anew, and platforms round them differently.
        assert now == (pytest.approx(then) if isinstance(then, float) else then), where


@since("2.0.0")
def test_pickled_results_have_their_facts(release):
    for file in (HERE / release / "facts").iterdir():
        if is_readable(release, file.stem):
            old = unpickled(release, file.stem)
            assert_has_facts(stored["facts"](old), json.loads(file.read_bytes()), file.stem)


@releases
def test_pickled_results_of_the_solver(release):
    solution = unpickled(release, "tiles-solution")
    last = tiles.step_many(tiles.deal(stored["LAYOUT"], 7), solution.moves)
    assert (solution.solvable, last.status) == (True, tiles.Status.WON)
    advice = unpickled(release, "tiles-advice")
    assert tiles.solve(tiles.step(stored["tile_game"]().state, advice.move))
    old, new = unpickled(release, "tiles-rating"), tiles.rate(stored["LAYOUT"], 20)
    assert (old.layout, old.deals, old.unsolvable) == (new.layout, 20, new.unsolvable)


@since("1.1.0")
def test_pickled_pilots_keep_their_names_and_seeds(release):
    first = snake.start(stored["RULES"], 1)
    old = unpickled(release, "snake-pilot")
    assert snake.play(first, old) == snake.play(first, "random", pilot_seed=5)
    assert unpickled(release, "arena-pilot").name == "territory"


@needs_numpy_2
@since("1.1.0")
def test_a_pickled_placement_report_has_its_pictures(release):
    report = unpickled(release, "snake-placement-report")
    (case,) = report.cases
    assert report.heat_map().axes[0].images[0].get_array().count() == 3
    assert list(report.plot().axes[0].get_lines()[0].get_ydata()) == [case.mean_ns]


# The releases before 2.0 stored no facts, so the next three tests spell them out.
@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
def test_a_pickled_evaluation(release):
    old = unpickled(release, "snake-evaluation")
    assert (old.rules, old.pilot, old.placement) == (stored["RULES"], "greedy", "uniform")
    assert (old.games[2], old.mean_score) == ((2, snake.Status.HIT_SELF, 15, 15, 72), 13)
    assert "13.00" in str(old)


def test_pickled_results_of_the_arena():
    old = unpickled("1.1.0", "arena-evaluation")
    assert old.rules == stored["ARENA_RULES"]
    assert [(game.winner, game.turns) for game in old.games] == [(0, 2), (1, 17), (2, 26)]
    assert "greedy (3)" in str(old)
    export = unpickled("1.1.0", "arena-export")
    assert export.ids == [["one", "two"], ["one", "two"], ["two"]]
    assert [(type(state), state.turn) for state in export] == [(arena.State, n) for n in range(3)]


@needs_numpy_2
def test_pickled_reports_on_placements():
    comparison = unpickled("1.1.0", "snake-comparison")
    assert [each.placement for each in comparison.evaluations] == ["uniform", "fair"]
    assert "12.00" in str(comparison)
    check = unpickled("1.1.0", "snake-plug-in-report")
    assert (check.sound, check.asked, check.answered) == (True, 500, 500)
    assert check.p_value == pytest.approx(0.250524, abs=1e-6)
    report = unpickled("1.1.0", "snake-placement-report")
    (case,) = report.cases
    assert (case.placement, case.board, case.answers, case.worst_ns) == ("scan", (4, 4), 57343, 793)
    assert "57,343" in str(report)
    assert (case.uniform, case.ns_per_food) == (True, case.mean_ns)
    assert report.rules[case.rules_name] == snake.Rules(4, 4)


@needs_numpy_2
@since("2.0.0")
def test_pickled_batches_keep_their_recordings_and_play_on_alike(release):
    def recordings(batch):
        return [batch.replay(slot, previous) for slot in (0, 1) for previous in (False, True)]

    for name, new in stored["batches"](release).items():
        old = unpickled(release, name)
        assert stored["facts"](old) == stored["facts"](new), name
        assert recordings(old) == recordings(new), name
        np.testing.assert_equal(old.observe(), new.observe(), name)
        for _ in range(5):  # Into the next episode.
            np.testing.assert_equal(stored["step_batch"](old), stored["step_batch"](new), name)
        assert (old.get_states(), recordings(old)) == (new.get_states(), recordings(new)), name


def step(env):
    return stored["step"](env, 2, [0, 1, 1])


@needs_numpy_2
@releases
def test_pickled_environments_play_on_and_reset_alike(release):
    for name, new in stored["environments"](release).items():
        old = unpickled(release, name)
        np.testing.assert_equal(step(old), step(new), name)
        np.testing.assert_equal(old.reset(), new.reset(), name)


@needs_numpy_2
@since("1.1.0")
def test_pickled_environments_go_on_recording(release):
    env, batch = unpickled(release, "env-recording"), unpickled(release, "env-batch-recording")
    step(env)
    step(batch)
    assert (env.replay().inputs[-1], list(env.replay())[-1]) == (2, env.state)
    assert (batch.replay(2).inputs[-1], list(batch.replay(2))[-1]) == (1, batch.get_state(2))


@needs_numpy_2
@since("2.0.0")
def test_pickled_environments_keep_what_they_had_recorded(release):
    for name, new in stored["environments"](release).items():
        if name.endswith("-recording"):
            slot = [2] if "batch" in name else []
            assert unpickled(release, name).replay(*slot) == new.replay(*slot), name


@needs_numpy_2
@since("1.1.0")
def test_pickled_environments_that_were_never_seeded_keep_their_games(release):
    for name, new in stored["new_environments"](release, "unseeded").items():
        old = unpickled(release, name)
        game = stored["game_of"](old)
        assert game == type(game).from_text(text_of(release, name)), name
        step(old)
        old.reset()
        np.testing.assert_equal(old.reset(seed=5), new.reset(seed=5), name)


@needs_numpy_2
@since("1.1.0")
def test_pickled_environments_that_were_never_reset_begin_as_new_ones(release):
    for name, new in stored["new_environments"](release, "new").items():
        old = unpickled(release, name)
        np.testing.assert_equal(old.reset(seed=5), new.reset(seed=5), name)
        np.testing.assert_equal(step(old), step(new), name)
