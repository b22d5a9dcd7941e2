"""What the single and the vector environment share: a game's batch, its spaces and its pictures."""

import copy
import importlib
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Generic, TypeVar

from gymnasium import spaces
from numpy.typing import NDArray

from souiller._errors import Error
from souiller._games import package_of
from souiller.envs._old_pickles import upgraded
from souiller.envs._rendering import Frame, Renderer

State = TypeVar("State")

Array = NDArray[Any]
Info = dict[str, Any]


class Games(Generic[State]):
    """A game with keywords or options of its own overrides the first three methods."""

    metadata: dict[str, Any]
    _reset_options: ClassVar[tuple[str, ...]] = ()

    def _new_batch(self, settings: Info, /, **keywords: Any) -> Any:  # noqa: ANN401
        """`settings` are the keywords of the batch that the environment decides."""
        return new_batch(importlib.import_module(keywords.pop("game")).Batch, settings, keywords)

    def _observation_space(self) -> spaces.Box:
        return spaces.Box(*self._batch._observation_box())

    def _first_state(self, options: Mapping[str, Any]) -> State | None:
        """The state that `reset`'s options ask for."""
        return None

    def _begin(self, settings: Info, render_mode: str | None, keywords: Info) -> None:
        self._renderer = Renderer(render_mode)
        self._batch = self._new_batch(settings, **keywords)
        self.metadata = dict(self.metadata)
        if not hasattr(package_of(self._batch), "paint"):
            self.metadata["render_modes"] = ["ansi"]

    def _start_of(self, options: Mapping[str, Any] | None, *also_allowed: str) -> State | None:
        for name in (options or {}).keys() - {*self._reset_options, *also_allowed}:
            raise Error(f"reset has no option {name!r}")
        return self._first_state(options or {})

    def _seeds_from_np_random(self, count: int) -> list[int] | None:
        """For a first reset, if the user has assigned it. That is Gymnasium's other way to seed."""
        env: Any = self
        if self._batch._is_seeded() or env.np_random_seed != -1:
            return None
        return list(env.np_random.integers(2**63, size=count))

    def _frame(self, index: int) -> Frame:
        return self._renderer.render(self._batch.get_state(index), self.metadata["render_fps"])

    def __setstate__(self, saved: Info) -> None:
        vars(self).update(upgraded(saved))

    def __copy__(self) -> object:
        """A shallow copy would step the same games."""
        return copy.deepcopy(self)


def new_batch(kind: Any, settings: Info, keywords: Info, others: Iterable[str] = ()) -> Any:  # noqa: ANN401
    """`others` are the environment's own keywords, for the error."""
    known = [name for name, each in vars(kind).items() if isinstance(each, property)]
    known = [name for name in known if name not in settings and not name.startswith("_")]
    for keyword in sorted(keywords.keys() - set(known)):
        raise Error(
            f"unknown keyword {keyword!r}; choose from {', '.join([*known, *others])}, "
            "render_mode, max_episode_steps, and for a batch threads and autoreset_mode"
        )
    return kind(**settings, **keywords)
