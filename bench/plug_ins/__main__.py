"""Times placements and generators through the Python package, each beside its yardstick."""

import ctypes
import random
import subprocess
import tempfile
from functools import partial
from typing import Literal

import gymnasium

from souiller import snake
from souiller._tables import table_text
from timing import Timer, counter_in_cpp, row, timer

ASKS = 100_000

# The tries after the first come from a multiplicative generator, seeded by the random bits.
RETRY_IN_C = """
#include <stdint.h>
int32_t retry(const uint64_t* bits, int32_t width, int32_t height, int32_t x, int32_t y,
              uint64_t random) {
  for (;; random = random * 6364136223846793005u + 1) {
    const uint64_t index = (random >> 32) * (uint32_t)(width * height) >> 32;
    if (bits[index / 64] >> index % 64 & 1) return index;
  }
}
"""


def uniform_in_cpp(side: int) -> float:
    return counter_in_cpp(
        "placement_bench", f"place/uniform/{side}x{side}/scattered/50%", "mean_ns"
    )


def native_retry() -> snake.NativePlacement:
    with tempfile.TemporaryDirectory() as folder:
        library = f"{folder}/retry.so"
        command = ["cc", "-O2", "-shared", "-fPIC", "-o", library, "-xc", "-"]
        subprocess.run(command, input=RETRY_IN_C, text=True, check=True)
        return snake.NativePlacement(ctypes.CDLL(library).retry)


def sampling(side: int, placement: snake.NativePlacement | Literal["uniform"]) -> Timer:
    position = snake.crowded(snake.Rules(side, side), side * side // 2)
    return timer(partial(snake.sample_food, position, placement, ASKS), ASKS)


def python_asks_in_a_game(side: int) -> Timer:
    """The placement never answers, so every tick asks it. The game's one copy is timed too."""
    first = snake.start(snake.Rules(side, side), placement=lambda position, rng: None)
    return timer(partial(snake.step_many, first, bytes([0, 3, 2, 1]) * (ASKS // 4)), ASKS)


def python_asks_in_an_environment(side: int) -> Timer:
    env = gymnasium.make(
        "souiller/Snake-v0",
        rules=snake.Rules(side, side),
        placement=lambda position, rng: None,
        observation="window",
        max_episode_steps=-1,
    ).unwrapped
    env.reset(seed=0)
    return timer(lambda: [env.step(way) for way in [0, 3, 2, 1] * 1000], 4000)


def games(rng: random.Random | Literal["pcg32"], step_by_step: bool) -> Timer:
    """A tick of the greedy pilot's game of Souiller."""
    first = snake.start(snake.souiller_rules(), rng=rng)
    pilot = snake.Pilot("greedy", first.rules)

    def play() -> None:
        for _ in range(20):
            state = first if step_by_step else snake.play(first, "greedy")
            while not state.over:
                state = snake.step(state, pilot(state))

    return timer(play, 20 * snake.play(first, "greedy").tick)


def main() -> None:
    placements: dict[str, snake.NativePlacement | Literal["uniform"]] = {
        "uniform": "uniform",
        "a native retry": native_retry(),
    }
    rows = [["", "Time", "Yardstick", "Ratio"]]
    for side in (32, 1024):
        for name, placement in placements.items():
            title = f"sample_food, {name}, {side} x {side}, over uniform in C++"
            rows.append(row(title, sampling(side, placement), partial(uniform_in_cpp, side)))
    for name, asks in (
        ("step_many", python_asks_in_a_game),
        ("env.step", python_asks_in_an_environment),
    ):
        rows.append(row(f"a Python ask in {name}, 4096 x 4096 over 32 x 32", asks(4096), asks(32)))
    for name, by_step in (("play", False), ("step", True)):
        title = f"a tick through {name}, random.Random over pcg32"
        rows.append(row(title, games(random.Random(7), by_step), games("pcg32", by_step)))
    print(table_text(rows))


if __name__ == "__main__":
    main()
