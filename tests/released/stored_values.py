"""A value of each kind that users can store, made through the public API alone.

To record a release: python tests/released/stored_values.py RELEASE_FOLDER
It leaves the files that are there already. A release is a string such as "1.1.0", and has all the
kinds of value that the one before it had. To add a kind, list it under `since`.
"""

import dataclasses
import datetime
import enum
import functools
import json
import pickle
import random
import sys
from pathlib import Path

import gymnasium
import numpy as np

import souiller
from souiller import arena, snake, tiles
from souiller.envs import GameEnv, GameVectorEnv
from souiller.pettingzoo import ArenaEnv

RULES = snake.Rules(9, 6, wrap=True, walls=[(4, 1)], meals_per_dropping=2, time_limit=40)
LAYOUT = tiles.Layout("Zoë's row", [(2 * x, 0, 0) for x in range(8)])
ARENA_RULES = arena.Rules(9, 7, 3, portals=[((0, 0), (8, 6))], shrink_every=3, meals_per_dropping=1)
SAMPLES = Path(__file__).parents[1] / "samples"


def version_of(release):
    return tuple(map(int, release.split(".")))


def since(first, release, named_values):
    return named_values if version_of(release) >= version_of(first) else {}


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


def fight(turns=9, **plug_ins):
    inputs = ["231", "132", "232", "201", "202", "312", "012", "012", "112"][:turns]
    first = arena.start(ARENA_RULES, **(plug_ins or {"seed": 2}))
    return arena.step_many(first, [list(map(int, turn)) for turn in inputs])


def snail_race():
    """It has the rules and the status that are new in 2.0."""
    rules = arena.Rules(
        7,
        7,
        2,
        snail_mode=True,
        fill_to_win=True,
        starts=[(1, 1), (5, 5)],
        headings=["right", "left"],
        food_kinds=[arena.FoodKind(2, 5, 3), arena.FoodKind(0, 1, 1)],
    )
    return arena.remove_snake(arena.step_many(arena.start(rules, 4), [[1, 3]] * 4), 1)


def snake_replay():
    return snake.record(snake.start(RULES, 5), [1, 2, 4, 4, 1, 0] * 5)


def arena_replay():
    return arena.record(fight(), [[0, 1, 2], [1, 2, 3]])


def values_with_text(release):
    helped = tile_game()
    helped.mark_assisted()
    edited = snake.set_time_left(game_3(), 99)
    since_1_0 = {
        "snake-state": played(
            "2333011110011111112112101", seed=3, placement="fair", rng="xoshiro256**"
        ),
        "snake-position": game_4().position,
        "snake-replay": snake_replay(),
        "tiles-layout": LAYOUT,
        "tiles-state": tile_game().state,
        "tiles-game": tile_game(),
    }
    since_1_1 = {
        "arena-state": fight(),
        "arena-position": fight().position,
        "snake-state-edited": edited,
        "snake-position-edited": edited.position,
        "snake-replay-edited": snake.record(edited, [3, 0, 0]),
        "tiles-game-assisted": helped,
    }
    since_2_0 = {
        "arena-replay": arena_replay(),
        "arena-state-snails": snail_race(),
        "tiles-game-plain": tiles.Game(LAYOUT, 8, solvable=False),
    }
    return since_1_0 | since("1.1.0", release, since_1_1) | since("2.0.0", release, since_2_0)


def first_free(position, _rng):
    return position.nth_free(0)


def numpy_rng(seed):
    return np.random.Generator(np.random.PCG64(seed))


def values_with_own_plug_ins(release):
    """Each has a text, and comes with the plug-ins that its reader must be given."""
    own = {"placement": first_free, "rng": numpy_rng(7)}
    blank = {"placement": first_free, "rng": numpy_rng(0)}
    since_2_0 = {
        "snake-state-random": (played("0101", rng=random.Random(7)), {"rng": random.Random(0)}),
        "snake-replay-own": (snake.record(played("11", **own), [2, 3]), blank),
        "arena-state-own": (fight(2, **own), blank),
    }
    return since("2.0.0", release, since_2_0)


