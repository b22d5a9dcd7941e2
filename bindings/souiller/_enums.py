"""Integers that stand for things: the enumerations' base classes, and numbered things."""

import enum

from souiller._errors import Error


class Index(int):
    """The number of a snake or a kind of food, where there may be None. It is true even as 0."""

    __slots__ = ()

    def __bool__(self) -> bool:
        return True


class Enumeration(enum.IntEnum):
    """A member prints as its name, and equals its number and its name in any case.

    Members of two enumerations differ, but for the two games' `Content`, which share their codes.
    A string that names no member is an Error, since it could never be equal.
    """

    def __str__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    def __format__(self, spec: str) -> str:
        """The type "s" gives its name in lower case."""
        return format(self.name.lower(), spec) if spec.endswith("s") else int.__format__(self, spec)

    def __eq__(self, other: object) -> bool:
        if type(other) is type(self):
            return other is self
        if type(other) is int:  # These two are the common cases, and isinstance is slow.
            return int.__eq__(self, other)
        if isinstance(other, str):
            return self._named(other) is self
        if isinstance(other, Enumeration):
            are_contents = type(self).__name__ == type(other).__name__ == "Content"
            return are_contents and self.name == other.name
        return int.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        equal = self.__eq__(other)
        return equal if equal is NotImplemented else not equal

    __hash__ = int.__hash__

    @classmethod
    def _named(cls, name: str) -> "Enumeration":
        if name.upper() in cls.__members__:
            return cls[name.upper()]
        names = ", ".join(member.name.lower() for member in cls)
        raise Error(f"no {cls.__name__} of this game is called {name!r}; there are {names}")


class TrueEnumeration(Enumeration):
    """Every member is true, so that the first is not taken for none."""

    def __bool__(self) -> bool:
        return True
