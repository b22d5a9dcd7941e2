"""Generators and placements, built in or written in Python."""

import contextlib
import gc
import random
import weakref

import gymnasium
import numpy as np
import pytest

import souiller
from souiller import snake

RULES = snake.Rules(width=8, height=8)
GENERATORS = {
    "random": lambda seed: random.Random(seed),
    "numpy": np.random.default_rng,
    "built-in": lambda seed: souiller.Generator("xoshiro256**", seed),
}


def anywhere(position, rng):
    return position.nth_free(souiller.uniform_below(rng, position.free_count))


def foods(state):
    """The next few cells that the state's placement chooses."""
    cells = []
    for way in ["up", "left", "down", "right"] * 2:
        state = snake.step(snake.place_food(state, None), way)
        cells.append(state.food)
    return cells


def test_every_built_in_plug_in_is_chosen_by_name():
    for placement in snake.placement_names():
        for rng in souiller.Generator.names():
            state = snake.start(RULES, 1, placement=placement, rng=rng)
            assert (state.placement, state.rng.name) == (placement, rng)


@pytest.mark.parametrize("make", GENERATORS.values(), ids=GENERATORS)
def test_a_python_placement_plays_like_its_built_in_twin(make):
    own = snake.start(RULES, placement=anywhere, rng=make(3))
    assert foods(own) == foods(snake.start(RULES, rng=make(3)))
    assert len(set(foods(own))) > 4


@pytest.mark.parametrize("placement", ["uniform", anywhere])
@pytest.mark.parametrize("make", GENERATORS.values(), ids=GENERATORS)
def test_a_generator_is_copied_so_that_step_stays_pure(make, placement):
    rng = make(3)
    state = snake.start(RULES, placement=placement, rng=rng)
    assert state == snake.start(RULES, placement=placement, rng=rng)
    future = foods(state)
    rng.random()
    state.rng.random()
    assert foods(state) == future
    assert state != snake.start(RULES, placement=placement, rng=rng)


@pytest.mark.parametrize("make", GENERATORS.values(), ids=GENERATORS)
def test_a_placement_that_keeps_its_arguments_cannot_change_a_state(make):
    kept = []
    state = snake.start(RULES, rng=make(1), placement=lambda *arguments: kept.extend(arguments))
    before = state.checksum
    position, rng = kept
    rng.random()
    assert state.checksum == before
    assert type(position) is snake.Position


@pytest.mark.parametrize("make", GENERATORS.values(), ids=GENERATORS)
def test_resume_keeps_the_plug_ins_and_forgets_the_future(make):
    position = snake.arrange(RULES, [(4, 4)], food=(0, 0))
    one, two = (snake.resume(position, placement=anywhere, rng=make(seed)) for seed in (1, 2))
    assert snake.resume(one, seed=9) == snake.resume(two, seed=9)
    assert foods(snake.resume(one, seed=9)) != foods(one)
    assert snake.resume(one, seed=9).placement is anywhere
    assert type(snake.resume(one, seed=9).rng) is type(one.rng)


def test_an_exception_in_a_placement_reaches_the_caller_intact():
    mine = KeyError("mine")

    def failing(position, rng):
        if position.tick > 0:
            raise mine

    state = snake.start(RULES, placement=failing)
    with pytest.raises(KeyError) as caught:
        snake.step(state, "up")
    assert caught.value is mine
    assert state.tick == 0


def test_a_cycle_through_a_placement_is_collected():
    class Level:
        def place(self, position, rng):
            return (0, 0)

    level = Level()
    level.state = snake.start(RULES, placement=level.place)
    watch = weakref.ref(level)
    del level
    gc.collect()
    assert watch() is None


def test_an_owner_that_keeps_its_states_rules_is_collected():
    class Owner:
        def __init__(self):
            self.state = snake.start(RULES, placement=self.place)
            self.rules, self.replay = self.state.rules, snake.record(self.state, [])

        def place(self, position, rng):
            return position.nth_free(0)

    owner = Owner()
    watch, rules = weakref.ref(owner), owner.rules
    del owner
    gc.collect()
    assert (watch(), rules) == (None, RULES)


