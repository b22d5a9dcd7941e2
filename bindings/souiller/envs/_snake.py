"""What the snake's environments add: rules as keywords, curricula and pilots."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from souiller import snake
from souiller._checks import forbid, list_of, require_type
from souiller._errors import Error
from souiller._files import AnyPath
from souiller._names import fields_of
from souiller.envs._env import GameEnv
from souiller.envs._games import Games, Info, new_batch
from souiller.envs._rendering import metadata_at
from souiller.envs._vector_env import GameVectorEnv
from souiller.snake._plug_ins import PilotName

_RULE_FIELDS = list(fields_of(snake.Rules()))
_OWN_KEYWORDS = ["skill", "timed", "maze", "level", "start_positions", *_RULE_FIELDS]
# SDL's codes, for up, right, down and left.
_KEYS = [[2**30 + scancode for scancode in (82, 79, 81, 80)], list(b"wdsa")]

_Origin = snake.Rules | tuple[snake.Position, ...]
_Slots = Iterable[SupportsIndex] | None


class _SnakeGames(Games[snake.State]):
    metadata = metadata_at(frames_per_second=9)

    def _new_batch(
        self,
        settings: Info,
        /,
        *,
        _game: str = "snake",
        rules: snake.Rules | Sequence[snake.Rules] | None = None,
        skill: int | None = None,
        timed: bool | None = None,
        maze: str | None = None,
        level: snake.Level | AnyPath | None = None,
        start_positions: Iterable[snake.Position] | None = None,
        **keywords: Any,  # noqa: ANN401
    ) -> snake.Batch:
        fields = {name: keywords.pop(name) for name in _RULE_FIELDS if name in keywords}
        if start_positions is None:
            several = _rules_of(_game, rules, skill, timed, _level_of(maze, level), fields)
        else:
            if fields or any(each is not None for each in (rules, skill, timed, maze, level)):
                raise Error("start_positions have their own rules, so no others can be given")
            starts = tuple(list_of(start_positions, "start_positions", snake.Position))
            several = [snake.Rules(starts[0].rules.width, starts[0].rules.height)]
        batch: snake.Batch = new_batch(
            snake.Batch, settings, keywords | {"rules": several[0]}, _OWN_KEYWORDS
        )
        if len(several) > len(batch):
            raise Error(f"there are {len(several)} rules for {len(batch)} games; give no more")
        self._batch = batch
        self._origins: dict[int, _Origin] = {}  # Of the slots that have another than the batch's.
        if start_positions is not None:
            self._set_origin(starts, None)
        for first, each in enumerate(several[1:], 1):
            self._set_origin(each, range(first, len(batch), len(several)))
        if self._origins:
            batch.reset()
        return batch

    def _set_origin(self, origin: _Origin, slots: _Slots) -> None:
        self._origins |= dict.fromkeys(self._batch._set_origin(origin, slots), origin)

    def __setstate__(self, saved: Info) -> None:
        super().__setstate__(saved)
        sharing: dict[int, list[int]] = {}
        for index, origin in self._origins.items():
            sharing.setdefault(id(origin), []).append(index)
        for slots in sharing.values():
            self._batch._set_origin(self._origins[slots[0]], slots)

    @property
    def rules(self) -> snake.Rules:
        """The rules of the first slot's next episode, or of its first start position."""
        origin = self._origins.get(0, self._batch.rules)
        return origin[0].rules if isinstance(origin, tuple) else origin


class SnakeEnv(_SnakeGames, GameEnv[snake.State]):
    """What `gymnasium.make` gives for "souiller/Snake-v0" and "souiller/Souiller-v0".

    The first plays `snake.Rules()`, and the second `snake.souiller_rules(skill, timed)`. `rules`
    replaces those whole. `maze`, a name, or `level`, a file, puts the game on that level, and then
    any field of the rules may be a keyword. With `start_positions` in place of all these, each
    episode begins at the one that its seed chooses, under that position's rules.

    The other keywords, the actions, the rewards and the info are those of `snake.Batch`.
    `reset(seed=n)` starts `snake.start(rules, seed=n)`. A step after the end is an error.
    """

    def get_keys_to_action(self) -> dict[tuple[int], int]:
        """The arrows and WASD, for `gymnasium.utils.play`. Give that `noop=snake.Input.NONE`."""
        return {(key,): action for keys in _KEYS for action, key in enumerate(keys)}


class SnakeVectorEnv(_SnakeGames, GameVectorEnv[snake.State]):
    """What `gymnasium.make_vec` gives for the snake. It takes the keywords of `SnakeEnv` too.

    `rules` may be a list of n, and slot i then gets `rules[i % n]`. The boards must have one size,
    unless the observation is "window".
    """

    def set_rules(self, rules: snake.Rules, slots: _Slots = None) -> None:
        """From their next reset on, these slots, or all, play under these rules.

        `slots` has numbers, or a boolean for each slot. They lose any start positions.
        """
        require_type(rules, "rules", snake.Rules, "a snake.Rules")
        self._set_origin(rules, slots)

    def set_start_positions(
        self, positions: Iterable[snake.Position], slots: _Slots = None
    ) -> None:
        """From their next reset on, these slots, or all, begin at a random one of the positions."""
        self._set_origin(tuple(list_of(positions, "positions", snake.Position)), slots)

    def pilot_actions(self, pilot: PilotName = "survivor") -> NDArray[np.int64]:
        """What a built-in pilot would do in each slot. It moves nothing."""
        actions: NDArray[np.int64] = self._batch.pilot_actions(pilot)
        return actions


def _rules_of(
    game: str,
    rules: snake.Rules | Sequence[snake.Rules] | None,
    skill: int | None,
    timed: bool | None,
    level: snake.Level | str | None,
    fields: Mapping[str, object],
) -> list[snake.Rules]:
    """The level, and then the fields, change each of the rules."""
    difficulty: Info = {k: v for k, v in {"skill": skill, "timed": timed}.items() if v is not None}
    if difficulty and game != "souiller":
        raise Error("skill and timed are for souiller/Souiller-v0, not souiller/Snake-v0")
    if difficulty and rules is not None:
        raise Error("skill and timed can't go with rules=, which takes their place")
    if rules is None:
        rules = snake.souiller_rules(**difficulty) if game == "souiller" else snake.Rules()
    several = list_of(rules if isinstance(rules, list | tuple) else [rules], "rules", snake.Rules)
    on_level = several if level is None else [snake.on_level(each, level) for each in several]
    return [each.replace(**fields) for each in on_level]


def _level_of(maze: str | None, level: snake.Level | AnyPath | None) -> snake.Level | None:
    if maze is not None:
        forbid("can't go with maze", level=level)
        return snake.maze(maze)
    return snake.read_level(level) if isinstance(level, str | os.PathLike) else level
