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
    """Gives exactly what a `SyncVectorEnv` of single environments gives, on any number of threads.

    `envs`, `call`, `get_attr` and `set_attr` reach its slots as they would there.
    """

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
        self._envs: list[TilesEnv] = []
        self._begin(num_envs)

    def __getstate__(self) -> dict[str, Any]:
        slots = [self._batch.slot(index) for index in range(self.num_envs)]
        return vars(self) | {"_batch": slots, "_envs": []}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        vars(self).update(saved, _batch=_Batch(saved["_settings"]))
        for index, (state, seeds, steps, finished, *cut_short) in enumerate(saved["_batch"]):
            # Release 1.1 did not save whether a slot was cut short.
            self._batch.set_slot(index, state, seeds, steps, finished, any(cut_short))

    @property
    def layout(self) -> tiles.Layout:
        """The layout of each new episode."""
        return self._model.layout

    @property
    def envs(self) -> list[TilesEnv]:
        """Each slot as a single environment, whose state is the slot's."""
        self._envs = self._envs or [
            _Slot(self._model, self._batch, i) for i in range(self.num_envs)
        ]
        return self._envs

    def call(self, name: str, *arguments: object, **keywords: object) -> tuple[Any, ...]:
        """Each slot's attribute, or the result of its method."""
        found = [getattr(env, name) for env in self.envs]
        return tuple(each(*arguments, **keywords) if callable(each) else each for each in found)

    def get_attr(self, name: str) -> tuple[Any, ...]:
        """As `call`, without arguments."""
        return self.call(name)

    def set_attr(self, name: str, values: object) -> None:
        """Takes a list with a value for each slot, or one for all."""
        each = values if isinstance(values, list | tuple) else [values] * self.num_envs
        for env, value in list(zip(self.envs, each, strict=True)):
            setattr(env, name, value)

    def close_extras(self, **kwargs: object) -> None:
        if hasattr(self, "_model"):  # Gymnasium 1.2 also closes a batch that was refused.
            self._model.close()

    def _reset_slots(self, seeds: Seeds, slots: list[int] | None, options: Info) -> None:
        self._batch.reset(seeds, slots, self._seeded, options.get("number"))

    def _frame(self, index: int) -> Frame:
        return self._model._renderer.render(self.get_state(index), tiles.paint, self.metadata)


class _Slot(TilesEnv):
    def __init__(self, model: TilesEnv, batch: _Batch, index: int) -> None:
        vars(self).update(vars(model))
        self._batch, self._index = batch, index

    @property
    def _state(self) -> tiles.State:
        return self._batch.slot(self._index)[0]

    @_state.setter
    def _state(self, state: tiles.State) -> None:
        self._batch.set_state(self._index, state)
