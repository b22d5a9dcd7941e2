"""From a lost game to a test."""

import json
import math
import subprocess
import sys
from pathlib import Path

import pytest

from souiller import Error, arena
from souiller.__main__ import main

FRAMES = Path(__file__).parents[2] / "samples" / "battlesnake-frames.json"


def into_a_dead_end():
    """Snake 1 goes left on turn 1, into a corridor of three cells. Snake 0 has crashed by then."""
    rules = arena.Rules(9, 9, walls=[(0, 1), (1, 1), (2, 1)])
    bodies = [[(8, 0)] * 3, [(3, 1), (3, 2), (3, 3)], [(7, 7)] * 3]
    first = arena.resume(arena.arrange(rules, bodies), placement="manual")
    return arena.record(
        first, [[None, None, "up"], [None, "left", "up"], *[[None, None, "left"]] * 3]
    )


def test_it_goes_back_to_the_last_turn_with_a_way_out():
    replay = into_a_dead_end()
    found = arena.review(replay, 1, nodes=5000)
    assert (found.position, found.snake, found.eliminated_on_turn) == (replay[1].position, 1, 5)
    assert (found.played, found.better) == (arena.Input.LEFT, [arena.Input.RIGHT])
    assert found.cause == arena.Status.HIT_WALL
    assert "C is snake 2: length 3, health 99\n\nIt moved left. Better: right.\nAs far as" in str(
        found
    )


def test_the_searchs_own_move_is_never_the_mistake():
    def pilot(position, me):
        return arena.analyse(position, me, nodes=300 if me else 600, draw=-math.inf).move

    kinds = set()
    for seed in range(12):
        game = arena.record(arena.start(arena.Rules(7, 7, snakes=2), seed), pilots=[pilot, pilot])
        found = arena.review(game, 1 if game[-1].winner == 0 else 0, nodes=2000)
        values = arena.analyse(found.position, found.snake, nodes=2000, draw=-math.inf).values
        assert all(values[move] > values[found.played] for move in found.better)
        assert found.was_fatal == (values[found.played] == -math.inf)
        kinds.add(found.was_fatal)
    assert kinds == {False, True}


def test_broken_frames_are_called_broken(tmp_path, capsys):
    (tmp_path / "cut.json").write_bytes(FRAMES.read_bytes()[:-50])
    with pytest.raises(SystemExit):
        main(["review", str(tmp_path / "cut.json")])
    assert "cut.json is no valid JSON object: " in capsys.readouterr().err


def test_a_draw_is_no_way_to_live():
    bodies = [[(0, 7), (0, 8), (0, 9)], [(2, 7), (3, 7), (4, 7)]]
    first = arena.resume(arena.arrange(arena.Rules(), bodies), placement="manual")
    found = arena.review(arena.record(first, [["left", "up"]]), nodes=0)
    assert found.better == [arena.Input.UP]


@pytest.mark.parametrize(
    ("snake", "cause"),
    [
        (None, "several snakes were eliminated; .* 1 for 'snake 1'"),
        ("me", "no snakes are called 'me'"),
        (2, "'snake 2' is not eliminated"),
    ],
)
def test_the_snake_must_be_one_that_died(snake, cause):
    with pytest.raises(Error, match=cause):
        arena.review(into_a_dead_end(), snake)


@pytest.mark.parametrize("snake", ["Zoë", "gs_1", "0"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_command_reads_frames_as_people_save_them(tmp_path, capsys, snake, encoding):
    text = json.dumps(json.loads(FRAMES.read_bytes()), indent=2, ensure_ascii=False)
    (tmp_path / "game.json").write_text(text, encoding=encoding, newline="\r\n")
    main(["review", str(tmp_path / "game.json"), "--snake", snake, "--nodes", "999"])
    assert capsys.readouterr().out.startswith(
        "Zoë was eliminated on turn 2 (hit self). Its last chance was on turn 1"
    )


def test_a_snake_is_followed_through_its_changes_of_number(corpus):
    game = arena.read_export(corpus / "battlesnake" / "games" / "standard-4.jsonl")
    assert len(game.ids[0]) == 4
    for each in set(game.ids[0]) - {game.winner}:
        found = arena.review(game, each, nodes=5000)
        assert game.ids[found.position.turn][found.snake] == each
        assert each in set(game.ids[found.eliminated_on_turn - 1]) - set(
            game.ids[found.eliminated_on_turn]
        )


@pytest.mark.slow
def test_the_saved_test_fails_until_the_pilot_is_mended(tmp_path, monkeypatch, capsys):
    def passes_with(move):
        Path("bot.py").write_text("from bots_neighbour import mine")
        Path("bots_neighbour.py").write_text(f"def mine(position, me):\n    return {move!r}\n")
        command = [sys.executable, "-B", "-m", "pytest", "-q", "test_loss.py"]
        output = subprocess.run(
            command, cwd="tests", capture_output=True, text=True, check=False
        ).stdout
        assert "1 passed" in output or "AssertionError" in output
        return "1 passed" in output

    monkeypatch.chdir(tmp_path)
    Path("bot.py").write_text("def mine(position, me): ...")
    arena.save(into_a_dead_end(), "seed-0-snake-1.replay")
    flags = "review seed-0-snake-1.replay --nodes 5000"
    flags += " --pilot bot.py:mine --save-test tests/test_loss.py"
    main(flags.split())
    assert [passes_with(move) for move in ("left", "right")] == [False, True]
    with pytest.raises(SystemExit):
        main(flags.split())
    assert "exists already" in capsys.readouterr().err
