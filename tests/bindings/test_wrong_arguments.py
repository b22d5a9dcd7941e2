"""An argument of the wrong type gets an Error that names it, wherever it is passed."""

import ast
import datetime
import inspect
import json
import re
import sys
import threading
from pathlib import Path

import pytest

import souiller
from souiller import arena, snake, tiles

SAMPLES = Path(__file__).parents[1] / "samples"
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
NATIVE = snake.NativePlacement(snake.NativePlacement.PROTOTYPE(lambda *_: -1))
STOPPED = threading.Event()
STOPPED.set()
FRAMES = json.loads((SAMPLES / "battlesnake-frames.json").read_bytes())

# Right values, by the parameter's name. A later table overrides an earlier one.
EVERYWHERE = {
    "bound": 3, "cell": (4, 4), "cells": 1, "direction": "up", "index": 0, "items": "ab",
    "key": 0, "n": 0, "rng": souiller.Generator(), "turn": 0, "turns": 0,
}  # fmt: skip
GAMES = {
    souiller: {"path": SAMPLES / "snake-state-1.txt"},
    snake: {
        "actions": [0], "after": snake.step(STATE, "up"), "before": STATE, "body": [(0, 0)],
        "first": STATE, "free_count": 3, "function": NATIVE.PROTOTYPE(lambda *_: -1), "input": "up",
        "inputs": [0], "level": "rooms", "name": "greedy", "position": STATE, "rules": STATE.rules,
        "state": STATE, "states": snake.States([STATE]), "ticks": 1, "walls": [],
    },
    arena: {
        "actions": [[0] * 4], "after": arena.step(FIGHT, [0] * 4), "before": FIGHT,
        "bodies": [[(0, 0)]], "body": [(4, 4)], "first": FIGHT, "health": 9, "input": "up",
        "inputs": [0] * 4, "level": "rooms", "name": "greedy", "pilot": "greedy",
        "pilots": ["greedy"] * 4, "position": FIGHT, "request": arena.to_request(FIGHT, 0),
        "rules": FIGHT.rules, "seconds": 0, "snake": 0, "state": FIGHT,
        "states": arena.States([FIGHT]), "walls": [], "you": 0, **FRAMES,
    },
    tiles: {
        "action": 0, "actions": [0], "faces": [0, 0], "first": BOARD, "game": tiles.Game(BOARD),
        "layout": BOARD.layout, "move": (0, 1), "moves": [(0, 1)], "name": "hat",
        "positions": BOARD.layout.positions, "start": BOARD, "state": BOARD,
        "states": tiles.States([BOARD]), "tile": 0, "time": datetime.timedelta(),
    },
}  # fmt: skip
# And by the function's, where those don't suit it or a default would take long.
FUNCTIONS = {
    "Generator.randrange": {"stop": 3},
    "arena.analyse": {"nodes": 1},
    "arena.evaluate": {"games": 1, "max_turns": 1},
    "arena.from_frames": {"game": FRAMES["game"]},
    "arena.place_hazards": {"cells": []},
    "arena.read_export": {"path": SAMPLES / "battlesnake-export.jsonl"},
    "arena.record": {"inputs": []},
    "arena.review": {"game": arena.from_frames(**FRAMES), "nodes": 9},
    "arena.serve": {"port": 0, "stop": STOPPED},
    "arena.step_all": {"inputs": [[0] * 4]},
    "arena.step_many": {"inputs": []},
    "arena.watch": {"pilots": [lambda *_: "up"] * 4, "fps": 1000},
    "snake.benchmark_placements": {"boards": [(3, 3)], "free": [1], "samples": 8, "cap": 0.01},
    "snake.check_plug_ins": {"positions": [STATE], "asks": 1},
    "snake.evaluate": {"games": 1, "free": 9, "max_ticks": 1},
    "snake.maze": {"name": "rooms"},
    "snake.read_level": {"path": SAMPLES / "level.nsnake"},
    "snake.Level.from_text": {"text": (SAMPLES / "level.nsnake").read_bytes()},
    "snake.record": {"inputs": []},
    "snake.watch": {"pilot": lambda _: "up", "fps": 1000},
    "tiles.rate": {"deals": 1},
    "tiles.watch": {"fps": 1000},
}


def instance_of(kind, game):
    """A new one where it can change, with a move to look back on."""
    first = GAMES[game].get("state")
    if kind is tiles.Game:
        (played := tiles.record(first)).undo()
        return played
    if kind.__name__ == "Batch":
        return kind(GAMES[game].get("rules", BOARD.layout), 1, record=True)
    if kind.__name__ == "States":
        return kind([first])
    if kind.__name__ == "Replay":
        return game.record(first, [])
    return next(each for each in [*INSTANCES, NATIVE] if type(each) is kind)


def callables():
    """The name, game and class of each public function, constructor and method."""
    for game in GAMES:
        for name in game.__all__:
            member, path = getattr(game, name), f"{game.__name__}.{name}".partition(".")[2]
            if inspect.isroutine(member):
                yield path, game, None
            elif is_bound(member) and member.__module__ == game.__name__:
                specials = ("__call__", "__add__", "__iadd__", "__getitem__", "__setitem__")
                methods = [each for each in vars(member) if each[0] != "_" or each in specials]
                methods += ["__init__"] if member.__init__.__doc__.startswith("__init__(") else []
                for method in methods:
                    if inspect.isroutine(getattr(member, method)):
                        yield f"{path}.{method}", game, member


def is_bound(kind):
    return type(kind) is type(snake.State)


