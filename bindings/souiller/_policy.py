"""Lets a batched policy play an evaluation's games together."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from souiller._errors import Error
from souiller._names import package_of

# From an array of observations to an array with an action for each.
Policy = Callable[[Any], Any]

_MOST_GAMES = 16_384
_MOST_BYTES = 256 << 20


@dataclass(frozen=True)
class BatchedPlayer:
    policy: Policy
    observation: str
    window: int

    def __post_init__(self) -> None:
        if not callable(self.policy):
            raise Error(f"policy is {self.policy!r}; it must be a function of observations")

    def observe(self, pool: Any) -> Any:  # noqa: ANN401  # States, and an array.
        return pool.observe(self.observation, self.window)

    def actions(self, observations: Any) -> Any:  # noqa: ANN401  # Arrays.
        import numpy as np  # Here, since it is slow to import.

        given = self.policy(observations)
        if isinstance(given, tuple) and any(map(np.ndim, given)):
            raise Error(
                "the policy gave a tuple with an array in it; it must give just the actions"
            )
        actions = np.asarray(given)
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
    ) -> Iterator[tuple[int, Any]]:
        """Each seed with its game, once that has ended or has had `patience` moves without any
        change of `progress(pool)`. `inputs(pool, seeds)` chooses for the games that go on.
        """
        import numpy as np

        game = package_of(sample := start(seeds[0]))
        together = min(_MOST_GAMES, 1 + _MOST_BYTES // self.observe(game.States([sample])).nbytes)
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
