"""`python -m souiller evaluate`."""

import json
import os
import signal
import struct
import subprocess
import sys
from pathlib import Path

import pytest

from souiller import snake
from souiller.__main__ import main

COMMAND = [sys.executable, "-m", "souiller", "evaluate"]


@pytest.fixture
def evaluate(capsys, monkeypatch, tmp_path):
    """Runs the command in a folder with some pilots, and gives what it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(sys.modules, "ray", None)
    Path("chatty_bots.py").write_text(
        "def down(position):\n    print('thinking')\n    return 'down'\n"
        "def lost(position):\n    return 'north'\n"
    )
    Path("unfinished.py").write_text("def pilot(:\n")

    def run(flags):
        main(["evaluate", *flags.split()])
        return capsys.readouterr().out

    return run


def test_it_prints_the_table():
    done = subprocess.run([*COMMAND, "--games", "2"], capture_output=True, text=True, check=True)
    assert (done.stdout, done.stderr) == (f"{snake.evaluate(games=2)}\n", "")


@pytest.mark.parametrize(
    ("flags", "rules"),
    [
        ("--timed --no-wrap", snake.souiller_rules(1)),
        ("--skill 3 --untimed --wrap", snake.souiller_rules(3, False).replace(wrap=True)),
        ("--game classic --untimed", snake.classic_rules()),
        ("--game classic --width 7 --height 5", snake.classic_rules(7, 5)),
    ],
)
def test_flags_choose_the_games(evaluate, flags, rules):
    out = evaluate(
        f"{flags} --pilot greedy --placement scan --games 3 --seed 8 --max-ticks 90 --json"
    )
    expected = snake.evaluate(rules, "greedy", placement="scan", games=3, seed=8, max_ticks=90)
    assert out == expected.to_json() + "\n"


@pytest.mark.skipif("SOUILLER_BIN" not in os.environ, reason="needs the built programs")
@pytest.mark.parametrize("flags", ["--pilot random --untimed", "--pilot greedy --skill 3 --wrap"])
def test_the_souiller_program_plays_the_same_game(evaluate, flags):
    program = Path(os.environ["SOUILLER_BIN"], "souiller")
    shown = subprocess.check_output(
        [program, "--headless", "--seed", "23", *flags.split()], text=True
    )
    (game,) = json.loads(evaluate(f"{flags} --placement fair --seed 23 --games 1 --json"))["games"]
    assert f"after {game['ticks']} ticks, with a score of {game['score']}\n" in shown


@pytest.mark.parametrize("source", ["chatty_bots", "chatty_bots.py"])
def test_a_pilot_of_ones_own_can_print_without_spoiling_the_json(evaluate, source):
    read = json.loads(evaluate(f"--pilot {source}:down --games 2 --json"))
    assert (read["pilot"], read["endings"]["hit_wall"]) == ("down", 2)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--games many", "--games"),
        ("--games 0", "games is 0"),
        ("--seed -1", "seed is -1"),
        ("--skill 4", "--skill"),
        ("--width 0", "width"),
        ("--timed --untimed", "--timed"),
        ("--game classic --skill 1", "--skill needs --game souiller"),
        ("--game classic --timed", "--timed needs --game souiller"),
        ("--thread 2", "--thread"),
        ("--pilot ace", "survivor"),
        ("--pilot cycle", "cycle"),
        ("--pilot chatty_bots.py", "FILE.py:NAME"),
        ("--pilot chatty_bots.py:up", "no callable named 'up'"),
        ("--pilot chatty_bots.py:lost", "north"),
        ("--pilot absent.py:up", "no file absent.py"),
        ("--placement absent:near", "No module named 'absent'"),
        ("--pilot unfinished.py:pilot", "SyntaxError"),
        ("--ray", "ray is not installed"),
    ],
)
def test_a_bad_argument_gets_one_line_and_status_2(evaluate, capsys, flags, message):
    with pytest.raises(SystemExit) as caught:
        evaluate(flags)
    out, err = capsys.readouterr()
    assert (caught.value.code, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_ctrl_c_in_a_match_prints_the_table_of_the_games_so_far(evaluate, capsys):
    Path("tiring.py").write_text(
        "starts = []\n"
        "def pilot(position, me):\n"
        "    starts.extend([me] * (position.turn == 0))\n"
        "    if len(starts) > 3: raise KeyboardInterrupt\n"
    )
    with pytest.raises(KeyboardInterrupt):
        evaluate("--game arena --pilot tiring.py:pilot greedy")
    assert capsys.readouterr().out.startswith("3 games, uniform placement, seeds 0 to 1")


def test_a_folder_of_losses_that_cannot_be_made_gets_one_line(evaluate, capsys):
    with pytest.raises(SystemExit, match="2"):
        evaluate("--game arena --save-losses unfinished.py/losses")
    assert capsys.readouterr().err.endswith("unfinished.py/losses: Not a directory\n")


@pytest.mark.parametrize("threads", ["1", "2"])
def test_ctrl_c_ends_games_that_would_take_hours(threads):
    pty, termios = pytest.importorskip("pty"), pytest.importorskip("termios")
    terminal, its_end = pty.openpty()
    pytest.importorskip("fcntl").ioctl(
        terminal, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0)
    )
    flags = "--game classic --width 1000 --height 1000 --pilot cycle --placement uniform --threads"
    with subprocess.Popen([*COMMAND, *flags.split(), threads], stderr=its_end) as process:
        os.close(its_end)
        try:
            shown = os.read(terminal, 4096)  # The bar: the games are about to begin.
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.3)
            process.send_signal(signal.SIGINT)
            assert process.wait(3) == -signal.SIGINT
            shown += os.read(terminal, 4096)
        finally:
            process.kill()
            os.close(terminal)
    assert b"0/100" in shown
    assert b"Traceback" not in shown


@pytest.mark.parametrize("name", ["pickling.py", "json.py", "bot.v2.py"])
def test_a_files_classes_pickle_whatever_the_file_is_called(tmp_path, name):
    source = Path(__file__).with_name("pickling_pilot.py").read_text()
    (tmp_path / name).write_text(source)
    flags = ["--pilot", f"{tmp_path / name}:pilot", "--games", "1"]
    assert "hit wall" in subprocess.check_output([*COMMAND, *flags], text=True)


def test_it_compares_placements_from_crowded_positions(evaluate):
    settings = {"placement": ["uniform", "fair"], "free": 300, "crowd": "scattered", "games": 3}
    printed = evaluate("--placement uniform fair --free 300 --crowd scattered --games 3")
    assert printed == f"{snake.evaluate(**settings)}\n"
