"""Checks of arguments. Each refusal names the argument and its value, as those of C++ do."""

import inspect
import itertools
import operator
from collections.abc import Iterable, Sized
from types import UnionType
from typing import Any, SupportsIndex

from souiller._errors import Error, WrongTypeError, short_repr


def refusal(name: str, value: object, expected: str, kind: type[Error] = Error) -> Error:
    return kind(f"{name} is {short_repr(value)}; it must be {expected}")


def require_type(value: object, name: str, kind: type | UnionType, expected: str) -> None:
    if not isinstance(value, kind):
        raise refusal(name, value, expected, WrongTypeError)


def require_parameters(function: object, what: str, *names: str, **keywords: object) -> None:
    """Refuses a function that can't be called with these, before any work begins."""
    try:
        signature = inspect.signature(function, follow_wrapped=False)  # type: ignore[arg-type]
    except (TypeError, ValueError):  # It is a name, or written in C.
        return
    try:
        signature.bind(*names, **keywords)
    except TypeError:
        wanted = ", ".join([*names, *keywords])
        raise WrongTypeError(f"{what} takes {signature}; it must take ({wanted})") from None


def integer(value: Any, name: str, least: int, most: int | None = None) -> int:  # noqa: ANN401
    is_integer = isinstance(value, SupportsIndex) and not isinstance(value, bool)
    if not is_integer or (number := operator.index(value)) < least:
        raise refusal(name, value, f"an integer from {least} up")
    if most is not None and number > most:
        raise refusal(name, value, f"at most {most:,}")
    return number


def items_of(values: Iterable[Any], name: str, most: int | None = None) -> list[Any]:
    """Refuses too many, even if they never end. The usual limits are those of C++'s arguments."""
    if most is None:
        most = 1 << 25 if isinstance(values, Sized) else 1 << 20
    if operator.length_hint(values) <= most:
        items = list(itertools.islice(values, most + 1))
        if len(items) <= most:
            return items
    raise Error(f"{name} has too many items; the limit is {most:,}")


def list_of(values: object, name: str, kind: type = object, most: int | None = None) -> list[Any]:
    """The items of any iterable but a string. There must be one or more, all of that kind."""
    items = []
    if isinstance(values, Iterable) and not isinstance(values, str):
        items = items_of(values, name, most)
    if not items:
        raise refusal(name, values, "a list of one or more")
    for item in items:
        require_type(item, f"an item of {name}", kind, f"a {kind.__module__}.{kind.__name__}")
    return items


def given(**keywords: object) -> dict[str, Any]:
    """Those that were not left out, as None or False."""
    return {name: each for name, each in keywords.items() if each is not None and each is not False}


def forbid(reason: str, **keywords: object) -> None:
    """Refuses any of these that is given. The reason follows its name."""
    for name in given(**keywords):
        raise Error(f"{name} {reason}")
