"""What the tools need of any game's package."""

import sys
from types import ModuleType
from typing import Any

from souiller._errors import Error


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
