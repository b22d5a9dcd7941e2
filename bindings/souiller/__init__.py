"""Games as a pure step(state, input): exact, fast and the same on every platform."""

from souiller import snake
from souiller._core import Error, Generator, __version__, uniform_below

__all__ = ["Error", "Generator", "__version__", "snake", "uniform_below"]
