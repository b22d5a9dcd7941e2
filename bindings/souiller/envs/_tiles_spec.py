"""Solitile's entry in Gymnasium's registry."""

import copy
import inspect
from typing import Any

import gymnasium
from gymnasium.envs.registration import EnvSpec


class TilesSpec(EnvSpec):
    """Keeps `make_vec(wrappers=...)` and `make_vec(vector_kwargs=...)` working as in release 1.0.

    `make_vec` refuses both for an id that has a batch of its own, and it has no hook to decide
    otherwise. It does copy the spec first, so for such a call the copy has no batch.
    """

    def __deepcopy__(self, memo: dict[int, Any]) -> EnvSpec:
        spec = EnvSpec.__new__(EnvSpec)
        vars(spec).update(copy.deepcopy(vars(self), memo))
        caller = inspect.currentframe()
        for _ in range(2):  # Past `copy.deepcopy`.
            caller = caller and caller.f_back
        if caller and caller.f_code is gymnasium.make_vec.__code__:
            given = caller.f_locals
            if given.get("wrappers") or given.get("vector_kwargs"):
                spec.vector_entry_point = None
        return spec
