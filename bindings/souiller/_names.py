"""What reports call things."""

from collections.abc import Iterable, Mapping
from enum import Enum
from typing import Any

from souiller._checks import items_of


def name_of(plug_in: object) -> str:
    """Of a name, one of the package's own plug-ins, or any callable."""
    if isinstance(plug_in, str):
        return plug_in
    if type(plug_in).__module__.startswith("souiller."):
        return str(getattr(plug_in, "name", type(plug_in).__name__))
    return getattr(plug_in, "__name__", type(plug_in).__name__)


def with_names(
    plug_ins: Iterable[Any], what: str, most: int | None = None
) -> list[tuple[str, Any]]:
    """Each with its own name, or with its key in a dictionary."""
    if isinstance(plug_ins, Mapping):
        return [(str(name), each) for name, each in items_of(plug_ins.items(), what, most)]
    return [(name_of(each), each) for each in items_of(plug_ins, what, most)]


def by_unique_name(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """A name that repeats gets a number."""
    named: dict[str, Any] = {}
    for name, value in pairs:
        unique, number = name, 1
        while unique in named:
            number += 1
            unique = f"{name} ({number})"
        named[unique] = value
    return named


def in_words(member: Enum) -> str:
    """Such as "hit wall" for `Status.HIT_WALL`."""
    return f"{member:s}".replace("_", " ")


def fields_of(value: object) -> dict[str, object]:
    """The properties of a bound class's instance, such as a game's rules."""
    members = vars(type(value)).items()
    return {name: getattr(value, name) for name, kind in members if isinstance(kind, property)}