def values(release):
    generator = souiller.Generator("xoshiro256**", 9)
    generator.random()
    since_1_0 = {
        "generator": generator,
        "enumerations": [snake.Input.LEFT, snake.Status.STARVED, snake.Content.FOOD],
        "snake-rules": RULES,
        "snake-events": game_4().events,
        "snake-level": snake.Level.from_text("name=Café\nstart\n####\n#@ #\n# ##\n####\nend\n"),
        "snake-state-random": played("0101110033212233223333212", rng=random.Random(7)),
        "snake-state-numpy": played("1122300333333211112333001", rng=numpy_rng(7)),
        "tiles-status": tiles.Status.STUCK,
    }
    since_1_1 = {
        "arena-rules": ARENA_RULES,
        "arena-status": arena.Status.HEAD_ON,
        "arena-replay": arena_replay(),
        "arena-states": arena.States([fight()]),
        "snake-states": snake.States([game_3(), game_4()]),
    }
    since_2_0 = {
        "arena-bitboards": arena.bitboards(fight(2)),
        "arena-content": arena.Content.FOOD,
        "arena-events": arena.Events(ate=0, teleported=True),
        "arena-food-kind": arena.FoodKind(2, 5, 3),
        "arena-rules-snails": snail_race().rules,
        "arena-snakes": [*fight().snakes, *snail_race().snakes],
        "event-cells": snake.event_cells(game_3(), snake.step(game_3(), "left")),
        "segments": list(snake.segments(game_4())),
        "tiles-states": tiles.States([tile_game().state, tiles.deal(LAYOUT, 8)]),
    }
    return (
        values_with_text(release)
        | since_1_0
        | since("1.1.0", release, since_1_1)
        | since("2.0.0", release, since_2_0)
    )


def results():
    """A later release may play, search and measure otherwise. So their `facts` are stored too."""
    contest = arena.evaluate(ARENA_RULES, ["greedy"] * 3, games=3)
    duel = arena.start(arena.Rules(7, 7, 2), 1)
    return {
        "tiles-solution": tiles.solve(tiles.deal(LAYOUT, 7)),
        "tiles-advice": tiles.advise(tile_game()),
        "tiles-rating": tiles.rate(LAYOUT, 20),
        "snake-pilot": snake.Pilot("random", RULES, seed=5),
        "snake-evaluation": snake.evaluate(RULES, "greedy", games=3),
        "snake-comparison": snake.evaluate(RULES, "greedy", placement=["uniform", "fair"], games=2),
        "snake-plug-in-report": snake.check_plug_ins(positions=[game_3()], asks=500),
        "snake-placement-report": snake.benchmark_placements(["scan"], boards=[(4, 4)], free=[3]),
        "arena-pilot": arena.Pilot("territory", seed=3),
        "arena-evaluation": contest,
        "arena-standing": contest.standings[0],
        "arena-export": arena.read_export(SAMPLES / "battlesnake-export.jsonl"),
        "arena-analysis": arena.analyse(duel, 0, nodes=500),
        "arena-review": arena.review(arena.record(duel, pilots=["greedy", "random"]), 1, nodes=500),
        "error": newer_file_error(),
    }


def newer_file_error():
    try:
        snake.State.from_text("souiller snake-state 999\n")
    except souiller.Error as error:
        return error
    raise AssertionError


def facts(value):
    """All that a value shows, as JSON holds it. An object is a dictionary of its public fields."""
    if isinstance(value, enum.Enum):
        return f"{type(value).__name__}.{value.name}"
    if value is None or isinstance(value, int | float | str):
        return value
    if isinstance(value, snake.Position | arena.Position):
        return value.checksum
    if type(value) in (list, tuple):
        return list(map(facts, value))
    if isinstance(value, dict):
        return {str(key): facts(item) for key, item in value.items()}
    fields = {name: getattr(value, name) for name in _fields_of(value) if name[0] != "_"}
    return facts(fields | ({"items": list(value)} if isinstance(value, list) else {}))


