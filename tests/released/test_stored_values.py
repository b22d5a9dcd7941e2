"""What each release wrote opens as the value that it was made from.

tests/examples/games/common/released_data_test.cpp does the same for the programs' data folder.
"""

import pickle
import runpy
from pathlib import Path

import numpy as np
import pytest

from souiller import tiles

HERE = Path(__file__).parent
stored = runpy.run_path(str(HERE / "stored_values.py"))
releases = pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
# Some pickles hold objects of NumPy 2, which NumPy 1 can't read.
OLD_NUMPY = np.lib.NumpyVersion(np.__version__) < "2.0.0"


def unpickled(release, name):
    return pickle.loads((HERE / release / "pickles" / f"{name}.pickle").read_bytes())


@releases
def test_texts(release):
    for name, value in stored["values_with_text"](release).items():
        text = (HERE / release / "texts" / f"{name}.txt").read_bytes()
        assert type(value).from_text(text) == value, name
        assert value.to_text().encode() == text, name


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


@pytest.mark.skipif(OLD_NUMPY, reason="these were pickled under NumPy 2")
@releases
def test_pickled_environments_play_on_and_reset_alike(release):
    for name, new in stored["environments"]().items():
        old = unpickled(release, name)
        action = [0, 1, 1] if name == "env-batch" else 2
        np.testing.assert_equal(old.step(action), new.step(action), name)
        np.testing.assert_equal(old.reset(), new.reset(), name)
