"""`benchmark_placements`, its report and its command. No time is judged but an endless one."""

import contextlib
import itertools
import json
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from PIL import Image

import souiller
from souiller import snake
from souiller.__main__ import main

pytestmark = pytest.mark.slow


def first(position, rng):
    return position.nth_free(0)


def endless(position, rng):
    while True:
        position.nth_free(0)


@pytest.fixture(scope="module")
def report():
    placements = [
        "uniform",
        first,
        "deferred",
        lambda *arguments: first(*arguments),
        lambda p, _: first(p, _),
    ]
    return snake.benchmark_placements(placements, [(12, 10), (130, 70)], [5, 1], cap=60)


def test_there_is_a_case_for_each_board_fill_and_placement(report):
    names = ["uniform", "first", "deferred", "<lambda>", "<lambda> (2)"]
    assert [(case.board, case.free, case.placement) for case in report.cases] == [
        (board, free, name) for board in [(12, 10), (130, 70)] for free in (5, 1) for name in names
    ]
    for case in report.cases:
        assert case.mean_ns > 0
        assert 0 <= case.p99_ns <= case.worst_ns
        assert case.answers >= 20


def test_it_tells_how_far_from_uniform_and_how_late_the_food_was(report):
    uniform, biased, deferred = report.cases[:3]
    assert (uniform.uniform, biased.uniform, deferred.uniform) == (True, False, True)
    assert biased.distance == pytest.approx(0.8)
    assert uniform.ticks_until_food == 1
    assert deferred.ticks_until_food == pytest.approx(1 / (1 - (115 / 120) ** 8), rel=0.2)
    table = str(report).splitlines()
    assert table[3] == "12 x 10, 5 free"
    assert [row.split()[-1] for row in table[4:6]] == ["uniform", "80.0%"]


def test_few_answers_give_no_verdict_or_only_a_lower_bound():
    def verdict(answers, p_value):
        figures = {"answers": answers, "p_value": p_value, "distance": 0.5, "p99_ns": 0.0}
        case = snake.PlacementCase("mine", (39, 19), "snake", 740, 0, **figures)
        row = str(snake.PlacementReport((case,), "portable", 1)).splitlines()[-1]
        assert "< 10 ns" in row
        return case.uniform, row.rpartition("  ")[2]

    assert verdict(20, 0.5) == (None, "too few answers")
    assert verdict(1000, 0.5) == (None, "too few answers")
    assert verdict(7400, 0.5) == (True, "uniform")
    assert verdict(20, 0.0) == (False, "at least 50.0%")
    assert verdict(7400, 0.0) == (False, "50.0%")


def fifteen_bits(position, rng):
    return position.nth_free(rng.randrange(2**15) * position.free_count >> 15)


def left_half(position, rng):
    while (cell := position.nth_free(rng.randrange(position.free_count)))[0] >= 512:
        pass
    return cell


