"""What the single and the batched snake environment share."""

import inspect
import reprlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces

from souiller import snake
from souiller._core import Error
from souiller._core.snake import _Batch
from souiller._files import AnyPath
from souiller._memory import memory_limit
from souiller._names import fields_of
from souiller.envs._common import Frame, Renderer, metadata_at
from souiller.envs._snake_rules import level_of, rules_of

METADATA = metadata_at(frames_per_second=9)
RULE_FIELDS = list(fields_of(snake.Rules()))

_Origin = snake.Rules | tuple[snake.Position, ...]


class SnakeGames:
    """A C++ batch with its spaces and its rendering. It pickles with its live games."""

    def __init__(
        self,
        batch_settings: dict[str, object],
        /,
        *,
        _game: str = "snake",
        _patient: bool = False,  # It comes with a spec: see _step_limit.
        rules: snake.Rules | Sequence[snake.Rules] | None = None,
        skill: int | None = None,
        timed: bool | None = None,
        maze: str | None = None,
        level: snake.Level | AnyPath | None = None,
        start_positions: Iterable[snake.Position] | None = None,
        placement: Any = None,  # noqa: ANN401  # As snake.start takes it.
        rng: str = "pcg32",
        observation: str = "planes",
        window: int = 11,
        frame_stack: int | None = None,
        rewards: Mapping[str, float] | None = None,
        render_mode: str | None = None,
        record: bool = False,
        **rule_fields: object,
    ) -> None:
        _refuse_unknown_keywords(rule_fields)
        self._renderer = Renderer(render_mode, METADATA)
        starts = None if start_positions is None else _to_positions(start_positions)
        if starts is None:
            several = rules_of(_game, rules, skill, timed, level_of(maze, level), rule_fields)
        elif rule_fields or any(each is not None for each in (rules, skill, timed, maze, level)):
            raise Error("start_positions have their own rules, so no others can be given")
        else:
            several = [snake.Rules(starts[0].rules.width, starts[0].rules.height)]
        self.rules = several[0]
        self._plug_ins = (rng, placement)
        self._origins: dict[int, _Origin] = {}  # Of the slots that have another than the batch's.
        self._settings: dict[str, Any] = batch_settings | {
            "rules": self.rules,
            "observation": observation,
            "window": window,
            "frame_stack": frame_stack,
            "rewards": rewards,
            "record": record,
        }
        self.batch = self._new_batch()
        if starts is not None:
            self.set_start_positions(starts, None)
        elif len(several) > 1:
            self._assign_round_robin(several)
        if self._origins:
            self.batch.reset(list(range(self._size)), None, True)

    @property
    def _size(self) -> int:
        return int(self._settings["num_envs"])

    def _assign_round_robin(self, several: list[snake.Rules]) -> None:
        if len(several) > self._size:
            raise Error(f"there are {len(several)} rules for {self._size} games; give no more")
        for first, rules in enumerate(several):
            self.set_rules(rules, range(first, self._size, len(several)))

    def set_rules(self, rules: snake.Rules, slots: Iterable[SupportsIndex] | None) -> None:
        if not isinstance(rules, snake.Rules):
            raise Error(f"rules is {rules!r}; it must be a snake.Rules")
        self._set_origin(rules, slots)

    def set_start_positions(
        self, positions: Iterable[snake.Position], slots: Iterable[SupportsIndex] | None
    ) -> None:
        self._set_origin(_to_positions(positions), slots)

    def _set_origin(self, origin: _Origin, slots: Iterable[SupportsIndex] | None) -> None:
        chosen = self.batch.set_origin(origin, slots)
        self._origins |= dict.fromkeys(chosen, origin)
        if 0 in chosen:
            self.rules = origin[0].rules if isinstance(origin, tuple) else origin

    def _new_batch(self) -> _Batch:
        added = {"frame_stack": self._settings.get("frame_stack"), "memory_limit": memory_limit()}
        return _Batch(self._settings | added, *self._plug_ins)

    def __getstate__(self) -> dict[str, Any]:
        saved = vars(self) | {"batch": [self.batch.slot(index) for index in range(self._size)]}
        if self._settings.get("frame_stack"):
            saved["frames"] = self.batch.observe()[0].tobytes()
        return saved | {"histories": self.batch.histories()}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        vars(self).update({"_origins": {}} | saved)  # Release 1.0 saved none.
        if "histories" not in saved:  # Up to release 1.1, only a given limit ended an episode.
            limit = self._settings["max_episode_steps"] = self._settings["max_episode_steps"] or -1
            saved["batch"] = [(*slot, limit, False) for slot in saved["batch"]]
        self.batch = self._new_batch()
        for index, slot in enumerate(saved["batch"]):
            self.batch.set_slot(index, *slot)
        for index, history in enumerate(vars(self).pop("histories", [])):
            self.batch.set_history(index, *history)
        self.batch.set_frames(vars(self).pop("frames", b""))
        sharing: dict[int, list[int]] = {}
        for index, origin in self._origins.items():
            sharing.setdefault(id(origin), []).append(index)
        for slots in sharing.values():
            self.batch.set_origin(self._origins[slots[0]], slots)

    def never_truncate(self) -> None:
        """From the next reset on."""
        if self._settings["max_episode_steps"] != -1:
            self._settings["max_episode_steps"] = -1
            self.__setstate__(self.__getstate__())

    def observation_space(self) -> spaces.Box:
        kind, shape = self._settings["observation"], tuple(self.batch.shape)
        if kind == "planes":
            return spaces.Box(0, 1, shape, np.float32)
        return spaces.Box(0, 255 if kind == "pixels" else int(max(snake.Content)), shape, np.uint8)

    def state(self, index: int) -> snake.State:
        return self.batch.slot(index)[0]

    def render(self, index: int, metadata: Mapping[str, Any]) -> Frame:
        return self._renderer.render(self.state(index), snake.paint, metadata)

    def close(self) -> None:
        self._renderer.close()


def _to_positions(given: Iterable[snake.Position]) -> tuple[snake.Position, ...]:
    positions = tuple(given) if isinstance(given, Iterable) else ()
    if not positions or not all(isinstance(each, snake.Position) for each in positions):
        raise Error(f"start_positions is {reprlib.repr(given)}; it must be a list of positions")
    return positions


def _refuse_unknown_keywords(keywords: Mapping[str, object]) -> None:
    for keyword in sorted(keywords.keys() - set(RULE_FIELDS)):
        own = inspect.getfullargspec(SnakeGames.__init__).kwonlyargs
        known = ", ".join(name for name in [*own, *RULE_FIELDS] if not name.startswith("_"))
        raise Error(
            f"unknown keyword {keyword!r}; choose from {known}, max_episode_steps, "
            "and for a batch threads and autoreset_mode"
        )
