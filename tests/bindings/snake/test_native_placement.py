"""Placements that are C functions."""

import copy
import ctypes
import gc
import pickle
import subprocess
import sys
import textwrap

import gymnasium
import numpy as np
import pytest

import souiller
from souiller import snake

SOURCE = """
#include <stdint.h>
#include <stdlib.h>
#define PLACEMENT(name) int32_t name(const uint64_t* bits, int32_t width, int32_t height, \\
                                     int32_t x, int32_t y, uint64_t random)
int PyGILState_Check(void);
int calls_with_the_gil;
PLACEMENT(one_try) {
  if (PyGILState_Check()) calls_with_the_gil = 1;
  const int32_t index = random % (width * height);
  return bits[index / 64] >> index % 64 & 1 ? index : -1;
}
PLACEMENT(on_the_head) { return y * width + x; }
PLACEMENT(past_the_end) { return width * height; }
PLACEMENT(endless) { for (volatile int spin = 1; spin;) {} return -1; }
PLACEMENT(ending_the_process) { _Exit(3); }
"""
RULES = snake.Rules(9, 8)


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    path = tmp_path_factory.mktemp("native") / "placements.so"
    subprocess.run(
        ["cc", "-shared", "-fPIC", "-o", path, "-xc", "-"], input=SOURCE, text=True, check=True
    )
    return ctypes.CDLL(str(path))


def one_try_in_python(position, rng):
    random = int(rng.random() * 2**32) << 32 | int(rng.random() * 2**32)
    y, x = divmod(random % (position.rules.width * position.rules.height), position.rules.width)
    return (x, y) if position.is_free((x, y)) else None


def test_it_plays_like_its_python_twin(library):
    native = snake.NativePlacement(library.one_try)
    ours, twin = (
        snake.play(snake.start(RULES, 3, each), "cycle") for each in (native, one_try_in_python)
    )
    assert (ours.position, ours.status) == (twin.position, snake.Status.WON)
    assert ours.placement == native == copy.deepcopy(native)
    assert snake.State.from_text(ours.to_text(), placement=native) == ours
    position = snake.crowded(RULES, 40)
    report = snake.check_plug_ins(placement=native, positions=[position])
    assert (report.sound, report.uniform) == (True, True)
    assert native(position, souiller.Generator()) == one_try_in_python(
        position, souiller.Generator()
    )


def test_a_threaded_batch_and_evaluate_ask_it_without_the_gil(library):
    native = snake.NativePlacement(library.one_try)
    ours, twin = (
        gymnasium.make_vec("souiller/Snake-v0", 600, placement=each, threads=2, rules=RULES)
        for each in (native, one_try_in_python)
    )
    assert (ours.reset(seed=1)[0] == twin.reset(seed=1)[0]).all()
    with_gil = ctypes.c_int.in_dll(library, "calls_with_the_gil")
    with_gil.value = 0
    for actions in np.random.default_rng(0).integers(4, size=(20, 600)):
        assert (ours.step(actions)[0] == twin.step(actions)[0]).all()
    snake.sample_food(snake.crowded(RULES, 5), native)
    assert with_gil.value == 0
    native(snake.crowded(RULES, 5), souiller.Generator())
    assert with_gil.value == 1
    result = snake.evaluate(RULES, "greedy", placement=native, games=8, threads=2)
    assert (
        result.games == snake.evaluate(RULES, "greedy", placement=one_try_in_python, games=8).games
    )
    assert result.placement == "one_try"


def test_a_state_keeps_its_function_alive():
    function = snake.NativePlacement.PROTOTYPE(lambda bits, width, height, x, y, random: width + 2)
    state = snake.start(RULES, placement=snake.NativePlacement(function))
    del function
    gc.collect()
    assert snake.step(snake.place_food(state, None), "up").food == (2, 1)


@pytest.mark.slow
def test_a_numba_cfunc_of_the_signature_will_do():
    numba = pytest.importorskip("numba")

    @numba.cfunc(snake.NativePlacement.SIGNATURE)
    def above(bits, width, height, x, y, random):
        return (y - 1) * width + x

    native = snake.NativePlacement(above)
    assert (snake.start(RULES, placement=native).food, native.name) == ((4, 3), "above")


