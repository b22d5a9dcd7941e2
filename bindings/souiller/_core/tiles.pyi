import datetime
import enum
import threading
from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from typing import Any, ClassVar, SupportsIndex, TypeAlias, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from souiller._core import Generator, _AnyGenerator, _GeneratorName
from souiller._core.snake import _Array, _Observed

_Move: TypeAlias = tuple[int, int]
_Integers: TypeAlias = Sequence[SupportsIndex]

_DEFAULT_BUDGET: int

class Status(enum.IntEnum):
    """Whether a game goes on. A stuck one has tiles but no move."""

    PLAYING = 0
    WON = 1
    STUCK = 2

class Layout:
    """A name and where the tiles lie. Print it to see the tiles' numbers."""
    def __init__(self, name: str, positions: Iterable[_Integers]) -> None:
        """An even number of tiles, up to 256. They may float, but not overlap on one level."""
    @property
    def name(self) -> str:
        """Safe to print."""
    @property
    def positions(self) -> list[tuple[int, int, int]]:
        """(x, y, level) for each tile, by its number; x and y in half tiles."""
    @property
    def tile_count(self) -> int:
        """The tiles, counted."""
    def to_text(self) -> str:
        """In KMahjongg's format. It reads back with its tiles in order of level, y and x."""
    @staticmethod
    def from_text(text: str | bytes, source: str = "the text") -> Layout:
        """A layout in KMahjongg's, Kyodai's or xmahjongg's format."""
    def _repr_svg_(self) -> str: ...

class State:
    """A layout, each tile's face, and which are gone. It never changes."""
    @property
    def layout(self) -> Layout:
        """Where the tiles lie."""
    @property
    def faces(self) -> list[int]:
        """The face of each tile, by its number, gone or not."""
    @property
    def free_tiles(self) -> list[int]:
        """The numbers of the free tiles, in rising order."""
    @property
    def gone_tiles(self) -> list[int]:
        """The numbers of the removed tiles, in rising order."""
    @property
    def tiles_left(self) -> int:
        """The tiles on the board, counted."""
    @property
    def moves(self) -> list[_Move]:
        """Every legal move once, with its lower tile first, in order."""
    @property
    def status(self) -> Status:
        """Whether the game goes on, is won, or has no move."""
    @property
    def over(self) -> bool:
        """Whether the game is won or stuck."""
    @property
    def key(self) -> int:
        """A quick hash of the tiles that are left. It may change between releases."""
    @property
    def checksum(self) -> int:
        """64 bits that are the same on every platform."""
    def face(self, tile: SupportsIndex) -> int:
        """The face of one tile."""
    def is_gone(self, tile: SupportsIndex) -> bool:
        """Whether a tile has been removed."""
    def is_free(self, tile: SupportsIndex) -> bool:
        """Whether a tile is on the board, with none above it and its left or right side clear."""
    def to_text(self) -> str:
        """A saved game that starts here, as readable text with a checksum."""
    @staticmethod
    def from_text(text: str | bytes, source: str = "the text") -> State:
        """The present state of any saved game."""
    def _repr_svg_(self) -> str: ...

class Game:
    """A start and every turn since, to undo, redo and save. It changes in place."""

    __hash__: ClassVar[None]  # type: ignore[assignment]
    @overload
    def __init__(self, start: State) -> None:
        """From any state."""
    @overload
    def __init__(
        self, layout: Layout | str, number: SupportsIndex = 0, solvable: bool = True
    ) -> None:
        """From deal(layout, number, solvable)."""
    @property
    def state(self) -> State:
        """The present State."""
    @property
    def number(self) -> int | None:
        """The board number; None if the game began from a state."""
    @property
    def plain_shuffle(self) -> bool:
        """Whether the number is that of a plain shuffle, which is another board."""
    @property
    def assisted(self) -> bool:
        """Whether a client has noted that the player had help. It is saved with the game."""
    def mark_assisted(self) -> None:
        """Notes that the player has had help. Undoing does not take it back."""
    @property
    def turns_played(self) -> int:
        """How many turns undo can take back."""
    @property
    def turns_undone(self) -> int:
        """How many turns redo can play again."""
    @property
    def elapsed(self) -> datetime.timedelta:
        """The player's clock, which is saved with the game. Only add_time moves it."""
    def state_after(self, turns: SupportsIndex) -> State:
        """The state after so many turns, undone ones included."""
    def move_at(self, turn: SupportsIndex) -> _Move | None:
        """The move of a turn, counted from 0; None for a reshuffle."""
    def play(self, move: _Integers) -> None:
        """Plays a move, which takes the place of the turns that were undone."""
    def reshuffle(self) -> None:
        """Deals the faces on the board again so that the game can be won, as a turn."""
    def undo(self) -> bool:
        """Takes back a turn. False if there is none."""
    def redo(self) -> bool:
        """Plays an undone turn again. False if there is none."""
    def add_time(self, time: datetime.timedelta) -> None:
        """Moves the clock on by a timedelta; never back."""
    def restarted(self) -> Game:
        """A new game on the same board."""
    def __len__(self) -> int: ...
    @overload
    def __getitem__(self, index: SupportsIndex) -> State: ...
    @overload
    def __getitem__(self, index: slice) -> list[State]: ...
    def __iter__(self) -> Iterator[State]:
        """Each state, from the first to the last."""
    def save_gif(self, path: str | PathLike[str], milliseconds: int | None = None) -> None:
        """Writes an animation. Past 1,000 frames it skips turns evenly."""
    def to_text(self) -> str:
        """The saved game, which C++ and solitile read too."""
    @staticmethod
    def from_text(text: str | bytes, source: str = "the text") -> Game:
        """The reverse of to_text."""
    def _repr_svg_(self) -> str: ...

