"""Rules, positions and states as Python values."""

import copy
import enum

import numpy as np
import pytest

import souiller
from souiller import snake

SMALL = snake.Rules(width=4, height=2, walls=[(3, 0)], meals_per_dropping=2, time_limit=9)


def test_rules_take_every_field_and_give_it_back():
    fields = {
        "width": 12,
        "height": 11,
        "wrap": True,
        "walls": [(3, 3)],
        "start": (1, 2),
        "start_length": 1,
        "points_per_meal": 5,
        "meals_per_dropping": 2,
        "time_limit": 65,
    }
    rules = snake.Rules(**fields)
    assert {name: getattr(rules, name) for name in fields} == fields
    assert eval(repr(rules), vars(snake).copy()) == rules


def test_the_named_rules():
    assert snake.classic_rules() == snake.Rules(points_per_meal=10)
    assert snake.souiller_rules(skill=3, timed=True) == snake.Rules(
        39, 19, start="corner", meals_per_dropping=1, time_limit=52
    )


def test_rules_are_values():
    rules = snake.Rules(walls=[(0, 1), (5, 0), (0, 1)])
    assert len({rules, snake.Rules(walls={(5, 0), (0, 1)}), snake.Rules()}) == 2
    assert rules.replace(walls=[]) == snake.Rules()
    with pytest.raises(AttributeError):
        rules.width = 5


def test_numpy_numbers_and_arrays_are_taken():
    rules = snake.Rules(width=np.int64(5), wrap=np.True_, walls=np.argwhere(np.eye(2)))
    assert rules == snake.Rules(width=5, wrap=True, walls=[(0, 0), (1, 1)])


def test_a_position_shows_all_its_fields():
    position = snake.arrange(SMALL, body=[(1, 0), (0, 0)], droppings=[(0, 1)], food=(2, 0))
    assert str(position) == "o>*#\nx...\n"
    assert (position.body, position.droppings) == ([(1, 0), (0, 0)], [(0, 1)])
    assert (position.head, position.tail, position.food) == ((1, 0), (0, 0), (2, 0))
    assert position.heading is snake.Input.RIGHT
    assert str(position.status) == "Status.PLAYING"
    assert position.status is snake.Status.PLAYING
    assert (position.length, position.free_count, position.time_left) == (2, 4, 9)
    assert position.at((0, 1)) is snake.Content.DROPPING
    assert position.is_free((2, 0))
    assert position.nth_free(1) == (1, 1)
    assert position.neighbour((0, 0), "up") is None
    assert [position.is_safe(way) for way in range(4)] == [False, True, True, True]
    assert position.rules == SMALL


def test_step_is_pure_and_reports_what_it_did():
    state = snake.resume(snake.arrange(SMALL, [(1, 0), (0, 0)], food=(2, 0)), seed=1)
    before = state.checksum
    fed = snake.step(state, snake.Input.RIGHT)
    assert state.checksum == before
    assert (fed.tick, fed.score, fed.meals_until_dropping) == (1, 1, 1)
    assert (fed.events.ate, fed.events.dropped, fed.events.ended) == (True, False, False)
    assert repr(fed) == "<State 4x2 playing, tick 1, score 1, length 3>"
    assert snake.step(fed, "right").status is snake.Status.HIT_WALL


def test_an_input_is_an_enum_a_number_or_a_name():
    state = snake.start(snake.Rules(), seed=1)
    ways = [snake.Input.UP, 0, np.uint8(0), "up"]
    assert {snake.step(state, way).head for way in ways} == {(10, 9)}


def test_states_are_values():
    state = snake.start(snake.Rules(), seed=1)
    assert state == snake.start(snake.Rules(), seed=1) == copy.copy(state) == copy.deepcopy(state)
    assert len({state, snake.start(snake.Rules(), seed=1), snake.start(snake.Rules(), 2)}) == 2
    assert state != state.position
    assert state.position == snake.resume(state, seed=5).position
    state.body.clear()
    assert state.body == [(10, 10)]