@pytest.mark.parametrize(
    ("name", "message"), [("on_the_head", "on the body"), ("past_the_end", "is 72; .* 0 to 71")]
)
def test_its_answer_is_checked(library, name, message):
    native = snake.NativePlacement(getattr(library, name))
    with pytest.raises(souiller.Error, match=message):
        snake.start(RULES, placement=native)
    with pytest.raises(souiller.Error, match=f"{name} on 9 x 8 with 3 free: .*{message}"):
        snake.benchmark_placements([native], [(9, 8)], [3])


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (one_try_in_python, "a Numba cfunc or a ctypes function"),
        (4096, "the function is 4096"),
        (snake.NativePlacement.PROTOTYPE(), "a Numba cfunc or a ctypes function"),
        (ctypes.CFUNCTYPE(None, ctypes.c_int64)(print), r"type is void\(int64\); it must be int32"),
    ],
)
def test_another_kind_of_function_is_refused(function, message):
    with pytest.raises(souiller.Error, match=message):
        snake.NativePlacement(function)


def test_it_refuses_to_be_pickled(library):
    with pytest.raises(souiller.Error, match="an address in this process"):
        pickle.dumps(snake.start(RULES, placement=snake.NativePlacement(library.one_try)))


BENCHMARK_SCRIPT = """
import ctypes, multiprocessing, os, sys, threading
import souiller
from souiller import snake

def run(name, cap=60, free=(3,)):
    native = snake.NativePlacement(getattr(ctypes.CDLL(sys.argv[1]), name))
    return snake.benchmark_placements([native], [(9, 8)], free, cap=cap, progress=True).cases[0]
"""


def run_apart(library, lines):
    """A test's own process may have threads, or be left with one."""
    script = BENCHMARK_SCRIPT + textwrap.dedent(lines)
    subprocess.run([sys.executable, "-c", script, library._name], check=True, timeout=120)


@pytest.mark.skipif(sys.platform != "linux", reason="only there does it fork")
def test_the_benchmark_outlives_one_that_never_returns_or_that_crashes_in_a_pool_too(library):
    lines = """
        def check():
            assert run("endless", 0.05).over_the_cap
            assert run("one_try").uniform
            assert threading.active_count() == 1
            try:
                run("ending_the_process")
            except souiller.Error as error:
                return str(error)

        assert check().endswith("it crashed: exit status 3")
        with multiprocessing.get_context("fork").Pool(1) as pool:
            assert pool.apply(check).endswith("it crashed: exit status 3")
    """
    run_apart(library, lines)


def test_beside_another_thread_it_does_not_fork_and_leaves_at_most_one_behind(library):
    lines = """
        os.fork = None
        threading.Thread(target=threading.Event().wait, daemon=True).start()
        assert run("one_try").uniform
        assert run("endless", 0.02, [1, 2, 3]).over_the_cap
        assert threading.active_count() == 3
    """
    run_apart(library, lines)


def test_a_bare_c_function_is_told_its_wrapper(library):
    with pytest.raises(souiller.Error, match=r"wrapped in snake\.NativePlacement"):
        snake.start(RULES, placement=library.one_try)


def test_one_function_serves_the_arena_too():
    heads = []

    @snake.NativePlacement.PROTOTYPE
    def lowest(free_bits, width, height, head_x, head_y, random):
        heads.append((head_x, head_y))
        return (free_bits[0] & -free_bits[0]).bit_length() - 1

    def in_python(position, rng):
        return position.nth_free(0)

    native = snake.NativePlacement(lowest)
    fight = souiller.arena.start(souiller.arena.Rules(), 1, native)
    assert fight.food == souiller.arena.start(souiller.arena.Rules(), 1, in_python).food
    assert heads == [fight.snakes[0].head] * 4
    assert (fight.placement, native(fight, souiller.Generator())) == (native, fight.nth_free(0))
