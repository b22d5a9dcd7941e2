"""What the single and the batched snake environment share."""

import inspect
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces

from souiller import snake
from souiller._core import Error
from souiller._core.snake import _Batch
from souiller._memory import memory_limit
from souiller._names import fields_of
from souiller.envs._common import Frame, Renderer, metadata_at

METADATA = metadata_at(frames_per_second=9)
RULE_FIELDS = list(fields_of(snake.Rules()))


class SnakeGames:
    """A C++ batch with its spaces and its rendering. It pickles with its live games."""

    def __init__(
        self,
        batch_settings: dict[str, object],
        /,
        *,
        _game: str = "snake",
        rules: snake.Rules | None = None,
        skill: int | None = None,
        timed: bool | None = None,
        placement: Any = "uniform",  # noqa: ANN401  # As snake.start takes it.
        rng: str = "pcg32",
        observation: str = "planes",
        window: int = 11,
        rewards: Mapping[str, float] | None = None,
        render_mode: str | None = None,
        record: bool = False,
        **rule_fields: object,
    ) -> None:
        _refuse_unknown_keywords(rule_fields)
        self._renderer = Renderer(render_mode, METADATA)
        if skill is not None or timed is not None:
            if _game != "souiller":
                raise Error("skill and timed are for souiller/Souiller-v0, not souiller/Snake-v0")
            if rules is not None:
                raise Error("skill and timed can't go with rules=, which takes their place")
        if rules is None and _game == "souiller":
            rules = snake.souiller_rules(
                1 if skill is None else skill, True if timed is None else timed
            )
        elif rules is None:
            rules = snake.Rules()
        elif not isinstance(rules, snake.Rules):
            raise Error(f"rules is {rules!r}; it must be a snake.Rules")
        self.rules = rules.replace(**rule_fields)
        self.render_mode = render_mode
        self._plug_ins = (rng, placement)
        self._settings: dict[str, Any] = batch_settings | {
            "rules": self.rules,
            "observation": observation,
            "window": window,
            "rewards": rewards,
            "record": record,
        }
        self.batch = self._new_batch()

    def _new_batch(self) -> _Batch:
        return _Batch(self._settings | {"memory_limit": memory_limit()}, *self._plug_ins)

    def __getstate__(self) -> dict[str, Any]:
        slots = [self.batch.slot(index) for index in range(self._settings["num_envs"])]
        return vars(self) | {"batch": slots}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        vars(self).update(saved)
        self.batch = self._new_batch()
        for index, slot in enumerate(saved["batch"]):
            self.batch.set_slot(index, *slot)

    def observation_space(self) -> spaces.Box:
        kind, shape = self._settings["observation"], tuple(self.batch.shape)
        if kind == "planes":
            return spaces.Box(0, 1, shape, np.float32)
        return spaces.Box(0, 255 if kind == "pixels" else int(max(snake.Content)), shape, np.uint8)

    def state(self, index: int) -> snake.State:
        return self.batch.slot(index)[0]

    def render(self, index: int) -> Frame:
        """The `human` mode has one window, which shows the first game."""
        if self.render_mode == "human" and index > 0:
            return None
        return self._renderer.render(self.state(index), snake.paint)

    def close(self) -> None:
        self._renderer.close()


def _refuse_unknown_keywords(keywords: Mapping[str, object]) -> None:
    for keyword in sorted(keywords.keys() - set(RULE_FIELDS)):
        own = inspect.getfullargspec(SnakeGames.__init__).kwonlyargs
        known = ", ".join(name for name in [*own, *RULE_FIELDS] if not name.startswith("_"))
        raise Error(
            f"unknown keyword {keyword!r}; choose from {known}, max_episode_steps, "
            "and for a batch threads and autoreset_mode"
        )
