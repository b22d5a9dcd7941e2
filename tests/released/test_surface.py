"""Each release's flags and C declarations are still there. They are in a folder of its name."""

import os
import re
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
    header = surface["HEADER"].read_text(encoding="utf-8")
    type_of = {
        alias: type_name
        for type_name, aliases in re.findall(r"(?m)^typedef (souiller_\w+) ([\w, ]+);", header)
        for alias in aliases.split(", ")
    }

    def types_alone(line):
        without_names = re.sub(r"(?<=[\w*]) \w+(?=[,)])", "", line)
        return re.sub(r"\w+", lambda word: type_of.get(word[0], word[0]), without_names)

    declared = set(map(types_alone, surface["c_declarations"]()))
    assert set(map(types_alone, released("c"))) - declared == set()
