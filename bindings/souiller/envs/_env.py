"""One game as a Gymnasium environment."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from souiller.envs._games import Array, Games, Info, State
from souiller.envs._rendering import Frame, metadata_at
from souiller.envs._step_limit import is_patient

_BATCH_OF_ONE = {"size": 1, "max_episode_steps": None, "autoreset_mode": "disabled", "threads": 1}


class GameEnv(Games[State], gymnasium.Env[Array, SupportsIndex]):
    """One game, of any kind that `bind_game` has bound. `game` names its package.

    The other keywords are those of the game's `Batch`, whose arrays give the observation and the
    info. `render_mode` is "ansi", "rgb_array" or "human". `gymnasium.make` also takes the first two
    with "_list", and `max_episode_steps`, which is -1 for no limit. It pickles and copies with its
    live game and its recording.
    """

    metadata = metadata_at(frames_per_second=4)

    def __init__(
        self,
        *,
        render_mode: str | None = None,
        _patient: bool = False,  # It comes with a spec: see _step_limit.
        **keywords: Any,  # noqa: ANN401
    ) -> None:
        self._begin(_BATCH_OF_ONE, render_mode, keywords)
        self.render_mode = render_mode
        self.observation_space = self._observation_space()
        self.action_space = spaces.Discrete(self._batch._action_count())

    @property
    def state(self) -> State:
        """The game as a value. Assign a state to go on from it, as with `Batch.set_state`."""
        state: State = self._batch.get_state(0)
        return state

    @state.setter
    def state(self, state: State) -> None:
        self._batch.set_state(0, state)

    def replay(self, previous: bool = False) -> Any:  # noqa: ANN401  # The game's Replay.
        """With `record=True`: the episode so far, or the one before the last reset."""
        return self._batch.replay(0, previous)

    def observe(self) -> tuple[Array, Info]:
        """The observation and the info of the present state, as after assigning one."""
        return _of_one(self._batch.observe())

    def action_masks(self) -> NDArray[np.bool_]:
        """The info's `action_mask` as booleans. `MaskablePPO` asks for this."""
        return np.asarray(self.observe()[1]["action_mask"], np.bool_)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        """Starts the game of this seed. Later episodes follow from it, whatever is played.

        Until it is given a seed, every episode takes fresh entropy, so copies play different games.
        """
        start = self._start_of(options)
        if not is_patient(self):
            self._batch._never_truncate()
        seeds = self._seeds_from_np_random(1) if seed is None else [seed]
        seen = self._batch.reset(seeds, start=start)
        super().reset(seed=None if seed is None else int(seed))
        if self.render_mode == "human":
            self.render()
        return _of_one(seen)

    def step(self, action: SupportsIndex) -> tuple[Array, float, bool, bool, Info]:
        """Plays an action. Returns the observation, the reward, terminated, truncated and info."""
        results: tuple[Array, float, bool, bool, Info] = self._batch._step_single(action)
        if self.render_mode == "human":
            self.render()
        return results

    def render(self) -> Frame:
        """Text, an RGB array with even sides, or a window at `metadata["render_fps"]`."""
        return self._frame(0)

    def close(self) -> None:
        """Closes any window."""
        self._renderer.close()


def _of_one(seen: dict[str, Array]) -> tuple[Array, Info]:
    """As a step gives them: with Python's own numbers, where Gymnasium batches those alike."""
    observation = seen.pop(next(iter(seen)))[0, ...]
    return observation, {
        name: array.item()
        if array.shape == (1,) and array.dtype in (bool, "i8", "f8")
        else array[0]
        for name, array in seen.items()
    }
