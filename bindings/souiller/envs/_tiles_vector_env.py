"""Many games of Solitile, stepped together in C++, as a Gymnasium vector environment."""

from typing import Any

from gymnasium.vector import AutoresetMode

from souiller import tiles
from souiller._core.tiles import _Batch
from souiller._files import AnyPath
from souiller.envs._common import Frame
from souiller.envs._tiles_env import TilesEnv
from souiller.envs._vector_env import BatchedEnv, Info, Seeds, mode_of_one_frame


class TilesVectorEnv(BatchedEnv[tiles.State]):
    """Gives exactly what a `SyncVectorEnv` of single ones gives, on any number of threads."""

    metadata = TilesEnv.metadata
    _reset_options = ("number",)

    def __init__(
        self,
        num_envs: int = 1,
        *,
        layout: tiles.Layout | AnyPath = "turtle",
        solvable: bool = True,
        strict: bool = False,
        threads: int = 1,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        disable_env_checker: bool | None = None,  # A batch has no checker to disable.
    ) -> None:
        self._model = TilesEnv(layout, solvable, strict, mode_of_one_frame(render_mode))
        self._settings = self._settings_for(
            num_envs, threads, max_episode_steps, autoreset_mode, render_mode
        ) | {"layout": self.layout, "solvable": solvable, "strict": strict}
        self._batch = _Batch(self._settings)
        self.single_observation_space = self._model.observation_space
        self.single_action_space = self._model.action_space
        self._begin(num_envs)

    def __getstate__(self) -> dict[str, Any]:
        slots = [self._batch.slot(index) for index in range(self.num_envs)]
        return vars(self) | {"_batch": slots}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        vars(self).update(saved, _batch=_Batch(saved["_settings"]))
        for index, (state, seeds, steps, finished, *cut_short) in enumerate(saved["_batch"]):
            # Release 1.1 did not save whether a slot was cut short.
            self._batch.set_slot(index, state, seeds, steps, finished, any(cut_short))

    @property
    def layout(self) -> tiles.Layout:
        """The layout of each new episode."""
        return self._model.layout

    def close_extras(self, **kwargs: object) -> None:
        if hasattr(self, "_model"):  # Gymnasium 1.2 also closes a batch that was refused.
            self._model.close()

    def _reset_slots(self, seeds: Seeds, slots: list[int] | None, options: Info) -> None:
        self._batch.reset(seeds, slots, self._seeded, options.get("number"))

    def _frame(self, index: int) -> Frame:
        return self._model._renderer.render(self.get_state(index), tiles.paint, self.metadata)
