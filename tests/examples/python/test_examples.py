"""The Python examples do what they say."""

import runpy
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from souiller import snake

EXAMPLES = Path(__file__).parents[3] / "examples" / "python"


def load(file, name):
    return runpy.run_path(str(EXAMPLES / file))[name]


@pytest.mark.parametrize(
    ("file", "words"),
    [
        ("my_bot.py", "roomy pilot"),
        ("tree_search.py", "with a score of"),
        ("batched_search.py", "monte_carlo: a mean score"),
        ("my_placement.py", "far_away placement"),
    ],
)
def test_it_runs_as_a_script(file, words, capsys):
    runpy.run_path(str(EXAMPLES / file), run_name="__main__")
    assert words in capsys.readouterr().out


@pytest.mark.parametrize(
    ("file", "name"),
    [("my_bot.py", "roomy"), ("tree_search.py", "search"), ("batched_search.py", "monte_carlo")],
)
def test_the_pilot_beats_greedy(file, name):
    rules = snake.Rules(8, 8, time_limit=64)
    greedy = snake.evaluate(rules, "greedy").mean_score
    assert snake.evaluate(rules, load(file, name), games=8).mean_score > 1.2 * greedy


def test_the_search_does_not_depend_on_the_food_to_come():
    search, worth = load("tree_search.py", "search"), load("tree_search.py", "worth")
    # The food is diagonal to the head, so the best way to it depends on where the next one falls.
    position = snake.arrange(snake.Rules(5, 5), [(1, 1), (0, 1)], food=(2, 2))
    games = [snake.resume(position, seed) for seed in range(30)]
    peeking = {max(("right", "down"), key=lambda move: worth(game, move, 4)) for game in games}
    assert len(peeking) == 2
    assert len({search(game) for game in games}) == 1


def test_the_placement_is_sound_and_puts_food_further_away():
    far_away = load("my_placement.py", "far_away")
    assert snake.check_plug_ins(placement=far_away).sound

    def total_distance(placement):
        states = [snake.start(snake.Rules(), seed, placement) for seed in range(200)]
        return sum(abs(a - b) for s in states for a, b in zip(s.head, s.food, strict=True))

    assert total_distance(far_away) > 1.2 * total_distance("uniform")


@pytest.mark.skipif(find_spec("stable_baselines3") is None, reason="needs Stable-Baselines3")
def test_ppo_begins_to_learn_and_plots_its_curve(tmp_path):
    command = [sys.executable, EXAMPLES / "train_ppo.py", "--steps", "200000", "--games", "10"]
    out = subprocess.check_output(command, cwd=tmp_path, text=True)
    assert float(out.splitlines()[-1].split()[2]) > 1, out  # "That is N times the random pilot's"
    assert (tmp_path / "ppo.png").read_bytes().startswith(b"\x89PNG")
