"""What the benchmark counts as time, and how its cap ends a case. No speed is judged."""

import contextlib
import itertools
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from souiller import snake

pytestmark = pytest.mark.slow


def first(position, rng):
    return position.nth_free(0)


def endless(position, rng):
    while True:
        position.nth_free(0)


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

    (case,) = snake.benchmark_placements([stalling], [(4, 4)], [2], samples=2000, cap=60).cases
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
    assert threading.active_count() <= threads


def test_a_case_that_is_cut_short_says_so_and_has_no_percentile():
    def slow(position, rng):
        spin(0.002)
        return first(position, rng)

    report = snake.benchmark_placements([slow, "uniform"], [(6, 6)], [3], samples=2000, cap=0.4)
    cut, whole = report.cases
    assert (cut.cut_short, cut.over_the_cap, cut.p99_ns, cut.samples) == (True, False, None, 2000)
    assert 20 <= cut.answers < 400
    assert (whole.cut_short, whole.answers, whole.p99_ns is None) == (False, 2000, False)
    assert f"*{cut.answers}" in str(report)
    assert "* marks a case that it cut short" in str(report)
    assert "hollow: cut short" in report.plot("p99")._suptitle.get_text()


def test_more_positions_put_no_placement_over_the_cap():
    def slow(position, rng):
        spin(0.002)
        return first(position, rng)

    (case,) = snake.benchmark_placements([slow], [(6, 6)], [3], positions=100, cap=0.15).cases
    assert (case.over_the_cap, case.cut_short, case.answers >= 100) == (False, True, True)


def test_one_slow_position_with_few_asks_carries_no_percentile():
    positions = [snake.crowded(snake.Rules(6, 6), 3, seed=seed) for seed in range(8)]

    def slow_once(position, rng):
        spin(0.002 if position == positions[5] else 0)
        return first(position, rng)

    (case,) = snake.benchmark_placements([slow_once], positions=positions, cap=0.4).cases
    assert (case.cut_short, case.answers > 1000, case.p99_ns) == (True, True, None)


def test_a_case_that_is_whole_has_a_whole_heat_map():
    def steady(position, rng):
        spin(0.0002)
        return first(position, rng)

    report = snake.benchmark_placements([steady], [(6, 6)], [3], samples=2000, cap=2)
    assert not report.cases[0].cut_short
    assert "2,000 answers" in report.heat_map().axes[0].get_title()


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


def test_the_cap_holds_on_any_thread_without_a_fork(monkeypatch):
    monkeypatch.delattr(os, "fork", raising=False)
    with ThreadPoolExecutor() as pool:
        capped = pool.submit(snake.benchmark_placements, [endless], [(6, 6)], [3], cap=0.02)
        assert capped.result().cases[0].over_the_cap
        measured = pool.submit(snake.benchmark_placements, [first], [(6, 6)], [3], cap=60)
        assert measured.result().cases[0].uniform is False
    for thread in threading.enumerate():
        if thread.name == "souiller":
            thread.join(60)
            assert not thread.is_alive()


def test_the_cap_holds_without_fork_or_a_signal_for_one_thread():
    """As on Windows. It runs apart, since it leaves a thread behind."""
    script = """if True:
        import os, sys, tqdm.auto
        from souiller import snake

        def endless(*arguments):
            while True:
                pass

        def run(placement, cap):
            return snake.benchmark_placements([placement], [(6, 6)], [3], cap=cap).cases[0]

        def native(function):
            return snake.NativePlacement(snake.NativePlacement.PROTOTYPE(function))

        run("uniform", 0.01)  # It imports the rest, for the real platform.
        del os.fork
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