def test_a_seed_may_have_any_width():
    seeds = [5, 5 + 2**32, 5 + 2**64, 5 + 2**127]
    assert len({snake.start(snake.Rules(), seed) for seed in seeds}) == len(seeds)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda _: snake.Rules(width=1), "width is 1; it must be from 2 to 4096"),
        (lambda _: snake.Rules(width=2**40), "width is 1099511627776"),
        (lambda _: snake.Rules(height=2.5), "height is 2.5; it must be an integer"),
        (lambda _: snake.Rules(wrap="no"), "wrap is 'no'; it must be True or False"),
        (lambda _: snake.Rules(walls=(1, 2)), "an item of walls is 1; it must be a cell"),
        (lambda _: snake.Rules(walls=3), "walls is 3"),
        (lambda _: snake.Rules(start="middle"), "choose centre, corner or random"),
        (lambda _: snake.Rules().replace(size=3), "a keyword is 'size'; it must be one of width"),
        (lambda _: snake.souiller_rules(skill=0), "skill is 0"),
        (lambda _: snake.start(snake.Rules(), seed=-1), "seed is -1"),
        (lambda _: snake.start(snake.Rules(), seed="1"), "seed is '1'"),
        (lambda _: snake.start(snake.Rules(walls=[(10, 10)])), "the start is blocked"),
        (lambda _: snake.arrange(SMALL, [(0, 0), (2, 0)]), "the body is broken"),
        (lambda _: snake.resume("board"), "position is 'board'"),
        (lambda state: snake.step(state, 5), "input is 5"),
        (lambda state: snake.step(state, True), "input is True"),
        (lambda state: snake.step(state, None), "input is None"),
        (lambda state: snake.step(state, "north\ud800"), "unknown input"),
        (lambda state: state.nth_free(-1), "no free cell number -1"),
        (lambda state: snake.place_food(state, state.head), "on the body"),
    ],
)
def test_bad_data_gets_an_error_that_names_it(call, message):
    with pytest.raises(souiller.Error, match=message) as caught:
        call(snake.start(snake.Rules()))
    assert isinstance(caught.value, ValueError)


@pytest.mark.parametrize(
    "kind", [snake.Rules, snake.Position, snake.State, snake.Events, souiller.Generator]
)
def test_a_missing_or_unfilled_instance_cannot_crash_the_interpreter(kind):
    getters = [member.fget for member in vars(kind).values() if isinstance(member, property)]
    assert getters
    for getter in [*getters, kind.__repr__]:
        for broken in (None, kind.__new__(kind)):
            with pytest.raises((TypeError, ValueError, RuntimeError)):
                getter(broken)


@pytest.mark.parametrize(
    "member", [snake.Status.WON, snake.Content.WALL, enum.IntEnum("Way", "DOWN").DOWN]
)
def test_a_member_of_another_enumeration_is_no_input(member):
    state = snake.start(SMALL)
    for call in [
        lambda: snake.step(state, member),
        lambda: snake.step_many(state, [member]),
        lambda: snake.play(state, lambda _: member),
        lambda: state.is_safe(member),
    ]:
        with pytest.raises(souiller.Error, match=f"{member.name}.*it must be an Input"):
            call()
    assert snake.step(state, np.int8(member)) == snake.step(state, snake.Input(member))


def test_placed_walls_replace_the_old_ones_and_bury_the_food():
    position = snake.arrange(SMALL, [(1, 0), (0, 0)], food=(2, 1))
    state = snake.resume(position, seed=3)
    walled = snake.place_walls(state, [(2, 1), (2, 0)])
    assert (walled.rules.walls, walled.food, walled.rng) == ([(2, 0), (2, 1)], None, state.rng)
    assert walled.is_free((3, 0))
    assert snake.step(walled, "right").status == snake.Status.HIT_WALL
    assert snake.place_walls(position, walled.rules.walls) == walled.position
    with pytest.raises(souiller.Error, match=r"\(0, 0\)"):
        snake.place_walls(state, [(0, 0)])


@pytest.mark.parametrize("member", [snake.Status.WON, snake.Input.RIGHT, snake.Content.WALL])
def test_a_member_is_formatted_as_its_name_unless_a_number_is_asked_for(member):
    assert (f"{member}", f"{member:d}") == (f"{type(member).__name__}.{member.name}", "1")
