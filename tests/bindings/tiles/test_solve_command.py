"""`python -m souiller solve`, and `tiles.rate` beneath it."""

import dataclasses
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from souiller import snake, tiles
from souiller.__main__ import main

# It is won only if its faces read the same backwards, as 3 of their 15 orders do.
ROW = tiles.Layout("row", [(2 * place, 0, 0) for place in range(6)])


@pytest.fixture
def solve(capsys, monkeypatch, tmp_path, lost_game):
    """Runs the command in a folder with some files, and gives its status and what it printed."""
    monkeypatch.chdir(tmp_path)
    Path("row").write_text(ROW.to_text())
    Path("lost").write_text(lost_game.to_text(), encoding="utf-16", newline="\r\n")
    Path("cut").write_text(lost_game.to_text()[:60])
    Path("snake").write_text(snake.start(snake.Rules()).to_text())

    def run(flags):
        status = 0
        try:
            main(["solve", *flags.split()])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("flags", "state"),
    [
        ("turtle", tiles.deal("turtle", 0)),
        ("turtle -b34728", tiles.deal("turtle", 34728)),
        ("turtle --seed 70000 --plain-shuffle", tiles.deal("turtle", solvable=False, seed=70000)),
        ("row --board 3", tiles.deal(ROW, 3)),
    ],
)
def test_the_moves_win_the_board_that_the_flags_choose(solve, flags, state):
    status, out, _ = solve(f"{flags} --json")
    answer = json.loads(out)
    assert (status, answer["solvable"]) == (0, True)
    assert tiles.step_many(state, answer["moves"]).status == tiles.Status.WON


def test_a_lost_game_is_told_how_far_to_go_back(solve, lost_game):
    status, out, _ = solve("lost")
    assert status == 3
    assert out.startswith("trap, after 2 turns: 2 tiles\nIt can't be won. Undo 2 turns, and it can")
    answer = json.loads(solve("lost --json")[1])
    assert (answer["solvable"], answer["turns_back"]) == (False, 2)
    assert not answer["never_solvable"]
    assert tiles.step_many(lost_game.state_after(0), answer["moves"]).tiles_left == 0


def test_a_game_that_is_won_or_never_could_be(solve):
    for faces, status, verdict in (
        ([0, 0, 1, 1, 0, 0], 0, "is won"),
        ([0, 0, 1, 0, 1, 0], 3, "never"),
    ):
        game = tiles.Game(tiles.arrange(ROW, faces))
        while game.state.moves:
            game.play(game.state.moves[0])
        Path("over").write_text(game.to_text())
        assert solve("over")[0] == status
        assert verdict in solve("over")[1]


def test_past_the_budget_the_status_is_4(solve):
    assert solve("turtle --budget 0")[:2] == (
        4,
        "turtle, board 0: 144 tiles\nUnknown: it takes a larger --budget.\n",
    )


@pytest.mark.parametrize("threads", [1, 3])
def test_a_rating_sums_up_distinct_deals_past_the_last_board_number(solve, threads):
    seeds = range(65_500, 65_700)
    solutions = [tiles.solve(tiles.deal(ROW, solvable=False, seed=seed)) for seed in seeds]
    works = [solution.work for solution in solutions]
    status, out, _ = solve(f"row -b 65500 --deals 200 --threads {threads} --json")
    rating = json.loads(out)
    assert (status, rating["deals"], rating["unknown"]) == (0, 200, 0)
    assert rating["unsolvable"] == sum(not solution.solvable for solution in solutions)
    assert (rating["mean_work"], rating["worst_work"]) == (sum(works) / 200, max(works))
    assert rating["worst_seed"] == seeds[works.index(max(works))]
    assert rating["interval"][0] < 0.8 < rating["interval"][1]
    assert tiles.deal("turtle", seed=65_536) != tiles.deal("turtle", 0)


def test_the_interval_is_wilsons_and_allows_for_the_unknown():
    unknown = tiles.rate("turtle", 5, budget=0)
    assert (unknown.unknown, unknown.interval) == (5, (0, 1))
    half = dataclasses.replace(unknown, deals=100, unsolvable=50, unknown=0)
    assert (*half.interval, half.standard_error) == pytest.approx((0.4038, 0.5962, 0.05), abs=1e-4)
    assert "Can't be won   50   50.00%  standard error 5.00%" in str(half)
    assert dataclasses.replace(half, unsolvable=0).interval == pytest.approx((0, 0.037), abs=1e-4)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("tortoise", "nor is there a file"),
        (".", "directory"),
        ("cut", "cut, line"),
        ("snake", "no saved game of Solitile"),
        ("turtle -b 65536", "the board number is 65536"),
        ("turtle -b 1 --seed 1", "not allowed"),
        ("turtle --seed -1", "seed is -1"),
        ("turtle --budget -1", "budget is -1"),
        ("turtle --deals 0", "deals is 0"),
        ("turtle --deals 2 --threads 0", "threads is 0"),
        ("turtle --threads 2", "--threads needs --deals"),
        ("lost -b 0", "--board needs a layout"),
        ("lost --deals 5", "--deals needs a layout"),
    ],
)
def test_a_bad_argument_gets_one_line_and_status_2(solve, flags, message):
    status, out, err = solve(flags)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_a_closed_pipe_gets_no_traceback():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "souiller", "solve", "turtle"]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, check=False)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


def test_a_saved_game_refuses_a_plain_shuffle_by_its_flag(tmp_path, capsys):
    tiles.save(tiles.Game("turtle"), tmp_path / "game")
    with pytest.raises(SystemExit, match="2"):
        main(["solve", str(tmp_path / "game"), "--plain-shuffle"])
    assert "--plain-shuffle needs a layout" in capsys.readouterr().err
