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
    newer_version: bool

class _WrongTypeError(Error, TypeError): ...

class Generator:
    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __init__(self, name: _GeneratorName = "pcg32", seed: SupportsIndex = 0) -> None: ...
    @staticmethod
    def names() -> list[_GeneratorName]: ...
    @property
    def name(self) -> str: ...
    def randrange(self, stop: SupportsIndex) -> int: ...
    def choice(self, items: Sequence[_Item]) -> _Item: ...
    def random(self) -> float: ...

def _aligned_copy(array: NDArray[Any], /) -> NDArray[Any]: ...
def _utf8_text(content: bytes, /) -> str: ...
def uniform_below(rng: _AnyGenerator, bound: SupportsIndex) -> int: ...