def signatures_of(function):
    """For each overload, the parameters with their types, and the names of those it needs."""
    if inspect.isfunction(function):
        parameters = inspect.signature(function).parameters.values()
        # Python's own functions take anything for a truth value.
        types = {p.name: None for p in parameters if p.annotation is not bool}
        yield types, [p.name for p in parameters if p.default is p.empty]
    signature = rf"(?m)^(?:\d\. )?{function.__name__}(\(.*\)) -> "  # As pybind11 writes it.
    for line in re.findall(signature, function.__doc__ or ""):
        if not line.startswith("(*args"):
            arguments = ast.parse(f"def f{line}: ...").body[0].args
            positional = [each for each in arguments.args if each.arg != "self"]
            types = {p.arg: ast.unparse(p.annotation) for p in positional + arguments.kwonlyargs}
            yield types, [p.arg for p in positional[: len(positional) - len(arguments.defaults)]]


def wrong_values(kind, kinds_of_overloads=()):
    """Of types that the annotation leaves out. Without one, there is just a bare object."""
    yield object()
    if kind in (None, "object", "typing.Any"):
        return
    for value, words in [(None, r"None$"), (1.5, "Float"), ("x", r"\bstr\b|Literal|Sequence")]:
        if not re.search(words, kind):
            yield value
    for value in INSTANCES:
        names = [f"{each.__module__}.{each.__name__}" for each in type(value).__mro__]
        is_named = any(name in f"{kind} {kinds_of_overloads}" for name in names)
        if not (is_named or callable(value) or hasattr(value, "__len__")):
            yield value


@pytest.mark.parametrize(("path", "game", "kind"), [pytest.param(*c, id=c[0]) for c in callables()])
def test_each_parameter_refuses_a_wrong_type_by_its_name(path, game, kind, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr("souiller._watching._SECONDS_AT_THE_END", 0)
    name = path.rpartition(".")[2]
    pytest.importorskip({"watch": "pygame", "serve": "aiohttp", "save_gif": "PIL"}.get(name, "sys"))

    def call(**arguments):
        if kind is None or name in ("__init__", "from_text"):
            return (kind if name == "__init__" else getattr(kind or game, name))(**arguments)
        return getattr(instance_of(kind, game), name)(**arguments)

    overloads = list(signatures_of(getattr(kind or game, name)))
    assert overloads
    for types, needed in overloads:
        right = {each: right_value(each, path, game, kind, tmp_path) for each in needed}
        right |= FUNCTIONS.get(path, {})
        call(**right)
        for place, (parameter, annotation) in enumerate(types.items()):
            at_that_place = [list(each.values())[place : place + 1] for each, _ in overloads]
            for wrong in wrong_values(annotation, at_that_place):
                with pytest.raises(souiller.Error, match=rf"\b{parameter}\b"):
                    call(**right | {parameter: wrong})


def right_value(parameter, path, game, kind, folder):
    name = path.rpartition(".")[2]
    if parameter in FUNCTIONS.get(path, {}):
        return FUNCTIONS[path][parameter]
    if parameter == "path" and name.startswith("read_"):
        game.save(instance_of(getattr(game, name[5:].title()), game), folder / "saved")
    if parameter == "path" and game is not souiller:
        return folder / "saved"
    if parameter == "text":
        return instance_of(kind, game).to_text()
    if parameter == "other":
        return instance_of(kind, game)
    if parameter == "replay":
        return instance_of(tiles.Game if game is tiles else game.Replay, game)
    return (EVERYWHERE | GAMES[game])["state" if parameter == "value" else parameter]


def test_the_search_for_functions_and_their_parameters_finds_them():
    assert {"read", "snake.step", "arena.Batch.reset", "tiles.Game.__init__"} < {
        c[0] for c in callables()
    }
    (types, needed), _ = signatures_of(arena.place_food)
    assert (list(types), needed) == (["position", "cell", "kind"], ["position", "cell"])
    assert all(each in list(wrong_values(types["position"])) for each in (None, 1.5, "x", STATE))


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


@pytest.mark.parametrize("kind", [type(each) for each in INSTANCES if is_bound(type(each))])
def test_each_property_refuses_an_instance_of_another_class(kind):
    getters = [each.fget for each in vars(kind).values() if isinstance(each, property)]
    getters += [vars(kind)["__repr__"]] if "__repr__" in vars(kind) else []
    assert getters
    for getter in getters:
        with pytest.raises(souiller.Error, match="self is"):
            getter(NATIVE)


@pytest.mark.parametrize(("game", "first"), [(snake, STATE), (arena, FIGHT)])
def test_a_replay_is_made_as_record_makes_it(game, first):
    assert game.Replay(first, []) == game.record(first, [])
    with pytest.raises(souiller.Error, match="first is"):
        game.Replay(BOARD, [])
    with pytest.raises(souiller.Error, match="turns is"):
        game.Replay(first, []).state_after("x")


def test_too_many_items_are_counted():
    with pytest.raises(souiller.Error, match=r"positions has 288 items; .* at most 256"):
        tiles.Layout("", [(2 * (n % 16), 2 * (n // 16), 0) for n in range(288)])


@pytest.mark.parametrize("instance", [each for each in INSTANCES if type(each) is not snake.Replay])
def test_an_instance_that_was_never_initialised_is_refused(instance):
    empty = type(instance).__new__(type(instance))
    with pytest.raises(TypeError, match="never initialised"):
        empty.__getstate__()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: snake.evaluate(pilot=lambda position, me: 0), r"it must take \(position\)"),
        (lambda: arena.evaluate(pilots=["greedy", lambda position: 0]), r"\(position, snake\)"),
        (lambda: arena.serve(lambda position: 0, 0, stop=STOPPED), r"\(position, snake\)"),
        (lambda: arena.serve(lambda position, seconds: 0, 0, stop=STOPPED), "snake, seconds"),
    ],
)
def test_a_pilot_for_the_other_game_is_refused_before_it_plays(call, message):
    with pytest.raises(souiller.Error, match=message):
        call()
