import enum
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, SupportsIndex, TypeAlias, TypeVar, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from souiller._core import _AnyGenerator, _GeneratorName
from souiller._core.snake import Input, Level, _Cell, _CellLike, _InputLike

_Cells: TypeAlias = Iterable[_CellLike]
_PlacementName: TypeAlias = Literal["uniform", "manual"]
_PilotName: TypeAlias = Literal["random", "greedy", "territory"]
_RulesetName: TypeAlias = Literal[
    "standard", "solo", "royale", "constrictor", "wrapped", "wrapped_constrictor"
]
_Placement: TypeAlias = _PlacementName | Callable[[Position, Any], _CellLike | None]
_Pilot: TypeAlias = _PilotName | Callable[[Position, int], SupportsIndex | str | None]
_PositionOrState = TypeVar("_PositionOrState", bound=Position)
_Observation: TypeAlias = dict[str, NDArray[Any]]

class Status(enum.IntEnum):
    """Whether a snake lives, or what eliminated it."""

    ALIVE = 0
    OUT_OF_HEALTH = 1
    HAZARD = 2
    HIT_WALL = 3
    HIT_SELF = 4
    HIT_SNAKE = 5
    HEAD_ON = 6
    HIT_DROPPING = 7

class Content(enum.IntEnum):
    """What a cell holds. A hazard may lie under any of these."""

    EMPTY = 0
    WALL = 1
    BODY = 2
    HEAD = 3
    FOOD = 4
    DROPPING = 5
    PORTAL = 6

class FoodKind:
    """Food of every kind restores all health."""
    def __init__(
        self, growth: SupportsIndex = 1, points: SupportsIndex = 1, weight: SupportsIndex = 1
    ) -> None: ...
    @property
    def growth(self) -> int:
        """A negative one takes from the tail, down to a length of 2."""
    @property
    def points(self) -> int:
        """What it adds to the snake's points."""
    @property
    def weight(self) -> int:
        """Its share of the draw; with 0 it never spawns."""
    def replace(self, **changes: object) -> FoodKind:
        """A copy with the given fields changed."""

class Rules:
    """Everything that stays the same through a game.

    The defaults are Battlesnake's standard game.
    """
    def __init__(
        self,
        width: SupportsIndex = 11,
        height: SupportsIndex = 11,
        snakes: SupportsIndex = 4,
        *,
        wrap: bool = False,
        solo: bool = False,
        constrictor: bool = False,
        shrink_every: SupportsIndex = 0,
        first_food: bool = True,
        minimum_food: SupportsIndex = 1,
        food_spawn_chance: SupportsIndex = 15,
        hazard_damage: SupportsIndex = 14,
        snail_mode: bool = False,
        walls: _Cells = (),
        portals: Iterable[Sequence[_CellLike]] = (),
        starts: _Cells = (),
        food_kinds: Iterable[FoodKind] = ...,
        meals_per_dropping: SupportsIndex = 0,
        hunger: bool = True,
        ignore_turning_back: bool = False,
    ) -> None: ...
    @property
    def width(self) -> int:
        """From 3 to 128."""
    @property
    def height(self) -> int:
        """From 3 to 128."""
    @property
    def snakes(self) -> int:
        """How many start, from 1 to 16."""
    @property
    def wrap(self) -> bool:
        """Whether each edge leads to the opposite one."""
    @property
    def solo(self) -> bool:
        """The game goes on until no snake is left."""
    @property
    def constrictor(self) -> bool:
        """Every turn, all food goes, and all snakes grow and heal."""
    @property
    def shrink_every(self) -> int:
        """Royale: hazards take another line after so many turns. 0: never."""
    @property
    def first_food(self) -> bool:
        """Whether the game starts with food."""
    @property
    def minimum_food(self) -> int:
        """Food is topped up to this after each turn."""
    @property
    def food_spawn_chance(self) -> int:
        """As in Battlesnake, 15 means 14% a turn, and 101 or more always."""
    @property
    def hazard_damage(self) -> int:
        """For each hazard on a head's cell. A negative one heals."""
    @property
    def snail_mode(self) -> bool:
        """Whether tails leave trails of hazards that fade."""
    @property
    def walls(self) -> list[_Cell]:
        """The walls' cells, in reading order."""
    @property
    def portals(self) -> list[tuple[_Cell, _Cell]]:
        """Pairs of cells. A head that enters one goes on from the other."""
    @property
    def starts(self) -> list[_Cell]:
        """A cell for each snake. If there are none, the seed chooses."""
    @property
    def food_kinds(self) -> list[FoodKind]:
        """From 1 to 8 FoodKinds. A kind's number is its place here."""
    @property
    def meals_per_dropping(self) -> int:
        """0: no droppings."""
    @property
    def hunger(self) -> bool:
        """Whether each turn costs one health."""
    @property
    def ignore_turning_back(self) -> bool:
        """If so, a move towards the neck goes straight on."""
    def replace(self, **changes: object) -> Rules:
        """A copy with the given fields changed."""

