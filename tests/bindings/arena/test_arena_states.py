"""Rules, states, edits and plug-ins."""

import copy
import gc
import pickle
import random
import weakref
from pathlib import Path

import numpy as np
import pytest

from souiller import Error, arena, snake

SAMPLES = Path(__file__).parents[2] / "samples"
ARCADE = arena.Rules(
    9, 8, 2, portals=[((1, 1), (7, 6))], food_kinds=[arena.FoodKind(), arena.FoodKind(growth=-2)]
)


def duel(**more):
    bodies = [[(1, 1), (1, 2), (1, 3)], [(3, 1), (4, 1)]]
    return arena.resume(arena.arrange(arena.Rules(7, 7), bodies, **more), placement="manual")


def test_a_seed_gives_the_game_that_cpp_has_pinned():
    state = arena.start(arena.Rules(7, 7, 2, shrink_every=4), seed=42)
    turns = "vv <> ^v >< >^ >< >v >v >< v^ <^ << ^^ << ^< <v <> ^> >> >> v^ >> >^"
    for turn in turns.split():
        state = arena.step(state, ["^>v<".index(letter) for letter in turn])
    assert (state.checksum, state.winner) == (0x70A531CD1F067570, 1)


def test_a_turn_shows_in_each_snake():
    first = duel(health=[50, 60], food=[(2, 1)])
    state = arena.step(first, ["right", None])
    winner, loser = state.snakes
    assert winner.body == [(2, 1), (1, 1), (1, 2), (1, 2)]
    assert (winner.health, winner.events) == (100, arena.Events(ate=0))
    assert (loser.status, loser.eliminated_by, loser.head) == (arena.Status.HEAD_ON, 0, None)
    assert (state.over, state.winner, state.turn, first.turn) == (True, 0, 1, 0)
    assert first.safe_inputs(0) == [arena.Input.UP, arena.Input.RIGHT, arena.Input.LEFT]
    assert arena.step(first, np.array([1, 4])) == state


def test_a_meal_is_true_and_is_its_kinds_number():
    first = duel(food=[(1, 0)])
    ate, hungry = (each.events.ate for each in arena.step(first, ["up", "up"]).snakes)
    assert (bool(ate), ate, hungry) == (True, 0, None)
    assert (["plain", "golden"][ate], {0: "plain"}[ate], repr(ate)) == ("plain", "plain", "0")
    assert pickle.loads(pickle.dumps(ate))
    assert arena.Events(ate=ate) == arena.Events(ate=0)


def test_snail_mode_leaves_trails_and_is_kept_by_pickles():
    rules = arena.battlesnake_rules(snakes=2, map="snail_mode")
    assert rules == arena.Rules(snakes=2, snail_mode=True) == pickle.loads(pickle.dumps(rules))
    state = arena.resume(arena.arrange(rules, [each.body for each in duel().snakes]), seed=1)
    state = arena.step(pickle.loads(pickle.dumps(state)), ["up", "up"])
    assert state.hazards == [(4, 1)] * 2 + [(1, 3)] * 3


@pytest.mark.parametrize(
    ("inputs", "cause"),
    [(["up"], "a list of 2"), ("up", "a list of 2"), (["up", 5], "is 5"), (["UP!", 0], "UP!")],
)
def test_bad_inputs_are_refused(inputs, cause):
    with pytest.raises(Error, match=cause):
        arena.step(duel(), inputs)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"width": 129}, "width is 129"),
        ({"portals": [(1, 2)]}, "a portal"),
        ({"food_kinds": [(1, 1, 1)]}, "souiller.arena.FoodKind"),
        ({"snake": 2}, "one of width"),
    ],
)
def test_bad_rules_are_refused(fields, cause):
    with pytest.raises(Error, match=cause):
        arena.Rules().replace(**fields)


def test_edits_keep_the_kind_of_their_argument():
    state = arena.set_health(arena.grow(duel(), 1, 2), 0, 9)
    assert [(each.length, each.health) for each in state.snakes] == [(3, 9), (4, 100)]
    position = arena.place_hazards(arena.place_food(state.position, (0, 0)), [(5, 5)] * 2)
    assert (type(state), type(position)) == (arena.State, arena.Position)
    assert (position.food, position.hazards_at((5, 5))) == ([(0, 0)], 2)
    assert arena.remove_food(position, (0, 0)).at((0, 0)) == arena.Content.EMPTY
    assert arena.place_body(state, 0, [(6, 6)]).snake_at((6, 6)) == 0


