"""Each release's flags and C declarations are still there. They are in a folder of its name."""

import os
import runpy
from pathlib import Path

import pytest

HERE = Path(__file__).parent
surface = runpy.run_path(str(HERE / "surface.py"))


def released(name):
    lines = [line for file in HERE.glob(f"*/{name}.txt") for line in file.read_text().splitlines()]
    assert lines
    return lines


def test_flags():
    if "SOUILLER_BIN" not in os.environ:
        pytest.skip("SOUILLER_BIN must name the bin folder of a build")
    assert set(released("flags")) - set(surface["flags"](os.environ["SOUILLER_BIN"])) == set()


def test_c_declarations():
    assert set(released("c")) - set(surface["c_declarations"]()) == set()