class Events:
    """What the last turn did to a snake."""
    def __init__(
        self,
        *,
        ate: SupportsIndex | None = None,
        hurt: bool = False,
        teleported: bool = False,
        dropped: bool = False,
        eliminated: bool = False,
    ) -> None: ...
    @property
    def ate(self) -> int | None:
        """The kind of food that it ate, or None. It is true after any meal, even as kind 0."""
    @property
    def hurt(self) -> bool:
        """A hazard acted on its health."""
    @property
    def teleported(self) -> bool:
        """Its head went through a portal."""
    @property
    def dropped(self) -> bool:
        """Its tail left a dropping."""
    @property
    def eliminated(self) -> bool:
        """It was eliminated."""
    def replace(self, **changes: object) -> Events:
        """A copy with the given fields changed."""

class Snake:
    """One snake of a position."""
    @property
    def alive(self) -> bool:
        """Whether it is still in the game."""
    @property
    def status(self) -> Status:
        """Whether it lives, or what eliminated it."""
    @property
    def health(self) -> int:
        """Up to 100. It stays as it was when the snake was eliminated."""
    @property
    def length(self) -> int:
        """Cells that the tail repeats count each time."""
    @property
    def points(self) -> int:
        """Of all the food that it has eaten."""
    @property
    def head(self) -> _Cell | None:
        """The head's cell; None once it is eliminated."""
    @property
    def tail(self) -> _Cell | None:
        """The tail's cell; None once it is eliminated."""
    @property
    def heading(self) -> Input:
        """Its last move; up while the head and the neck share a cell."""
    @property
    def meals_towards_dropping(self) -> int:
        """The meals since the last dropping became owed."""
    @property
    def droppings_owed(self) -> int:
        """The tail leaves one in each cell that it next vacates."""
    @property
    def eliminated_by(self) -> int | None:
        """The number of the snake that it hit, or None."""
    @property
    def eliminated_on_turn(self) -> int | None:
        """None while it lives."""
    @property
    def events(self) -> Events:
        """What the last turn did to it."""
    @property
    def body(self) -> list[_Cell]:
        """Its cells, head first, with the tail's repeats. Empty once it is eliminated."""

class Position:
    """All that the players can see of a game. It never changes."""
    @property
    def rules(self) -> Rules:
        """The game's Rules."""
    @property
    def turn(self) -> int:
        """The turns played."""
    @property
    def over(self) -> bool:
        """Whether at most one snake is alive, or none in a solo game."""
    @property
    def winner(self) -> int | None:
        """The last snake's number; None in play, after a draw or solo."""
    @property
    def snakes(self) -> list[Snake]:
        """Every Snake, dead or alive. A snake's number is its place here."""
    @property
    def alive_count(self) -> int:
        """The living snakes, counted."""
    @property
    def food(self) -> list[_Cell]:
        """The food's cells, in reading order. A stacked one is repeated."""
    @property
    def hazards(self) -> list[_Cell]:
        """The hazards' cells, in the same way."""
    @property
    def droppings(self) -> list[_Cell]:
        """The droppings' cells, in reading order."""
    @property
    def free_count(self) -> int:
        """The cells where food may spawn, counted."""
    @property
    def key(self) -> int:
        """A quick hash, equal for positions that play on alike. It may change between releases."""
    @property
    def checksum(self) -> int:
        """64 bits that are the same on every platform."""
    def at(self, cell: _CellLike) -> Content:
        """What a cell holds. Off the board is a wall."""
    def snake_at(self, cell: _CellLike) -> int | None:
        """The number of the snake on a cell, or None."""
    def food_kind_at(self, cell: _CellLike) -> int | None:
        """The kind of the food on a cell, or None."""
    def hazards_at(self, cell: _CellLike) -> int:
        """How many hazards lie on a cell."""
    def is_free(self, cell: _CellLike) -> bool:
        """Whether food may spawn there: empty, and beside no head."""
    def nth_free(self, n: SupportsIndex) -> _Cell:
        """The n-th free cell in reading order, counted from 0."""
    def neighbour(self, cell: _CellLike, direction: _InputLike) -> _Cell | None:
        """Where a move leads, across a wrapping edge and through portals; None off the board."""
    def safe_inputs(self, snake: SupportsIndex) -> list[Input]:
        """The directions that the snake survives, unless a rival's new head meets it."""
    def is_safe(self, snake: SupportsIndex, input: _InputLike) -> bool:
        """Whether this is one of the snake's safe_inputs. NONE is straight on."""
    @property
    def free_bits(self) -> int:
        """The free cells as an integer, in which bit y * width + x is the cell (x, y)."""
    def to_text(self) -> str:
        """The position as readable text, with a checksum."""
    @staticmethod
    def from_text(text: str | bytes, source: str = "the text") -> Position:
        """The reverse of to_text."""

