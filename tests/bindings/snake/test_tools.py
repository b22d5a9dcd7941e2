"""Many ticks in one call, pilots, and the tools for trying a placement."""

import _thread
import itertools
import random
import subprocess
import sys
import threading

import pytest

import souiller
from souiller import snake

START = snake.start(snake.classic_rules(6, 6), seed=1)


def test_step_many_is_step_over_and_over():
    inputs = ["up", 3, snake.Input.DOWN, "none"]
    expected = START
    for one in inputs:
        expected = snake.step(expected, one)
    assert snake.step_many(START, iter(inputs)) == expected
    assert snake.step_many(START, []) == START


@pytest.mark.parametrize("name", snake.pilot_names())
def test_a_built_in_pilot_plays_the_same_whole_or_move_by_move(name):
    end = snake.play(START, pilot=name, pilot_seed=3)
    assert end.status != snake.Status.PLAYING
    assert snake.play(START, pilot=snake.Pilot(name, START.rules, seed=3)) == end


def test_play_stops_at_max_ticks_or_when_there_is_no_progress():
    assert snake.play(START, "cycle", max_ticks=7).tick == 7
    no_food = snake.start(START.rules, placement="manual")
    circling = snake.play(no_food, lambda position: position.tick % 4)
    assert (circling.status, circling.tick) == (snake.Status.PLAYING, 1360)


def test_an_exception_in_a_pilot_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        snake.play(START, lambda position: 1 // position.tick)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: snake.play(START, "ace"), "unknown pilot"),
        (lambda: snake.play(START, 4), "a name or a callable"),
        (lambda: snake.play(START, lambda _: None), "the pilot's answer is None"),
        (lambda: snake.play(START, "greedy", max_ticks=-1), "max_ticks is -1"),
        (lambda: snake.play(snake.start(snake.Rules(5, 5)), "cycle"), "5 x 5 has none"),
        (lambda: snake.step_many(START, "up"), "inputs is 'up'"),
        (lambda: snake.step_many(START, [0, 9]), "an item of inputs is 9"),
        (lambda: snake.crowded(START.rules, 36), "free_count is 36"),
    ],
)
def test_bad_arguments_are_named(call, message):
    with pytest.raises(souiller.Error, match=message):
        call()


def test_a_long_game_lets_other_threads_run_and_answers_ctrl_c():
    endless = snake.start(snake.Rules(), placement="manual")
    timer = threading.Timer(0.1, _thread.interrupt_main)  # It can only fire if the GIL is free.
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        snake.play(endless, "cycle", max_ticks=2**62)
    timer.join()


def test_the_interpreter_can_exit_while_a_daemon_thread_plays():
    program = (
        "import threading, time; from souiller import snake\n"
        "def play():\n"
        "    while True: snake.play(snake.start(snake.Rules()), 'greedy')\n"
        "threading.Thread(target=play, daemon=True).start(); time.sleep(0.1)"
    )
    assert subprocess.run([sys.executable, "-c", program], timeout=60, check=False).returncode == 0


def test_crowded_positions():
    assert snake.crowded(snake.Rules(), 40, "snake").length == 360
    assert len(snake.crowded(snake.Rules(), 40, seed=2).droppings) == 359


def test_the_check_passes_a_good_placement():
    report = snake.check_plug_ins(
        placement=lambda at, rng: at.nth_free(rng.randrange(at.free_count))
    )
    assert (report.sound, report.uniform, report.answered) == (True, True, report.asked)
    assert str(report).startswith("sound")


def test_the_check_finds_each_fault():
    outside = random.Random(1)
    counter = itertools.count()
    for placement, fault in [
        (lambda at, _: at.head, "on the body"),
        (lambda at, _: at.nth_free(outside.randrange(at.free_count)), "hidden state"),
        (lambda at, _: at.nth_free(next(counter) % at.free_count), "hidden state"),
    ]:
        assert fault in snake.check_plug_ins(placement=placement).faults[0]


def test_the_check_takes_keywords_only():
    with pytest.raises(TypeError):
        snake.check_plug_ins("uniform")
