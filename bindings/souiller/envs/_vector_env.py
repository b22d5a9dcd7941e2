"""A game's batch as a Gymnasium vector environment."""

import dataclasses
from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.envs.registration import EnvSpec
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike

from souiller._checks import integer, refusal
from souiller.envs._games import Array, Games, Info, State
from souiller.envs._rendering import Frame, metadata_at
from souiller.envs._step_limit import NOT_GIVEN

Results = tuple[Array, Array, Array, Array, Info]


class GameVectorEnv(Games[State], VectorEnv[Array, Any, Array]):
    """Gives what a `SyncVectorEnv` of single environments gives, from one `Batch`.

    It takes the keywords of `GameEnv` and of the batch, and `autoreset_mode` may be Gymnasium's
    `AutoresetMode`. Under "same_step", `info["final_obs"]` is one array, whose rows count where
    `info["_final_obs"]` is true. It holds no Python environments, so it has no `get_attr`.
    """

    metadata = metadata_at(frames_per_second=4)
    _frame_lists: list[list[Frame]] | None = None
    _was_reset = False

    def __init__(
        self,
        num_envs: int = 1,
        *,
        threads: int = 1,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        disable_env_checker: bool | None = None,  # A batch has no checker to disable.
        _patient: bool = False,  # A single environment's spec may have it.
        **keywords: Any,  # noqa: ANN401
    ) -> None:
        self.num_envs = integer(num_envs, "num_envs", least=1)
        settings = {
            "size": num_envs,
            "threads": threads,
            "max_episode_steps": None if max_episode_steps == NOT_GIVEN else max_episode_steps,
            "autoreset_mode": autoreset_mode,
        }
        keeps_lists = render_mode in ("rgb_array_list", "ansi_list")
        self._begin(settings, str(render_mode)[:-5] if keeps_lists else render_mode, keywords)
        self.metadata["autoreset_mode"] = AutoresetMode[self._batch.autoreset_mode.upper()]
        self.render_mode = render_mode
        self.single_observation_space = self._observation_space()
        self.single_action_space = spaces.Discrete(self._batch._action_count())
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        if keeps_lists:
            self._frame_lists = [[] for _ in range(self.num_envs)]

    def __getattr__(self, name: str) -> Any:  # noqa: ANN401
        # A batched Box takes several times the memory of the observations, and few callers look.
        if name != "observation_space":
            raise AttributeError(f"{type(self).__name__} has no attribute {name!r}")
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        return self.observation_space

    def __setattr__(self, name: str, value: object) -> None:
        if isinstance(value, EnvSpec) and value.max_episode_steps == NOT_GIVEN:  # From make_vec.
            kwargs = value.kwargs.copy()
            if kwargs.get("max_episode_steps") == NOT_GIVEN:
                del kwargs["max_episode_steps"]
            value = dataclasses.replace(value, max_episode_steps=None, kwargs=kwargs)
        super().__setattr__(name, value)

    def get_state(self, index: int) -> State:
        """The game in one slot, as a value."""
        state: State = self._batch.get_state(index)
        return state

    def get_states(self) -> Any:  # noqa: ANN401
        """The games in all slots, as the game's `States`."""
        return self._batch.get_states()

    def set_state(self, index: int, state: State) -> None:
        """Lets a slot go on from a state, as `Batch.set_state` does."""
        self._batch.set_state(index, state)

    def replay(self, index: int, previous: bool = False) -> Any:  # noqa: ANN401
        """With `record=True`: a slot's episode so far, or the one before its last reset."""
        return self._batch.replay(index, previous)

    def observe(self) -> tuple[Array, Info]:
        """The observations and the info of the present states, as after `set_state`."""
        return _with_masks(self._batch.observe(), np.ones(self.num_envs, np.bool_))

    def reset(
        self,
        *,
        seed: SupportsIndex | Sequence[SupportsIndex | None] | None = None,
        options: Info | None = None,
    ) -> tuple[Array, Info]:
        """An int gives slot i the seed + i. `options["reset_mask"]` resets just those slots."""
        start = self._start_of(options, "reset_mask")
        mask = np.array((options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if mask.dtype != np.bool_ or mask.shape != (self.num_envs,):
            raise refusal("reset_mask", mask, f"an array of {self.num_envs} booleans")
        # A seed of over 64 bits must be counted up before it is hashed, as for single environments.
        seeds = range(seed, seed + self.num_envs) if type(seed) is int else seed
        seeds = self._seeds_from_np_random(self.num_envs) if seed is None else seeds
        seen = self._batch.reset(seeds, mask, start=start)
        self._was_reset = True
        if isinstance(seed, int):
            super().reset(seed=seed)
        self._show(np.flatnonzero(mask).tolist())
        return _with_masks(seen, mask)

    def step(self, actions: ArrayLike, out: Array | Sequence[Any] | None = None) -> Results:
        """One step in every slot. `out` has arrays of your own to fill, as for `Batch.step`."""
        if not self._was_reset:
            raise ResetNeeded("call reset before the first step")
        results: Results = self._batch._step_vector(actions, out)
        if out is not None and isinstance(out, tuple | list) and isinstance(out[4], dict):
            _fill_masks(out[4], results[4])
        if self.render_mode is not None:
            self._show(range(self.num_envs))
        return results

    def render(self) -> tuple[Any, ...]:
        """A frame for each slot; in a `_list` mode, those of its episode since the last call."""
        if self._frame_lists is not None:
            lists, self._frame_lists = self._frame_lists, [[] for _ in range(self.num_envs)]
            return tuple(lists)
        if self.render_mode == "human":  # There is one window, which shows the first game.
            return (self._frame(0),) * self.num_envs
        return tuple(map(self._frame, range(self.num_envs)))

    def close_extras(self, **kwargs: object) -> None:
        """Closes any window."""
        if hasattr(self, "_renderer"):  # Gymnasium 1.2 also closes a batch that was refused.
            self._renderer.close()

    def _show(self, slots: Sequence[int]) -> None:
        if self.render_mode == "human":
            self._frame(0)
        if self._frame_lists is not None:
            for slot in slots:
                if self._batch._steps(slot) == 0:
                    self._frame_lists[slot] = []
                self._frame_lists[slot].append(self._frame(slot))


def _with_masks(seen: dict[str, Array], chosen: Array) -> tuple[Array, Info]:
    """As Gymnasium has it: zero and False in the other slots."""
    observations = seen.pop(next(iter(seen)))
    info: Info = {}
    for name, array in seen.items():
        array[~chosen] = 0
        info |= {name: array, f"_{name}": chosen}
    return observations, info


def _fill_masks(given: Info, info: Info) -> None:
    """A mask says which slots have a value. None has one for a key that the info leaves out."""
    for name, array in given.items():
        if isinstance(array, dict):
            _fill_masks(array, info.get(name, {}))
        elif name.startswith("_"):
            array[:] = info.get(name, False)
            if name in info:
                info[name] = array
