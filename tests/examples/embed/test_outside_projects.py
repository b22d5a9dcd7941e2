"""The stand-alone CMake projects, built against an installed copy of the library."""

import re
import shutil
import subprocess
from pathlib import Path

from souiller import snake

EMBED = Path(__file__).parents[3] / "examples" / "embed"


def run(*command):
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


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


def test_the_smallest_program_fills_its_board(prefix, tmp_path):
    assert "won with 4" in output_of("smallest", prefix, tmp_path)


def test_the_plug_in_is_sound_and_makes_the_game_easier(prefix, tmp_path):
    output = output_of("plug_in", prefix, tmp_path)
    nearby, uniform = re.search(r"(\d+) nearby, (\d+) uniform", output).groups()
    assert output.startswith("sound")
    assert int(nearby) > int(uniform)


def test_the_spectator_rolls_back_to_the_players_game(prefix, tmp_path):
    assert re.search(
        r" \d\d+ rollbacks: the checksums agree", output_of("rollback", prefix, tmp_path)
    )


def test_a_game_of_ones_own_gets_the_engines_tools(prefix, tmp_path):
    output = output_of("own_game", prefix, tmp_path)
    faults, moves, joined, meals, tiles_left, _ = map(int, re.findall(r"\d+", output))
    assert (faults, "the replay agrees" in output) == (0, True)
    assert moves < 15
    assert joined < 64
    assert meals > 10
    assert tiles_left < 72
