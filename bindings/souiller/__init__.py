"""Games as a pure `step(state, input)`: exact, fast and the same on every platform.

The games are `snake`, `arena` and `tiles`, and `__version__` is the release. With Gymnasium
installed, importing this registers the environments of `envs`.

A cell is a tuple (x, y) from the top left. An input is an `Input`, its number, or its name in lower
case. A seed is any integer from 0 up. Rules, layouts, positions and states never change, and they
compare, hash, copy and pickle. A notebook draws them, and plays a replay.

Each enumeration is an `IntEnum`. A member equals its number and its name, and comparing it with a
name that no member has is an `Error`. It equals no member of another enumeration, except that the
snake games share `Content`. As a key of a set or a dictionary, it stands for its number.
"""

from importlib import import_module as _import_module
from importlib.util import find_spec as _find_spec

from souiller import arena, snake, tiles
from souiller._core import Generator, __version__, uniform_below
from souiller._errors import Error
from souiller._read import read

__all__ = ["Error", "Generator", "__version__", "arena", "read", "snake", "tiles", "uniform_below"]

if _find_spec("gymnasium") is not None:
    _import_module("souiller.envs")  # Registers the environments' ids.
