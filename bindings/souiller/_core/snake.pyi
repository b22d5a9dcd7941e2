import enum
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, ClassVar, Literal, SupportsIndex, TypeAlias, TypeVar, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from souiller._core import Generator, _AnyGenerator, _GeneratorName

_Cell: TypeAlias = tuple[int, int]
_CellLike: TypeAlias = Sequence[SupportsIndex]
_InputLike: TypeAlias = SupportsIndex | Literal["up", "right", "down", "left", "none"]
_PlacementName: TypeAlias = Literal["uniform", "rejection", "scan", "deferred", "fair", "manual"]
_PilotName: TypeAlias = Literal["random", "greedy", "cycle", "shortcut", "survivor"]
_ObservationName: TypeAlias = Literal["planes", "grid", "window", "pixels"]
_StartName: TypeAlias = Literal["centre", "corner", "random"]
_CrowdName: TypeAlias = Literal["scattered", "snake"]
_Placement: TypeAlias = _PlacementName | Callable[[Position, Any], _CellLike | None]
_Pilot: TypeAlias = _PilotName | Callable[[Position], SupportsIndex | str]
_PositionOrState = TypeVar("_PositionOrState", bound=Position)

class Input(enum.IntEnum):
    """What a player does in one tick. The first four are also headings."""

    UP = 0
    RIGHT = 1
    DOWN = 2
    LEFT = 3
    NONE = 4

class Status(enum.IntEnum):
    """Whether a game goes on, or why it ended."""

    PLAYING = 0
    WON = 1
    HIT_WALL = 2
    HIT_SELF = 3
    HIT_DROPPING = 4
    STARVED = 5

class Content(enum.IntEnum):
    """What a cell holds."""

    EMPTY = 0
    WALL = 1
    BODY = 2
    HEAD = 3
    FOOD = 4
    DROPPING = 5

class Rules:
    """Everything that stays the same through a game.

    The defaults are the classic game, with one point a meal.
    """
    def __init__(
        self,
        width: SupportsIndex = 20,
        height: SupportsIndex = 20,
        *,
        wrap: bool = False,
        walls: Iterable[_CellLike] = (),
        start: _StartName | _CellLike = "centre",
        start_length: SupportsIndex = 3,
        points_per_meal: SupportsIndex = 1,
        meals_per_dropping: SupportsIndex = 0,
        time_limit: SupportsIndex = 0,
    ) -> None: ...
    @property
    def width(self) -> int:
        """From 2 to 4096."""
    @property
    def height(self) -> int:
        """From 2 to 4096."""
    @property
    def wrap(self) -> bool:
        """Whether each edge leads to the opposite one."""
    @property
    def walls(self) -> list[_Cell]:
        """The walls' cells, in reading order."""
    @property
    def start(self) -> _StartName | _Cell:
        """'centre', 'corner', 'random' or a cell."""
    @property
    def start_length(self) -> int:
        """The snake starts as one cell, and grows to this length."""
    @property
    def points_per_meal(self) -> int:
        """What a meal adds to the score."""
    @property
    def meals_per_dropping(self) -> int:
        """0: no droppings."""
    @property
    def time_limit(self) -> int:
        """The ticks that the snake has for each meal. 0: no limit."""
    def replace(self, **changes: object) -> Rules:
        """A copy with the given fields changed."""

class Events:
    """What the last tick did. A finished game keeps those of its last tick."""
    @property
    def ate(self) -> bool:
        """The snake had a meal."""
    @property
    def dropped(self) -> bool:
        """The tail left a dropping."""
    @property
    def ended(self) -> bool:
        """The game ended."""

