"""How the environments and batches of all games begin and end their episodes."""

import copy
import itertools
import pickle
import random

import gymnasium
import numpy as np
import pytest
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import data_equivalence

from souiller import Error, arena, snake, tiles
from souiller.pettingzoo import parallel_env

SNAKE, SOLITILE = "souiller/Snake-v0", "souiller/Solitile-v0"
RIGHT = 1
# A snake that goes straight on never eats or dies here.
ENDLESS = {"width": 4, "height": 2, "wrap": True, "placement": "manual"}
PATIENCE = 4 * 2 * 10 + 1000
# Nor do two of these, each in its own row.
ENDLESS_ARENA = arena.Rules(
    4, 3, 2, wrap=True, hunger=False, starts=[(0, 0), (0, 2)], first_food=False, minimum_food=0,
    food_spawn_chance=0,
)  # fmt: skip
ARENA_PATIENCE = 4 * 3 * 100 + 1000


def steps_until_truncated(env, action, most=3000):
    for steps in range(1, most):
        _, _, terminated, truncated, _ = env.step(action)
        assert not np.any(terminated)
        if np.any(truncated):
            return steps
    return None


@pytest.mark.parametrize(
    ("given", "expected"), [(None, PATIENCE), (7, 7), (PATIENCE + 50, PATIENCE + 50), (-1, None)]
)
def test_a_circling_snake_is_truncated_unless_another_limit_is_given(given, expected):
    keywords = ENDLESS | {"max_episode_steps": given}
    single = gymnasium.make(SNAKE, **keywords)
    made = [
        (single, RIGHT),
        (gymnasium.make(single.spec), RIGHT),
        (gymnasium.make_vec(SNAKE, 1, **keywords), [RIGHT]),
        (gymnasium.make_vec(SNAKE, 1, "sync", **keywords), [RIGHT]),
    ]
    for env, action in made:
        env.reset(seed=1)
        assert steps_until_truncated(env, action) == expected, env
    assert single.spec.max_episode_steps == (None if given == -1 else given)
    assert gymnasium.make_vec(SNAKE).spec.max_episode_steps is None


def test_a_limit_also_holds_for_a_spec_that_is_made_again_or_registered(monkeypatch):
    limit = PATIENCE + 50
    own = EnvSpec("Own-v0", "souiller.envs:SnakeEnv", max_episode_steps=limit, kwargs=ENDLESS)
    monkeypatch.setitem(gymnasium.registry, own.id, own)
    specs = [gymnasium.make(SNAKE, steps, **ENDLESS).spec for steps in (None, 7)]
    specs.append(EnvSpec.from_json(gymnasium.spec(SNAKE).to_json()))
    for env in gymnasium.make(own.id), *(gymnasium.make(spec, limit, **ENDLESS) for spec in specs):
        env.reset(seed=1)
        assert steps_until_truncated(pickle.loads(pickle.dumps(env)), RIGHT) == limit


def test_another_game_is_no_edit():
    boards = gymnasium.make_vec(SOLITILE, 1, max_episode_steps=1)
    illegal = boards.reset(seed=1)[1]["action_mask"].argmin(axis=1)
    assert boards.step(illegal)[3].all()
    boards.set_state(0, new := tiles.deal("turtle", 7))
    assert boards.step([tiles.action_of(new, new.moves[0])])[1].tolist() == [1]

    snakes = gymnasium.make_vec(SNAKE, 1, observation="window", **ENDLESS)
    snakes.reset(seed=1)
    snakes.set_state(0, snake.start(snake.Rules(8, 2, wrap=True), placement="manual"))
    assert steps_until_truncated(snakes, [RIGHT]) == 8 * 2 * 10 + 1000


def test_it_is_truncated_just_when_evaluate_would_stop_it_and_so_after_a_pickle():
    def once_in_the_way(position, rng):
        return (3, 1) if position.tick == 300 else None

    keywords = {"width": 4, "height": 2, "wrap": True, "placement": once_in_the_way}
    (game,) = snake.evaluate(
        snake.Rules(4, 2, wrap=True), lambda _: RIGHT, placement=once_in_the_way, games=1
    ).games
    assert (game.meals, game.ticks) == (1, 301 + PATIENCE)
    envs = gymnasium.make_vec(SNAKE, 1, **keywords)
    envs.reset(seed=0)
    assert steps_until_truncated(envs, [RIGHT], most=501) is None
    assert steps_until_truncated(copy.deepcopy(envs), [RIGHT]) == game.ticks - 500


def pettingzoo_steps(env, after_each=lambda: None):
    env.reset(seed=1)
    for steps in range(1, 3000):
        truncations = env.step(dict.fromkeys(env.agents, RIGHT))[3]
        after_each()
        if not env.agents:
            assert all(truncations.values())
            return steps
    return None


