"""Times searching and the kinds of batch, each beside its yardstick."""

from types import ModuleType
from typing import Any

import gymnasium
import numpy as np

from souiller import arena, snake
from souiller._tables import table_text
from timing import Timer, row, steps_of, timer

SLOTS = 4096
STEPS = 32
SNAKE = snake.Rules(12, 12)
RNG = np.random.default_rng(0)


def snake_steps(observation: str = "grid", slots: int = SLOTS, **keywords: Any) -> Timer:  # noqa: ANN401
    envs = gymnasium.make_vec(
        "souiller/Snake-v0", slots, rules=SNAKE, observation=observation, **keywords
    )
    envs.reset(seed=0)
    return steps_of(envs, list(RNG.integers(4, size=(STEPS * SLOTS // slots, slots))))


def arena_steps() -> Timer:
    actions = list(RNG.integers(4, size=(STEPS, SLOTS, 4)))
    return steps_of(arena.Batch(arena.Rules(), SLOTS), actions)


def nodes(game: ModuleType, states: list[Any], shape: tuple[int, ...]) -> Timer:
    """Gathers random parents, steps them, and takes their grids and masks."""
    pool = game.States(states)
    parents = RNG.integers(SLOTS, size=(STEPS, SLOTS))
    inputs = RNG.integers(4, size=(STEPS, SLOTS, *shape))

    def expand() -> object:
        seen = None
        for chosen, moves in zip(parents, inputs, strict=True):
            children = game.step_all(pool[chosen], moves)
            seen = children.observe("grid"), children.action_mask
        return seen

    return timer(expand, STEPS * SLOTS)


def growth(states: list[snake.State]) -> Timer:
    """Appends a generation to a pool, 100 times."""
    children = snake.States(states[:1024])

    def grow() -> object:
        pool = snake.States([])
        for _ in range(100):
            pool += children
        return pool

    return timer(grow, 100 * len(children))


def tile_steps(mode: str) -> Timer:
    """256 games with random legal moves, through their ends and the next deals."""
    recorder = gymnasium.make_vec("souiller/Solitile-v0", 256)
    info, actions = recorder.reset(seed=0)[1], []
    for _ in range(150):
        actions.append((info["action_mask"] + RNG.random((256, 216))).argmax(axis=1))
        info = recorder.step(actions[-1])[4]
    return steps_of(gymnasium.make_vec("souiller/Solitile-v0", 256, mode), actions, seed=0)


def main() -> None:
    snakes = [snake.play(snake.start(SNAKE, n), "greedy", 40) for n in range(SLOTS)]
    fights = [arena.play(arena.start(arena.Rules(), n), ["greedy"] * 4, 20) for n in range(SLOTS)]
    rows = [
        ["", "Time", "Yardstick", "Ratio"],
        row("a snake's node, over a batch step", nodes(snake, snakes, ()), snake_steps()),
        row("an arena's node, over a batch step", nodes(arena, fights, (4,)), arena_steps()),
        row("frame_stack=4, over a plain step", snake_steps(frame_stack=4), snake_steps()),
        row("Solitile, sync over the batch", tile_steps("sync"), tile_steps("vector_entry_point")),
        row("a pool's +=, over a snake's node", growth(snakes), nodes(snake, snakes, ())),
    ]
    for slots in (256, SLOTS):
        rows.append(
            row(
                f"compact over grid, {slots}",
                snake_steps("compact", slots),
                snake_steps("grid", slots),
            )
        )
        for kind in ("grid", "planes"):
            same, later = (
                snake_steps(kind, slots, autoreset_mode=f"{n}_step") for n in ("same", "next")
            )
            rows.append(row(f"same_step over next_step, {kind}, {slots}", same, later))
    print(table_text(rows))


if __name__ == "__main__":
    main()
