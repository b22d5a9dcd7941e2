"""Gymnasium environments. Make them by id, with `gymnasium.make` or `gymnasium.make_vec`."""

import gymnasium

__all__: list[str] = []

_HERE = "souiller.envs"

gymnasium.register(
    "souiller/Snake-v0",
    entry_point=f"{_HERE}._snake_env:SnakeEnv",
    vector_entry_point=f"{_HERE}._snake_vector_env:SnakeVectorEnv",
)
gymnasium.register(
    "souiller/Souiller-v0",
    entry_point=f"{_HERE}._snake_env:SnakeEnv",
    vector_entry_point=f"{_HERE}._snake_vector_env:SnakeVectorEnv",
    kwargs={"_game": "souiller"},
)
gymnasium.register(
    "souiller/Solitile-v0", entry_point=f"{_HERE}._tiles_env:TilesEnv", max_episode_steps=1000
)