class Position:
    """All that a player can see of a game. It never changes."""
    @property
    def rules(self) -> Rules:
        """The game's Rules."""
    @property
    def status(self) -> Status:
        """Whether the game goes on, or why it ended."""
    @property
    def over(self) -> bool:
        """Whether the game has ended."""
    @property
    def key(self) -> int:
        """A quick hash, equal for positions that play on alike. It may change between releases."""
    @property
    def moves(self) -> list[Input]:
        """The three inputs that differ, safe or not; none once the game is over."""
    @property
    def free_bits(self) -> int:
        """The free cells as an integer, in which bit y * width + x is the cell (x, y)."""
    @property
    def events(self) -> Events:
        """What the last tick did."""
    @property
    def tick(self) -> int:
        """The ticks played."""
    @property
    def score(self) -> int:
        """The points so far."""
    @property
    def meals(self) -> int:
        """The meals so far."""
    @property
    def time_left(self) -> int:
        """The ticks left for the next meal; 0 without a limit."""
    @property
    def growth_owed(self) -> int:
        """The ticks without a meal for which the tail will still stay."""
    @property
    def droppings_owed(self) -> int:
        """The droppings that the tail will leave as soon as it moves."""
    @property
    def meals_until_dropping(self) -> int:
        """The meals until one more dropping is owed; 0 if the rules have no droppings."""
    @property
    def head(self) -> _Cell:
        """The head's cell."""
    @property
    def tail(self) -> _Cell:
        """The tail's cell."""
    @property
    def heading(self) -> Input:
        """Where the snake goes if it is left alone."""
    @property
    def length(self) -> int:
        """The snake's cells, counted."""
    @property
    def body(self) -> list[_Cell]:
        """The snake's cells, head first."""
    @property
    def droppings(self) -> list[_Cell]:
        """The droppings' cells, in reading order."""
    @property
    def food(self) -> _Cell | None:
        """The food's cell, or None."""
    @property
    def free_count(self) -> int:
        """The free cells, counted. The food's cell is free."""
    @property
    def checksum(self) -> int:
        """64 bits that are the same on every platform."""
    def at(self, cell: _CellLike) -> Content:
        """What a cell holds. Off the board is a wall."""
    def is_free(self, cell: _CellLike) -> bool:
        """Whether a cell is on the board and holds no wall, body or dropping."""
    def nth_free(self, n: SupportsIndex) -> _Cell:
        """The n-th free cell in reading order, counted from 0, in bounded time."""
    def neighbour(self, cell: _CellLike, direction: _InputLike) -> _Cell | None:
        """The next cell that way, wrapping if the rules do; None off the board."""
    def is_safe(self, input: _InputLike) -> bool:
        """Whether the snake hits nothing on this input. Turning back is going straight on."""
    def safe_inputs(self) -> list[Input]:
        """The directions that are safe."""
    def to_text(self) -> str:
        """The position as readable text, with a checksum."""
    @staticmethod
    def from_text(text: str | bytes, source: str = "the text") -> Position:
        """The reverse of to_text."""

class State(Position):
    """A Position with its generator and its placement: all that decides what happens next."""
    def to_text(self) -> str:
        """All of the state as readable text. Of a placement of your own it says only that there is
        one.
        """
    @staticmethod
    def from_text(
        text: str | bytes,
        source: str = "the text",
        *,
        placement: _Placement | None = None,
        rng: _AnyGenerator | None = None,
    ) -> State:
        """The reverse of to_text.

        A game with a placement of your own needs that placement, and one with a random.Random or a
        NumPy generator needs any rng of that kind.
        """
    @property
    def position(self) -> Position:
        """What a player can see, without the plug-ins."""
    @property
    def rng(self) -> _AnyGenerator:
        """A copy of the generator."""
    @property
    def placement(self) -> _Placement:
        """The placement's name, or its callable."""

def souiller_rules(skill: SupportsIndex = 1, timed: bool = True) -> Rules:
    """Souiller: 39 x 19, a corner start and droppings. The skill is 1, 2 or 3."""

def classic_rules(width: SupportsIndex = 20, height: SupportsIndex = 20) -> Rules:
    """The classic game, as VaNiX plays it: ten points a meal."""

