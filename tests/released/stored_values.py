"""A value of each kind that users can store, made through the public API alone.

To record a release: python tests/released/stored_values.py RELEASE_FOLDER
It leaves the files that are there already.
"""

import datetime
import functools
import pickle
import random
import sys
from pathlib import Path

import gymnasium
import numpy as np

import souiller
from souiller import arena, snake, tiles
from souiller.pettingzoo import ArenaEnv

RULES = snake.Rules(9, 6, wrap=True, walls=[(4, 1)], meals_per_dropping=2, time_limit=40)
LAYOUT = tiles.Layout("Zoë's row", [(2 * x, 0, 0) for x in range(8)])
ARENA_RULES = arena.Rules(9, 7, 3, portals=[((0, 0), (8, 6))], shrink_every=3, meals_per_dropping=1)
SAMPLES = Path(__file__).parents[1] / "samples"


def played(inputs, **plug_ins):
    """The inputs are written out, since a later release's pilots may play otherwise."""
    return functools.reduce(snake.step, map(int, inputs), snake.start(RULES, **plug_ins))


def game_3():
    return played("1112233211001100330032323", seed=3)


def game_4():
    return played("0300300011112222210000323", seed=4)


def tile_game():
    game = tiles.Game(LAYOUT, 7)
    game.play(game.state.moves[0])
    game.reshuffle()
    game.play(game.state.moves[0])
    game.undo()
    game.add_time(datetime.timedelta(seconds=61))
    return game


def fight():
    turns = ["231", "132", "232", "201", "202", "312", "012", "012", "112"]
    inputs = [list(map(int, turn)) for turn in turns]
    return functools.reduce(arena.step, inputs, arena.start(ARENA_RULES, 2))


def values_with_text(release):
    """A release is a string such as "1.1.0". Each stores more kinds of value than the last."""
    helped = tile_game()
    helped.mark_assisted()
    edited = snake.set_time_left(game_3(), 99)
    since_1_1 = {
        "arena-state": fight(),
        "arena-position": fight().position,
        "snake-state-edited": edited,
        "snake-position-edited": edited.position,
        "snake-replay-edited": snake.record(edited, [3, 0, 0]),
        "tiles-game-assisted": helped,
    }
    return (since_1_1 if release != "1.0.0" else {}) | {
        "snake-state": played(
            "2333011110011111112112101", seed=3, placement="fair", rng="xoshiro256**"
        ),
        "snake-position": game_4().position,
        "snake-replay": snake.record(snake.start(RULES, 5), [1, 2, 4, 4, 1, 0] * 5),
        "tiles-layout": LAYOUT,
        "tiles-state": tile_game().state,
        "tiles-game": tile_game(),
    }


def values(release):
    generator = souiller.Generator("xoshiro256**", 9)
    generator.random()
    since_1_1 = {
        "arena-rules": ARENA_RULES,
        "arena-status": arena.Status.HEAD_ON,
    }
    return (
        values_with_text(release)
        | (since_1_1 if release != "1.0.0" else {})
        | {
            "generator": generator,
            "enumerations": [snake.Input.LEFT, snake.Status.STARVED, snake.Content.FOOD],
            "snake-rules": RULES,
            "snake-events": game_4().events,
            "snake-level": snake.Level.from_text("name=Café\nstart\n####\n#@ #\n# ##\n####\nend\n"),
            "snake-state-random": played("0101110033212233223333212", rng=random.Random(7)),
            "snake-state-numpy": played(
                "1122300333333211112333001", rng=np.random.Generator(np.random.PCG64(7))
            ),
            "tiles-status": tiles.Status.STUCK,
        }
    )


def sequences():
    """Each gives states when it is iterated. They are new in 1.1."""
    return {
        "snake-states": snake.States([game_3(), game_4()]),
        "arena-states": arena.States([fight()]),
        "arena-replay": arena.record(fight(), [[0, 1, 2], [1, 2, 3]]),
    }


def results_of_the_solver():
    """A later release may find other moves, or do less work."""
    return {
        "tiles-solution": tiles.solve(tiles.deal(LAYOUT, 7)),
        "tiles-advice": tiles.advise(tile_game()),
        "tiles-rating": tiles.rate(LAYOUT, 20),
    }


