"""One snake game as a Gymnasium environment."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from souiller import snake
from souiller.envs._common import Frame, has_own_np_random, refuse_options
from souiller.envs._snake_games import METADATA, SnakeGames
from souiller.envs._step_limit import is_patient

# A batch of one that never resets by itself.
_BATCH_OF_ONE: dict[str, object] = {
    "num_envs": 1,
    "max_episode_steps": None,
    "autoreset": "disabled",
    "threads": 1,
}

# SDL's codes, for up, right, down and left.
_KEYS = [[2**30 + scancode for scancode in (82, 79, 81, 80)], list(b"wdsa")]


class SnakeEnv(gymnasium.Env[NDArray[Any], SupportsIndex]):
    """`souiller/Snake-v0` and `souiller/Souiller-v0`. Actions 0 to 3 are up, right, down, left.

    It takes the fields of `snake.Rules` as keywords, and rules, maze, level, start_positions,
    placement, rng, observation, window, frame_stack, rewards, record and render_mode.
    `reset(seed=n)` starts the game of `snake.start(rules, seed=n)`. Without `max_episode_steps`,
    an episode is truncated after `snake.patience(rules)` ticks with no meal.
    """

    metadata = METADATA

    def __init__(self, **keywords: Any) -> None:  # noqa: ANN401
        self._games = SnakeGames(_BATCH_OF_ONE, **keywords)
        self._seeded = False
        self.render_mode = keywords.get("render_mode")
        self.metadata = dict(self.metadata)
        self.observation_space = self._games.observation_space()
        self.action_space = spaces.Discrete(4)

    @property
    def rules(self) -> snake.Rules:
        """The rules of each new episode."""
        return self._games.rules

    @property
    def state(self) -> snake.State:
        """The game as a value. Assign a state with a board of this size to go on from it."""
        return self._games.state(0)

    @state.setter
    def state(self, state: snake.State) -> None:
        self._games.batch.set_state(0, state)

    def replay(self, previous: bool = False) -> snake.Replay:
        """With `record=True`: the episode so far, or the one before the last reset."""
        return snake.Replay._of(self._games.batch.episode(0, previous))

    def observe(self) -> tuple[NDArray[Any], dict[str, Any]]:
        """The observation and the info of the present state, as after assigning one."""
        observations, of_all = self._games.batch.observe()
        return observations[0], {
            "action_mask": of_all["action_mask"][0].copy(),
            "score": int(of_all["score"][0]),
            "status": int(of_all["status"][0]),
        }

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions hit nothing, or all if none does. `MaskablePPO` asks for this."""
        return np.asarray(self.observe()[1]["action_mask"], np.bool_)

    def get_keys_to_action(self) -> dict[tuple[int], int]:
        """The arrows and WASD, for `gymnasium.utils.play`."""
        return {(key,): action for keys in _KEYS for action, key in enumerate(keys)}

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        refuse_options(options)
        if not is_patient(self):
            self._games.never_truncate()
        first = seed
        if seed is None and not self._seeded and has_own_np_random(self):
            first = int(self.np_random.integers(2**63))
        self._games.batch.reset([first], None, self._seeded)
        super().reset(seed=None if seed is None else int(seed))
        self._seeded |= first is not None
        if self.render_mode == "human":
            self.render()
        return self.observe()

    def step(self, action: SupportsIndex) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]:
        results = self._games.batch.step_single(action)
        if self.render_mode == "human":
            self.render()
        return results

    def render(self) -> Frame:
        return self._games.render(0, self.metadata)

    def close(self) -> None:
        self._games.close()
