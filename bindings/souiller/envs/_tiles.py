"""What Solitile's environments add: a layout from a file, and a board by its number."""

from collections.abc import Mapping
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces

from souiller import tiles
from souiller._files import AnyPath
from souiller.envs._env import GameEnv
from souiller.envs._games import Array, Games, Info, new_batch
from souiller.envs._vector_env import GameVectorEnv
from souiller.tiles._files import layout_or_path


class _TileGames(Games[tiles.State]):
    _reset_options = ("number",)

    def _new_batch(
        self,
        settings: Info,
        /,
        *,
        layout: tiles.Layout | AnyPath = "turtle",
        **keywords: Any,  # noqa: ANN401
    ) -> Any:  # noqa: ANN401
        source = layout_or_path(layout)
        layout = source if isinstance(source, tiles.Layout) else tiles.read_layout(source)
        return new_batch(tiles.Batch, settings, keywords | {"layout": layout})

    def _observation_space(self) -> spaces.Box:
        # Gymnasium warns of a bound that equals the other, as it would with one face.
        last_face = max(*self._batch.get_state(0).faces, 1)
        high = np.full(self._batch._observation_box()[2], [last_face, 2], np.uint8)
        return spaces.Box(0, high, dtype=np.uint8)

    def _first_state(self, options: Mapping[str, Any]) -> tiles.State | None:
        number = options.get("number")
        return None if number is None else tiles.deal(self.layout, number, self._batch.solvable)

    @property
    def layout(self) -> tiles.Layout:
        """The layout of each new episode."""
        layout: tiles.Layout = self._batch.layout
        return layout


class TilesEnv(_TileGames, GameEnv[tiles.State]):
    """What `gymnasium.make` gives for "souiller/Solitile-v0". By default, 1,000 steps truncate it.

    `layout` is a `tiles.Layout`, a built-in one's name, or else a file. The other keywords, the
    actions, the rewards and the info are those of `tiles.Batch`. `reset(seed=n)` deals
    `tiles.deal(layout, solvable=solvable, seed=n)`, and `reset(options={"number": n})` that board.
    """

    _has_ended = False

    def _seeds_from_np_random(self, count: int) -> None:
        if drawn := super()._seeds_from_np_random(count):
            self._batch.reset(drawn)  # It starts the stream of deals, and is itself no deal's seed.

    def step(self, action: SupportsIndex) -> tuple[Array, float, bool, bool, Info]:
        """Plays an action. After the end of the game, any action is just illegal."""
        if self._has_ended:
            self.state = self.state  # So that the batch goes on.
        results = super().step(action)
        self._has_ended = results[2]
        return results


class TilesVectorEnv(_TileGames, GameVectorEnv[tiles.State]):
    """What `gymnasium.make_vec` gives for Solitile. It takes the keywords of `TilesEnv` too."""
