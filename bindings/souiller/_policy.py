"""Lets a batched policy play an evaluation's games together."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from souiller._checks import forbid, given, refusal
from souiller._errors import Error
from souiller._games import package_of
from souiller._runner import Results

# From an array of observations to an array with an action for each.
Policy = Callable[[Any], Any]

_MOST_GAMES = 16_384
_MOST_BYTES = 256 << 20
_STATE_BYTES_A_CELL = 16  # With the copies that making and stepping a pool take.


@dataclass(frozen=True)
class BatchedPolicy:
    policy: Policy
    view: dict[str, Any]
    """The keywords of `observe`."""

    def observe(self, pool: Any) -> Any:  # noqa: ANN401  # States, and an array.
        return pool.observe(**self.view)

    def actions(self, observations: Any) -> Any:  # noqa: ANN401  # Arrays.
        answer = self.policy(observations)
        if isinstance(answer, tuple) and any(map(np.ndim, answer)):
            raise Error(
                "the policy gave a tuple with an array in it; it must give just the actions"
            )
        actions = np.asarray(answer)
        if actions.shape != (len(observations),) or actions.dtype.kind not in "iu":
            raise Error(
                f"the policy gave {actions.dtype} of the shape {actions.shape}; "
                f"it must give an integer for each of its {len(observations)} observations"
            )
        if not 0 <= actions.min() <= actions.max() <= 4:
            raise Error(f"the policy gave {actions.min()} to {actions.max()}; actions are 0 to 3")
        return actions

    def last_states(
        self,
        seeds: range,
        start: Callable[[int], Any],
        inputs: Callable[[Any, list[int]], Any],
        patience: int,
        progress: Callable[[Any], Any] = lambda _: 0,
    ) -> Results[Any]:
        """Each seed with its game, once that has ended or has had `patience` moves without any
        change of `progress(pool)`. `inputs(pool, seeds)` chooses for the games that go on.
        """
        game = package_of(sample := start(seeds[0]))
        state_bytes = _STATE_BYTES_A_CELL * sample.rules.width * sample.rules.height
        bytes_each = max(state_bytes, self.observe(game.States([sample])).nbytes)
        together = min(_MOST_GAMES, 1 + _MOST_BYTES // bytes_each)
        for first in range(0, len(seeds), together):
            playing = np.array(seeds[first : first + together], np.uint64)
            pool, idle = game.States(map(start, playing.tolist())), np.zeros(len(playing), int)
            while True:
                ended = pool.over | (idle >= patience)
                if ended.any():
                    yield from zip(playing[ended].tolist(), pool[ended], strict=True)
                    pool, playing, idle = pool[~ended], playing[~ended], idle[~ended]
                if len(pool) == 0:
                    break
                before, pool = pool, game.step_all(pool, inputs(pool, playing.tolist()))
                idle = np.where(progress(pool) == progress(before), idle + 1, 0)


def batched(
    policy: Policy | None, observation: str | None, window: int | None, **excluded: object
) -> BatchedPolicy | None:
    """From the arguments of `evaluate`. Those that are `excluded` can't go with a policy."""
    view = given(observation=observation, window=window)
    if policy is None:
        forbid("is for a policy, and none is given", **view)
        return None
    if not callable(policy):
        raise refusal("policy", policy, "a function of observations")
    forbid("can't go with a policy, which plays its games together on this thread", **excluded)
    return BatchedPolicy(policy, view)
