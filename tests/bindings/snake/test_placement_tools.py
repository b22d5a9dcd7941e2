"""`sample_food`, and `check_plug_ins` on nearly full boards."""

import math
import pickle

import numpy as np
import pytest

import souiller
from souiller import snake

POSITION = snake.crowded(snake.Rules(39, 19), 5)
FULL = snake.crowded(snake.Rules(4, 4), 0)
REPORT_OF_1_1_0 = (
    b"\x80\x02csouiller.snake\nPlugInReport\nq\x00)\x81q\x01"
    b"(]q\x02M\xc0]M\xc0]G?\xe2R\x0f\xb8+1\xb6tq\x03b."
)


def retry_then_first(position, rng):
    for _ in range(100):
        cell = rng.randrange(position.rules.width), rng.randrange(position.rules.height)
        if position.is_free(cell):
            return cell
    return position.nth_free(0)


def test_a_sample_is_the_answers_of_one_running_generator():
    rng = souiller.Generator(seed=7)
    expected = [list(POSITION.nth_free(rng.randrange(5))) for _ in range(500)]
    twins = ["uniform", "scan", lambda at, rng: at.nth_free(rng.randrange(at.free_count))]
    for placement in twins:
        cells = snake.sample_food(POSITION, placement, count=500, seed=7)
        assert (cells.tolist(), cells.dtype) == (expected, np.int32)


def test_no_answer_is_minus_one_and_a_full_board_is_never_asked():
    assert snake.sample_food(POSITION, "manual", 2).tolist() == [[-1, -1]] * 2
    assert snake.sample_food(FULL, lambda *_: 1 / 0, 2).tolist() == [[-1, -1]] * 2
    assert snake.sample_food(POSITION, count=0).shape == (0, 2)


def test_a_placement_sees_a_states_position_and_may_keep_it():
    seen, state = [], snake.resume(POSITION)
    snake.sample_food(state, lambda position, _: seen.append(position), 1)
    assert seen == [state.position]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"placement": lambda at, _: at.head}, "put food at .* on the body"),
        ({"placement": lambda *_: (-1, -1)}, "off the 39 x 19 board"),
        ({"count": -1}, "count is -1"),
        ({"count": 10**9}, "from 0 to 100000000"),
        ({"seed": -1}, "seed is -1"),
    ],
)
def test_a_bad_sample_is_named(arguments, message):
    with pytest.raises(souiller.Error, match=message):
        snake.sample_food(POSITION, **arguments)


@pytest.mark.slow
def test_the_check_finds_a_bias_that_shows_only_on_a_full_board():
    report = snake.check_plug_ins(placement=retry_then_first, asks=200)
    assert (report.sound, "not uniform" in str(report), report.asked) == (True, True, 2400)
    roomy = [snake.crowded(snake.Rules(), 200)]
    report = snake.check_plug_ins(placement=retry_then_first, positions=roomy, asks=3000)
    assert (report.uniform, report.asked) == (True, 3000)


@pytest.mark.slow
@pytest.mark.parametrize("placement", ["uniform", "deferred"])
def test_a_uniform_placement_passes_on_every_seed(placement):
    for seed in range(3):
        report = snake.check_plug_ins(placement=placement, seed=seed)
        assert report.uniform
        assert 0 < report.detectable_bias <= 0.2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"positions": []}, "one or more"),
        ({"positions": [POSITION, FULL]}, "position 1 is full"),
        ({"positions": [3]}, "an item of positions is 3"),
        ({"asks": 0}, "asks is 0"),
    ],
)
def test_bad_trials_are_named(arguments, message):
    with pytest.raises(souiller.Error, match=message):
        snake.check_plug_ins(**arguments)


def test_the_check_sees_a_bias_that_only_an_open_board_shows():
    def fifteen_bits(position, rng):
        return position.nth_free(rng.randrange(2**15) * position.free_count >> 15)

    assert "not uniform" in str(snake.check_plug_ins(placement=fifteen_bits))


def test_the_check_says_when_it_could_not_test():
    assert "too few answers" in str(snake.check_plug_ins(asks=10))


def test_a_report_that_has_no_detectable_bias_opens_with_its_verdict():
    report = pickle.loads(REPORT_OF_1_1_0)
    assert (report.sound, report.uniform, report.asked) == (True, True, 24_000)
    assert math.isnan(report.detectable_bias)
    assert str(report).endswith("24000 asks")
    assert repr(report) == str(report)


def test_the_check_does_not_wait_for_more_answers_once_it_has_found_a_bias():
    def one_try_near_the_top(position, rng):
        cell = rng.randrange(position.rules.width), rng.randrange(3)
        return cell if position.is_free(cell) else None

    report = snake.check_plug_ins(placement=one_try_near_the_top)
    assert not report.uniform
    assert report.asked < 50_000
