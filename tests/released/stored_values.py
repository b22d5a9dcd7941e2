"""A value of each kind that users can store, made through the public API alone.

To record a release: python tests/released/stored_values.py RELEASE_FOLDER
"""

import datetime
import pickle
import random
import sys
from pathlib import Path

import gymnasium
import numpy as np

import souiller
from souiller import arena, snake, tiles

RULES = snake.Rules(9, 6, wrap=True, walls=[(4, 1)], meals_per_dropping=2, time_limit=40)
LAYOUT = tiles.Layout("Zoë's row", [(2 * x, 0, 0) for x in range(8)])


def played(**plug_ins):
    return snake.play(snake.start(RULES, **plug_ins), "greedy", max_ticks=25)


def tile_game():
    game = tiles.Game(LAYOUT, 7)
    game.play(game.state.moves[0])
    game.reshuffle()
    game.play(game.state.moves[0])
    game.undo()
    game.add_time(datetime.timedelta(seconds=61))
    return game


def fight():
    rules = arena.Rules(9, 7, 3, portals=[((0, 0), (8, 6))], shrink_every=3, meals_per_dropping=1)
    return arena.play(arena.start(rules, 2), ["greedy"] * 3, max_turns=9)


def values_with_text(release):
    """A release is a string such as "1.1.0". Each stores more kinds of value than the last."""
    helped = tile_game()
    helped.mark_assisted()
    since_1_1 = {
        "arena-state": fight(),
        "arena-position": fight().position,
        "snake-state-edited": snake.set_time_left(played(seed=3), 99),
        "tiles-game-assisted": helped,
    }
    return (since_1_1 if release != "1.0.0" else {}) | {
        "snake-state": played(seed=3, placement="fair", rng="xoshiro256**"),
        "snake-position": played(seed=4).position,
        "snake-replay": snake.record(snake.start(RULES, 5), [1, 2, 4, 4, 1, 0] * 5),
        "tiles-layout": LAYOUT,
        "tiles-state": tile_game().state,
        "tiles-game": tile_game(),
    }


def values(release):
    generator = souiller.Generator("xoshiro256**", 9)
    generator.random()
    since_1_1 = {
        "arena-rules": fight().rules,
        "arena-status": arena.Status.HEAD_ON,
        "arena-evaluation": arena.evaluate(fight().rules, ["greedy"] * 3, games=3),
    }
    return (
        values_with_text(release)
        | (since_1_1 if release != "1.0.0" else {})
        | {
            "generator": generator,
            "enumerations": [snake.Input.LEFT, snake.Status.STARVED, snake.Content.FOOD],
            "snake-rules": RULES,
            "snake-events": played(seed=4).events,
            "snake-level": snake.Level.from_text("name=Café\nstart\n####\n#@ #\n# ##\n####\nend\n"),
            "snake-state-random": played(rng=random.Random(7)),
            "snake-state-numpy": played(rng=np.random.Generator(np.random.PCG64(7))),
            "snake-evaluation": snake.evaluate(RULES, "greedy", games=3),
            "tiles-status": tiles.Status.STUCK,
        }
    )


def sequences():
    """Each gives states when it is iterated. They are new in 1.1."""
    return {
        "snake-states": snake.States([played(seed=3), played(seed=4)]),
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


def environments():
    """Each is in the middle of an episode."""
    made = {
        "env-snake": gymnasium.make("souiller/Snake-v0", rules=RULES).unwrapped,
        "env-souiller": gymnasium.make("souiller/Souiller-v0", observation="window").unwrapped,
        "env-solitile": gymnasium.make("souiller/Solitile-v0", layout=LAYOUT).unwrapped,
        "env-batch": gymnasium.make_vec("souiller/Snake-v0", 3, rules=RULES, observation="grid"),
    }
    for name, env in made.items():
        env.reset(seed=1)
        env.step([1, 1, 2] if name == "env-batch" else 1)
    return made


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    for key, value in values_with_text(folder.name).items():
        (folder / "texts" / f"{key}.txt").write_bytes(value.to_text().encode())
    pickled = values(folder.name) | sequences() | results_of_the_solver() | environments()
    for key, value in pickled.items():
        (folder / "pickles" / f"{key}.pickle").write_bytes(pickle.dumps(value))
