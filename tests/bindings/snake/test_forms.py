"""States as text, pickles and pictures."""

import pickle
import random
from xml.etree import ElementTree

import numpy as np
import pytest

import souiller
from souiller import snake

STATE = snake.play(snake.start(snake.souiller_rules(3), 1, "fair", "xoshiro256**"), "greedy", 90)


def first_free(position, rng):
    return position.nth_free(0)


def test_text_gives_back_an_equal_value():
    assert snake.State.from_text(STATE.to_text()) == STATE
    assert snake.State.from_text(STATE.to_text().encode("utf-16")) == STATE
    assert snake.Position.from_text(STATE.position.to_text()) == STATE.position


def test_damaged_text_names_its_source_and_line():
    with pytest.raises(souiller.Error, match=r"my\.save, line 40: the checksum does not match"):
        snake.State.from_text(STATE.to_text().replace("tick 90", "tick 91"), "my.save")


@pytest.mark.parametrize(
    "make_rng",
    [
        lambda seed: souiller.Generator(seed=seed),
        random.Random,
        np.random.default_rng,
        lambda seed: np.random.Generator(np.random.MT19937(seed)),
        lambda seed: np.random.Generator(np.random.Philox(seed)),
    ],
)
def test_a_game_with_python_plug_ins_is_saved_recorded_and_verified(make_rng, tmp_path):
    def anywhere(position, rng):
        return position.nth_free(souiller.uniform_below(rng, position.free_count))

    first = snake.start(snake.Rules(4, 4), placement=anywhere, rng=make_rng(1))
    inputs = ["up", "left", "down", "right"] * 3
    last = snake.step_many(first, inputs)
    plug_ins = {"placement": anywhere, "rng": make_rng(2)}
    snake.save(last, tmp_path / "state")
    snake.save(snake.record(first, inputs), tmp_path / "replay")
    assert snake.read_state(tmp_path / "state", **plug_ins) == last
    assert snake.verify(snake.read_replay(tmp_path / "replay", **plug_ins)) == last


def test_a_reader_says_which_plug_in_it_needs():
    placed = snake.resume(STATE, placement=first_free)
    drawn = snake.resume(STATE, rng=random.Random(1))
    for text, given, message in [
        (placed.to_text(), {}, "a placement that is not built in"),
        (drawn.to_text(), {}, "a generator that is not built in"),
        (drawn.to_text(), {"rng": np.random.default_rng()}, "given another kind"),
    ]:
        with pytest.raises(souiller.Error, match=message):
            snake.State.from_text(text, **given)
    assert (
        snake.State.from_text(STATE.to_text(), placement=first_free, rng=random.Random()) == STATE
    )


def test_a_replay_with_python_plug_ins_pickles():
    replay = snake.record(snake.resume(STATE, placement=first_free, rng=random.Random(1)), ["up"])
    assert pickle.loads(pickle.dumps(replay)) == replay


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_every_value_pickles(protocol):
    values = [STATE, STATE.position, STATE.rules, STATE.events, STATE.status, STATE.rng]
    assert pickle.loads(pickle.dumps(values, protocol)) == values


@pytest.mark.parametrize("rng", ["pcg32", random.Random(1), np.random.default_rng(1)])
def test_a_pickled_state_keeps_its_generator(rng):
    state = snake.resume(STATE, rng=rng)
    assert snake.play(pickle.loads(pickle.dumps(state)), "greedy") == snake.play(state, "greedy")


def test_a_planner_that_resumes_cannot_see_future_food():
    meal = snake.resume(snake.arrange(snake.Rules(), [(0, 0)], food=(1, 0)), seed=1)
    guesses = [snake.step(snake.resume(meal, seed), "right").food for seed in range(2, 50)]
    assert guesses.count(snake.step(meal, "right").food) < 3


def test_chance_outcomes_can_be_listed_and_forced():
    state = snake.start(snake.Rules(3, 2), placement="manual")
    outcomes = [snake.place_food(state, state.nth_free(n)) for n in range(state.free_count)]
    assert [outcome.food for outcome in outcomes] == [(0, 0), (1, 0), (2, 0), (0, 1), (2, 1)]


def test_a_notebook_gets_an_svg_of_all_but_huge_boards():
    svg = ElementTree.fromstring(STATE._repr_svg_())
    assert svg.get("viewBox") == "0 0 390 190"
    droppings = svg.find("{*}path").get("d")
    assert droppings.count("M") == len(STATE.droppings) > 0
    assert snake.start(snake.Rules(1000, 1000))._repr_svg_() is None


def test_a_picture_has_the_scale_asked_for():
    assert snake.paint(STATE, scale=3).shape == (57, 117, 3)
    with pytest.raises(souiller.Error, match="scale is 0"):
        snake.paint(STATE, scale=0)
