"""What reports call things."""

import itertools
from collections.abc import Container


def name_of(plug_in: object) -> str:
    """Of a name, one of the package's own plug-ins, or any callable."""
    if isinstance(plug_in, str):
        return plug_in
    if type(plug_in).__module__.startswith("souiller."):
        return str(getattr(plug_in, "name", type(plug_in).__name__))
    return getattr(plug_in, "__name__", type(plug_in).__name__)


def unused_name(name: str, used: Container[str]) -> str:
    """A name that repeats gets a number."""
    numbered = (f"{name} ({number})" for number in itertools.count(2))
    return next(each for each in itertools.chain([name], numbered) if each not in used)


def fields_of(value: object) -> dict[str, object]:
    """The properties of a bound class's instance, such as a game's rules."""
    members = vars(type(value)).items()
    return {name: getattr(value, name) for name, kind in members if isinstance(kind, property)}