class Solution:
    """What solve found."""
    @property
    def solvable(self) -> bool | None:
        """True, False, or None past the budget."""
    @property
    def moves(self) -> list[_Move]:
        """If it is solvable, moves that win."""
    @property
    def work(self) -> int:
        """What it took of the budget."""
    def __bool__(self) -> bool:
        """Whether it can be won. If that is undecided, this raises an Error."""

class Advice:
    """What advise proved of a game."""
    @property
    def solvable(self) -> bool | None:
        """True, False, or None past the budget."""
    @property
    def move(self) -> _Move | None:
        """A move that keeps the game solvable, or None."""
    @property
    def turns_back(self) -> int | None:
        """If it is lost, the fewest turns to undo, if any do and the budget found them."""
    @property
    def never_solvable(self) -> bool:
        """Whether it is proven that it never could be won."""
    def __bool__(self) -> bool:
        """Whether it can be won. If that is undecided, this raises an Error."""

def layouts() -> list[Layout]:
    """The built-in layouts."""

def layout(name: Layout | str) -> Layout:
    """The built-in layout of this name."""

def deal(
    layout: Layout | str,
    number: SupportsIndex | None = None,
    solvable: bool = True,
    *,
    rng: _GeneratorName | _AnyGenerator | None = None,
    seed: SupportsIndex | None = None,
) -> State:
    """The board of this number, from 0 to 65,535: one that can be won, or else a plain shuffle.

    In place of a number, rng is a name ('pcg32' if left out), which is seeded with seed (0 if left
    out), or else a generator, which it advances. Board n is the deal of seed n.
    """

def arrange(
    layout: Layout | str, faces: Iterable[SupportsIndex], gone_tiles: Iterable[SupportsIndex] = ()
) -> State:
    """Any state. Each face, from 0 to 127, is on two tiles or four."""

def step(state: State, move: _Integers) -> State:
    """The state one move later. A move is the numbers of two free tiles of one face."""

def step_many(state: State, moves: Iterable[_Integers]) -> State:
    """The state after all these moves."""

class States:
    """Many states as one value, for a search that steps them together."""
    def __init__(self, states: Iterable[State]) -> None: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[State]: ...
    @overload
    def __getitem__(self, key: int | np.integer[Any]) -> State: ...
    @overload
    def __getitem__(self, key: slice | Sequence[int] | NDArray[Any]) -> States: ...
    def __add__(self, other: States) -> States: ...
    @property
    def over(self) -> NDArray[np.bool_]:
        """Whether each game has ended."""
    @property
    def key(self) -> NDArray[np.uint64]:
        """Each one's quick hash."""
    @property
    def status(self) -> NDArray[np.int64]:
        """The number of each one's Status."""
    @property
    def tiles_left(self) -> NDArray[np.int64]:
        """How many tiles each has on the board."""
    def observe(self) -> NDArray[Any]:
        """What observe gives of each: (states, tiles, 2)."""

def step_all(states: States, moves: ArrayLike) -> States:
    """Each state one move later, with moves of the shape (states, 2). A finished game stays."""

def reshuffle(
    state: State,
    *,
    seed: SupportsIndex | None = None,
    rng: _GeneratorName | _AnyGenerator = "pcg32",
) -> State:
    """The same tiles, with their faces dealt again so that the game can be won.

    rng and seed are as for deal. If no faces would do, an Error says why.
    """

def solve(
    state: State, budget: SupportsIndex = ..., *, stop: threading.Event | None = None
) -> Solution:
    """Whether the game can be won from here without a reshuffle, and how.

    The budget counts work, not time, so the answer is the same on every machine.
    stop is a threading.Event: once it is set, this raises InterruptedError.
    """

def advise(
    game: Game, budget: SupportsIndex = ..., *, stop: threading.Event | None = None
) -> Advice:
    """A move that is proven to keep a game winnable, or how many turns back it was lost.

    budget and stop are as for solve.
    """

def paint(state: State) -> NDArray[np.uint8]:
    """The board as RGB bytes (rows, columns, 3), with 32 x 40 pixels for a tile."""

def observe(state: State) -> NDArray[np.uint8]:
    """A row for each tile: its face, and 0 if it is gone, 1 if blocked or 2 if free."""

def action_mask(state: State) -> NDArray[np.int8]:
    """For each action, 1 if it is a legal move, or else 0."""

def move_of(state: State, action: SupportsIndex) -> _Move | None:
    """The two tiles of an action, legal or not; None if its face has no such pair."""

def action_of(state: State, move: _Integers) -> int:
    """The action of two tiles of one face: face * 6 + which pair of its tiles they are."""

class _Batch:
    """The engine of the vector environment."""
    def __init__(self, settings: dict[str, Any], /) -> None: ...
    def reset(
        self,
        seeds: Sequence[SupportsIndex | None],
        slots: list[int] | None,
        is_seeded: bool,
        number: int | None,
        /,
    ) -> None: ...
    def observe(self) -> _Observed: ...
    def step(
        self, actions: ArrayLike, out: _Array | None, is_seeded: bool, /
    ) -> tuple[_Array, _Array, _Array, _Array, dict[str, Any]]: ...
    def set_state(self, index: int, state: State, /) -> None: ...
    def slot(self, index: int, /) -> tuple[State, Generator, int, bool, bool]: ...
    def set_slot(
        self,
        index: int,
        state: State,
        seeds: Generator,
        steps: int,
        finished: bool,
        cut_short: bool,
        /,
    ) -> None: ...
