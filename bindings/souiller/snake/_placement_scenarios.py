"""Turns the benchmark's arguments into the positions that it measures on."""

import numbers
import operator
import statistics
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, SupportsIndex

from souiller._checks import integer, list_of, refusal
from souiller._core import Generator
from souiller._core.snake import Position, Rules, crowded, mazes
from souiller._errors import Error
from souiller._names import by_unique_name
from souiller.snake._placement_report import OWN_CROWD, Board

DEFAULT_BOARDS = ((39, 19), (256, 256), (1024, 1024))
MOST_POSITIONS = 1000

ManyRules = Iterable[Rules] | Mapping[str, Rules]


@dataclass(frozen=True)
class Scenario:
    """Positions that have the same rules and, on average, so many `free` cells.

    A sample is taken in parts, each with a seed: one part on each position. An interval needs
    several parts, so a single position has eight.
    """

    rules: Rules
    rules_name: str
    free: int
    crowd: Any
    positions: int
    seeds: tuple[int, ...]
    own: tuple[Position, ...] = ()

    @property
    def has_outliers(self) -> bool:
        """Among obstacles or under a timer, a rare position has far more bad cells than most."""
        rules = self.rules
        is_rough = rules.walls or rules.meals_per_dropping or rules.time_limit
        return self.positions > 1 and bool(is_rough or self.crowd in ("scattered", OWN_CROWD))

    def position(self, part: int) -> Position:
        return self._only_position if self.positions == 1 else self._position_at(part)

    @cached_property
    def _only_position(self) -> Position:
        """All parts share it, and a large one takes seconds to build."""
        return self._position_at(0)

    def _position_at(self, place: int) -> Position:
        if self.own:
            return self.own[place]
        return crowded(self.rules, self.free, self.crowd, self.seeds[place])


def generated_scenarios(
    boards: Iterable[Board] | None,
    rules: ManyRules | None,
    free: Iterable[SupportsIndex | float] | None,
    crowd: str,
    positions: SupportsIndex,
    seed: int,
) -> list[Scenario]:
    """Each board and each set of rules, with each of its numbers of free cells."""
    count = integer(positions, "positions", least=1, most=MOST_POSITIONS)
    given = None if free is None else list_of(free, "free")
    if boards is None and rules is None:
        boards = DEFAULT_BOARDS
    named = _by_name([] if boards is None else _of_boards(boards), rules)
    seeds = _seeds(seed, count)
    return [
        Scenario(each, name, free_count, crowd, count, seeds)
        for name, each in named.items()
        for free_count in _free_counts(given, each, name)
    ]


def given_scenarios(positions: Iterable[Position], seed: int) -> list[Scenario]:
    """The user's positions, sorted by their rules and their numbers of free cells.

    Games seldom share the very same number, so one scenario takes those within a quarter of its
    first.
    """
    by_rules: dict[Rules, list[Position]] = {}
    for number, position in enumerate(list_of(positions, "positions", Position, MOST_POSITIONS)):
        if position.free_count == 0 or position.over:
            why = "is full" if position.free_count == 0 else "is the end of a game"
            raise Error(f"position {number} {why}, so it would get no food")
        by_rules.setdefault(position.rules, []).append(position)
    scenarios = []
    for name, rules in _by_name(list(by_rules), None).items():
        rest = sorted(by_rules[rules], key=lambda position: -position.free_count)
        while rest:
            own = tuple(each for each in rest if 4 * each.free_count > 3 * rest[0].free_count)
            free = round(statistics.fmean(each.free_count for each in own))
            scenarios.append(
                Scenario(rules, name, free, OWN_CROWD, len(own), _seeds(seed, len(own)), own)
            )
            rest = rest[len(own) :]
    return scenarios


def _seeds(seed: int, positions: int) -> tuple[int, ...]:
    """They are drawn, so that runs with neighbouring seeds share no position."""
    rng = Generator(seed=seed)
    return tuple(rng.randrange(2**31) for _ in range(positions if positions > 1 else 8))


def _of_boards(boards: Iterable[Board]) -> list[Rules]:
    sizes = list_of(boards, "boards")
    for board in sizes:
        if isinstance(board, str) or operator.length_hint(board) != 2:
            raise refusal("an item of boards", board, "(width, height)")
    return [Rules(*board) for board in sizes]


def _by_name(unnamed: list[Rules], more: ManyRules | None) -> dict[str, Rules]:
    """Rules that repeat count once, unless the user has named them."""
    named = []
    if isinstance(more, Mapping):
        named = [*zip(map(str, more), list_of([*more.values()], "rules", Rules), strict=True)]
    elif more is not None:
        unnamed = unnamed + list_of(more, "rules", Rules)
    return by_unique_name([(describe(rules), rules) for rules in dict.fromkeys(unnamed)] + named)


def describe(rules: Rules) -> str:
    """What matters to a placement, such as "39 x 19, rooms, timer 65, droppings 1 in 2"."""
    words = [f"{rules.width} x {rules.height}"]
    if walls := set(rules.walls):
        known = (maze.name for maze in mazes() if set(maze.walls) == walls)
        words.append(next(known, f"{len(walls):,} wall" + "s" * (len(walls) > 1)))
    if rules.wrap:
        words.append("wrap")
    if rules.time_limit:
        words.append(f"timer {rules.time_limit}")
    if rules.meals_per_dropping:
        words.append(f"droppings 1 in {rules.meals_per_dropping}")
    return ", ".join(words)


def _free_counts(given: list[Any] | None, rules: Rules, name: str) -> list[int]:
    cells = rules.width * rules.height
    most = cells - len(set(rules.walls)) - 1
    if most < 1:
        raise Error(f"{name} has no room for a snake and its food")
    if given is None:
        usual = {most, cells // 2, cells // 10, cells // 100, 5, 1}
        return sorted((count for count in usual if 0 < count <= most), reverse=True)
    counts = []
    for each in given:
        if isinstance(each, numbers.Real) and 0 < float(each) < 1:
            counts.append(min(max(1, round(float(each) * cells)), most))
        elif isinstance(each, float) and each.is_integer():  # As in an array with shares.
            counts.append(integer(int(each), "free", least=1))
        elif isinstance(each, SupportsIndex):
            counts.append(integer(each, "free", least=1))
        else:
            raise refusal("free", each, "an integer, or a share between 0 and 1")
        if counts[-1] > most:
            raise refusal("free", each, f"at most {most} cells on {name}")
    return list(dict.fromkeys(counts))