def test_every_value_pickles_and_compares():
    state = arena.step(arena.start(ARCADE, 1, rng="xoshiro256**"), [None, None])
    for value in (ARCADE, state, state.position, state.snakes[1], state.snakes[1].events):
        again = pickle.loads(pickle.dumps(value))
        assert (again, hash(again), copy.deepcopy(value)) == (value, hash(value), value)
    assert state.snakes[0] != state.snakes[1]
    assert eval(repr(arena.Rules(wrap=True)), vars(arena)) == arena.Rules(wrap=True)


def test_a_game_that_cpp_saved_is_read_and_saved_again(tmp_path):
    state = arena.read_state(SAMPLES / "arena-state-2.txt")
    arena.save(state, tmp_path / "game")
    assert arena.read_state(tmp_path / "game") == state
    assert arena.read_position(SAMPLES / "arena-position-2.txt") == state.position


def last_free(position, rng):
    return position.nth_free(position.free_count - 1)


def test_one_placement_serves_both_games_and_is_given_again_to_read_a_game():
    assert snake.start(snake.Rules(5, 5), placement=last_free).food == (4, 4)
    state = arena.start(arena.Rules(snakes=2, starts=[(0, 0), (2, 2)]), placement=last_free)
    assert state.food == [(9, 10), (10, 10)]
    assert arena.State.from_text(state.to_text(), placement=last_free) == state
    with pytest.raises(Error, match="beside a head"):
        arena.start(state.rules, placement=lambda position, rng: (1, 0))


@pytest.mark.parametrize("rng", [random.Random(1), np.random.default_rng(1)])
def test_a_step_leaves_a_python_generator_as_it_was(rng):
    state = arena.start(arena.Rules(minimum_food=20), rng=rng)
    before = state.checksum
    assert arena.step(state, [None] * 4) == arena.step(state, [None] * 4)
    assert arena.play(state, ["greedy"] * 4, 5) == arena.play(state, ["greedy"] * 4, 5)
    assert state.checksum == before


def test_a_placement_that_refers_to_its_game_is_collected():
    class Owner:
        def place(self, position, rng):
            return None

    owner = Owner()
    owner.state = arena.start(ARCADE, placement=owner.place)
    owner.batch = arena.Batch(ARCADE, 2, placement=owner.place)
    watched = weakref.ref(owner)
    del owner
    gc.collect()
    assert watched() is None


def test_the_views_have_the_boards_shape():
    state = arena.start(arena.on_level(arena.Rules(), "rooms"), 1)
    size = (state.rules.height, state.rules.width)
    assert arena.observe(state).shape == (4, *size)
    assert arena.paint(state, 2).shape == (2 * size[0], 2 * size[1], 3)
    assert set(arena.territory(state).ravel()) == {-1, 0, 1, 2, 3}
    assert len(str(state).splitlines()) == size[0]


def test_an_arcade_game_has_headings_and_snakes_that_join_and_leave():
    rules = arena.arcade_rules(9, 7, snakes=2)
    assert (len(rules.headings), rules.fill_to_win) == (2, True)
    assert arena.start(rules.replace(headings=["down", "left"])).snakes[0].heading == "down"
    assert pickle.loads(pickle.dumps(rules)) == rules
    state = arena.add_snake(arena.place_walls(arena.start(rules), [(0, 0)]), [(4, 6), (3, 6)])
    state = arena.remove_snake(state, 0)
    assert [each.status for each in state.snakes] == ["removed", "alive", "alive"]
    assert pickle.loads(pickle.dumps(state)).at((0, 0)) == "wall"


def test_a_renderer_gets_segments_and_the_cells_of_events():
    before = arena.resume(arena.arrange(arena.Rules(solo=True), [[(0, 0), (1, 0)]]), 1)
    cells = arena.event_cells(before, ["up"], arena.step(before, ["up"]), 0)
    assert (cells.direction, cells.crash, cells.meal) == ("up", (0, -1), None)
    assert cells.remains == arena.segments(before, 0)
    assert [each.towards_tail for each in cells.remains] == ["right", "none"]
    assert pickle.loads(pickle.dumps(cells)) == cells

    alone = snake.resume(snake.arrange(snake.Rules(), [(1, 0), (0, 0)], food=(2, 0)), 1)
    assert snake.event_cells(alone, snake.step(alone, "right")).meal == (2, 0)
    assert snake.segments(alone)[1].cell == (0, 0)