def placement_names() -> list[_PlacementName]:
    """The names of the built-in placements, the default first."""

def default_placement(rules: Rules) -> Literal["uniform", "fair"]:
    """The placement of a game that is given none: uniform, but fair if walls seal cells off."""

def patience(rules: Rules) -> int:
    """The ticks without a meal after which play gives up, and an environment truncates."""

def start(
    rules: Rules,
    seed: SupportsIndex | None = None,
    placement: _Placement | None = None,
    rng: _GeneratorName | _AnyGenerator = "pcg32",
) -> State:
    """A new game, with its first food placed.

    placement is a name or a callable (position, rng) -> (x, y) | None, and by default that of
    default_placement. rng is a name, which is seeded with seed (0 if left out), or else a
    generator, which is copied.
    """

def resume(
    position: Position,
    seed: SupportsIndex | None = None,
    placement: _Placement | None = None,
    rng: _GeneratorName | _AnyGenerator | None = None,
) -> State:
    """Goes on from any position with fresh randomness, and places food if there is none.

    A State keeps its placement and its kind of generator unless others are given, so this is a copy
    that can't see future food. Without a seed, each call gives another future.
    """

def arrange(
    rules: Rules,
    body: Iterable[_CellLike],
    droppings: Iterable[_CellLike] = (),
    food: _CellLike | None = None,
) -> Position:
    """Any position, with the body head first: no score, a full timer and nothing owed."""

def step(state: State, input: _InputLike) -> State:
    """The state one tick later. The input is an Input, its number or its name."""

def place_food(position: _PositionOrState, cell: _CellLike | None) -> _PositionOrState:
    """The same state or position with its food on a free cell, or with none."""

def place_walls(position: _PositionOrState, walls: Iterable[_CellLike]) -> _PositionOrState:
    """The same state or position with these walls in place of its rules' own.

    Food under a wall is gone. A wall on the body or on a dropping is an Error.
    """

def place_body(position: _PositionOrState, body: Iterable[_CellLike]) -> _PositionOrState:
    """The same state or position with its snake on these cells, head first.

    No growth is owed, food under the body is gone, and a finished game goes on.
    """

def grow(position: _PositionOrState, cells: SupportsIndex) -> _PositionOrState:
    """The same state or position with so many more cells of growth owed.

    A negative number takes owed growth first and then the tail, down to one cell.
    """

def set_time_left(position: _PositionOrState, ticks: SupportsIndex) -> _PositionOrState:
    """The same state or position with so many ticks left for the next meal."""

def reachable(position: Position, cell: _CellLike) -> int:
    """How many free cells are joined to this one, itself included; 0 if it is not free."""

def step_many(state: State, inputs: Iterable[_InputLike]) -> State:
    """The state after all these inputs, with one copy of the board.

    An iterable without a length may give at most ten million.
    """

def pilot_names() -> list[_PilotName]:
    """The names of the built-in pilots."""

def play(
    state: State,
    pilot: _Pilot = "survivor",
    max_ticks: SupportsIndex | None = None,
    pilot_seed: SupportsIndex = 0,
    *,
    stop: threading.Event | None = None,
) -> State:
    """Lets a pilot play to the end of the game, and returns the last state.

    pilot is a name or a callable (position) -> input. The state is still playing if the pilot has
    played max_ticks or, without that, has stopped making progress.
    stop is a threading.Event: once it is set, this raises InterruptedError.
    """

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
    def resume(self, seeds: ArrayLike | None = None) -> States:
        """The same positions with new futures, or those of seeds: one each, or n for n, n + 1..."""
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
    def score(self) -> NDArray[np.int64]:
        """Each one's points so far."""
    @property
    def action_mask(self) -> NDArray[np.bool_]:
        """For each, whether each direction hits nothing: (states, 4)."""
    @property
    def tick(self) -> NDArray[np.int64]:
        """Each one's ticks played."""
    @property
    def length(self) -> NDArray[np.int64]:
        """The length of each one's snake."""
    def observe(
        self, observation: _ObservationName = "planes", window: SupportsIndex = 11
    ) -> NDArray[Any]:
        """Each one's observation. The boards must have one size, except for 'window'."""

