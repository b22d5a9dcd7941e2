"""Many snake games, stepped together in C++, as a Gymnasium vector environment."""

import dataclasses
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.envs.registration import EnvSpec
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray

from souiller import snake
from souiller.envs._common import Frame
from souiller.envs._snake_games import METADATA, SnakeGames
from souiller.envs._step_limit import NOT_GIVEN
from souiller.envs._vector_env import BatchedEnv, Info, Seeds, mode_of_one_frame

if TYPE_CHECKING:
    from souiller._core.snake import _PilotName


class SnakeVectorEnv(BatchedEnv[snake.State]):
    """Gives exactly what a `SyncVectorEnv` of single environments gives, on any number of threads.

    It takes the single environment's keywords too. `rules` may be a list, which is dealt round the
    slots.
    """

    metadata = METADATA

    def __init__(
        self,
        num_envs: int = 1,
        *,
        threads: int = 1,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        disable_env_checker: bool | None = None,  # A batch has no checker to disable.
        **keywords: Any,  # noqa: ANN401
    ) -> None:
        limit = None if max_episode_steps == NOT_GIVEN else max_episode_steps
        settings = self._settings_for(num_envs, threads, limit, autoreset_mode, render_mode)
        self._games = SnakeGames(settings, render_mode=mode_of_one_frame(render_mode), **keywords)
        self._batch = self._games.batch
        self.single_observation_space = self._games.observation_space()
        self.single_action_space = spaces.Discrete(4)
        self._begin(num_envs)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_batch"}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        vars(self).update(saved, _batch=saved["_games"].batch)

    def __setattr__(self, name: str, value: object) -> None:
        if isinstance(value, EnvSpec) and value.max_episode_steps == NOT_GIVEN:  # From make_vec.
            kwargs = value.kwargs.copy()
            if kwargs.get("max_episode_steps") == NOT_GIVEN:
                del kwargs["max_episode_steps"]
            value = dataclasses.replace(value, max_episode_steps=None, kwargs=kwargs)
        super().__setattr__(name, value)

    @property
    def rules(self) -> snake.Rules:
        """The rules of the first slot's next episode, or of its first start position."""
        return self._games.rules

    def set_rules(self, rules: snake.Rules, slots: Iterable[SupportsIndex] | None = None) -> None:
        """From their next reset on, these slots, or all, play under these rules.

        The board must keep its size, unless the observation is `window`.
        """
        self._games.set_rules(rules, slots)

    def set_start_positions(
        self, positions: Iterable[snake.Position], slots: Iterable[SupportsIndex] | None = None
    ) -> None:
        """From their next reset on, these slots, or all, begin at a random one of the positions."""
        self._games.set_start_positions(positions, slots)

    def pilot_actions(self, pilot: "_PilotName" = "survivor") -> NDArray[np.int64]:
        """What a built-in pilot would do in each slot. It moves nothing."""
        return self._games.batch.pilot_actions(pilot)

    def replay(self, index: int, previous: bool = False) -> snake.Replay:
        """With `record=True`: a slot's episode so far, or the one before its last reset."""
        return snake.Replay._of(self._games.batch.episode(index, previous))

    def close_extras(self, **kwargs: object) -> None:
        if hasattr(self, "_games"):  # Gymnasium 1.2 also closes a batch that was refused.
            self._games.close()

    def _reset_slots(self, seeds: Seeds, slots: list[int] | None, options: Info) -> None:
        self._games.batch.reset(seeds, slots, self._seeded)

    def _frame(self, index: int) -> Frame:
        return self._games.render(index, self.metadata)