def pilots_and_reports():
    """A later release may play and measure otherwise."""
    return {
        "snake-pilot": snake.Pilot("random", RULES, seed=5),
        "arena-pilot": arena.Pilot("territory", seed=3),
        "snake-evaluation": snake.evaluate(RULES, "greedy", games=3),
        "snake-comparison": snake.evaluate(RULES, "greedy", placement=["uniform", "fair"], games=2),
        "snake-plug-in-report": snake.check_plug_ins(positions=[game_3()], asks=500),
        "snake-placement-report": snake.benchmark_placements(["scan"], boards=[(4, 4)], free=[3]),
        "arena-evaluation": arena.evaluate(ARENA_RULES, ["greedy"] * 3, games=3),
        "arena-export": arena.read_export(SAMPLES / "battlesnake-export.jsonl"),
    }


def single(name, **keywords):
    return gymnasium.make(f"souiller/{name}-v0", **keywords).unwrapped


def batch(name, **keywords):
    return gymnasium.make_vec(f"souiller/{name}-v0", 3, **keywords)


def step(env, single_action, three_actions):
    if isinstance(env, ArenaEnv):
        return env.step(dict(zip(env.possible_agents, three_actions, strict=True)))
    is_batch = isinstance(env, gymnasium.vector.VectorEnv)
    return env.step(three_actions if is_batch else single_action)


def in_an_episode(envs, seed):
    for env in envs.values():
        env.reset(seed=seed)
        step(env, 1, [1, 1, 2])
    return envs


def environments(release):
    since_1_1 = {
        "env-solitile-batch": batch("Solitile", layout=LAYOUT, max_episode_steps=2),
        "env-arena": ArenaEnv(rules=ARENA_RULES, max_cycles=2, rewards={"death": -3}),
        "env-stacked": single("Snake", rules=RULES, observation="grid", frame_stack=3),
        "env-batch-stacked": batch("Snake", rules=RULES, observation="grid", frame_stack=3),
        "env-batch-of-rules": batch(
            "Snake", rules=[RULES, snake.Rules(5, 5)], observation="window"
        ),
        "env-batch-of-starts": batch(
            "Snake", start_positions=[game_3(), game_4()], observation="grid"
        ),
        "env-recording": single("Snake", rules=RULES, observation="grid", record=True),
        "env-batch-recording": batch("Snake", rules=RULES, observation="grid", record=True),
    }
    made = (since_1_1 if release != "1.0.0" else {}) | {
        "env-snake": single("Snake", rules=RULES),
        "env-souiller": single("Souiller", observation="window"),
        "env-solitile": single("Solitile", layout=LAYOUT),
        "env-batch": batch("Snake", rules=RULES, observation="grid"),
    }
    return in_an_episode(made, seed=1)


def new_environments(suffix):
    """One of each class, not yet reset. They are new in 1.1."""
    return {
        f"env-snake-{suffix}": single("Snake", rules=RULES, observation="grid"),
        f"env-batch-{suffix}": batch("Snake", rules=RULES, observation="grid"),
        f"env-solitile-{suffix}": single("Solitile", layout=LAYOUT),
        f"env-solitile-batch-{suffix}": batch("Solitile", layout=LAYOUT),
        f"env-arena-{suffix}": ArenaEnv(rules=ARENA_RULES),
    }


def game_of(env):
    """Of a batch, its last."""
    if isinstance(env, gymnasium.vector.VectorEnv):
        return env.get_state(2)
    return env.game if isinstance(env, ArenaEnv) else env.state


def record(folder):
    def add(path, content):
        if not (folder / path).exists():
            (folder / path).write_bytes(content)

    unseeded = in_an_episode(new_environments("unseeded"), seed=None)
    games = {name: game_of(env) for name, env in unseeded.items()}
    for name, value in (values_with_text(folder.name) | games).items():
        add(f"texts/{name}.txt", value.to_text().encode())
    pickled = values(folder.name) | sequences() | results_of_the_solver() | pilots_and_reports()
    pickled |= environments(folder.name) | unseeded | new_environments("new")
    for name, value in pickled.items():
        add(f"pickles/{name}.pickle", pickle.dumps(value))


if __name__ == "__main__":
    record(Path(sys.argv[1]))
