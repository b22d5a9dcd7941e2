"""Replays and files, alike in all three games."""

import copy
import gc
import pickle
import random
import weakref
from pathlib import Path

import numpy as np
import pytest

import souiller
from souiller import arena, snake, tiles
from souiller.__main__ import main

SAMPLES = Path(__file__).parents[1] / "samples"
REPLAYS = {
    snake: snake.record(snake.start(snake.Rules()), pilot="greedy"),
    arena: arena.record(arena.start(arena.Rules()), pilots=["greedy"] * 4),
    tiles: tiles.record(tiles.deal("hat", 1)),
}


def last_free(position, rng):
    return position.nth_free(position.free_count - 1 - souiller.uniform_below(rng, 2))


@pytest.mark.parametrize("game", REPLAYS)
def test_a_replay_is_a_sequence_of_states_and_has_a_file(game, tmp_path):
    replay = REPLAYS[game]
    game.save(replay, tmp_path / "kept")
    assert souiller.read(tmp_path / "kept") == replay == pickle.loads(pickle.dumps(replay))
    states = list(souiller.read(tmp_path / "kept"))
    assert states == [replay[turn] for turn in range(len(replay))]
    assert replay[5:0:-2] == states[5:0:-2]
    assert game.States(states)[-1] == replay[-1]
    assert (len(replay), replay[-1].over) == (replay.turns_played + 1, True)
    with pytest.raises(IndexError):
        replay[len(replay)]


@pytest.mark.parametrize(
    ("sample", "kind"),
    [
        ("snake-state-1.txt", snake.State),
        ("snake-position-2.txt", snake.Position),
        ("snake-replay-1.txt", snake.Replay),
        ("snake-replay-3.txt", snake.Replay),
        ("arena-state-2.txt", arena.State),
        ("arena-position-1.txt", arena.Position),
        ("arena-replay-1.txt", arena.Replay),
        ("tiles-game-2.txt", tiles.Game),
        ("tiles-replay-1.txt", tiles.Game),
        ("level.nsnake", snake.Level),
        ("kmahjongg.layout", tiles.Layout),
        ("xmahjongg", tiles.Layout),
    ],
)
def test_read_tells_a_file_by_its_content(sample, kind, tmp_path):
    (tmp_path / "wide").write_text("\n" + (SAMPLES / sample).read_text("utf-8"), "utf-16")
    assert type(souiller.read(SAMPLES / sample)) is type(souiller.read(tmp_path / "wide")) is kind


@pytest.mark.parametrize(
    ("sample", "words"),
    [("pills-replay-1.txt", "'pills-replay'; open it"), ("battlesnake-request.json", "is JSON")],
)
def test_read_names_a_file_that_it_cannot_open(sample, words):
    with pytest.raises(souiller.Error, match=words):
        souiller.read(SAMPLES / sample)


def test_read_blames_the_first_line_of_a_replay_that_has_lost_it(tmp_path):
    (tmp_path / "cut").write_text(REPLAYS[arena].to_text()[1:])
    with pytest.raises(souiller.Error, match="does not begin as a saved game or a replay does"):
        souiller.read(tmp_path / "cut")


@pytest.mark.parametrize(
    ("game", "ending"),
    [(snake, "with a score of"), (arena, "won after"), (tiles, "won with 0 tiles")],
)
def test_the_command_plays_any_game(game, ending, tmp_path, capsys):
    for value in (REPLAYS[game], REPLAYS[game][-1]):
        game.save(value, tmp_path / "kept")
        main(["replay", str(tmp_path / "kept")])
        assert ending in capsys.readouterr().out.splitlines()[-1]


@pytest.mark.parametrize("game", [snake, arena])
def test_verify_refuses_another_start(game):
    replay = REPLAYS[game]
    assert game.verify(replay, start=game.start(game.Rules())) == replay[-1]
    with pytest.raises(souiller.Error, match="another start"):
        game.verify(replay, start=game.start(game.Rules(), seed=1))


def test_verify_refuses_another_deal():
    assert tiles.verify(REPLAYS[tiles], start=tiles.deal("hat", 1)).tiles_left == 0
    with pytest.raises(souiller.Error, match="another start"):
        tiles.verify(REPLAYS[tiles], start=tiles.deal("hat", 2))


def test_the_inputs_of_a_replay_cannot_be_changed():
    with pytest.raises(AttributeError):
        REPLAYS[snake].inputs = b""


class Agent:
    def __init__(self, game, **pilots):
        self.skipped = 2
        self.best = game.record(game.start(game.Rules(), placement=self.place), **pilots)

    def place(self, position, rng):
        return position.nth_free(self.skipped)


def test_a_replay_pickles_inside_the_owner_of_its_placement():
    for agent in (Agent(snake, pilot="greedy"), Agent(arena, pilots=["greedy"] * 4)):
        for again in (pickle.loads(pickle.dumps(agent)), copy.deepcopy(agent)):
            assert again.best.to_text() == agent.best.to_text()


def test_an_arena_replay_keeps_python_plug_ins(tmp_path):
    first = arena.start(arena.Rules(), placement=last_free, rng=random.Random(3))
    replay = arena.record(first, pilots=["greedy"] * 4, max_turns=50)
    arena.save(replay, tmp_path / "kept")
    assert souiller.read(tmp_path / "kept", placement=last_free, rng=random.Random()) == replay
    assert pickle.loads(pickle.dumps(replay)) == replay


@pytest.mark.parametrize("game", [snake, arena])
def test_the_collector_counts_each_state_that_shares_a_placement(game):
    class Owner:
        def place(self, position, rng):
            return position.nth_free(0)

    owner = Owner()
    first = game.start(game.Rules(), placement=owner.place)
    owner.kept = [game.resume(first), game.record(first, []), game.States([first] * 3)]
    alive = weakref.ref(owner)
    del owner
    gc.collect()
    assert len(alive().kept) == 3
    del first
    gc.collect()
    assert alive() is None


def test_a_replay_refuses_a_pickled_state_of_another_kind():
    with pytest.raises(souiller.Error, match="the pickled state is 7"):
        snake.Replay.__new__(snake.Replay).__setstate__(7)


def test_tile_states_step_and_show_as_single_ones_do():
    states = list(REPLAYS[tiles])
    moves = [state.moves[0] if state.moves else (0, 0) for state in states]
    stepped = tiles.step_all(tiles.States(states), moves)
    assert list(stepped) == [*map(tiles.step, states[:-1], moves), states[-1]]
    assert stepped.tiles_left.tolist() == [state.tiles_left for state in stepped]
    assert (stepped.status == "won").tolist() == [state.status == "won" for state in stepped]
    assert np.array_equal(stepped.observe(), [tiles.observe(state) for state in stepped])
    with pytest.raises(souiller.Error, match=r"moves\[1\]"):
        tiles.step_all(tiles.States(states[:2]), [moves[0], (0, 0)])


def test_both_snake_games_say_what_is_safe_in_the_same_words():
    ways = list(snake.Input)[:4]
    for state in REPLAYS[snake]:
        assert state.safe_inputs() == [way for way in ways if state.is_safe(way)]
    for state in REPLAYS[arena]:
        assert state.safe_inputs(0) == [way for way in ways if state.is_safe(0, way)]
        assert state.is_safe(0, "none") == state.is_safe(0, state.snakes[0].heading)
        free = [state.nth_free(n) for n in range(state.free_count)]
        assert state.free_bits == sum(1 << (11 * y + x) for x, y in free)
