"""Gymnasium environments. Make them by id, with `gymnasium.make` or `gymnasium.make_vec`."""

import gymnasium

from souiller.envs import _step_limit
from souiller.envs._snake_env import SnakeEnv
from souiller.envs._snake_vector_env import SnakeVectorEnv
from souiller.envs._tiles_env import TilesEnv
from souiller.envs._tiles_vector_env import TilesVectorEnv

__all__ = ["SnakeEnv", "SnakeVectorEnv", "TilesEnv", "TilesVectorEnv"]

gymnasium.register(
    "souiller/Snake-v0",
    entry_point="souiller.envs:SnakeEnv",
    vector_entry_point="souiller.envs:SnakeVectorEnv",
    max_episode_steps=_step_limit.NOT_GIVEN,
    additional_wrappers=_step_limit.WRAPPERS,
)
gymnasium.register(
    "souiller/Souiller-v0",
    entry_point="souiller.envs:SnakeEnv",
    vector_entry_point="souiller.envs:SnakeVectorEnv",
    kwargs={"_game": "souiller"},
    max_episode_steps=_step_limit.NOT_GIVEN,
    additional_wrappers=_step_limit.WRAPPERS,
)
gymnasium.register(
    "souiller/Solitile-v0",
    entry_point="souiller.envs:TilesEnv",
    vector_entry_point="souiller.envs:TilesVectorEnv",
    max_episode_steps=1000,
)