@pytest.mark.parametrize(("given", "expected"), [(None, ARENA_PATIENCE), (2500, 2500), (-1, None)])
def test_an_arena_without_hunger_is_truncated(given, expected):
    batch = arena.Batch(ENDLESS_ARENA, 1, max_episode_steps=given)
    assert steps_until_truncated(batch, [[RIGHT, RIGHT]]) == expected
    assert pettingzoo_steps(parallel_env(rules=ENDLESS_ARENA, max_cycles=given)) == expected


def test_edits_neither_delay_nor_undo_a_truncation():
    env = parallel_env(rules=ENDLESS_ARENA, max_cycles=5)
    heal = lambda: setattr(env, "game", arena.set_health(env.game, 0, 50))  # noqa: E731
    assert pettingzoo_steps(env, heal) == 5

    snakes = gymnasium.make_vec(SNAKE, 1, max_episode_steps=3, **ENDLESS)
    boards = gymnasium.make_vec(SOLITILE, 1, max_episode_steps=3)
    fights = arena.Batch(ENDLESS_ARENA, 1, max_episode_steps=3)
    for envs, action, edit in [
        (snakes, [RIGHT], lambda state: snake.grow(state, 0)),
        (boards, [0], lambda state: state),
        (fights, [[RIGHT, RIGHT]], lambda state: arena.set_health(state, 0, 50)),
    ]:
        envs.reset(seed=1)
        truncated = []
        for _ in range(7):
            truncated.append(bool(envs.step(action)[3][0]))
            envs.set_state(0, edit(envs.get_state(0)))
        # The fourth step begins the next episode.
        assert truncated == [False, False, True, False, False, False, True], envs


def test_a_snakes_mask_allows_every_action_when_none_is_safe():
    rules = snake.Rules(3, 3, walls=[(1, 0), (0, 1)], start=(0, 0))
    assert not snake.States([snake.start(rules)]).action_mask.any()
    env = gymnasium.make(SNAKE, rules=rules).unwrapped
    envs = gymnasium.make_vec(SNAKE, 2, rules=rules)
    masks = [env.reset()[1]["action_mask"], env.action_masks(), envs.reset()[1]["action_mask"]]
    masks += [env.step(0)[4]["action_mask"], envs.step([0, 0])[4]["action_mask"]]
    assert all(mask.all() for mask in masks)


def test_so_does_the_arenas_for_trapped_and_dead_snakes():
    batch, trapped = arena.Batch(arena.Rules(7, 7), 64), 0
    seen = batch.reset(seed=1)
    for _ in range(60):
        states = arena.States([batch.get_state(slot) for slot in range(64)])
        has_none = ~states.action_mask.any(axis=2)
        assert np.array_equal(seen["action_mask"], states.action_mask | has_none[..., None])
        trapped += (has_none & (states.status == arena.Status.ALIVE) & ~states.over[:, None]).sum()
        seen = batch.step(batch.pilot_actions("random"))[0]
    assert trapped > 0


def test_so_does_solitiles_and_a_strict_one_takes_any_of_them():
    row = tiles.Layout("row", [(2 * x, 0, 0) for x in range(8)])
    stuck = tiles.arrange(row, [0, 0, 0, 0, 1, 1, 1, 1])
    env = gymnasium.make(SOLITILE, layout=row, strict=True).unwrapped
    envs = gymnasium.make_vec(SOLITILE, 1, layout=row, strict=True)
    env.reset(), envs.reset()
    env.state = stuck
    envs.set_state(0, stuck)
    assert env.action_masks().all()
    assert envs.observe()[1]["action_mask"].all()
    assert env.step(0)[2]
    assert envs.step([0])[2].all()


MAKERS = {
    "snake": lambda: gymnasium.make(SNAKE, width=200, height=200, start="random").unwrapped,
    "snakes": lambda: gymnasium.make_vec(SNAKE, 8, observation="grid"),
    "board": lambda: gymnasium.make(SOLITILE).unwrapped,
    "boards": lambda: gymnasium.make_vec(SOLITILE, 2),
    "fight": lambda: parallel_env(snakes=8, width=19, height=17),
}


@pytest.mark.parametrize("name", MAKERS)
def test_copies_play_their_own_games_until_they_are_seeded(name):
    env = MAKERS[name]()
    env.reset()
    assert not data_equivalence(copy.deepcopy(env).reset()[0], copy.deepcopy(env).reset()[0])
    env.reset(seed=3)
    first = env.reset()[0]
    assert data_equivalence(copy.deepcopy(env).reset()[0], copy.deepcopy(env).reset()[0])
    assert not data_equivalence(env.reset()[0], first)