def next_free(position, rng):
    index = rng.randrange(2**20)
    while not position.is_free(cell := (index % 1024, index // 1024)):
        index = (index + 1) % 2**20
    return cell


def test_a_bias_is_found_among_far_more_cells_than_answers():
    placements = ["uniform", fifteen_bits, left_half, next_free]
    cases = snake.benchmark_placements(placements, [(1024, 1024)], [2**19], cap=5).cases
    assert [case.uniform for case in cases] == [True, False, False, False]
    assert cases[0].detectable_bias < 0.1
    assert [case.distance for case in cases[2:]] == pytest.approx([0.5, 0.25], abs=0.03)


def spin(seconds):
    end = time.thread_time() + seconds
    while time.thread_time() < end:
        pass


@pytest.mark.parametrize("stall", [time.sleep, spin])
def test_a_stall_that_falls_on_other_asks_in_each_play_is_kept(stall):
    calls = itertools.count()

    def stalling(position, rng):
        if next(calls) % 211 == 5:
            stall(0.002)
        return position.nth_free(0)

    (case,) = snake.benchmark_placements([stalling], [(4, 4)], [2], cap=60).cases
    assert case.worst_ns > 1.9e6


@pytest.mark.skipif(sys.platform != "linux", reason="it pins a thread to one processor")
def test_the_time_of_another_program_is_not_the_placements():
    busy = [sys.executable, "-c", "print(flush=True)\nwhile True: pass"]
    processor = {min(os.sched_getaffinity(0))}
    cpu_times = []

    def yielding(position, rng):
        begin = time.thread_time_ns()
        os.sched_setaffinity(0, processor)
        os.sched_yield()
        spin(0.001)
        cpu_times.append(time.thread_time_ns() - begin)
        return position.nth_free(0)

    with subprocess.Popen(busy, stdout=subprocess.PIPE) as rival:
        try:
            os.sched_setaffinity(rival.pid, processor)
            rival.stdout.readline()
            (case,) = snake.benchmark_placements([yielding], [(4, 4)], [1], cap=0.3).cases
        finally:
            rival.kill()
    assert case.mean_ns == pytest.approx(np.mean(cpu_times), rel=0.4)


def test_the_json_and_the_pickle_hold_every_case(report):
    saved = json.loads(report.to_json())["cases"][1]
    assert (saved["placement"], saved["board"], saved["uniform"]) == ("first", [12, 10], False)
    assert saved["detectable_bias"] == report.cases[1].detectable_bias
    assert saved["mean_ns"] == report.cases[1].mean_ns
    again = pickle.loads(pickle.dumps(report))
    assert (again, len(again.heat_map("first").axes)) == (report, 3)


def test_the_plot_has_a_line_for_each_placement(report):
    figure = report.plot("worst")
    assert [axes.get_title() for axes in figure.axes] == ["12 x 10", "130 x 70"]
    names = [text.get_text() for text in figure.legends[0].get_texts()]
    assert names[:2] == ["uniform", "first"]
    assert names[2].endswith("ticks to food)")
    drawn = figure.axes[0].get_lines()[2].get_ydata()
    assert list(drawn) == [max(1, report.cases[place].worst_ns) for place in (1, 6)]


@pytest.mark.parametrize(("board", "place", "side"), [((12, 10), 1, 1), ((130, 70), 11, 3)])
def test_the_heat_map_is_hottest_where_the_food_fell(report, board, place, side):
    case = report.cases[place]
    x, y = snake.crowded(snake.Rules(*board), 5, seed=case.seed).nth_free(0)
    shares = report.heat_map(first, board=board).axes[0].images[0].get_array()
    assert np.unravel_index(shares.argmax(), shares.shape) == (y // side, x // side)
    assert (shares.max(), shares.count()) == (4, 5)


def test_a_name_is_drawn_as_it_is():
    name = r"_cost $\\bad{$"
    named = snake.benchmark_placements({name: first}, [(4, 4)], [2], cap=60)
    assert named.plot().legends[0].get_texts()[0].get_text() == name
    for figure in (named.plot(), named.heat_map(first)):
        assert figure._repr_png_().startswith(b"\x89PNG")


def test_a_slow_silent_or_endless_placement_is_over_the_cap_and_is_stopped():
    threads = threading.active_count()
    placements = [
        endless,
        lambda *_: None,
        lambda *arguments: time.sleep(0.02) or first(*arguments),
    ]
    capped = snake.benchmark_placements(placements, [(6, 6)], [3], cap=0.1)
    assert [(case.over_the_cap, case.mean_ns) for case in capped.cases] == [(True, None)] * 3
    assert str(capped).count("over the cap") == 3
    assert "over the cap" in capped.heat_map(endless).axes[0].get_title()
    assert "over the cap" in capped.plot()._suptitle.get_text()
    assert threading.active_count() <= threads + 1  # tqdm has one.


def test_a_placement_that_catches_the_first_stops_does_not_run_on():
    turns = itertools.count()

    def stubborn(position, rng):
        for _ in range(3):
            with contextlib.suppress(BaseException):
                while True:
                    next(turns)
        endless(position, rng)

    assert snake.benchmark_placements([stubborn], [(6, 6)], [3], cap=0.02).cases[0].over_the_cap
    last = next(turns)
    time.sleep(0.1)
    assert next(turns) == last + 1


def test_a_stopped_placement_cleans_up_and_the_next_is_measured():
    lock = threading.Lock()

    def asleep(position, rng):
        with lock:
            time.sleep(3600)

    handlers = list(map(signal.getsignal, signal.valid_signals()))
    assert snake.benchmark_placements([asleep], [(6, 6)], [3], cap=0.01).cases[0].over_the_cap
    assert not lock.locked()
    assert list(map(signal.getsignal, signal.valid_signals())) == handlers
    assert snake.benchmark_placements([first], [(6, 6)], [3], cap=60).cases[0].uniform is False


@pytest.mark.skipif(sys.platform == "win32", reason="there it would leave the thread behind")
def test_the_cap_holds_on_any_thread():
    with ThreadPoolExecutor() as pool:
        capped = pool.submit(snake.benchmark_placements, [endless], [(6, 6)], [3], cap=0.02)
        assert capped.result().cases[0].over_the_cap
        measured = pool.submit(snake.benchmark_placements, [first], [(6, 6)], [3], cap=60)
        assert measured.result().cases[0].uniform is False


def test_the_cap_holds_without_fork_or_a_signal_for_one_thread():
    """As on Windows. It runs apart, since it leaves a thread behind."""
    script = """if True:
        import multiprocessing, sys, tqdm.auto
        from souiller import snake

        def endless(*arguments):
            while True:
                pass

        def run(placement, cap):
            return snake.benchmark_placements([placement], [(6, 6)], [3], cap=cap).cases[0]

        def native(function):
            return snake.NativePlacement(snake.NativePlacement.PROTOTYPE(function))

        run("uniform", 0.01)  # It imports the rest, for the real platform.
        multiprocessing.get_all_start_methods = lambda: ["spawn"]
        sys.platform = "win32"
        assert run(endless, 0.02).over_the_cap
        lowest = native(lambda bits, *_: (bits[0] & -bits[0]).bit_length() - 1)
        assert run(lowest, 60).uniform is False
        assert run(native(endless), 0.02).over_the_cap
    """
    subprocess.run([sys.executable, "-c", script], check=True, timeout=120)


def test_ctrl_c_ends_the_benchmark_inside_a_placement():
    def interrupted(position, rng):
        signal.raise_signal(signal.SIGINT)
        endless(position, rng)

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            snake.benchmark_placements([interrupted], [(6, 6)], [3], cap=60)
    finally:
        signal.signal(signal.SIGINT, before)
    assert "souiller" not in [thread.name for thread in threading.enumerate()]


def test_a_placements_own_exception_reaches_the_caller():
    def failing(position, rng):
        raise TimeoutError("mine")

    with pytest.raises(TimeoutError, match="mine"):
        snake.benchmark_placements([failing], cap=60)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"placements": []}, "no placements"),
        ({"placements": ["best"]}, "unknown placement"),
        ({"placements": "manual"}, "places no food"),
        ({"placements": [3]}, "a name or a callable"),
        ({"placements": [lambda at: None]}, r"takes \(at\); it must take \(position, rng\)"),
        ({"boards": (39, 19)}, r"a board is 39; it must be \(width, height\)"),
        ({"boards": [(1, 5)]}, "width is 1"),
        ({"free": 5}, "free is 5; it must be a list"),
        ({"free": [0]}, "free is 0"),
        ({"free": [741]}, "on 39 x 19 it must be at most 740"),
        ({"crowd": "mob"}, "unknown crowd"),
        ({"cap": float("nan")}, "cap is nan"),
    ],
)
def test_a_bad_argument_is_named(arguments, message):
    with pytest.raises(souiller.Error, match=message):
        snake.benchmark_placements(**arguments)