@pytest.mark.parametrize("make", [gymnasium.make, gymnasium.make_vec])
def test_an_environment_whose_placement_refers_back_to_it_is_collected(make):
    class Teacher:
        def __call__(self, position, rng):
            return position.nth_free(0)

        def __deepcopy__(self, memo):
            return self

    teacher = Teacher()
    teacher.env = make("souiller/Snake-v0", placement=teacher, record=True)
    teacher.env.reset(seed=1)
    gc.collect()
    teacher.env.reset(seed=2)
    watch = weakref.ref(teacher)
    del teacher
    gc.collect()
    assert watch() is None


class Stuck(random.Random):
    def getrandbits(self, bits):
        return 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"placement": "best"}, "unknown placement"),
        ({"placement": 3}, "a name or a callable"),
        ({"placement": lambda position, _: position.head}, "on the body"),
        ({"placement": lambda *_: "ab"}, "the placement's answer is 'ab'"),
        ({"rng": "mt"}, "unknown generator"),
        ({"rng": 5}, "rng is 5"),
        ({"rng": random.SystemRandom()}, "whose state can be copied"),
        ({"rng": random.Random(1), "seed": 1}, "left out when rng is a generator"),
        ({"rng": Stuck()}, "the generator is stuck"),
    ],
)
def test_a_bad_plug_in_is_named(arguments, message):
    with pytest.raises(souiller.Error, match=message):
        snake.start(RULES, **arguments)


def test_the_built_in_generator_offers_the_usual_draws():
    rng = souiller.Generator("pcg32", seed=42)
    assert rng.random() == 0xA15C02B7 / 2**32
    assert rng.randrange(1000) == 481
    assert rng.choice("abcd") == "c"


@pytest.mark.parametrize("failing", [False, True])
def test_a_position_that_a_placement_keeps_stays_as_it_was_seen(failing):
    seen = []

    def keeping(position, rng):
        seen.append((position, position.to_text()))
        if failing and position.tick == 2:
            raise KeyError

    env = gymnasium.make("souiller/Snake-v0", placement=keeping)
    env.reset(seed=1)
    for _ in range(4):
        with contextlib.suppress(KeyError):
            env.step(0)
        env.unwrapped.state = env.unwrapped.state  # After the error, it goes on from there.
    assert env.unwrapped.state.tick == (1 if failing else 4)
    ticks = [position.tick for position, _ in seen[-5:]]
    assert ticks == ([0, 1, 2, 2, 2] if failing else [0, 1, 2, 3, 4])
    assert all(position.to_text() == text for position, text in seen)


def test_a_position_that_a_pilot_keeps_stays_as_it_was_seen():
    seen = []
    first = snake.start(RULES)
    last = snake.play(first, lambda position: seen.append(position) or "up", max_ticks=3)
    assert [*seen, last.position] == [snake.step_many(first, ["up"] * n).position for n in range(4)]


def test_a_placement_that_keeps_numpys_bit_generator_cannot_change_a_state():
    kept = []
    state = snake.start(
        RULES, rng=np.random.default_rng(1), placement=lambda _, rng: kept.append(rng.bit_generator)
    )
    before = state.checksum
    kept[0].random_raw()
    assert state.checksum == before


@pytest.mark.parametrize("placement", ["uniform", anywhere])
@pytest.mark.parametrize("make", GENERATORS.values(), ids=GENERATORS)
def test_a_game_in_one_call_is_the_game_of_single_steps(make, placement):
    first = state = snake.start(RULES, placement=placement, rng=make(3))
    last = snake.play(first, "cycle", max_ticks=300)
    pilot = snake.Pilot("cycle", RULES)
    for _ in range(300):
        state = snake.step(state, pilot(state))
    assert (state, state.meals > 5) == (last, True)
    assert first == snake.start(RULES, placement=placement, rng=make(3))