@pytest.mark.parametrize("name", ["snakes", "boards"])
@pytest.mark.parametrize("seed", [None, 3])
def test_so_they_do_in_the_episodes_that_begin_by_themselves(name, seed):
    envs = gymnasium.make_vec(MAKERS[name]().spec, max_episode_steps=1, autoreset_mode="same_step")
    envs.reset(seed=seed)
    actions = np.zeros(envs.num_envs, int)
    seen = [copy.deepcopy(envs).step(actions)[0] for _ in range(2)]
    assert np.array_equal(*seen) == (seed is not None)


@pytest.mark.parametrize("name", ["snake", "snakes", "board", "boards"])
def test_assigning_np_random_seeds_an_environment(name):
    def first_two():
        env = MAKERS[name]()
        env.np_random = np.random.default_rng(5)
        return [env.reset()[0], env.reset()[0]]

    assert data_equivalence(first_two(), first_two())


def test_arena_batches_play_their_own_games_until_they_are_seeded():
    def games(batch):
        return [batch.get_state(slot) for slot in range(2)]

    a, b = arena.Batch(arena.Rules(), 2), arena.Batch(arena.Rules(), 2)
    assert games(a) != games(b)
    for seed, alike in [(None, False), (4, True), (None, True)]:
        a.reset(seed), b.reset(seed)
        assert (games(a) == games(b)) == alike


def test_the_random_pilot_differs_between_equal_slots():
    fights, snakes = arena.Batch(arena.Rules(), 64), gymnasium.make_vec(SNAKE, 64)
    for slot in range(64):
        fights.set_state(slot, arena.start(arena.Rules(), 1))
        snakes.set_state(slot, snake.start(snake.Rules(), 1))
    assert len(np.unique(fights.pilot_actions("random"), axis=0)) > 30
    assert len(np.unique(snakes.pilot_actions("random"))) == 3


class Fuse:
    """A placement that raises once it has been asked so many more times."""

    def __init__(self):
        self.left = -1

    def __deepcopy__(self, memo):
        return self

    def __call__(self, position, rng):
        self.left -= 1
        if self.left == -1:
            raise LookupError
        return position.nth_free(rng.randrange(position.free_count))


def batches_with(fuse):
    snakes = gymnasium.make_vec(SNAKE, 16, width=4, height=4, placement=fuse, frame_stack=2)
    fights = arena.Batch(arena.Rules(7, 7, 2), 16, placement=fuse, rng=random.Random())
    return [(snake, snakes), (arena, fights)]


def states_of(batch):
    return [batch.get_state(slot) for slot in range(16)]


@pytest.mark.parametrize("which", [0, 1])
def test_a_step_that_is_cut_short_leaves_whole_states_and_asks_for_a_reset(which):
    game, batch = batches_with(fuse := Fuse())[which]
    batch.reset(seed=1)
    while True:
        fuse.left = 1  # The second food of one step.
        before, actions = states_of(batch), batch.pilot_actions("greedy")
        try:
            batch.step(actions)
        except LookupError:
            break
    after = states_of(batch)
    moved = [old != new for old, new in zip(before, after, strict=True)]
    assert any(moved)
    assert not all(moved)
    for old, new, action in zip(before, after, actions, strict=True):
        assert old.over or new in (old, game.step(old, action))

    for slot in range(16):
        with pytest.raises(Error, match="cut the last step or reset short"):
            (copy.deepcopy(batch) if game is snake else batch).step(actions)
        batch.set_state(slot, before[slot])
    batch.step(actions)


@pytest.mark.parametrize("which", [0, 1])
def test_so_does_a_reset(which):
    _, batch = batches_with(fuse := Fuse())[which]
    batch.reset(seed=100)
    wanted = states_of(batch)
    batch.reset(seed=1)
    before, actions = states_of(batch), batch.pilot_actions("greedy")
    fuse.left = 7
    with pytest.raises(LookupError):
        batch.reset(seed=100)
    reached = [7, 3][which]  # Each game of the arena starts with two foods.
    assert states_of(batch) == wanted[:reached] + before[reached:]
    with pytest.raises(Error, match="cut the last step or reset short"):
        batch.step(actions)
    batch.reset()
    batch.step(actions)


def test_recordings_survive_a_pickle():
    envs = gymnasium.make_vec(SNAKE, 2, width=5, height=5, record=True)
    envs.reset(seed=1)
    for _ in range(6):
        envs.step([RIGHT, RIGHT])
    again = pickle.loads(pickle.dumps(envs))
    for each in envs, again:
        each.step([0, 0])
    for slot, previous in itertools.product([0, 1], [False, True]):
        assert len(envs.replay(slot, previous).inputs) == 3
        assert again.replay(slot, previous) == envs.replay(slot, previous)