class State(Position):
    """A Position with its generator and its placement: all that decides what happens next."""
    @property
    def position(self) -> Position:
        """What a player can see, without the plug-ins."""
    @property
    def rng(self) -> _AnyGenerator:
        """A copy of the generator."""
    @property
    def placement(self) -> _Placement:
        """The placement's name, or its callable."""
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

def ruleset_names() -> list[_RulesetName]:
    """The six names of Battlesnake's rulesets."""

def battlesnake_rules(
    ruleset: _RulesetName = "standard",
    snakes: SupportsIndex = 4,
    map: Literal["standard", "empty", "royale", "snail_mode"] = "standard",
) -> Rules:
    """An official ruleset on 11 x 11, with the defaults of Battlesnake's command line.

    The map is 'standard', 'empty', 'royale' or 'snail_mode'. As there, a game of one snake is solo.
    """

def on_level(rules: Rules, level: Level | str) -> Rules:
    """These rules with the size and walls of a snake.Level, or of the built-in one of that name."""

def placement_names() -> list[_PlacementName]:
    """The names of the built-in placements, the default first."""

def start(
    rules: Rules,
    seed: SupportsIndex | None = None,
    placement: _Placement | None = None,
    rng: _GeneratorName | _AnyGenerator = "pcg32",
) -> State:
    """A new game. The seed, the placement and rng are as for snake.start."""

def resume(
    position: Position,
    seed: SupportsIndex | None = None,
    placement: _Placement | None = None,
    rng: _GeneratorName | _AnyGenerator | None = None,
) -> State:
    """Goes on from any position with the randomness of this seed, or without one a new future.

    A State keeps its placement and its kind of generator unless others are given.
    """

def arrange(
    rules: Rules,
    bodies: Iterable[_Cells],
    *,
    health: Sequence[SupportsIndex] | None = None,
    food: _Cells = (),
    hazards: _Cells = (),
    droppings: _Cells = (),
    turn: SupportsIndex = 0,
) -> Position:
    """Any position. Each body is head first, and only its tail's cell may repeat."""

def step(state: State, inputs: Sequence[_InputLike | None] | NDArray[Any]) -> State:
    """The state one turn later.

    There is an input for each snake, dead or alive: an Input, its number or its name, or None for
    straight on.
    """

def place_food(
    position: _PositionOrState, cell: _CellLike, kind: SupportsIndex = 0
) -> _PositionOrState:
    """The same state or position with food of this kind on an empty cell."""

def remove_food(position: _PositionOrState, cell: _CellLike) -> _PositionOrState:
    """The same state or position with no food on this cell."""

def place_hazards(position: _PositionOrState, cells: _Cells) -> _PositionOrState:
    """The same state or position with just these hazards. A cell that is listed again stacks."""

def place_body(position: _PositionOrState, snake: SupportsIndex, body: _Cells) -> _PositionOrState:
    """The same state or position with a snake on these cells, head first.

    An eliminated snake comes back with full health, so a finished game may go on.
    """

def grow(
    position: _PositionOrState, snake: SupportsIndex, cells: SupportsIndex
) -> _PositionOrState:
    """The same state or position with a snake's tail repeated so many times, as by food.

    A negative number takes from the tail, down to a length of 2.
    """

def set_health(
    position: _PositionOrState, snake: SupportsIndex, health: SupportsIndex
) -> _PositionOrState:
    """The same state or position with this health, from 1 to 100, for a living snake."""

def paint(position: Position, scale: SupportsIndex | None = None) -> NDArray[np.uint8]:
    """The board as RGB bytes (rows, columns, 3), with scale pixels a side for each cell."""

def observe(position: Position) -> NDArray[np.uint8]:
    """The board from each snake's side, as bytes (snakes, height, width)."""

def territory(position: Position) -> NDArray[np.int32]:
    """For each cell, the snake that would get there first, or -1: (height, width).

    A hazard that would kill a snake is a wall to it.
    """

def from_request(
    request: dict[str, Any],
    seed: SupportsIndex | None = None,
    placement: _Placement = "uniform",
    rng: _GeneratorName | _AnyGenerator = "pcg32",
    *,
    approximate: bool = False,
) -> State:
    """The state that the body of Battlesnake's request shows, with the living snakes in its order.

    A ruleset or a map that the arena can't play is an error, unless approximate lets the standard
    one stand in for it.
    """

def you_in(request: dict[str, Any]) -> int:
    """The number of the snake that a request calls you."""

