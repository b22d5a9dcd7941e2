"""Tells a single snake environment whether `gymnasium.make` was given `max_episode_steps`.

That limit replaces the environment's patience. But `make` keeps the keyword for its `TimeLimit`
wrapper, and the only code of ours that it runs after that is the spec's additional wrappers.
"""

from collections.abc import Iterator
from typing import Any

import gymnasium
from gymnasium.envs.registration import WrapperSpec
from gymnasium.wrappers import TimeLimit

# The registered limit, which stands for none given. Otherwise that would look the same as -1.
NOT_GIVEN = 2**62


class _WrappersOnlyForMake(tuple[WrapperSpec, ...]):
    """Empty to all but `make`, which takes a slice. `make_vec` would refuse any wrapper."""

    def __len__(self) -> int:
        return 0

    def __iter__(self) -> Iterator[WrapperSpec]:
        return iter(())


WRAPPERS = _WrappersOnlyForMake([WrapperSpec("StepLimit", f"{__name__}:note_limit", {})])


def note_limit(env: gymnasium.Env[Any, Any]) -> gymnasium.Env[Any, Any]:
    """Writes into the environment's spec, so that it holds for those that are made from it too."""
    spec = env.unwrapped.spec
    assert spec is not None
    spec.additional_wrappers = WRAPPERS
    if not isinstance(env, TimeLimit):
        return env
    spec.kwargs["_patient"] = env.get_wrapper_attr("_max_episode_steps") == NOT_GIVEN
    return env.env if spec.kwargs["_patient"] else env


def is_patient(env: gymnasium.Env[Any, Any]) -> bool:
    """Whether nothing else is known to limit its episodes, so that it must do so itself."""
    return env.spec is None or bool(env.spec.kwargs.get("_patient"))
