"""Where a game was lost."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from numbers import Integral

from souiller._checks import require_type
from souiller._core.arena import Position, Status, analyse, resume, step
from souiller._core.snake import Input
from souiller._errors import Error, short_repr
from souiller._names import in_words
from souiller._tables import printable
from souiller.arena._files import Export, names_in
from souiller.arena._replay import Replay

NODES = 2_000_000

_MARGIN = 200
"""A move that is better by less is only a matter of taste."""


@dataclass(frozen=True)
class Review:
    """The last turn at which a snake could have lived. Print it for the board and the moves."""

    position: Position  #: That of its last chance.
    snake: int  #: Its number in that position.
    names: list[str]  #: Of that position's snakes.
    played: Input  #: The move that it made there.
    better: list[Input]  #: The moves that the search finds clearly better, the best first.
    was_fatal: bool  #: Whether it finds a forced death after the move that was played.
    depth: int  #: The turns ahead that it saw.
    eliminated_on_turn: int  #: When the snake died.
    cause: Status  #: What it died of.

    def __str__(self) -> str:
        legend = "".join(
            f"{chr(ord('A') + number)} is {printable(self.names[number])}: "
            f"length {each.length}, health {each.health}\n"
            for number, each in enumerate(self.position.snakes)
            if each.alive
        )
        better = " or ".join(f"{move:s}" for move in self.better)
        verdict = (
            "its death could then be forced, but not after a better move"
            if self.was_fatal
            else "its death could not yet be forced, but no later move would have helped"
        )
        return (
            f"{printable(self.names[self.snake])} was eliminated on turn {self.eliminated_on_turn} "
            f"({in_words(self.cause)}). Its last chance was on turn {self.position.turn}:\n\n"
            f"{self.position}\n{legend}\n"
            f"It moved {self.played:s}. Better: {better}.\n"
            f"As far as a search of {self.depth} turns can see, {verdict}."
        )


_Turn = tuple[Position, int, list[str], list[Input]]
"""A position, the snake's number in it, its snakes' names, and the moves that they then made."""


def review(game: Export | Replay, snake: str | int | None = None, *, nodes: int = NODES) -> Review:
    """Goes back from a snake's death, to the last turn at which another move would have saved it.

    That is a move which a search of so many nodes finds clearly better than the one played, and
    after which it finds no death that the rivals can force.
    `snake` is a name, an id or a number of the first turn. It may be left out if only one died.
    """
    require_type(game, "game", Export | Replay, "an Export or an arena's Replay")
    require_type(snake, "snake", str | Integral | None, "a name, an id or a number")
    end = None
    for position, number, names, moves in _turns_of(game, _number_of(game, snake)):
        if end is None:
            after = step(resume(position, 0, "manual"), moves)
            end = after.turn, after.snakes[number].status
        played = position.snakes[number].heading if moves[number] == "none" else moves[number]
        _, values, depth, *_ = analyse(position, number, nodes=nodes, draw=-math.inf)
        if better := [move for move, value in values.items() if value > values[played] + _MARGIN]:
            better.sort(key=lambda move: -values[move])
            was_fatal = values[played] == -math.inf
            return Review(position, number, names, played, better, was_fatal, depth, *end)
    raise Error("the search finds no better move for that snake, on any turn")


def _number_of(game: Export | Replay, snake: str | int | None) -> int:
    """Its number on the first turn. It must have been eliminated."""
    ids = names = names_in(game)
    if isinstance(game, Export):
        ids = game.ids[0]
        dead = [number for number, each in enumerate(ids) if each not in game.ids[-1]]
    else:
        dead = [number for number, each in enumerate(game[-1].snakes) if not each.alive]
    numbers = [str(number) for number in range(len(ids))]
    known = next((each for each in (ids, names, numbers) if str(snake) in each), [])
    matches = dead if snake is None else [n for n, each in enumerate(known) if each == str(snake)]
    listed = ", ".join(f"{number} for {names[number]!r}" for number in dead)
    if not dead:
        raise Error(f"no snake is eliminated in this game, which ends on turn {game[-1].turn}")
    if len(matches) != 1:
        cause = (
            "several snakes were eliminated"
            if snake is None
            else f"{len(matches) or 'no'} snakes are called {short_repr(snake)}"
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
            names, moves = [game.names[each] for each in game.ids[turn]], game.moves[turn]
        else:
            names, moves = names_in(game), [Input(each) for each in game.inputs[turn]]
        if position.snakes[number].alive:
            yield position, number, names, moves