def test_a_bad_choice_of_picture_is_named(report):
    with pytest.raises(souiller.Error, match="which has uniform, first"):
        report.heat_map(endless)
    with pytest.raises(souiller.Error, match=r"one of \[\(12, 10\)"):
        report.heat_map(board=(5, 5))
    with pytest.raises(souiller.Error, match="mean, p99 or worst"):
        report.plot("best")


def test_the_command_measures_a_file_beside_uniform_and_draws_it(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    (tmp_path / "corner.py").write_text("place = lambda at, rng: print('hm') or at.nth_free(0)")
    flags = "--boards 8x6 --free 4 --crowd snake --cap 60 --json --plot a.png --heat-map b.png"
    main(["bench", "corner.py:place", *flags.split()])
    cases = json.loads(capsys.readouterr().out)["cases"]
    assert [(c["placement"], c["crowd"], c["uniform"]) for c in cases] == [
        ("uniform", "snake", True),
        ("place", "snake", False),
    ]
    for name in ("a.png", "b.png"):
        with Image.open(name) as picture:
            assert picture.width == 700


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--boards 39", "write it as 39x19"),
        ("--plot out.txt", "must end as a picture does"),
        ("--heat-map nowhere/out.png", "there is no folder nowhere"),
        ("--instructions neon", "unknown instruction set"),
        ("textwrap:dedent", "the placement dedent takes (text); it must take (position, rng)"),
        ("missing.py:place", "there is no file missing.py"),
    ],
)
def test_the_command_refuses_a_bad_flag_in_one_line(flags, message, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["bench", *flags.split()])
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
