"""Solitile as a Gymnasium environment."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from souiller import Error, Generator, tiles
from souiller._files import AnyPath
from souiller.envs._common import (
    Frame,
    Renderer,
    fresh_seed,
    has_own_np_random,
    metadata_at,
    next_seed,
    refuse_options,
)
from souiller.tiles._files import layout_or_path

Observation = NDArray[np.uint8]
Info = dict[str, Any]


class TilesEnv(gymnasium.Env[Observation, SupportsIndex]):
    """`souiller/Solitile-v0`. An action is face * 6 + one of the six pairs among its tiles.

    The layout is a `tiles.Layout`, a built-in one's name, or a file. An illegal action changes
    nothing and sets `info["illegal"]`; if `strict`, it raises, unless no action is legal.
    `reset(seed=n)` deals `tiles.deal(layout, solvable=solvable, seed=n)`, and
    `reset(options={"number": n})` the board of that number.
    """

    metadata = metadata_at(frames_per_second=4)

    def __init__(
        self,
        layout: tiles.Layout | AnyPath = "turtle",
        solvable: bool = True,
        strict: bool = False,
        render_mode: str | None = None,
    ) -> None:
        if strict not in (True, False):
            raise Error(f"strict is {strict!r}; it must be True or False")
        source = layout_or_path(layout)
        self._layout = source if isinstance(source, tiles.Layout) else tiles.read_layout(source)
        self._solvable, self._strict = solvable, strict
        self._state = tiles.deal(self._layout, solvable=solvable)
        self._seeds: Generator | None = None
        self._renderer = Renderer(render_mode, self.metadata)
        self.render_mode = render_mode
        self.metadata = dict(self.metadata)

        self._last_face = max(self._state.faces)
        # Gymnasium warns of a bound that equals the other, as it would with one face.
        high = np.tile([max(self._last_face, 1), 2], (self._layout.tile_count, 1)).astype(np.uint8)
        self.observation_space = spaces.Box(0, high, dtype=np.uint8)
        self.action_space = spaces.Discrete(len(tiles.action_mask(self._state)))

    @property
    def layout(self) -> tiles.Layout:
        """The layout of each new episode."""
        return self._layout

    @property
    def state(self) -> tiles.State:
        """The game as a value. Assign one with as many tiles and faces to go on from it."""
        return self._state

    @state.setter
    def state(self, state: tiles.State) -> None:
        if not isinstance(state, tiles.State):
            raise Error(f"the state is {state!r}; it must be a tiles.State")
        if (len(state.faces), max(state.faces)) != (self._layout.tile_count, self._last_face):
            raise Error(
                f"the state has {len(state.faces)} tiles and faces up to {max(state.faces)}; "
                f"it must have {self._layout.tile_count} and faces up to {self._last_face}"
            )
        self._state = state

    def observe(self) -> tuple[Observation, Info]:
        """The observation and the info of the present state, as after assigning one."""
        mask = tiles.action_mask(self._state)
        return tiles.observe(self._state), {
            "action_mask": mask if mask.any() else np.ones_like(mask),
            "illegal": False,
            "status": int(self._state.status),
            "tiles_left": self._state.tiles_left,
        }

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, or all if none is. `MaskablePPO` asks for this."""
        return np.asarray(self.observe()[1]["action_mask"], np.bool_)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        refuse_options(options, allowed=("number",))
        seeds = self._seeds if seed is None else Generator(seed=seed)
        if seeds is None and has_own_np_random(self):
            seeds = Generator(seed=self.np_random.integers(2**63))
        number = (options or {}).get("number")
        if number is not None:
            self._state = tiles.deal(self._layout, number, self._solvable)
        else:
            of_deal = seed
            if seed is None:
                of_deal = fresh_seed() if seeds is None else next_seed(seeds)
            self._state = tiles.deal(self._layout, solvable=self._solvable, seed=of_deal)
        super().reset(seed=None if seed is None else int(seed))
        self._seeds = seeds
        if self.render_mode == "human":
            self.render()
        return self.observe()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        move = tiles.move_of(self._state, action)
        illegal = False
        try:
            if move is None:
                raise Error("its face has no such pair of tiles")
            self._state = tiles.step(self._state, move)
        except Error as error:
            if self._strict and self._state.status == tiles.Status.PLAYING:
                raise Error(f"action {action} is illegal: {error}") from None
            illegal = True
        if self.render_mode == "human":
            self.render()
        observation, info = self.observe()
        info["illegal"] = illegal
        ended = info["status"] != tiles.Status.PLAYING
        return observation, 0.0 if illegal else 1.0, ended, False, info

    def render(self) -> Frame:
        return self._renderer.render(self._state, tiles.paint, self.metadata)

    def close(self) -> None:
        self._renderer.close()
