"""An argument of the wrong type gets an Error that names it, wherever it is passed."""

import contextlib
import inspect
import itertools

import pytest

import souiller
from souiller import arena, snake, tiles

STATE = snake.start(snake.Rules(6, 6))
BOARD = tiles.deal(tiles.Layout("pair", [(0, 0, 0), (2, 0, 0)]))
FIGHT = arena.start(arena.Rules())
INSTANCES = [
    souiller.Generator(),
    STATE,
    STATE.position,
    STATE.rules,
    STATE.events,
    snake.maze("rooms"),
    snake.record(STATE, []),
    snake.Pilot("greedy", STATE.rules),
    FIGHT,
    FIGHT.position,
    FIGHT.rules,
    FIGHT.snakes[0],
    FIGHT.snakes[0].events,
    arena.FoodKind(),
    arena.Pilot("greedy"),
    snake.States([STATE]),
    arena.States([FIGHT]),
    arena.Batch(FIGHT.rules, 2),
    tiles.States([BOARD]),
    BOARD,
    BOARD.layout,
    tiles.Game(BOARD),
    tiles.solve(BOARD),
    tiles.advise(tiles.Game(BOARD)),
]
WRONG = [None, "x", 1.5, *INSTANCES]


def required_count(function):
    """From pybind11's signature, which is the first line of the docstring."""
    parameters = function.__doc__.partition(") -> ")[0]
    return parameters.count(": ") - parameters.count(" = ")


def bound_functions():
    members = [getattr(module, name) for module in (arena, snake, tiles) for name in module.__all__]
    for kind in map(type, INSTANCES):
        names = [name for name in vars(kind) if name[0] != "_" or name in ("__repr__", "__call__")]
        members += [getattr(getattr(kind, name), "fget", getattr(kind, name)) for name in names]
    functions = [getattr(member, "__func__", member) for member in members]
    return list(filter(inspect.isbuiltin, functions))


def test_no_function_answers_with_pybind11s_list_of_signatures(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # Some take a wrong argument for a file's name.
    functions = bound_functions()
    assert len(functions) > 100
    for function in functions:
        count = required_count(function) if function.__doc__ else 1
        for arguments in itertools.product(WRONG, repeat=count):
            if "(self" in (function.__doc__ or "") and arguments[0] is None:
                continue  # pybind11 refuses that before it looks at any type.
            with contextlib.suppress(souiller.Error, FileNotFoundError):  # Any other fails.
                function(*arguments)


def test_the_error_says_what_is_wanted_and_is_still_a_type_error():
    with pytest.raises(souiller.Error, match=r"state is <Position.*souiller.snake.State") as raised:
        snake.step(STATE.position, "up")
    assert isinstance(raised.value, TypeError)


@pytest.mark.parametrize(
    "kind", [type(each) for each in INSTANCES if type(each) is not snake.Replay]
)
def test_setstate_refuses_a_wrong_instance_or_a_wrong_state(kind):
    for instance in INSTANCES:
        if type(instance) is not kind:
            with pytest.raises(souiller.Error, match="self is"):
                kind.__setstate__(instance, "x")
    with pytest.raises(souiller.Error, match="the pickled state is 7"):
        kind.__setstate__(kind.__new__(kind), 7)


def test_too_many_items_are_counted():
    with pytest.raises(souiller.Error, match=r"positions has 288 items; .* at most 256"):
        tiles.Layout("", [(2 * (n % 16), 2 * (n // 16), 0) for n in range(288)])


@pytest.mark.parametrize("instance", [each for each in INSTANCES if type(each) is not snake.Replay])
def test_an_instance_that_was_never_initialised_is_refused(instance):
    empty = type(instance).__new__(type(instance))
    with pytest.raises(TypeError, match="never initialised"):
        empty.__getstate__()
