"""Gymnasium environments. Make them by id, with `gymnasium.make` or `gymnasium.make_vec`.

The ids are "souiller/Snake-v0", "souiller/Souiller-v0" and "souiller/Solitile-v0". With "souiller:"
before an id, Gymnasium imports this package wherever the environment is made, as in Ray's workers.
"""

import gymnasium

from souiller.envs import _step_limit
from souiller.envs._env import GameEnv
from souiller.envs._old_pickles import add_old_modules
from souiller.envs._snake import SnakeEnv, SnakeVectorEnv
from souiller.envs._tiles import TilesEnv, TilesVectorEnv
from souiller.envs._vector_env import GameVectorEnv

__all__ = [
    "GameEnv",
    "GameVectorEnv",
    "SnakeEnv",
    "SnakeVectorEnv",
    "TilesEnv",
    "TilesVectorEnv",
    "register",
]


def register(
    env_id: str, game: str, max_episode_steps: int | None = None, **keywords: object
) -> None:
    """Gives a game of your own an id for `gymnasium.make` and `gymnasium.make_vec`.

    `game` names the package that has what `bind_game` made. Without `max_episode_steps`, an episode
    is truncated as the task's `patience` says. The other keywords are the id's defaults.
    """
    _register(env_id, "Game", max_episode_steps, game=game, **keywords)


def _register(env_id: str, classes: str, max_episode_steps: int | None, **keywords: object) -> None:
    gymnasium.register(
        env_id,
        entry_point=f"souiller.envs:{classes}Env",
        vector_entry_point=f"souiller.envs:{classes}VectorEnv",
        kwargs=keywords,
        max_episode_steps=max_episode_steps or _step_limit.NOT_GIVEN,
        additional_wrappers=() if max_episode_steps else _step_limit.WRAPPERS,
    )


_register("souiller/Snake-v0", "Snake", None)
_register("souiller/Souiller-v0", "Snake", None, _game="souiller")
_register("souiller/Solitile-v0", "Tiles", 1000)
add_old_modules(SnakeEnv, SnakeVectorEnv, TilesEnv, TilesVectorEnv)
