"""Times the arena from Python in probes, on 11 x 11 with four snakes."""

from functools import partial
from typing import Any

import numpy as np

from souiller import arena
from souiller._tables import table_text
from timing import Timer, counter_in_cpp, row, steps_of, timer

RULES = arena.battlesnake_rules()
SLOTS = 1024
TURNS = 200


def single_steps() -> Timer:
    """Replays turns of the random pilot, with the inputs as names."""
    pilot = arena.Pilot("random")
    turns: list[tuple[arena.State, list[Any]]] = []
    for seed in range(50):
        state = arena.start(RULES, seed)
        while not state.over:
            turns.append((state, [pilot(state, snake).name.lower() for snake in range(4)]))
            state = arena.step(*turns[-1])

    def replay() -> None:
        for state, inputs in turns:
            arena.step(state, inputs)

    return timer(replay, len(turns))


def batch_turns() -> Timer:
    """Replays uniform moves among the safe ones, with resets and every snake's grid."""
    batch, rng = arena.Batch(RULES, SLOTS), np.random.default_rng(0)
    seen, recorded = batch.reset(seed=0), []
    for _ in range(TURNS):
        recorded.append((seen["action_mask"] + rng.random((SLOTS, 4, 4))).argmax(axis=2))
        seen = batch.step(recorded[-1])[0]
    return steps_of(batch, recorded, seed=0)


def main() -> None:
    probe = partial(counter_in_cpp, "arena_bench", "^probe", "ns")
    rows = [["", "Time", "A probe", "Probes"]]
    rows.append(row("arena.step", single_steps(), probe))
    rows.append(row(f"a turn in a batch of {SLOTS:,}", batch_turns(), probe))
    print(table_text(rows))


if __name__ == "__main__":
    main()
