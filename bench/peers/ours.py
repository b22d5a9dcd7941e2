"""Souiller's contestants, all through Gymnasium's own entry points."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from peers.rounds import SIDE, Contestant
from souiller import snake
from souiller.envs import SnakeVectorEnv
from timing import play_all

RULES = snake.Rules(SIDE, SIDE)
LONG_SNAKE = 100


def random_actions(batch: int) -> list[NDArray[np.int64]]:
    """Too many for a branch predictor to learn."""
    return list(np.random.default_rng(0).integers(4, size=(max(64, 65_536 // batch), batch)))


def vector_env(observation: str, batch: int, threads: int = 1) -> SnakeVectorEnv:
    envs = gymnasium.make_vec(
        "souiller/Snake-v0", batch, rules=RULES, observation=observation, threads=threads
    )
    assert isinstance(envs, SnakeVectorEnv)
    envs.reset(seed=0)
    return envs


def random_play(observation: str, batch: int, threads: int = 1) -> Contestant:
    envs, actions = vector_env(observation, batch, threads), random_actions(batch)
    return Contestant(batch * len(actions), lambda: play_all(envs, actions))


def long_snakes(observation: str, batch: int) -> Contestant:
    """Snakes that fill 70% of the board, with the moves of the cycle pilot."""
    envs, pilot = vector_env(observation, batch), snake.Pilot("cycle", RULES)
    free = SIDE * SIDE - LONG_SNAKE
    firsts = [
        snake.resume(snake.crowded(RULES, free, "snake", seed), seed) for seed in range(batch)
    ]
    actions, states = [], firsts
    for _ in range(64):
        moves = [pilot(state) for state in states]
        states = list(map(snake.step, states, moves))
        actions.append(np.array(moves))

    def rewind() -> None:
        for slot, state in enumerate(firsts):
            envs.set_state(slot, state)

    return Contestant(batch * len(actions), lambda: play_all(envs, actions), rewind)


class DoNothing(gymnasium.Env[Any, Any]):
    observation_space = action_space = gymnasium.spaces.Discrete(4)

    def reset(
        self, *, seed: int | None = None, options: object = None
    ) -> tuple[int, dict[str, Any]]:
        return 0, {}

    def step(self, action: int) -> tuple[int, float, bool, bool, dict[str, Any]]:
        return 0, 0.0, False, False, {}


def single(env: gymnasium.Env[Any, Any]) -> Contestant:
    """Steps alone, with no resets: the snake goes round a square."""
    actions = [0, 1, 2, 3] * 250
    return Contestant(len(actions), lambda: play_all(env, actions), lambda: env.reset(seed=0))


def singles() -> dict[str, Contestant]:
    nothing = gymnasium.envs.registration.EnvSpec("Nothing-v0", entry_point=f"{__name__}:DoNothing")
    return {
        "ours": single(gymnasium.make("souiller/Snake-v0", rules=RULES, observation="grid")),
        "nothing": single(gymnasium.make(nothing)),
    }
