"""The arena as a PettingZoo environment, in which all snakes move at once."""

import copy
import functools
import secrets
from collections.abc import Mapping
from typing import Any, SupportsIndex

import numpy as np

from souiller import Error, Generator, arena
from souiller._checks import forbid, given, integer
from souiller._core import _aligned_copy
from souiller._errors import needing_extra
from souiller.envs._old_pickles import upgraded
from souiller.envs._rendering import Frame, Renderer, metadata_at

with needing_extra("pettingzoo"):
    from gymnasium import spaces
    from pettingzoo import ParallelEnv

__all__ = ["ArenaEnv", "parallel_env"]

Observation = Any  # A dict for "grid", and otherwise an array.
Info = dict[str, Any]

_BATCH_KEYWORDS = ("observation", "window", "frame_stack", "rewards", "record", "placement", "rng")


class ArenaEnv(ParallelEnv[str, Observation, SupportsIndex]):
    """The agents are snake_0, snake_1 and so on. Actions 0 to 3 are up, right, down and left.

    `parallel_env` is the same class. It takes the arguments of `arena.battlesnake_rules`, or else
    `rules`, and any field of `arena.Rules` as a keyword. `observation`, `window`, `frame_stack`,
    `rewards`, `record`, `placement` and `rng` are as for `arena.Batch`. A game is truncated after
    `max_cycles` steps, by default `arena.patience(rules)`; -1 is no limit.

    The observation "grid" is a dict of `observation`, `action_mask` and `health`. The others are
    plain arrays, as SuperSuit needs. An info has `action_mask`, `health`, `length` and `status`.
    """

    #: PettingZoo's own. You may change its `render_fps`.
    metadata: dict[str, Any] = metadata_at(frames_per_second=6) | {"name": "souiller_arena_v0"}

    def __init__(
        self,
        ruleset: str | None = None,
        snakes: int | None = None,
        *,
        map: str | None = None,
        rules: arena.Rules | None = None,
        max_cycles: int | None = None,
        render_mode: str | None = None,
        **keywords: Any,  # noqa: ANN401
    ) -> None:
        settings = {name: keywords.pop(name) for name in _BATCH_KEYWORDS if name in keywords}
        official = given(ruleset=ruleset, snakes=snakes, map=map)
        if rules is None:
            rules = arena.battlesnake_rules(**official)
        else:
            forbid("can't go with rules=, which takes its place", ruleset=ruleset, map=map)
            keywords |= official
        self.rules = arena.Rules.replace(rules, **keywords)
        self.render_mode = render_mode
        self.metadata = dict(self.metadata)
        is_count = max_cycles not in (None, -1)
        self.max_cycles = integer(max_cycles, "max_cycles", 1) if is_count else max_cycles
        self.possible_agents = [f"snake_{number}" for number in range(self.rules.snakes)]
        self.agents: list[str] = []
        self._renderer = Renderer(render_mode)
        self._seeds: Generator | None = None
        self._steps = 0
        self._batch = arena.Batch(
            self.rules, 1, max_episode_steps=-1, autoreset_mode="disabled", **settings
        )
        self.action_spaces = {agent: spaces.Discrete(4) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}
        self.state_space = spaces.Box(0, 1, self.state().shape, np.float32)

    def _new_space(self) -> spaces.Space[Any]:
        box = spaces.Box(*self._batch._observation_box())
        if self._batch.observation != "grid":
            return box
        mask, health = spaces.Box(0, 1, (4,), np.int8), spaces.Box(0, 100, (1,), np.uint8)
        return spaces.Dict(observation=box, action_mask=mask, health=health)

    def __setstate__(self, saved: dict[str, Any]) -> None:
        self.__dict__.update(upgraded(saved))
        self.state_space = spaces.Box(0, 1, self.state().shape, np.float32)

    def __copy__(self) -> "ArenaEnv":
        """A shallow copy would step the same game."""
        return copy.deepcopy(self)

    @functools.cached_property
    def np_random(self) -> np.random.Generator:
        """For wrappers to draw from. `reset` seeds it, but the games never draw from it."""
        return np.random.default_rng()

    def replay(self, previous: bool = False) -> arena.Replay:
        """With `record=True`: the game so far, or the one before the last reset."""
        return self._batch.replay(0, previous)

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
        """That of one agent."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """That of one agent."""
        return self.action_spaces[agent]

    def state(self) -> np.ndarray[Any, Any]:
        """The first snake's planes, which hide nothing: for a critic that sees all."""
        return _aligned_copy(arena.observe(self.game, "planes")[0])

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], dict[str, Info]]:
        """Starts `arena.start(rules, seed)`. Options are ignored: PettingZoo's test passes some."""
        if seed is not None:
            self._seeds, self.np_random = Generator(seed=seed), np.random.default_rng(seed)
        elif self._seeds is None:  # Not from `np_random`, which its copies share.
            seed = secrets.randbits(64)
        else:
            seed = self._seeds.randrange(2**31) << 31 | self._seeds.randrange(2**31)
        seen = self._batch.reset(seed)
        self.agents = list(self.possible_agents)
        self._steps = 0
        return self._shown(seen)

    def step(
        self, actions: Mapping[str, SupportsIndex]
    ) -> tuple[
        dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], dict[str, Info]
    ]:
        """A snake without an action goes straight on.

        An eliminated snake leaves `agents` at once, and the winner is terminated too.
        """
        for agent, action in actions.items():
            if agent not in self.possible_agents:
                raise Error(f"there is no agent {agent!r}; choose from {self.possible_agents}")
            if not isinstance(action, SupportsIndex) or action not in range(5):
                raise Error(f"the action of {agent} is {action!r}; it must be from 0 to 3")
        if not self.agents and not actions and self._steps > 0:
            return {}, {}, {}, {}, {}  # SuperSuit's `black_death` learns of the end only from this.
        if not self.agents:
            raise Error("no game is going on; call reset first")
        chosen: Any = [[actions.get(agent, arena.Input.NONE) for agent in self.possible_agents]]
        seen, earned, over, _, _ = self._batch.step(chosen)
        self._steps += 1
        observations, infos = self._shown(seen)
        rewards = {
            agent: float(earned[0, self.possible_agents.index(agent)]) for agent in self.agents
        }
        ended = {
            agent: bool(over[0]) or info["status"] != arena.Status.ALIVE
            for agent, info in infos.items()
        }
        is_late = self._is_late()
        truncated = {agent: is_late and not ended[agent] for agent in self.agents}
        self.agents = [agent for agent in self.agents if not (ended[agent] or is_late)]
        return observations, rewards, ended, truncated, infos

    def render(self) -> Frame:
        """Text for the `render_mode` "ansi", an array for "rgb_array", or a window for "human"."""
        return self._renderer.render(self.game, self.metadata["render_fps"])

    def close(self) -> None:
        """Closes any window."""
        self._renderer.close()

    def _shown(self, seen: dict[str, Any]) -> tuple[dict[str, Observation], dict[str, Info]]:
        if self.render_mode == "human":
            self.render()
        infos: dict[str, Info] = {}
        observations, is_grid = {}, self._batch.observation == "grid"
        for agent in self.agents:
            number = self.possible_agents.index(agent)
            board: Any = _aligned_copy(seen["observation"][0, number])
            mask, health = seen["action_mask"][0, number].copy(), seen["health"][:, number].copy()
            infos[agent] = {
                key: int(seen[key][0, number]) for key in ("health", "length", "status")
            }
            infos[agent]["action_mask"] = mask
            as_dict = {"observation": board, "action_mask": mask, "health": health}
            observations[agent] = as_dict if is_grid else board
        return observations, infos


parallel_env = ArenaEnv
