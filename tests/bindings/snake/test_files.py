"""Levels, saved games and replays on disk, and the `replay` command."""

import csv
import json
import os
import pickle
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from PIL import Image

import souiller
from souiller import snake
from souiller.__main__ import main

SAMPLES = Path(__file__).parents[2] / "samples"
REPLAY = SAMPLES / "snake-replay-1.txt"


def command(*arguments):
    words = [sys.executable, "-m", "souiller", "replay", *map(str, arguments)]
    return subprocess.run(words, capture_output=True, text=True, check=False)


def test_every_level_of_the_corpus_reads_right(corpus):
    with (corpus / "levels.tsv").open(encoding="utf-8") as table:
        rows = list(csv.reader(table, delimiter="\t"))[1:]
    assert rows
    for file, *numbers in rows:
        level = snake.read_level(corpus / file)
        assert [level.width, level.height, len(level.walls), *level.start] == [*map(int, numbers)]


def test_a_level_is_a_value_that_gives_rules():
    level = snake.read_level(str(SAMPLES / "level.nsnake"))
    assert (level.name, level.walls, level.start) == ("Little hall", [(2, 0), (0, 1)], (1, 0))
    assert snake.start(snake.on_level(snake.classic_rules(), level)).heading == snake.Input.DOWN
    assert {pickle.loads(pickle.dumps(level))} == {level}
    assert snake.maze("coil") in snake.mazes()


def test_saving_and_reading(tmp_path):
    replay = snake.read_replay(REPLAY)
    snake.save(replay, tmp_path / "é.replay")
    snake.save(snake.verify(replay), tmp_path / "last")
    assert snake.read_replay(tmp_path / "é.replay") == replay
    assert snake.read_state(tmp_path / "last") == snake.step_many(replay.first, replay.inputs)
    assert pickle.loads(pickle.dumps(replay)) == replay


def test_saving_keeps_a_files_permissions(tmp_path):
    position = snake.start(snake.Rules()).position
    (tmp_path / "private").touch(0o600)
    snake.save(position, tmp_path / "private")
    assert (tmp_path / "private").stat().st_mode & 0o777 == 0o600
    assert snake.read_position(tmp_path / "private") == position


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "save").write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"No space left on device: .*save"):
        snake.save(snake.start(snake.Rules()), tmp_path / "save")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(2**36)
    with pytest.raises(souiller.Error, match="too large: the limit is 128 MiB"):
        snake.read_level(tmp_path / "huge")


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_any_episode_of_a_batch_is_a_replay(mode):
    envs = gymnasium.make_vec("souiller/Souiller-v0", 3, record=True, autoreset_mode=mode)
    envs.reset(seed=1)
    endings = 0
    for actions in np.random.default_rng(1).integers(4, size=(40, 3)):
        terminated = envs.step(actions)[2]
        assert snake.verify(envs.replay(2)) == envs.get_state(2)
        for slot in np.flatnonzero(terminated):
            replay = envs.replay(slot, previous=mode == "SameStep")
            assert snake.verify(replay).status == snake.Status.HIT_WALL
            endings += 1
    assert endings > 3


def test_a_single_environment_records_on_request():
    env = gymnasium.make("souiller/Snake-v0", record=True).unwrapped
    env.reset(seed=1)
    env.step(0)
    assert env.replay() == snake.record(snake.start(env.rules, 1), ["up"])
    with pytest.raises(souiller.Error, match="`record` was not set"):
        gymnasium.make("souiller/Snake-v0").unwrapped.replay()


def test_the_command_verifies_and_exports(tmp_path):
    first = snake.start(snake.classic_rules(8, 6), 1)
    snake.save(snake.record(first, ["up", "left"]), tmp_path / "game")
    result = command(tmp_path / "game", "--gif", tmp_path / "game.gif")
    assert result.stdout.endswith("Verified: stopped after 2 ticks, with a score of 0\n")
    with Image.open(tmp_path / "game.gif") as gif:
        gif.seek(2)
        last = snake.paint(snake.step_many(first, ["up", "left"]))
        assert (gif.n_frames, np.array_equal(gif.convert("RGB"), last)) == (3, True)


def test_evaluate_plays_on_a_level(capsys):
    main(["evaluate", "--level", str(SAMPLES / "level.nsnake"), "--games", "1", "--json"])
    assert json.loads(capsys.readouterr().out)["rules"]["walls"] == [[2, 0], [0, 1]]


def test_the_command_names_what_is_wrong(tmp_path):
    (tmp_path / "bad").write_text("")
    for arguments, message in [
        ([tmp_path / "bad"], "bad, line 1: the file is empty"),
        ([tmp_path / "no\x1bne"], "no\\x1bne: No such file"),
        ([REPLAY, "--gif", REPLAY], "would replace the replay"),
    ]:
        result = command(*arguments)
        assert (result.returncode, result.stdout) == (2, "")
        assert message in result.stderr


def test_a_built_in_maze_is_taken_by_its_name():
    rules = snake.classic_rules()
    assert snake.on_level(rules, "rooms") == snake.on_level(rules, snake.maze("rooms")) != rules
    with pytest.raises(souiller.Error, match="attic"):
        snake.on_level(rules, "attic")
    with pytest.raises(souiller.Error, match=r"level is .* souiller.snake.Level"):
        snake.on_level(rules, Path("rooms"))


def test_the_keyword_of_record_is_the_field_of_its_replay():
    state = snake.start(snake.Rules())
    assert snake.record(first=state, inputs=["up"]).first == state


def test_replays_hash_by_their_inputs_too():
    state = snake.start(snake.Rules())
    turns = ["up", "right", "down", "left", "none", "up"]
    hashes = [hash(snake.record(state, [turn])) for turn in turns]
    assert hashes[0] == hashes[-1]
    assert len(set(hashes)) == 5


def test_saving_refuses_a_read_only_file_and_keeps_a_dangling_link(tmp_path):
    state, link, file = snake.start(snake.Rules()), tmp_path / "link", tmp_path / "file"
    link.symlink_to("file")
    snake.save(state, link)
    assert link.is_symlink()
    file.chmod(0o444)
    with pytest.raises(PermissionError, match="read-only"):
        snake.save(snake.step(state, "up"), link)
    assert snake.read_state(file) == state

    file.unlink()
    file.symlink_to("link")
    with pytest.raises(OSError, match="symbolic links"):
        snake.save(state, link)
    assert all(path.is_symlink() for path in tmp_path.iterdir())
