"""What the vector environments of all games share: a C++ batch behind Gymnasium's interface."""

import operator
from collections.abc import Sequence
from typing import Any, Generic, SupportsIndex, TypeVar

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from souiller._core import Error
from souiller.envs._common import Frame, has_own_np_random, refuse_options

_State = TypeVar("_State")

Array = NDArray[Any]
Info = dict[str, Any]
Seeds = list[SupportsIndex | None]


class BatchedEnv(VectorEnv[Array, Any, Array], Generic[_State]):
    """A subclass sets the single spaces, and gives the three private members below."""

    _batch: Any
    _reset_options: tuple[str, ...] = ()
    _frame_lists: list[list[Frame]] | None = None
    _was_reset = False

    def _reset_slots(self, seeds: Seeds, slots: list[int] | None, options: Info) -> None:
        raise NotImplementedError

    def _frame(self, index: int) -> Frame:
        raise NotImplementedError

    def _settings_for(
        self,
        num_envs: int,
        threads: int,
        max_episode_steps: int | None,
        autoreset_mode: AutoresetMode | str,
        render_mode: str | None,
    ) -> dict[str, object]:
        """Takes the keywords of every batch. Returns those that the C++ one needs."""
        mode = _autoreset_mode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": mode}
        self.render_mode = render_mode
        self._seeded = False
        return {
            "num_envs": num_envs,
            "max_episode_steps": max_episode_steps,
            "autoreset": mode.name.lower(),
            "threads": threads,
        }

    def _begin(self, num_envs: int) -> None:
        """Call it once the batch has been made."""
        self.num_envs = int(num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        if self.render_mode != mode_of_one_frame(self.render_mode):
            self._frame_lists = [[] for _ in range(self.num_envs)]

    def __getattr__(self, name: str) -> Any:  # noqa: ANN401
        # A batched Box takes several times the memory of the observations, and few callers look.
        if name != "observation_space":
            raise AttributeError(f"{type(self).__name__} has no attribute {name!r}")
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        return self.observation_space

    def get_state(self, index: int) -> _State:
        """The game in one slot, as a value."""
        state: _State = self._batch.slot(index)[0]
        return state

    def set_state(self, index: int, state: _State) -> None:
        """Lets a slot go on from a state. If its episode had ended, this begins a new one.

        But an edit, which is a state of the same move, stays in its episode, and so never undoes a
        truncation. The slot's later episodes begin as they would have.
        """
        self._batch.set_state(index, state)

    def observe(self) -> tuple[Array, Info]:
        """The observations and the info of the present states, as after `set_state`."""
        observed: tuple[Array, Info] = self._batch.observe()
        return observed

    def reset(
        self,
        *,
        seed: SupportsIndex | Sequence[SupportsIndex | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Array, Info]:
        """An int gives slot i the seed + i. `options["reset_mask"]` resets just those slots."""
        refuse_options(options, allowed=("reset_mask", *self._reset_options))
        mask = self._reset_mask((options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_)))
        seeds, slots = self._seeds(seed), np.flatnonzero(mask).tolist()
        is_first = not (self._seeded or self._was_reset)
        if is_first:  # Every slot begins, but only those of the mask with a given seed.
            seeds = [given if chosen else None for given, chosen in zip(seeds, mask, strict=True)]
        if is_first and has_own_np_random(self):
            drawn = self.np_random.integers(2**63, size=self.num_envs).tolist()
            seeds = [drawn[slot] if given is None else given for slot, given in enumerate(seeds)]
        self._reset_slots(seeds, None if is_first else slots, options or {})
        self._was_reset = True
        self._seeded = self._seeded or any(seeds[slot] is not None for slot in slots)
        if isinstance(seed, int):
            super().reset(seed=seed)
        self._show(slots)
        observations, info = self.observe()
        return observations, _masked(mask, info)

    def step(
        self, actions: ArrayLike, out: Array | None = None
    ) -> tuple[Array, Array, Array, Array, Info]:
        """With `out`, the observations are written into that array, and it is returned."""
        if not (self._seeded or self._was_reset):
            raise ResetNeeded("call reset before the first step")
        results: tuple[Array, Array, Array, Array, Info] = self._batch.step(
            actions, out, self._seeded
        )
        info = results[4]
        if "final" in info:
            observations, final_info = info.pop("final")
            _add_final(info, observations, final_info, results[2] | results[3])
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

    def _show(self, slots: Sequence[int]) -> None:
        if self.render_mode == "human":
            self._frame(0)
        if self._frame_lists is not None:
            for slot in slots:
                if self._batch.slot(slot)[2] == 0:  # Its episode has had no step.
                    self._frame_lists[slot] = []
                self._frame_lists[slot].append(self._frame(slot))

    def _seeds(self, seed: object) -> Seeds:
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


def mode_of_one_frame(render_mode: str | None) -> str | None:
    return {"rgb_array_list": "rgb_array", "ansi_list": "ansi"}.get(str(render_mode), render_mode)


def _autoreset_mode(given: object) -> AutoresetMode:
    try:
        return AutoresetMode.__members__.get(str(given).upper()) or AutoresetMode(given)
    except ValueError:
        names = ", ".join(mode.value for mode in AutoresetMode)
        raise Error(f"autoreset_mode is {given!r}; it must be one of {names}") from None


def _masked(chosen: Array, info: Info) -> Info:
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
    info["final_info"], info["_final_info"] = _masked(ended, final_info), ended.copy()
