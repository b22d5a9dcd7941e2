"""Where a game was lost."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass

from souiller._core.arena import Position
from souiller._core.snake import Input
from souiller._errors import Error, WrongTypeError, shown
from souiller._tables import plain
from souiller.arena._analysis import Analysis, analyse
from souiller.arena._files import Export
from souiller.arena._replay import Replay

NODES = 2_000_000


@dataclass(frozen=True)
class Review:
    """The last turn at which a snake could have lived. Print it for the board and the moves."""

    position: Position
    snake: int
    """Its number in that position."""
    names: list[str]
    """Of that position's snakes."""
    played: Input
    better: list[Input]
    """The moves for which the search found no forced death, the best first."""
    depth: int
    """The turns ahead that it saw."""
    eliminated_on_turn: int

    def __str__(self) -> str:
        letters = [f"{chr(ord('A') + n)} is {plain(name)}" for n, name in enumerate(self.names)]
        living = [
            letter for letter, each in zip(letters, self.position.snakes, strict=True) if each.alive
        ]
        better = " or ".join(move.name.lower() for move in self.better)
        return (
            f"{plain(self.names[self.snake])} was eliminated on turn {self.eliminated_on_turn}. "
            f"Its last chance was on turn {self.position.turn}:\n\n"
            f"{self.position}\n{', '.join(living)}\n\n"
            f"It moved {self.played.name.lower()}. Better: {better}. "
            f"The search saw no forced death there, {self.depth} turns ahead."
        )


@dataclass(frozen=True)
class _Turn:
    position: Position
    snake: int
    names: list[str]
    played: Input


def review(game: Export | Replay, snake: str | int | None = None, *, nodes: int = NODES) -> Review:
    """Goes back from a snake's death, to the last turn at which another move would have saved it.

    That is a move whose death the rivals can't force, as far as a search of so many nodes sees.
    `snake` is a name, an id or a number of the first turn. It may be left out if only one died.
    """
    if not isinstance(game, Export | Replay):
        raise WrongTypeError(
            f"the game is {shown(game)}; it must be an Export or an arena's Replay"
        )
    turns = _turns_of(game, _number_of(game, snake))
    last = next(turns, None)
    if last is None:
        raise Error("that snake plays no move in this game")
    for turn in itertools.chain([last], turns):
        found = analyse(turn.position, turn.snake, nodes=nodes, draw=-math.inf)
        if better := _better_moves(found, turn.played):
            end = last.position.turn + 1
            return Review(
                turn.position, turn.snake, turn.names, turn.played, better, found.depth, end
            )
    raise Error("that snake had no other move that would have saved it, on any turn")


def _better_moves(found: Analysis, played: Input) -> list[Input]:
    living = [move for move, value in found.values.items() if value > -math.inf and move != played]
    return sorted(living, key=lambda move: -found.values[move])


def _number_of(game: Export | Replay, snake: str | int | None) -> int:
    """Its number on the first turn. It must have been eliminated."""
    if isinstance(game, Export):
        ids, names = game.ids[0], [game.names[each] for each in game.ids[0]]
        dead = [number for number, each in enumerate(ids) if each not in game.ids[-1]]
    else:
        ids = names = [f"snake {number}" for number in range(len(game.first.snakes))]
        dead = [number for number, each in enumerate(game[-1].snakes) if not each.alive]
    numbers = [str(number) for number in range(len(ids))]
    known = next((each for each in (ids, names, numbers) if str(snake) in each), [])
    matches = dead if snake is None else [n for n, each in enumerate(known) if each == str(snake)]
    listed = ", ".join(f"{number} for {name!r}" for number, name in enumerate(names))
    if not dead:
        raise Error("no snake is eliminated in this game")
    if len(matches) != 1:
        cause = (
            "several snakes were eliminated"
            if snake is None
            else f"{len(matches) or 'no'} snakes are called {shown(snake)}"
        )
        raise Error(f"{cause}; give the snake's name or number: {listed}")
    if matches[0] not in dead:
        raise Error(f"{names[matches[0]]!r} is not eliminated in this game")
    return matches[0]


def _turns_of(game: Export | Replay, first_number: int) -> Iterator[_Turn]:
    """The turns on which the snake moved, the last first."""
    for turn in reversed(range(len(game) - 1)):
        position, number = game[turn].position, first_number
        if isinstance(game, Export):
            if game.ids[0][first_number] not in game.ids[turn]:
                continue
            number = game.ids[turn].index(game.ids[0][first_number])
            names, played = [game.names[each] for each in game.ids[turn]], game.moves[turn][number]
        else:
            names = [f"snake {each}" for each in range(len(position.snakes))]
            played = Input(game.inputs[turn][number])
        if position.snakes[number].alive:
            heading = position.snakes[number].heading
            yield _Turn(position, number, names, heading if played == Input.NONE else played)
