import random
from collections.abc import Sequence
from typing import Any, ClassVar, Literal, SupportsIndex, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from souiller._core import arena as arena
from souiller._core import snake as snake
from souiller._core import tiles as tiles

_Item = TypeVar("_Item")
_GeneratorName: TypeAlias = Literal["pcg32", "xoshiro256**"]
_AnyGenerator: TypeAlias = Generator | random.Random | np.random.Generator

__version__: str
_MAX_TEXT_BYTES: int

class Error(ValueError):
    """What bad rules, a bad move or a plug-in's bad answer get. The message names the cause.

    newer_version is True for a file that a later release wrote, which is not damaged.
    """

    newer_version: bool

class _WrongTypeError(Error, TypeError): ...

class Generator:
    """A built-in random generator, which draws the same on every platform."""

    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __init__(self, name: _GeneratorName = "pcg32", seed: SupportsIndex = 0) -> None: ...
    @staticmethod
    def names() -> list[_GeneratorName]:
        """The built-in generators, the default first."""
    @property
    def name(self) -> str:
        """Which generator this is."""
    def randrange(self, stop: SupportsIndex) -> int:
        """A number from 0 to stop - 1, each equally likely."""
    def choice(self, items: Sequence[_Item]) -> _Item:
        """One of the items, each equally likely."""
    def random(self) -> float:
        """A multiple of 2**-32, from 0 to just below 1."""

def _aligned_copy(array: NDArray[Any], /) -> NDArray[Any]: ...
def _file_kind(content: bytes, /) -> str: ...
def _utf8_text(content: bytes, /) -> str: ...
def uniform_below(rng: _AnyGenerator, bound: SupportsIndex) -> int:
    """A number from 0 to bound - 1, each equally likely, from any generator that rng= takes."""
