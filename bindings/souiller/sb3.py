"""The batched environments as a Stable-Baselines3 `VecEnv`."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray

from souiller._errors import Error, needing_extra

with needing_extra("sb3"):
    from stable_baselines3.common.vec_env.base_vec_env import VecEnv, VecEnvIndices

__all__ = ["BatchVecEnv"]

_Array = NDArray[Any]
_Info = dict[str, Any]


class BatchVecEnv(VecEnv):
    """Gives what a `DummyVecEnv` of single environments gives, from one C++ batch.

    The arguments are those of `gymnasium.make_vec`, but for `autoreset_mode`. The vector
    environment itself is `batch`.
    """

    def __init__(self, env_id: str, num_envs: int = 1, **keywords: Any) -> None:  # noqa: ANN401
        if "autoreset_mode" in keywords:
            raise Error("autoreset_mode can't be chosen: Stable-Baselines3 resets in the same step")
        self.batch: Any = gymnasium.make_vec(
            env_id, num_envs, autoreset_mode=AutoresetMode.SAME_STEP, **keywords
        )
        self._masks: _Array | None = None
        super().__init__(
            self.batch.num_envs, self.batch.single_observation_space, self.batch.single_action_space
        )
        self.metadata["render_fps"] = self.batch.metadata["render_fps"]

    def reset(self) -> _Array:
        """Starts every game, with its own seed and options. The infos are in `reset_infos`."""
        waiting = np.ones(self.num_envs, np.bool_)
        while waiting.any():  # One reset for all the games that have the same options.
            options = self._options[waiting.argmax()]
            chosen = np.array([each == options for each in self._options])
            self.batch.reset(seed=self._seeds, options=options | {"reset_mask": chosen})
            waiting &= ~chosen
        observations, info = self.batch.observe()
        self._reset_seeds()
        self._reset_options()
        self._masks = info.get("action_mask")
        self.reset_infos = _by_slot(info)
        return np.asarray(observations)

    def step_async(self, actions: _Array) -> None:
        """Keeps the actions for `step_wait`."""
        self._actions = actions

    def step_wait(self) -> tuple[_Array, _Array, _Array, list[_Info]]:
        """A game that ends is reset at once. Its info has the `terminal_observation`."""
        observations, rewards, terminated, truncated, info = self.batch.step(self._actions)
        self._masks = info.get("action_mask")
        dones = terminated | truncated
        infos = _by_slot(info)
        finals = _by_slot(info.get("final_info", {}))
        for slot in np.flatnonzero(dones):
            self.reset_infos[slot] = infos[slot]
            infos[slot] = finals[slot] | {"terminal_observation": info["final_obs"][slot].copy()}
        for slot_info, cut_short in zip(infos, (truncated & ~terminated).tolist(), strict=True):
            slot_info["TimeLimit.truncated"] = cut_short
        return observations, rewards.astype(np.float32), dones, infos

    def action_masks(self) -> NDArray[np.bool_]:
        """For each game, which actions hit nothing, or all if none does. For `MaskablePPO`."""
        if self._masks is None:
            raise gymnasium.error.ResetNeeded("call reset before action_masks")
        return self._masks.astype(np.bool_)

    def get_images(self) -> Sequence[_Array | None]:
        """A frame of each game."""
        return list(self.batch.render())

    def close(self) -> None:
        """Closes any window."""
        self.batch.close()

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        """The batch's attribute, once for each index."""
        value = getattr(self if attr_name == "action_masks" else self.batch, attr_name)
        return [value for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: object, indices: VecEnvIndices = None) -> None:
        """It is refused, since the games share one batch."""
        raise Error(
            f"can't set {attr_name!r}: the games of a batch have no attributes of their own"
        )

    def env_method(
        self,
        method_name: str,
        *arguments: object,
        indices: VecEnvIndices = None,
        **keywords: object,
    ) -> list[Any]:
        """Calls `action_masks` or `render`, the methods that answer for each game."""
        methods = {"action_masks": self.action_masks, "render": self.batch.render}
        if method_name not in methods:
            raise AttributeError(f"env_method takes action_masks or render, not {method_name!r}")
        answers = methods[method_name](*arguments, **keywords)
        return [answers[index] for index in self._get_indices(indices)]

    def env_is_wrapped(self, wrapper_class: type, indices: VecEnvIndices = None) -> list[bool]:
        """False for each game."""
        return [False for _ in self._get_indices(indices)]


def _by_slot(info: _Info) -> list[_Info]:
    """Turns Gymnasium's dict of arrays into a dict for each game."""
    names = [name for name in info if not name.startswith(("_", "final_"))]
    columns = [info[name].tolist() if info[name].ndim == 1 else info[name] for name in names]
    return [dict(zip(names, row, strict=True)) for row in zip(*columns, strict=True)]
