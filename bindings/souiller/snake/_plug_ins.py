"""Pilots and placements as arguments: their types, and their names in a report."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, SupportsIndex

from souiller._core.snake import Position, Rules, arrange, sample_food
from souiller._errors import Error, WrongTypeError
from souiller._names import name_of, unused_name

PilotName = Literal["random", "greedy", "cycle", "shortcut", "survivor"]
PlacementName = Literal["uniform", "rejection", "scan", "deferred", "fair", "manual"]
CrowdName = Literal["scattered", "snake", "grown"]
AnyPilot = PilotName | Callable[[Position], Any]
AnyPlacement = PlacementName | Callable[[Position, Any], Sequence[SupportsIndex] | None]
Placements = Iterable[AnyPlacement] | Mapping[str, AnyPlacement]


def is_one_placement(given: object) -> bool:
    """Whatever is neither one nor several counts as one, and is refused as that."""
    return isinstance(given, str | bytes) or callable(given) or not isinstance(given, Iterable)


def by_name(given: Placements | AnyPlacement) -> dict[str, AnyPlacement]:
    """Refuses bad placements without asking any. A name that repeats gets a number."""
    several: Any = [given] if is_one_placement(given) else given
    named: dict[str, AnyPlacement] = {}
    for item in several:
        placement = several[item] if isinstance(several, Mapping) else item
        if placement is None:
            raise Error("a placement is None; it must be a name or a callable (position, rng)")
        sample_food(arrange(Rules(), [(0, 0)]), placement, count=0)
        if placement == "manual":
            raise Error("the manual placement places no food, so there is nothing to measure")
        name = str(item) if isinstance(several, Mapping) else name_of(item)
        _check_arguments(placement, name)
        named[unused_name(name, named)] = placement
    if not named:
        raise Error("there are no placements; give one or more")
    return named


def _check_arguments(placement: AnyPlacement, name: str) -> None:
    if not callable(placement):
        return
    try:
        signature = inspect.signature(placement, follow_wrapped=False)
    except ValueError:  # A function that is written in C may not tell its arguments.
        return
    try:
        signature.bind("position", "rng")
    except TypeError:
        raise WrongTypeError(
            f"the placement {name} takes {signature}; it must take (position, rng)"
        ) from None
