"""The arena as a PettingZoo environment, in which all snakes move at once."""

from collections.abc import Mapping
from typing import Any, SupportsIndex

import numpy as np

try:
    from gymnasium import spaces
    from pettingzoo import ParallelEnv
except ImportError as error:
    raise ImportError("PettingZoo is not installed: pip install 'souiller[pettingzoo]'") from error

from souiller import Error, Generator, arena
from souiller._core import _aligned_copy
from souiller._seeds import integer
from souiller.envs._common import Frame, Renderer, fresh_seed, metadata_at, next_seed

__all__ = ["ArenaEnv", "parallel_env"]

Observation = dict[str, Any]
Info = dict[str, Any]


class ArenaEnv(ParallelEnv[str, Observation, SupportsIndex]):
    """The agents are snake_0, snake_1 and so on. Actions 0 to 3 are up, right, down and left.

    It takes the arguments of `arena.battlesnake_rules`, or else `rules`, and any field of
    `arena.Rules` as a keyword. `rewards`, `placement` and `rng` are as for `arena.Batch`.
    `reset(seed=n)` starts the game of `arena.start(rules, seed=n)`. A game is truncated after
    `max_cycles` steps, by default `arena.patience(rules)`; -1 is no limit.
    """

    metadata = metadata_at(frames_per_second=6) | {"name": "souiller_arena_v0"}

    def __init__(
        self,
        ruleset: str | None = None,
        snakes: int | None = None,
        *,
        map: str | None = None,
        rules: arena.Rules | None = None,
        rewards: Mapping[str, float] | None = None,
        max_cycles: int | None = None,
        placement: Any = "uniform",  # noqa: ANN401  # As arena.start takes it.
        rng: str = "pcg32",
        render_mode: str | None = None,
        **rule_fields: object,
    ) -> None:
        official: dict[str, Any] = {"ruleset": ruleset, "snakes": snakes, "map": map}
        official = {name: value for name, value in official.items() if value is not None}
        if rules is None:
            rules = arena.battlesnake_rules(**official)
        elif official.keys() - {"snakes"}:
            raise Error("ruleset and map can't go with rules=, which takes their place")
        else:
            rule_fields |= official
        self.rules = arena.Rules.replace(rules, **rule_fields)
        self.render_mode = render_mode
        self.metadata = dict(self.metadata)
        is_count = max_cycles not in (None, -1)
        self.max_cycles = integer(max_cycles, "max_cycles", 1) if is_count else max_cycles  # type: ignore[arg-type]
        self.possible_agents = [f"snake_{number}" for number in range(self.rules.snakes)]
        self.agents: list[str] = []
        grids = (self.rules.snakes, self.rules.height, self.rules.width)
        self.state_space = spaces.Box(0, 255, grids, np.uint8)
        self.action_spaces = {agent: spaces.Discrete(4) for agent in self.possible_agents}
        self.observation_spaces = {agent: _space(grids[1:]) for agent in self.possible_agents}
        self._renderer = Renderer(render_mode, self.metadata)
        self._settings: dict[str, Any] = {"rewards": rewards, "placement": placement, "rng": rng}
        self._seeds: Generator | None = None
        self._steps = 0
        self._batch = self._new_batch()

    def _new_batch(self) -> arena.Batch:
        return arena.Batch(
            self.rules, 1, max_episode_steps=-1, autoreset="disabled", **self._settings
        )

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_batch": self.game}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        self.__dict__.update(saved)
        self._batch = self._new_batch()
        self._batch.set_state(0, saved["_batch"])

    @property
    def game(self) -> arena.State:
        """The game as a value. Assign an edited one, as for a power-up, to go on from it.

        A state of the same turn, such as an edit, never undoes a truncation.
        """
        return self._batch.get_state(0)

    @game.setter
    def game(self, state: arena.State) -> None:
        turn = self.game.turn
        self._batch.set_state(0, state)
        if not self.agents and state.turn != turn:  # A new episode.
            self._steps = 0
        has_ended = state.over or self._is_late()
        playing = zip(self.possible_agents, state.snakes, strict=True)
        self.agents = [agent for agent, snake in playing if snake.alive and not has_ended]

    def _is_late(self) -> bool:
        limit = arena.patience(self.rules) if self.max_cycles is None else self.max_cycles
        return 0 < limit <= self._steps

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def state(self) -> np.ndarray[Any, Any]:
        """Every snake's grid, for a critic that sees all."""
        return arena.observe(self.game)

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], dict[str, Info]]:
        """There are no options. PettingZoo's own test passes some, so they are ignored."""
        if seed is not None:
            self._seeds = Generator(seed=seed)
        else:
            seed = fresh_seed() if self._seeds is None else next_seed(self._seeds)
        seen = self._batch.reset(seed)
        self.agents = list(self.possible_agents)
        self._steps = 0
        return self._shown(seen)

    def step(
        self, actions: Mapping[str, SupportsIndex]
    ) -> tuple[
        dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], dict[str, Info]
    ]:
        """A snake without an action goes straight on."""
        for agent, action in actions.items():
            if agent not in self.possible_agents:
                raise Error(f"there is no agent {agent!r}; choose from {self.possible_agents}")
            if not isinstance(action, SupportsIndex) or action not in range(5):
                raise Error(f"the action of {agent} is {action!r}; it must be from 0 to 3")
        if not self.agents:
            raise Error("no game is going on; call reset first")
        chosen: Any = [[actions.get(agent, arena.Input.NONE) for agent in self.possible_agents]]
        seen, earned, over, _, _ = self._batch.step(chosen)
        self._steps += 1
        observations, infos = self._shown(seen)
        rewards = {agent: float(earned[0, number]) for agent, number in self._playing()}
        ended = {
            agent: bool(over[0]) or info["status"] != arena.Status.ALIVE
            for agent, info in infos.items()
        }
        is_late = self._is_late()
        truncated = {agent: is_late and not ended[agent] for agent in self.agents}
        self.agents = [agent for agent in self.agents if not (ended[agent] or is_late)]
        return observations, rewards, ended, truncated, infos

    def render(self) -> Frame:
        return self._renderer.render(self.game, arena.paint, self.metadata)

    def close(self) -> None:
        self._renderer.close()

    def _playing(self) -> list[tuple[str, int]]:
        return [(agent, self.possible_agents.index(agent)) for agent in self.agents]

    def _shown(self, seen: Observation) -> tuple[dict[str, Observation], dict[str, Info]]:
        if self.render_mode == "human":
            self.render()
        observations = {
            agent: {
                "observation": _aligned_copy(seen["observation"][0, number]),
                "action_mask": seen["action_mask"][0, number].copy(),
                "health": seen["health"][:, number].copy(),
            }
            for agent, number in self._playing()
        }
        infos = {
            agent: {key: int(seen[key][0, number]) for key in ("length", "status")}
            for agent, number in self._playing()
        }
        return observations, infos


def _space(grid: tuple[int, ...]) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, 255, grid, np.uint8),
        action_mask=spaces.Box(0, 1, (4,), np.int8),
        health=spaces.Box(0, 100, (1,), np.uint8),
    )


parallel_env = ArenaEnv