def step_all(states: States, inputs: ArrayLike) -> States:
    """Each state one tick later, with an input's number for each. A finished one stays."""

class Pilot:
    """A built-in pilot, to be asked one move at a time.

    A copy or a pickle of it begins afresh, with the same name, rules and seed.
    """
    def __init__(self, name: _PilotName, rules: Rules, seed: SupportsIndex = 0) -> None: ...
    @property
    def name(self) -> str:
        """Which pilot this is."""
    def __call__(self, position: Position) -> Input:
        """The pilot's input for this position."""

def crowded(
    rules: Rules,
    free_count: SupportsIndex,
    crowd: _CrowdName = "scattered",
    seed: SupportsIndex = 0,
) -> Position:
    """A position of the placement benchmark, with exactly free_count free cells.

    The crowd is 'scattered' droppings or one long 'snake'.
    """

class PlugInReport:
    """What check_plug_ins found. Print it."""
    @property
    def faults(self) -> list[str]:
        """A sentence for each broken promise: a cell that was not free, or hidden state."""
    @property
    def asked(self) -> int:
        """How often the placement was asked."""
    @property
    def answered(self) -> int:
        """How often it gave a cell."""
    @property
    def p_value(self) -> float:
        """Of all the tests of uniformity together; 0 if there were no answers."""
    @property
    def detectable_bias(self) -> float:
        """The least share of misplaced food that the tests would have found on any position."""
    @property
    def sound(self) -> bool:
        """Whether there are no faults."""
    @property
    def uniform(self) -> bool:
        """Whether the tests found no bias, and would have found one of 20%."""

def check_plug_ins(
    *,
    placement: _Placement = "uniform",
    rng: _GeneratorName | _AnyGenerator = "pcg32",
    seed: SupportsIndex | None = None,
    positions: Iterable[Position] | None = None,
    asks: SupportsIndex | None = None,
) -> PlugInReport:
    """Checks a placement and a generator: free cells only, no hidden state, and how uniform.

    The positions are by default twelve, from open to nearly full. It asks so many times on each,
    by default as often as a verdict needs.
    """

class NativePlacement:
    """A placement that is a Numba cfunc or a ctypes function. It runs without the GIL.

    int32_t place(const uint64_t *free_bits, int32_t width, int32_t height,
                  int32_t head_x, int32_t head_y, uint64_t random)

    It returns y * width + x for a free cell, or -1 to be asked again on the next tick. That index i
    is free if bit i % 64 of word i / 64 is set. SIGNATURE is this type for numba.cfunc, and
    PROTOTYPE for ctypes. In the arena, the head is that of the first living snake.
    """

    SIGNATURE: ClassVar[str]
    PROTOTYPE: ClassVar[Any]
    def __init__(self, function: object) -> None: ...
    @property
    def name(self) -> str:
        """The function's name."""
    def __call__(self, position: Position, rng: _AnyGenerator) -> _Cell | None:
        """One answer, with two draws from rng."""

def sample_food(
    position: Position,
    placement: _Placement | None = None,
    count: SupportsIndex = 10000,
    seed: SupportsIndex = 0,
) -> NDArray[np.int32]:
    """Asks a placement for food count times on one position, with one PCG32 generator.

    The placement is by default that of the position's rules.
    The result has a row (x, y) for each ask, which is (-1, -1) for no answer.
    """