def to_request(position: Position, you: SupportsIndex) -> dict[str, Any]:
    """The body of the request that a living snake would get. A snake's id is its number."""

def _export_from_text(
    text: bytes, source: str, /
) -> tuple[list[State], list[list[str]], str | None]: ...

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
        """The number of each snake's Status: (states, snakes)."""
    @property
    def score(self) -> NDArray[np.int64]:
        """Each snake's points."""
    @property
    def action_mask(self) -> NDArray[np.bool_]:
        """Whether each snake's inputs are safe: (states, snakes, 4)."""
    @property
    def health(self) -> NDArray[np.int64]:
        """Each snake's health."""
    @property
    def length(self) -> NDArray[np.int64]:
        """Each snake's length."""
    @property
    def winner(self) -> NDArray[np.int64]:
        """Each game's winner, or -1."""
    @property
    def turn(self) -> NDArray[np.int64]:
        """Each game's turns played."""
    def observe(self, observation: Literal["grid"] = "grid") -> NDArray[np.uint8]:
        """Each snake's grid: (states, snakes, height, width)."""

def step_all(states: States, inputs: ArrayLike) -> States:
    """Each state one turn later, with inputs' numbers of the shape (states, snakes).

    A finished game stays as it is.
    """

def _inputs_of_pilots(
    first: State,
    pilots: Iterable[_Pilot],
    max_turns: SupportsIndex | None,
    pilot_seed: SupportsIndex,
    /,
) -> tuple[bytes, ...]: ...

class Pilot:
    """A built-in pilot, to be asked one move at a time."""
    def __init__(self, name: _PilotName, seed: SupportsIndex = 0) -> None: ...
    @property
    def name(self) -> str:
        """Which pilot this is."""
    def __call__(self, position: Position, snake: SupportsIndex) -> Input:
        """The pilot's input for this snake."""

def pilot_names() -> list[_PilotName]:
    """The names of the built-in pilots."""

def play(
    state: State,
    pilots: Iterable[_Pilot],
    max_turns: SupportsIndex | None = None,
    pilot_seed: SupportsIndex = 0,
    *,
    stop: threading.Event | None = None,
) -> State:
    """Lets the pilots, one for each snake, play to the end. Returns the last state.

    A pilot is a name or a callable (position, snake) -> input. max_turns is 100 for each cell plus
    1,000 if left out. stop is as for snake.play.
    """

def search(position: Position, snake: SupportsIndex, seconds: float) -> Input:
    """The territory pilot's move, after searching for at most about so long."""

def patience(rules: Rules) -> int:
    """The turns after which play gives up, and a batch or an environment truncates."""

class Batch:
    """Many games, stepped together in C++. Until it is seeded, every game is a new one by chance.

    An observation is a dict of arrays that begin with (slots, snakes): observation, action_mask,
    health, length and status. rewards is merged with {'win': 1, 'death': -1, 'meal': 0, 'turn': 0}.
    """
    def __init__(
        self,
        rules: Rules,
        size: SupportsIndex,
        *,
        rewards: Mapping[str, float] | None = None,
        max_episode_steps: SupportsIndex | None = None,
        autoreset: Literal["next_step", "same_step", "disabled"] = "next_step",
        threads: SupportsIndex = 1,
        placement: _Placement = "uniform",
        rng: _GeneratorName | _AnyGenerator = "pcg32",
    ) -> None: ...
    def __len__(self) -> int: ...
    @property
    def rules(self) -> Rules:
        """The rules of each new episode."""
    def reset(
        self, seed: SupportsIndex | None = None, slots: Iterable[SupportsIndex] | None = None
    ) -> _Observation:
        """Starts an episode in these slots, or in all, and returns the observation.

        Slot i gets seed + i, or without a seed the next of its own stream.
        """
    def observe(self) -> _Observation:
        """The observation of the present states."""
    def step(
        self, actions: ArrayLike
    ) -> tuple[
        _Observation,
        NDArray[np.float64],
        NDArray[np.bool_],
        NDArray[np.bool_],
        dict[str, _Observation],
    ]:
        """One turn in every slot, with actions of the shape (slots, snakes).

        Returns the observation, rewards (slots, snakes), terminated, truncated and a dict. Under
        autoreset='same_step', that has 'final_obs' for the slots that ended.
        """
    def pilot_actions(self, pilot: _PilotName) -> NDArray[np.int64]:
        """The moves of a built-in pilot, for every snake of every slot."""
    def get_state(self, index: SupportsIndex) -> State:
        """The game in one slot, as a value."""
    def set_state(self, index: SupportsIndex, state: State) -> None:
        """Lets a slot go on from a state with this size of board and this many snakes.

        If its episode had ended, this begins a new one. But an edit, which is a state of the same
        turn, stays in its episode, and so never undoes a truncation.
        """
