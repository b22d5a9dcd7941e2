"""Battlesnake's requests and exports."""

import json
import pickle
from pathlib import Path

import pytest

from souiller import Error, arena
from souiller.arena._files import with_stable_numbers

SAMPLES = Path(__file__).parents[2] / "samples"


def sample_request():
    return json.loads((SAMPLES / "battlesnake-request.json").read_text(encoding="utf-8"))


def test_a_request_is_read_and_written():
    state = arena.from_request(sample_request(), seed=0, placement="manual")
    assert (state.snakes[0].body, state.food) == ([(1, 3), (1, 4), (1, 5)], [(6, 0)])
    assert arena.you_in(sample_request()) == 1
    again = arena.to_request(state, you=1)
    assert again["you"]["body"] == sample_request()["you"]["body"]
    assert arena.from_request(again).position == state.position


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ({"width": True}, "board.width must be a whole number"),
        ({"height": 10**30}, "board.height must be a whole number"),
        ({"food": {}}, "board.food must be an array"),
        ({"snakes": [{"id": "Zoë", "health": 1, "body": [{"x": 9, "y": 0}]}]}, "Zoë.*is off the"),
    ],
)
def test_a_bad_request_is_refused_with_the_cause(board, cause):
    request = sample_request()
    request["board"] |= board
    with pytest.raises(Error, match=cause):
        arena.from_request(request)


def test_an_export_is_a_list_of_states_with_ids():
    turns = arena.read_export(SAMPLES / "battlesnake-export.jsonl")
    assert arena.step(turns[0], ["left", "down"]) == turns[1]
    assert pickle.loads(pickle.dumps(turns)).ids == [["one", "two"], ["one", "two"], ["two"]]


def test_an_export_that_was_pickled_with_only_its_ids_gets_the_rest():
    game = arena.read_export(SAMPLES / "battlesnake-export.jsonl")
    del game.winner, game.moves, game.names
    again = pickle.loads(pickle.dumps(game))
    assert (again.winner, again.moves) == ("two", [["left", "down"]] * 2)
    assert again.names == {"one": "one", "two": "two"}


def test_frames_are_an_export_and_are_named_where_one_is_expected():
    file = SAMPLES / "battlesnake-frames.json"
    game = arena.from_frames(**json.loads(file.read_bytes()))
    assert arena.step(game[0], game.moves[0]) == game[1]
    assert (game.moves[1], game.names[game.winner]) == (["right", "down"], "rival")
    with pytest.raises(Error, match=r"from Battlesnake's platform.*from_frames"):
        arena.read_export(file)


def test_every_official_game_is_shown_as_it_was_with_each_snake_keeping_its_number(corpus):
    files = list((corpus / "battlesnake" / "games").iterdir())
    assert files
    for file in files:
        game = arena.read_export(file)
        for shown, turn, ids in zip(with_stable_numbers(game), game, game.ids, strict=True):
            assert [shown.snakes[game.ids[0].index(each)].body for each in ids] == [
                snake.body for snake in turn.snakes
            ]
            assert (shown.food, shown.hazards, shown.turn) == (turn.food, turn.hazards, turn.turn)


def test_an_export_on_any_map_has_the_winner_of_its_result_line(tmp_path):
    text = (SAMPLES / "battlesnake-export.jsonl").read_text(encoding="utf-8")
    settings, *turns, _, result = map(json.loads, text.splitlines())
    for turn in turns:
        turn["game"]["map"] = "sinkholes"
    for winner in ("two", None):
        lines = [settings, *turns, result | {"winnerId": winner or ""}]
        (tmp_path / "game.jsonl").write_text("\n".join(map(json.dumps, lines)), encoding="utf-8")
        assert (
            pickle.loads(pickle.dumps(arena.read_export(tmp_path / "game.jsonl"))).winner == winner
        )


def test_a_map_that_changes_is_read_only_as_an_approximation():
    request = sample_request()
    request["game"]["map"] = "hz_spiral"
    with pytest.raises(Error, match=r"hz_spiral.*approximate"):
        arena.from_request(request)
    state = arena.from_request(request, approximate=True)
    assert arena.step(state, [None, None]).hazards == [(0, 6)] * 2


def test_every_official_request_is_read_and_can_be_played_on(corpus):
    asked = 0
    for file in (corpus / "battlesnake" / "maps").iterdir():
        lines = map(json.loads, file.read_text(encoding="utf-8").splitlines())
        for request in [line for line in lines if "board" in line][:-1]:
            assert not arena.from_request(request, approximate=file.stem == "hz_spiral").over
            asked += 1
    assert asked > 250


@pytest.mark.parametrize("line", ["{", "[" * 100_000, '{"turn": ' + "9" * 5000 + "}"], ids=len)
def test_a_damaged_export_is_refused_with_its_line(tmp_path, line):
    first = (SAMPLES / "battlesnake-export.jsonl").read_text(encoding="utf-8").splitlines()[0]
    (tmp_path / "game.jsonl").write_text(f"{first}\n{line}\n", encoding="utf-8")
    with pytest.raises(Error, match=r"game.jsonl, line 2"):
        arena.read_export(tmp_path / "game.jsonl")


def test_a_request_that_we_write_has_the_keys_and_the_board_of_an_official_one(corpus):
    def keys(value):
        return {key: keys(item) for key, item in value.items()} if type(value) is dict else None

    file = corpus / "battlesnake" / "games" / "royale.jsonl"
    official = json.loads(file.read_text(encoding="utf-8").splitlines()[40])
    ours = arena.to_request(arena.read_export(file)[39], 0)
    assert keys(ours) == keys(official)
    assert ours["game"]["ruleset"]["settings"] == official["game"]["ruleset"]["settings"]
    assert sorted(map(str, ours["board"]["hazards"])) == sorted(
        map(str, official["board"]["hazards"])
    )
