"""The stand-alone CMake projects, built against an installed copy of the library."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from souiller import snake

EMBED = Path(__file__).parents[3] / "examples" / "embed"


def run(*command):
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    if "SOUILLER_BIN" not in os.environ:
        pytest.skip("SOUILLER_BIN must name the bin folder of a build")
    folder = tmp_path_factory.mktemp("prefix")
    run("cmake", "--install", Path(os.environ["SOUILLER_BIN"]).parent, "--prefix", folder)
    return folder


def output_of(project, prefix, folder):
    source = shutil.copytree(EMBED / project, folder / project)
    build = folder / "build"
    strict = "-Wall -Wextra -Wconversion -Werror -fno-exceptions -fno-rtti"
    options = [f"-DCMAKE_PREFIX_PATH={prefix}", f"-DCMAKE_CXX_FLAGS={strict}"]
    run("cmake", "-G", "Ninja", "-S", source, "-B", build, *options)
    run("cmake", "--build", build)
    return run(build / project)


def test_the_tour_plays_the_same_game_as_python(prefix, tmp_path):
    output = output_of("tour", prefix, tmp_path)
    state = snake.step(snake.step(snake.start(snake.souiller_rules(3), 42), "left"), "none")
    assert "step and advance agree" in output
    assert str(state) in output
    assert f"checksum {state.checksum}\n" in output
