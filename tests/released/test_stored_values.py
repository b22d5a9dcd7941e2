"""What each release wrote opens as the value that it was made from.

tests/examples/games/common/released_data_test.cpp does the same for the programs' data folder.
"""

import pickle
import runpy
from pathlib import Path

import numpy as np
import pytest

from souiller import arena, snake, tiles

HERE = Path(__file__).parent
stored = runpy.run_path(str(HERE / "stored_values.py"))
releases = pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
# Some pickles hold objects of NumPy 2, which NumPy 1 can't read.
OLD_NUMPY = np.lib.NumpyVersion(np.__version__) < "2.0.0"
needs_numpy_2 = pytest.mark.skipif(OLD_NUMPY, reason="these were pickled under NumPy 2")


def unpickled(release, name):
    return pickle.loads((HERE / release / "pickles" / f"{name}.pickle").read_bytes())


def text_of(release, name):
    return (HERE / release / "texts" / f"{name}.txt").read_bytes()


@releases
def test_texts(release):
    for name, value in stored["values_with_text"](release).items():
        assert type(value).from_text(text_of(release, name)) == value, name


@releases
def test_pickled_values(release):
    for name, value in stored["values"](release).items():
        if OLD_NUMPY and name == "snake-state-numpy":
            continue
        old = unpickled(release, name)
        assert (type(old), old) == (type(value), value), name


def test_pickled_sequences():
    for name, value in stored["sequences"]().items():
        assert list(unpickled("1.1.0", name)) == list(value), name


@releases
def test_pickled_results_of_the_solver(release):
    solution = unpickled(release, "tiles-solution")
    last = tiles.step_many(tiles.deal(stored["LAYOUT"], 7), solution.moves)
    assert (solution.solvable, last.status) == (True, tiles.Status.WON)
    advice = unpickled(release, "tiles-advice")
    assert tiles.solve(tiles.step(stored["tile_game"]().state, advice.move))
    old, new = unpickled(release, "tiles-rating"), tiles.rate(stored["LAYOUT"], 20)
    assert (old.layout, old.deals, old.unsolvable) == (new.layout, 20, new.unsolvable)


@releases
def test_a_pickled_evaluation(release):
    old = unpickled(release, "snake-evaluation")
    assert (old.rules, old.pilot, old.placement) == (stored["RULES"], "greedy", "uniform")
    assert (old.games[2], old.mean_score) == ((2, snake.Status.HIT_SELF, 15, 15, 72), 13)
    assert "13.00" in str(old)


def test_pickled_pilots_keep_their_names_and_seeds():
    first = snake.start(stored["RULES"], 1)
    old = unpickled("1.1.0", "snake-pilot")
    assert snake.play(first, old) == snake.play(first, "random", pilot_seed=5)
    assert unpickled("1.1.0", "arena-pilot").name == "territory"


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
    assert report.heat_map().axes[0].images[0].get_array().count() == 3
    assert list(report.plot().axes[0].get_lines()[0].get_ydata()) == [case.mean_ns]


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
def test_pickled_environments_go_on_recording():
    env, envs = unpickled("1.1.0", "env-recording"), unpickled("1.1.0", "env-batch-recording")
    step(env)
    step(envs)
    assert (env.replay().inputs[-1], list(env.replay())[-1]) == (2, env.state)
    assert (envs.replay(2).inputs[-1], list(envs.replay(2))[-1]) == (1, envs.get_state(2))


@needs_numpy_2
def test_pickled_environments_that_were_never_seeded_keep_their_games():
    for name, new in stored["new_environments"]("unseeded").items():
        old = unpickled("1.1.0", name)
        game = stored["game_of"](old)
        assert game == type(game).from_text(text_of("1.1.0", name)), name
        step(old)
        old.reset()
        np.testing.assert_equal(old.reset(seed=5), new.reset(seed=5), name)


@needs_numpy_2
def test_pickled_environments_that_were_never_reset_begin_as_new_ones():
    for name, new in stored["new_environments"]("new").items():
        old = unpickled("1.1.0", name)
        np.testing.assert_equal(old.reset(seed=5), new.reset(seed=5), name)
        np.testing.assert_equal(step(old), step(new), name)
