"""Recordings, animations and windows."""

import base64
import io
import pickle
import re
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from PIL import Image, ImageSequence

from souiller import Error, arena, snake, tiles
from souiller.__main__ import main
from souiller._window import Window

SNAKE = snake.start(snake.Rules(4, 4), 1)
FIGHT = arena.start(arena.Rules(7, 7, 2), 1)
ROW = tiles.deal(tiles.Layout("row", [(2 * place, 0, 0) for place in range(8)]))
RECORDINGS = {
    "snake": lambda: (snake, SNAKE, snake.record(SNAKE, pilot="survivor"), snake.play(SNAKE)),
    "arena": lambda: (
        arena,
        FIGHT,
        arena.record(FIGHT, pilots=["greedy", "random"]),
        arena.play(FIGHT, ["greedy", "random"]),
    ),
    "tiles": lambda: (tiles, ROW, tiles.record(ROW), tiles.step_many(ROW, tiles.solve(ROW).moves)),
}


@pytest.mark.parametrize("make", RECORDINGS.values(), ids=RECORDINGS)
def test_a_whole_game_is_recorded_iterated_and_animated(make, tmp_path):
    module, first, recording, last = make()
    states = list(pickle.loads(pickle.dumps(recording)))
    assert (states[0], states[-1], last.over) == (first, last, True)
    recording.save_gif(tmp_path / "game.gif", milliseconds=50)
    in_a_notebook = base64.b64decode(re.search(r'base64,(.*)"', recording._repr_html_())[1])
    for source in (io.BytesIO(in_a_notebook), tmp_path / "game.gif"):
        with Image.open(source) as gif:
            assert gif.n_frames == len(states) > 4
            gif.seek(gif.n_frames - 1)
            assert np.abs(np.array(gif.convert("RGB"), int) - module.paint(last)).mean() < 2


def frames_of(path):
    with Image.open(path) as gif:
        return [
            (each.convert("RGB").tobytes(), each.info["duration"])
            for each in ImageSequence.Iterator(gif)
        ]


@pytest.mark.parametrize("width", [4, 5, 8])
def test_a_gif_that_skips_ticks_shows_a_circling_snake_all_the_way_round(
    width, tmp_path, monkeypatch
):
    monkeypatch.setattr("souiller._animation.MOST_FRAMES", 41)
    first = snake.start(snake.Rules(width, 2, wrap=True, start_length=1), placement="manual")
    snake.record(first, ["right"] * 40 * width).save_gif(tmp_path / "round.gif", 70_000)
    pictures = [picture for picture, _ in frames_of(tmp_path / "round.gif")]
    assert 39 <= len(pictures) <= 41
    assert len(set(pictures)) == width


def test_no_frame_of_a_gif_is_so_short_that_a_browser_would_slow_it(tmp_path):
    snake.record(SNAKE, ["up", "left"]).save_gif(tmp_path / "quick.gif", milliseconds=10)
    assert [duration for _, duration in frames_of(tmp_path / "quick.gif")] == [20, 20, 2000]


def test_a_recording_takes_inputs_or_a_pilot_and_stops_at_the_end():
    assert len(snake.record(SNAKE, pilot=lambda position: "up", max_ticks=1).inputs) == 1
    replay = arena.record(FIGHT, [["up", None]] * 20)
    assert (replay.inputs[0], len(replay.inputs)) == (bytes([0, 4]), list(replay)[-1].turn)
    for call in (lambda: snake.record(SNAKE), lambda: arena.record(FIGHT, [], pilots=[])):
        with pytest.raises(Error, match="give either inputs"):
            call()
    with pytest.raises(Error, match="proved it lost"):
        tiles.record(tiles.arrange(ROW.layout, [0, 1, 0, 0, 1, 1, 0, 1]))


class Player:
    """Stands in for pygame's clock, and so acts between two frames."""

    def __init__(self, pygame):
        self.pygame, self.script, self.rates, self.captions = pygame, {}, [], []

    def tick(self, rate):
        for key in self.script.get(len(self.rates), ()):
            kind = self.pygame.QUIT if key == "close" else self.pygame.KEYDOWN
            code = 0 if key == "close" else self.pygame.key.key_code(key)
            self.pygame.event.post(self.pygame.event.Event(kind, key=code))
        self.rates.append(rate)
        self.captions.append(self.pygame.display.get_caption()[0])


