"""Tells a single snake environment of the `max_episode_steps` that `gymnasium.make` was given.

That limit replaces the environment's own. But `make` keeps the keyword for its `TimeLimit` wrapper,
and the only code of ours that it runs after that is the spec's additional wrappers.
"""

from collections.abc import Iterator
from typing import Any

import gymnasium
from gymnasium.envs.registration import WrapperSpec
from gymnasium.wrappers import TimeLimit

# The registered limit, which stands for none given. Otherwise that would look the same as -1.
NOT_GIVEN = 2**62


class _ForMakeAlone(tuple[WrapperSpec, ...]):
    """Empty to all but `make`, which takes a slice. `make_vec` would refuse any wrapper."""

    def __len__(self) -> int:
        return 0

    def __iter__(self) -> Iterator[WrapperSpec]:
        return iter(())


def pass_on(env: Any) -> gymnasium.Env[Any, Any]:  # noqa: ANN401  # A SnakeEnv in wrappers.
    limit = env.get_wrapper_attr("_max_episode_steps") if isinstance(env, TimeLimit) else -1
    if limit == NOT_GIVEN:
        return env.env  # type: ignore[no-any-return]
    env.unwrapped._games.never_truncate()
    env.unwrapped.spec.kwargs["max_episode_steps"] = limit  # For those who make it from its spec.
    return env  # type: ignore[no-any-return]


REGISTRATION: dict[str, Any] = {
    "max_episode_steps": NOT_GIVEN,
    "additional_wrappers": _ForMakeAlone([WrapperSpec("StepLimit", f"{__name__}:pass_on", {})]),
}
