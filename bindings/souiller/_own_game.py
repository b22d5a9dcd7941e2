"""The tools that `bind_game` gives a game of your own, as far as they are written in Python."""

from types import ModuleType
from typing import Any

from souiller import _files, _read, _replay, _watching
from souiller._core import __version__, _file_kind


def add_tools(game: ModuleType, release: str) -> None:
    """`game` is the compiled module, and `release` that of the headers that it was built with."""
    package = game.State.__module__
    if release.split(".")[:2] != __version__.split(".")[:2]:
        raise ImportError(f"{package} was built for souiller {release}, but {__version__} is here")

    class Replay(_replay.Replay[Any, tuple[int, ...]]):
        """A game as its start and its moves. It is a sequence of its states."""

        __module__, __qualname__ = package, "Replay"
        _game = game
        _milliseconds = 400

    vars(game).update(
        Replay=Replay, save=_files.save, verify=_replay.verify, watch=_watching.watch_pilot
    )
    name = _file_kind(game.start().to_text()).removesuffix("-state")
    _read.KINDS |= {f"{name}-state": game.State, f"{name}-replay": Replay}