@pytest.fixture
def player(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    import pygame

    acting = Player(pygame)
    monkeypatch.setattr(pygame.time, "Clock", lambda: acting)
    return acting


def test_a_pilot_is_watched_to_the_end_with_its_score(player):
    last = snake.watch(SNAKE, "greedy", fps=20)
    assert (last, set(player.rates)) == (snake.play(SNAKE, "greedy"), {20})
    assert f"Score {last.score} - " in player.captions[-1]


def test_the_guides_sample_plays_both_games(player):
    page = (Path(__file__).parents[2] / "docs/guides/python.md").read_text(encoding="utf-8")
    exec(re.search(r"file: watch.py -->\n```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert ("Score" in player.captions[0], "Turn" in player.captions[-1]) == (True, True)


def test_the_keyboard_steers_pauses_and_closes(player):
    first = snake.start(snake.Rules())
    player.script = {3: ["up", "a"], 6: ["p"], 9: ["close"]}
    assert snake.watch(first) == snake.step_many(first, ["up", "left", "none"])


def test_two_players_share_the_keyboard_in_the_arena(player):
    player.script = {0: ["down", "w"], 1: ["escape"]}
    assert arena.watch(FIGHT, [None, None]) == arena.step(FIGHT, ["down", "up"])
    assert f"arrows at {FIGHT.snakes[0].head}, WASD at" in player.captions[0]


@pytest.mark.parametrize("make", RECORDINGS.values(), ids=RECORDINGS)
def test_the_command_steps_back_and_forth_through_any_replay(make, player, tmp_path):
    module, _, recording, _ = make()
    module.save(recording, tmp_path / "game")
    keys = ["right", "right", "left", "end", "right", "home", "left", "space", "a", "a", "escape"]
    player.script = {frame: [key] for frame, key in enumerate(keys)}
    main(["watch", str(tmp_path / "game"), "--fps", "60"])
    last = len(recording) - 1
    shown = [int(re.search(r"\d+", caption)[0]) for caption in player.captions]
    assert shown == [0, 1, 2, 1, last, last, 0, 0, 2, 2, 2]


def test_a_snake_of_an_export_keeps_its_number_in_the_window(player, monkeypatch):
    legends, show = [], Window.show
    monkeypatch.setattr(Window, "show", lambda *given: legends.append(given[4]) or show(*given))
    file = Path(__file__).parents[1] / "samples" / "battlesnake-frames.json"
    player.script = {0: ["end"], 1: ["close"]}
    main(["watch", str(file), "--turn", "1"])
    assert "Turn 1 of 2" in player.captions[0]
    assert player.captions[-1].endswith("Turn 2 - rival wins")
    assert [line for _, line in legends[-1]] == ["Zoë: hit self", "rival: length 3, health 98"]


@pytest.mark.skipif(sys.platform != "linux", reason="a display can be hidden only on Linux")
def test_without_a_display_watch_says_so(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(ValueError, match="no display"):
        snake.watch(SNAKE, "greedy")


def test_without_pygame_an_environment_raises_gymnasiums_own_error(monkeypatch):
    monkeypatch.setitem(sys.modules, "pygame", None)
    with pytest.raises(gymnasium.error.DependencyNotInstalled, match=r"souiller\[pictures\]"):
        gymnasium.make("souiller/Snake-v0", render_mode="human").reset()


def test_the_human_window_obeys_render_fps_and_its_close_button(player):
    env = gymnasium.make("souiller/Snake-v0", render_mode="human")
    env.reset(seed=0)
    env.metadata["render_fps"] = 50
    player.script = {1: ["close"]}
    for _ in range(3):
        env.step(0)
    assert (player.rates, player.pygame.display.get_init()) == ([9, 50], False)
    assert gymnasium.make("souiller/Snake-v0").metadata["render_fps"] == 9


def test_gymnasiums_play_steers_with_the_arrows(player):
    from gymnasium.utils.play import play

    env = gymnasium.make("souiller/Snake-v0", render_mode="rgb_array")
    player.script = {2: ["down"], 4: ["close"]}
    play(env, seed=1, noop=snake.Input.NONE)
    inputs = ["none"] * 3 + ["down"] * 2
    assert env.unwrapped.state == snake.step_many(snake.start(snake.Rules(), 1), inputs)


def test_pilots_and_reports_pickle():
    pilot = pickle.loads(pickle.dumps(snake.Pilot("random", SNAKE.rules, seed=5)))
    assert snake.play(SNAKE, pilot) == snake.play(SNAKE, "random", pilot_seed=5)
    for report in (
        snake.check_plug_ins(positions=[SNAKE], asks=50),
        snake.evaluate(SNAKE.rules, placement=["uniform", "fair"], games=2),
        snake.benchmark_placements(["uniform"], boards=[(4, 4)], free=[3]),
    ):
        assert str(pickle.loads(pickle.dumps(report))) == str(report)
