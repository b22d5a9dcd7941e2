"""Layouts, deals and states."""

import copy
import itertools
import pickle
import random
from xml.etree import ElementTree

import numpy as np
import pytest

import souiller
from souiller import tiles

ROW = tiles.Layout("row", [(6, 0, 0), (0, 0, 0), (2, 0, 0), (4, 0, 0)])


def test_the_program_with_the_fixed_names(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tiles.save(tiles.layout("turtle"), "cat.layout")

    built_in = tiles.layouts()
    layout = tiles.layout("turtle")
    layout = tiles.Layout("mine", layout.positions)
    layout = tiles.read_layout("cat.layout")
    state = tiles.deal(layout, number=34728, solvable=True)
    state = tiles.arrange(layout, faces=state.faces)
    free, left = state.free_tiles, state.tiles_left
    state = tiles.step(state, state.moves[0])
    assert state.status in (tiles.Status.PLAYING, tiles.Status.WON, tiles.Status.STUCK)
    result = tiles.solve(state)

    assert layout in built_in
    assert (len(free), left, state.tiles_left) == (35, 144, 142)
    assert result.solvable is True
    assert tiles.step_many(state, result.moves).status == tiles.Status.WON


@pytest.mark.parametrize("solvable", [True, False])
def test_a_board_is_the_deal_of_its_number_as_a_seed(solvable):
    board = tiles.deal("turtle", 65535, solvable)
    assert board == tiles.deal("turtle", solvable=solvable, seed=65535)
    assert board == tiles.deal("turtle", solvable=solvable, rng=souiller.Generator(seed=65535))
    assert board != tiles.deal("turtle", solvable=solvable, rng="xoshiro256**", seed=65535)
    assert tiles.deal("turtle", solvable=solvable) == tiles.deal("turtle", 0, solvable)


@pytest.mark.parametrize(
    "make", [random.Random, np.random.default_rng, lambda seed: souiller.Generator(seed=seed)]
)
@pytest.mark.parametrize(
    "draw",
    [
        lambda rng: tiles.deal("turtle", rng=rng),
        lambda rng: tiles.reshuffle(tiles.deal("turtle"), rng=rng),
    ],
)
def test_a_generator_is_advanced(make, draw):
    rng, twin = make(1), make(1)
    boards = [draw(rng) for _ in range(3)]
    assert len(set(boards)) == 3
    assert boards == [draw(twin) for _ in range(3)]


def test_a_reshuffle_rescues_a_stuck_game():
    stuck = tiles.arrange(ROW, [1, 0, 1, 0])
    assert (stuck.status, str(stuck.status)) == (tiles.Status.STUCK, "Status.STUCK")
    assert tiles.solve(tiles.reshuffle(stuck, seed=3)).solvable


def values():
    state = tiles.arrange(ROW, [5, 5, 9, 9], gone_tiles=[0, 1])
    return [ROW, state, tiles.solve(state), tiles.advise(tiles.Game(state))]


@pytest.mark.parametrize("index", range(4))
def test_values_compare_hash_copy_and_pickle(index):
    value = values()[index]
    pickles = [pickle.loads(pickle.dumps(value, protocol)) for protocol in range(6)]
    assert {values()[index], copy.copy(value), copy.deepcopy(value), *pickles} == {value}
    assert value not in (None, values()[index - 1])
    assert len(repr(value)) < 80
    with pytest.raises(AttributeError):
        value.moves = []


def test_a_list_that_was_handed_out_is_no_part_of_the_state():
    state = tiles.deal(ROW)
    state.faces.clear()
    state.layout.positions.clear()
    assert (len(state.faces), len(state.layout.positions)) == (4, 4)


def test_a_board_is_drawn_as_text_as_svg_and_as_pixels():
    state = tiles.arrange(tiles.Layout("<b>&", ROW.positions), [5, 5, 19, 19])
    assert str(state) == str(tiles.Game(state)) == "level 0\n[ 5] 19  19 [ 5]\n"
    assert str(ROW) == "level 0\n   1   2   3   0\n"
    svg = ElementTree.fromstring(state._repr_svg_())
    assert list(svg.itertext()) == ["5", "5", "19", "19"]
    assert tiles.paint(state).shape == (int(svg.get("height")), int(svg.get("width")), 3)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda _: tiles.layout("tortoise"), "unknown layout"),
        (lambda _: tiles.deal(None), "layout is None"),
        (lambda _: tiles.deal(ROW, 65536), "the board number is 65536"),
        (lambda _: tiles.Game(ROW, 2**32), "the board number is 4294967296; it must be from"),
        (lambda _: tiles.deal(ROW, rng=random.Random(), seed=1), "left out when rng is a"),
        (lambda _: tiles.deal(ROW, 10**5000), "number is too long to show"),
        (lambda _: tiles.deal(ROW, 1, seed=1), "left out when rng or seed is given"),
        (lambda _: tiles.deal(ROW, solvable="no"), "solvable is 'no'"),
        (lambda _: tiles.deal(tiles.Layout("", [(0, 0, 0), (0, 0, 1)])), "no way to win"),
        (lambda _: tiles.Layout(3, []), "name is 3"),
        (lambda _: tiles.Layout("", [(0, 0)]), r"is \(0, 0\); it must be three integers"),
        (lambda _: tiles.Layout("", [(0, 0, 0), (1, 1, 0)]), "overlaps tile 0"),
        (lambda _: tiles.Layout("", itertools.repeat((0, 0, 0))), "at most 256"),
        (lambda _: tiles.arrange(ROW, itertools.count()), "at most 256"),
        (lambda _: tiles.arrange(ROW, [0, 0, 0, 1.0]), "an item of faces is 1.0"),
        (lambda state: tiles.step(state, (0, 2)), "tile 2 is not free"),
        (lambda state: tiles.step(state, 0), "move is 0"),
        (lambda state: tiles.step(state, (0, 2**64)), "a pair of tile numbers"),
        (lambda state: tiles.step_many(state, [(0, 1)] * 2), r"moves\[1\]: tile 0 is gone"),
        (lambda state: tiles.step_many(state, itertools.repeat((0, 1))), "at most 128"),
        (lambda state: state.is_free(-1), "the tile is -1"),
        (lambda state: tiles.solve(state, -1), "the budget is -1"),
        (lambda state: tiles.solve(state, stop=True), "stop is True"),
        (lambda state: tiles.Game(state).add_time(3), "time is 3"),
        (lambda state: tiles.save(state.faces, "x"), "value is"),
        (lambda state: tiles.State.from_text(state.to_text()[:-30]), "the text, line"),
    ],
)
def test_bad_data_gets_an_error_that_names_it(call, message):
    with pytest.raises(souiller.Error, match=message):
        call(tiles.deal(ROW))


@pytest.mark.parametrize("kind", [tiles.Layout, tiles.State, tiles.Game, tiles.Solution])
def test_a_missing_or_unfilled_instance_cannot_crash_the_interpreter(kind):
    members = [getattr(kind, name) for name in vars(kind).keys() - {"__copy__", "__eq__"}]
    calls = filter(callable, (getattr(member, "fget", member) for member in members))
    for call in [*calls, tiles.deal, tiles.solve, tiles.advise, tiles.paint, tiles.Game]:
        for broken in (None, kind.__new__(kind)):
            with pytest.raises((AttributeError, TypeError, ValueError, RuntimeError)):
                call(broken)
