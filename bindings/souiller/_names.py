"""Names: what reports call things, and what a game's package has."""

import itertools
import sys
from collections.abc import Container
from enum import Enum
from types import ModuleType
from typing import Any

from souiller._errors import Error


def name_of(plug_in: object) -> str:
    """Of a name, one of the package's own plug-ins, or any callable."""
    if isinstance(plug_in, str):
        return plug_in
    if type(plug_in).__module__.startswith("souiller."):
        return str(getattr(plug_in, "name", type(plug_in).__name__))
    return getattr(plug_in, "__name__", type(plug_in).__name__)


def in_words(member: Enum) -> str:
    """Such as "hit wall" for `Status.HIT_WALL`."""
    return member.name.lower().replace("_", " ")


def unused_name(name: str, used: Container[str]) -> str:
    """A name that repeats gets a number."""
    numbered = (f"{name} ({number})" for number in itertools.count(2))
    return next(each for each in itertools.chain([name], numbered) if each not in used)


def fields_of(value: object) -> dict[str, object]:
    """The properties of a bound class's instance, such as a game's rules."""
    members = vars(type(value)).items()
    return {name: getattr(value, name) for name, kind in members if isinstance(kind, property)}


def package_of(value: object) -> ModuleType:
    """That of the game whose state or batch this is."""
    return sys.modules[type(value).__module__]


def picture_of(state: object) -> Any:  # noqa: ANN401  # An array.
    game = package_of(state)
    if not hasattr(game, "paint"):
        raise Error(f"{game.__name__} has no function paint(state), so it makes no pictures")
    return game.paint(state)


def publish(names: dict[str, Any]) -> None:
    """Lists a game's public names in its `__all__`. Type checkers go by its imports."""
    names["__all__"] = sorted(name for name in names if not name.startswith("_"))
