"""Jumanji's and EnvPool's Snake-v1, each on one thread and in its fastest way."""

import os
import statistics
from collections.abc import Callable
from typing import Any

import numpy as np

from peers.ours import random_actions
from peers.rounds import Contestant, race
from timing import play_all

_SCANNED_STEPS = 32


def jumanji_snake(batch: int) -> Contestant:
    """jit over scan over vmap, with the quicker of its two ways to reset."""
    os.environ["JAX_PLATFORMS"] = "cpu"
    os.environ["XLA_FLAGS"] = (
        "--xla_cpu_use_thunk_runtime=false --xla_cpu_multi_thread_eigen=false "
        "intra_op_parallelism_threads=1"
    )
    import jax
    from jumanji import wrappers
    from jumanji.environments import Snake

    actions = jax.numpy.asarray(np.array(random_actions(batch)[:_SCANNED_STEPS]), "int32")

    def contestant(env: Any) -> Contestant:  # noqa: ANN401
        # The time step is carried, so that every step produces its observations.
        def one_step(carried: tuple[object, object], action: object) -> tuple[object, None]:
            return env.step(carried[0], action), None

        scan = jax.jit(lambda carried: jax.lax.scan(one_step, carried, actions)[0])
        latest = [jax.jit(env.reset)(jax.random.split(jax.random.PRNGKey(0), batch))]

        def play() -> None:
            latest[0] = jax.block_until_ready(scan(latest[0]))

        return Contestant(batch * _SCANNED_STEPS, play)

    ways = {
        "every slot": contestant(wrappers.VmapWrapper(wrappers.AutoResetWrapper(Snake()))),
        "ended slots": contestant(wrappers.VmapAutoResetWrapper(Snake())),
    }
    rates = race(ways, rounds=3)
    return ways[max(rates, key=lambda way: statistics.median(rates[way]))]


def envpool_snake(batch: int) -> Contestant:
    """Through its dm_env interface: the Gymnasium one also keeps each step for rendering."""
    import envpool

    envs = envpool.make("Snake-v1", env_type="dm", num_envs=batch, num_threads=1)
    envs.reset()
    actions = [action.astype(np.int32) for action in random_actions(batch)[:_SCANNED_STEPS]]
    return Contestant(batch * len(actions), lambda: play_all(envs, actions))


RIVALS: dict[str, Callable[[int], Contestant]] = {
    "Jumanji": jumanji_snake,
    "EnvPool": envpool_snake,
}
