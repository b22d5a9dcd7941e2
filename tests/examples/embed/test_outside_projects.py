"""The stand-alone CMake projects, built against an installed copy of the library."""

import re
import subprocess

import pytest

from souiller import snake, tiles


@pytest.fixture
def output_of(build_project):
    return lambda name: subprocess.check_output([build_project(name)], text=True)


def test_the_tour_plays_the_same_game_as_python(output_of):
    output = output_of("tour")
    state = snake.step(snake.step(snake.start(snake.souiller_rules(3), 42), "left"), "none")
    assert "step and advance agree" in output
    assert str(state) in output
    assert f"checksum {state.checksum}\n" in output


def test_the_smallest_program_fills_its_board(output_of):
    assert "won with 4" in output_of("smallest")


def test_the_plug_in_is_sound_and_makes_the_game_easier(output_of):
    output = output_of("plug_in")
    nearby, uniform = re.search(r"(\d+) nearby, (\d+) uniform", output).groups()
    assert output.startswith("sound")
    assert int(nearby) > int(uniform)


def test_a_game_of_ones_own_gets_the_engines_tools(output_of):
    output = output_of("own_game")
    faults, moves, joined, meals, tiles_left, _ = map(int, re.findall(r"\d+", output))
    assert (faults, "the replay agrees" in output) == (0, True)
    assert moves < 15
    assert joined < 64
    assert meals > 10
    assert tiles_left < 72


def test_the_arcade_has_portals_and_a_power_up(output_of):
    output = output_of("arcade")
    before, after = map(int, re.search(r"from (\d+) to (\d+)", output).groups())
    assert after == max(2, before - 2)
    assert int(re.search(r"(\d+) trips", output)[1]) > 0


def test_plain_c_plays_the_three_games(output_of):
    output = output_of("c")
    assert int(re.search(r"scored (\d+)", output)[1]) > 0
    assert "took 5 turns, and ended at (2, 9)" in output
    assert f"checksum {tiles.deal('turtle', number=34728).checksum} is won in 72 moves" in output
    assert re.search(r"refused: .*tile 0", output)