def _typical_crowded(
    rules: Rules, free_count: int, crowd: str, seed: int, /
) -> tuple[int, Position]: ...
def _time_asks(
    position: Position, placement: _Placement, count: int, rng: Generator, /
) -> tuple[NDArray[np.int32], float]: ...
def _time_stalls(
    position: Position, placement: _Placement, rng: Generator, mean_ns: float, budget_ns: float, /
) -> tuple[float, float]: ...
def _detectable_bias(free_count: int, answers: int, /) -> float: ...
def _is_uniform(p_value: float, detectable: float, /) -> bool | None: ...
def _spread_of(position: Position, cells: NDArray[np.int32], /) -> tuple[float, float]: ...
def _instruction_set() -> str: ...
def _force_instruction_set(name: str, /) -> None: ...
def paint(position: Position, scale: SupportsIndex | None = None) -> NDArray[np.uint8]:
    """The board as RGB bytes (rows, columns, 3), with scale pixels a side for each cell."""

def observe(
    position: Position, observation: _ObservationName = "planes", window: SupportsIndex = 11
) -> NDArray[Any]:
    """What an environment shows of a position: 'planes', 'grid', 'window' or 'pixels'."""

class Level:
    """A maze. Its texts are safe to print."""
    @property
    def name(self) -> str:
        """The file's own, or else the file's name."""
    @property
    def author(self) -> str:
        """Empty if the file names none."""
    @property
    def date(self) -> str:
        """As the file writes it."""
    @property
    def comment(self) -> str:
        """The author's own words."""
    @property
    def width(self) -> int:
        """Without the border ring."""
    @property
    def height(self) -> int:
        """Without the border ring."""
    @property
    def walls(self) -> list[_Cell]:
        """The walls' cells, in reading order."""
    @property
    def start(self) -> _Cell:
        """Where the snake starts."""
    @staticmethod
    def from_text(text: str | bytes, source: str = "the text") -> Level:
        """A level in nSnake's format."""

def mazes() -> list[Level]:
    """The built-in levels."""

def maze(name: str) -> Level:
    """The built-in level of this name."""

def on_level(rules: Rules, level: Level | str) -> Rules:
    """These rules with the size, walls and start of a Level, or of the maze of that name."""

def _inputs_of_pilot(
    first: State, pilot: _Pilot, max_ticks: SupportsIndex | None, pilot_seed: SupportsIndex, /
) -> bytes: ...

_Array: TypeAlias = NDArray[Any]
_Observed: TypeAlias = tuple[_Array, dict[str, Any]]

_Episode: TypeAlias = tuple[State, bytes]

class _Batch:
    """The engine of the Gymnasium environments."""
    def __init__(
        self, settings: dict[str, Any], rng: str, placement: _Placement | None, /
    ) -> None: ...
    @property
    def shape(self) -> list[int]: ...
    def reset(
        self, seeds: Sequence[SupportsIndex | None], slots: list[int] | None, is_seeded: bool, /
    ) -> None: ...
    def observe(self) -> _Observed: ...
    def step(
        self, actions: ArrayLike, out: _Array | None, is_seeded: bool, /
    ) -> tuple[_Array, _Array, _Array, _Array, dict[str, Any]]: ...
    def set_state(self, index: int, state: State, /) -> None: ...
    def step_single(
        self, action: SupportsIndex, /
    ) -> tuple[_Array, float, bool, bool, dict[str, Any]]: ...
    def pilot_actions(self, pilot: str, /) -> NDArray[np.int64]: ...
    def slot(self, index: int, /) -> tuple[State, int, int, bool, int, bool]: ...
    def episode(self, index: int, previous: bool, /) -> object: ...
    def histories(self) -> list[tuple[_Episode, _Episode | None]]: ...
    def set_history(self, index: int, current: _Episode, previous: _Episode | None, /) -> None: ...
    def set_slot(
        self,
        index: int,
        state: State,
        seed_stream: int,
        steps: int,
        finished: bool,
        step_limit: int,
        cut_short: bool,
        /,
    ) -> None: ...
    def set_origin(
        self, origin: Rules | tuple[Position, ...], slots: Iterable[SupportsIndex] | None, /
    ) -> list[int]: ...
    def set_frames(self, stacks: bytes, /) -> None: ...
