"""Pilots and placements as arguments: their types, and their names in a report."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, SupportsIndex

from souiller._checks import require_parameters
from souiller._core.snake import Position, Rules, arrange, sample_food
from souiller._errors import Error
from souiller._names import by_unique_name, with_names

PilotName = Literal["random", "greedy", "cycle", "shortcut", "survivor"]
PlacementName = Literal["uniform", "rejection", "scan", "deferred", "fair", "manual"]
CrowdName = Literal["scattered", "snake", "grown"]
AnyPilot = PilotName | Callable[[Position], Any]
AnyPlacement = PlacementName | Callable[[Position, Any], Sequence[SupportsIndex] | None]
Placements = Iterable[AnyPlacement] | Mapping[str, AnyPlacement]


def is_one(placement: object) -> bool:
    """Whatever is neither one nor several counts as one, and is refused as that."""
    is_text = isinstance(placement, str | bytes)
    return is_text or callable(placement) or not isinstance(placement, Iterable)


def by_name(given: Any) -> dict[str, AnyPlacement]:  # noqa: ANN401  # One placement, or several.
    """Refuses bad placements without calling any."""
    named = by_unique_name(with_names([given] if is_one(given) else given, "placements"))
    if not named:
        raise Error("there are no placements; give one or more")
    for name, placement in named.items():
        if placement is None:
            raise Error("a placement is None; it must be a name or a callable (position, rng)")
        sample_food(arrange(Rules(), [(0, 0)]), placement, count=0)
        if placement == "manual":
            raise Error("the manual placement places no food, so there is nothing to measure")
        require_parameters(placement, f"the placement {name}", "position", "rng")
    return named