def _fields_of(value):
    if dataclasses.is_dataclass(value) or isinstance(value, list):
        return vars(value)
    if isinstance(value, Exception):
        return ["args", *vars(value)]
    if isinstance(value, tuple):
        return value._fields
    return [name for name, member in vars(type(value)).items() if isinstance(member, property)]


def step_batch(batch):
    return batch.step([[0, 1, 2], [1, 2, 3]] if isinstance(batch, arena.Batch) else [0, 1])


def batches(release):
    """Each is in its second episode, so that it has two recordings."""
    shared = {"frame_stack": 2, "record": True, "max_episode_steps": 3, "threads": 2}
    since_2_0 = {
        "snake-batch": snake.Batch(
            RULES, 2, observation="compact", rng="xoshiro256**", rewards={"death": -3}, **shared
        ),
        "arena-batch": arena.Batch(
            ARENA_RULES, 2, observation="window", window=3, autoreset_mode="same_step", **shared
        ),
        "tiles-batch": tiles.Batch(LAYOUT, 2, solvable=False, **shared),
    }
    for each in since_2_0.values():
        each.reset(seed=1)
        for _ in range(5):
            step_batch(each)
    return since("2.0.0", release, since_2_0)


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
    since_1_0 = {
        "env-snake": single("Snake", rules=RULES),
        "env-souiller": single("Souiller", observation="window"),
        "env-solitile": single("Solitile", layout=LAYOUT),
        "env-batch": batch("Snake", rules=RULES, observation="grid"),
    }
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
    since_2_0 = {
        "env-arena-recording": ArenaEnv(
            rules=ARENA_RULES, observation="window", window=3, frame_stack=2, record=True
        ),
        "env-solitile-recording": single("Solitile", layout=LAYOUT, record=True),
        "env-any-game": GameEnv(game="souiller.tiles", layout=LAYOUT),
        "env-any-game-batch": GameVectorEnv(3, game="souiller.tiles", layout=LAYOUT),
    }
    made = since_1_0 | since("1.1.0", release, since_1_1) | since("2.0.0", release, since_2_0)
    return in_an_episode(made, seed=1)


def new_environments(release, suffix):
    """One of each class, not yet reset."""
    since_1_1 = {
        f"env-snake-{suffix}": single("Snake", rules=RULES, observation="grid"),
        f"env-batch-{suffix}": batch("Snake", rules=RULES, observation="grid"),
        f"env-solitile-{suffix}": single("Solitile", layout=LAYOUT),
        f"env-solitile-batch-{suffix}": batch("Solitile", layout=LAYOUT),
        f"env-arena-{suffix}": ArenaEnv(rules=ARENA_RULES),
    }
    return since("1.1.0", release, since_1_1)


def game_of(env):
    """Of a batch, its last."""
    if isinstance(env, gymnasium.vector.VectorEnv):
        return env.get_state(2)
    return env.game if isinstance(env, ArenaEnv) else env.state


def record(folder):
    def add(path, content):
        if not (folder / path).exists():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)

    release = folder.name
    unseeded = new_environments(release, "unseeded")
    while any(game_of(env).over for env in in_an_episode(unseeded, seed=None).values()):
        pass  # By chance, a game has ended at its first step.
    with_text = values_with_text(release) | {name: game_of(env) for name, env in unseeded.items()}
    with_text |= {name: value for name, (value, _) in values_with_own_plug_ins(release).items()}
    for name, value in with_text.items():
        add(f"texts/{name}.txt", value.to_text().encode())
    found = results()
    for name, value in found.items():
        add(f"facts/{name}.json", json.dumps(facts(value)).encode() + b"\n")
    pickled = values(release) | found | batches(release)
    pickled["snake-statuses"] = snake.States([snake.start(RULES, 1)]).status
    pickled |= environments(release) | unseeded | new_environments(release, "new")
    for name, value in pickled.items():
        add(f"pickles/{name}.pickle", pickle.dumps(value))


if __name__ == "__main__":
    record(Path(sys.argv[1]))
