"""Games as a pure step(state, input): exact, fast and the same on every platform."""

from importlib import import_module as _import_module
from importlib.util import find_spec as _find_spec

from souiller import arena, snake, tiles
from souiller._core import Generator, __version__, uniform_below
from souiller._errors import Error
from souiller._read import read

__all__ = ["Error", "Generator", "__version__", "arena", "read", "snake", "tiles", "uniform_below"]

if _find_spec("gymnasium") is not None:
    _import_module("souiller.envs")  # Registers the environments' ids.
