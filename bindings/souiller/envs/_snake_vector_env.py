"""Many snake games, stepped together in C++, as a Gymnasium vector environment."""

import operator
from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from souiller import snake
from souiller._core import Error
from souiller.envs._common import Frame, refuse_options
from souiller.envs._snake_games import METADATA, SnakeGames

Array = NDArray[Any]
Info = dict[str, Any]


class SnakeVectorEnv(VectorEnv[Array, Any, Array]):
    """Gives exactly what a `SyncVectorEnv` of single environments gives, on any number of threads.

    It takes the single environment's keywords too.
    """

    def __init__(
        self,
        num_envs: int = 1,
        *,
        threads: int = 1,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **keywords: Any,  # noqa: ANN401
    ) -> None:
        mode = _autoreset_mode(autoreset_mode)
        settings = {
            "num_envs": num_envs,
            "max_episode_steps": max_episode_steps,
            "autoreset": mode.name.lower(),
            "threads": threads,
        }
        self._games = SnakeGames(dict(settings), **keywords)
        self._seeded = False
        self.num_envs = int(num_envs)
        self.metadata = METADATA | {"autoreset_mode": mode}
        self.render_mode = self._games.render_mode
        self.single_observation_space = self._games.observation_space()
        self.single_action_space = spaces.Discrete(4)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def __getattr__(self, name: str) -> Any:  # noqa: ANN401
        # A batched Box takes several times the memory of the observations, and few callers look.
        if name != "observation_space":
            raise AttributeError(f"{type(self).__name__} has no attribute {name!r}")
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        return self.observation_space

    @property
    def rules(self) -> snake.Rules:
        """The rules of each new episode."""
        return self._games.rules

    def get_state(self, index: int) -> snake.State:
        """The game in one slot, as a value."""
        return self._games.state(index)

    def set_state(self, index: int, state: snake.State) -> None:
        """Lets a slot go on from a state. If its episode had ended, this begins a new one."""
        self._games.batch.set_state(index, state)

    def replay(self, index: int, previous: bool = False) -> snake.Replay:
        """With `record=True`: a slot's episode so far, or the one before its last reset."""
        return snake.record(*self._games.batch.episode(index, previous))

    def observe(self) -> tuple[Array, Info]:
        """The observations and the info of the present states, as after `set_state`."""
        return self._games.batch.observe()

    def reset(
        self,
        *,
        seed: SupportsIndex | Sequence[SupportsIndex | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Array, Info]:
        """An int gives slot i the seed + i. `options["reset_mask"]` resets just those slots."""
        refuse_options(options, allowed=("reset_mask",))
        mask = self._reset_mask((options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_)))
        seeds = self._seeds(seed)
        if not self._seeded:  # Then every slot begins, and by chance unless it is given a seed.
            chance = self.np_random.integers(2**63, size=self.num_envs).tolist()
            seeds = [
                given if chosen and given is not None else drawn
                for given, drawn, chosen in zip(seeds, chance, mask, strict=True)
            ]
        self._games.batch.reset(seeds, mask.tolist() if self._seeded else None)
        self._seeded = True
        if isinstance(seed, int):
            super().reset(seed=seed)
        if self.render_mode == "human":
            self._games.render(0)
        observations, info = self.observe()
        return observations, _only_for(mask, info)

    def step(
        self, actions: ArrayLike, out: Array | None = None
    ) -> tuple[Array, Array, Array, Array, Info]:
        """With `out`, the observations are written into that array, and it is returned."""
        if not self._seeded:
            raise ResetNeeded("call reset before the first step")
        now, rewards, terminated, truncated, final = self._games.batch.step(actions, out)
        observations, info = now
        if final is not None:
            _add_final(info, *final, terminated | truncated)
        if self.render_mode == "human":
            self._games.render(0)
        return observations, rewards, terminated, truncated, info

    def render(self) -> tuple[Frame, ...]:  # type: ignore[override]
        return tuple(self._games.render(index) for index in range(self.num_envs))

    def close_extras(self, **kwargs: object) -> None:
        if hasattr(self, "_games"):  # Gymnasium 1.2 also closes a batch that was refused.
            self._games.close()

    def _seeds(self, seed: object) -> list[SupportsIndex | None]:
        if seed is None:
            return [None] * self.num_envs
        if isinstance(seed, int | np.integer) and not isinstance(seed, bool):
            return [operator.index(seed) + index for index in range(self.num_envs)]
        if not isinstance(seed, list | tuple | np.ndarray) or getattr(seed, "ndim", 1) != 1:
            raise Error(f"the seed is {seed!r}; it must be an integer, a list or None")
        if len(seed) != self.num_envs:
            raise Error(f"there are {len(seed)} seeds; there must be {self.num_envs}")
        return list(seed)

    def _reset_mask(self, given: ArrayLike) -> Array:
        mask = np.asarray(given)
        if mask.dtype != np.bool_ or mask.shape != (self.num_envs,):
            raise Error(
                f"reset_mask has dtype {mask.dtype} and shape {mask.shape}; "
                f"it must have bool and ({self.num_envs},)"
            )
        return mask


def _autoreset_mode(given: object) -> AutoresetMode:
    try:
        return AutoresetMode.__members__.get(str(given).upper()) or AutoresetMode(given)
    except ValueError:
        names = ", ".join(mode.value for mode in AutoresetMode)
        raise Error(f"autoreset_mode is {given!r}; it must be one of {names}") from None


def _only_for(chosen: Array, info: Info) -> Info:
    """As Gymnasium has it: zero and False in the other slots."""
    for array in info.values():
        array[~chosen] = 0
    return info


def _add_final(info: Info, final_observations: Array, final_info: Info, ended: Array) -> None:
    slots = np.flatnonzero(ended)
    if len(slots) == 0:
        return
    observations = np.full(len(ended), None, dtype=object)
    for slot, observation in zip(slots.tolist(), final_observations[slots], strict=True):
        observations[slot] = observation
    info["final_obs"], info["_final_obs"] = observations, ended
    info["final_info"], info["_final_info"] = _only_for(ended, final_info), ended.copy()
