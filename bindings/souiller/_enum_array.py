"""Arrays of an enumeration's numbers."""

from typing import Any

import numpy as np

from souiller._enums import Enumeration


class EnumArray(np.ndarray[Any, np.dtype[np.int64]]):
    """It compares with a name or a member as each of its members would."""

    _enumeration: type[Enumeration] | None = None

    @classmethod
    def of(cls, enumeration: type[Enumeration], numbers: np.ndarray[Any, Any]) -> "EnumArray":
        array = numbers.view(cls)
        array._enumeration = enumeration
        return array

    def __array_finalize__(self, source: object) -> None:
        self._enumeration = getattr(source, "_enumeration", None)

    def __array_wrap__(  # type: ignore[override]
        self, result: np.ndarray[Any, Any], context: object = None, return_scalar: bool = False
    ) -> object:
        """What is computed from it is plain numbers."""
        return np.asarray(result)[()]

    def __eq__(self, other: object) -> Any:  # noqa: ANN401  # An array.
        if self._enumeration is None or not isinstance(other, str | Enumeration):
            return np.asarray(self) == other
        return np.array([member == other for member in self._enumeration])[np.asarray(self)]

    def __ne__(self, other: object) -> Any:  # noqa: ANN401  # An array.
        return np.logical_not(self == other)

    def __reduce__(self) -> tuple[Any, ...]:
        """NumPy's own pickle would leave out the enumeration."""
        return self.of, (self._enumeration, np.asarray(self))

    def __repr__(self) -> str:
        return repr(np.asarray(self))
