"""`snake.evaluate` and its result."""

import json
import pickle
import signal
import statistics
import sys
import threading

import pytest

from souiller import Error, arena, snake
from souiller.snake import Outcome, Status

SMALL = snake.Rules(8, 6, meals_per_dropping=3, time_limit=40)


@pytest.mark.parametrize("threads", [1, 2, 50])
@pytest.mark.parametrize("pilot", ["random", "survivor"])
def test_each_game_is_what_play_gives_on_any_number_of_threads(pilot, threads):
    result = snake.evaluate(SMALL, pilot, placement="fair", games=20, seed=5, threads=threads)
    ends = {n: snake.play(snake.start(SMALL, n, "fair"), pilot, pilot_seed=n) for n in range(5, 25)}
    assert list(result.games) == [(n, e.status, e.score, e.meals, e.tick) for n, e in ends.items()]


def test_callables_play_on_the_calling_thread():
    greedy, threads = snake.Pilot("greedy", SMALL), set()

    def mine(position):
        threads.add(threading.current_thread())
        return greedy(position)

    result = snake.evaluate(SMALL, mine, games=10, threads=4)
    assert result.games == snake.evaluate(SMALL, "greedy", games=10).games
    assert (result.pilot, threads) == ("mine", {threading.current_thread()})


def test_a_game_that_goes_nowhere_is_stopped():
    ring, straight = snake.Rules(6, 6, wrap=True), lambda position: "none"
    assert snake.evaluate(ring, straight, games=3).endings[Status.PLAYING] == 3
    assert {game.ticks for game in snake.evaluate(ring, straight, max_ticks=7).games} == {7}


def test_a_pilots_exception_arrives_intact_and_names_the_seed():
    def broken(position):
        raise LookupError("no idea")

    with pytest.raises(LookupError, match="no idea") as caught:
        snake.evaluate(pilot=broken, seed=9)
    if sys.version_info >= (3, 11):
        assert caught.value.__notes__ == ["in the game with seed 9"]


def test_ctrl_c_is_answered_at_once_and_no_more_games_begin():
    before = set(threading.enumerate())
    main = threading.main_thread().ident
    threading.Timer(0.2, signal.pthread_kill, [main, signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        snake.evaluate(snake.Rules(1000, 1000), "cycle", games=10**9, threads=2)  # Hours a game.
    assert [t for t in set(threading.enumerate()) - before if t.name.startswith("souiller")] == []


@pytest.mark.parametrize("game", [snake, arena])
def test_ctrl_c_keeps_the_games_that_have_ended(game):
    def interrupted(position, *_):
        if position.checksum == third:
            raise KeyboardInterrupt
        return "up"

    rules = SMALL if game is snake else arena.battlesnake_rules("solo", 1)
    pilot, third = (
        interrupted if game is snake else [interrupted],
        game.start(rules, 2).position.checksum,
    )
    with pytest.raises(KeyboardInterrupt) as caught:
        game.evaluate(rules, pilot, games=9)
    assert caught.value.partial_result == game.evaluate(rules, pilot, games=2)


def test_ctrl_c_in_a_comparison_keeps_the_placements_that_have_played():
    def interrupted(position, rng):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as caught:
        snake.evaluate(SMALL, "greedy", placement=["uniform", "fair", interrupted], games=2)
    whole = snake.evaluate(SMALL, "greedy", placement=["uniform", "fair"], games=2)
    assert caught.value.partial_result == whole


def test_the_bar_is_shown_on_request(capsys):
    snake.evaluate(SMALL, "random", games=7)
    assert capsys.readouterr() == ("", "")
    snake.evaluate(SMALL, "random", games=7, progress=True)
    assert "/7" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"games": 0}, "games is 0"),
        ({"games": 2.0}, "games is 2.0"),
        ({"games": True}, "games is True"),
        ({"seed": -1}, "seed is -1"),
        ({"seed": 2**64 - 1, "games": 2}, "too many"),
        ({"threads": 0}, "threads is 0"),
        ({"max_ticks": -1}, "max_ticks is -1"),
        ({"rules": "classic"}, "rules is 'classic'"),
        ({"pilot": "ace"}, "unknown pilot"),
        ({"pilot": 3}, "pilot is"),
        ({"pilot": "cycle"}, "cycle"),
        ({"placement": "near"}, "near"),
        ({"placement": "manual"}, "places no food"),
        ({"ray": True, "threads": 2}, "threads can't"),
        ({"ray": True}, r"pip install 'souiller\[ray\]'"),
    ],
)
def test_bad_arguments_are_named(keywords, message, monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    with pytest.raises(Error, match=message):
        snake.evaluate(**keywords)


THREE_GAMES = snake.Evaluation(
    snake.Rules(5, 4),
    "mine",
    "fair",
    None,
    (
        Outcome(3, Status.PLAYING, 1, 1, 1200),
        Outcome(4, Status.HIT_WALL, 2, 2, 10),
        Outcome(5, Status.HIT_WALL, 9, 9, 50),
    ),
)


def test_the_table():
    assert str(THREE_GAMES).splitlines() == [
        "mine pilot, fair placement, seeds 3 to 5",
        "Rules(width=5, height=4)",
        "",
        "Ending    Games   Share  Mean score  Min  Median  Max  Mean ticks",
        "hit wall      2   66.7%         5.5    2     5.5    9          30",
        "stopped       1   33.3%         1.0    1     1.0    1       1,200",
        "all           3  100.0%         4.0    1     2.0    9         420",
        "",
        "Mean score 4.00, standard error 2.52",
    ]


def test_the_json():
    read = json.loads(THREE_GAMES.to_json())
    assert snake.Rules(**read.pop("rules")) == THREE_GAMES.rules
    assert read.pop("games")[0] == {
        "seed": 3, "status": "stopped", "score": 1, "meals": 1, "ticks": 1200
    }  # fmt: skip
    never = dict.fromkeys(["won", "hit_self", "hit_dropping", "starved"], 0)
    assert read == {
        "pilot": "mine",
        "placement": "fair",
        "max_ticks": None,
        "mean_score": 4,
        "standard_error": pytest.approx(statistics.stdev([1, 2, 9]) / 3**0.5),
        "endings": {"stopped": 1, "hit_wall": 2} | never,
    }


def test_one_game_has_no_standard_error_and_a_result_pickles():
    result = snake.evaluate(SMALL, games=1)
    assert result.standard_error is None
    assert "error" not in str(result)
    assert pickle.loads(pickle.dumps(result)) == result


@pytest.mark.parametrize("crowd", [None, "scattered"])
def test_games_can_start_from_crowded_positions(crowd):
    rules = snake.Rules(8, 8)
    result = snake.evaluate(rules, "greedy", free=30, crowd=crowd, games=5, seed=3)
    for game in result.games:
        position = snake.crowded(rules, 30, crowd or "snake", game.seed)
        last = snake.play(snake.resume(position, game.seed), "greedy", pilot_seed=game.seed)
        assert (game.status, game.meals, game.ticks) == (last.status, last.meals, last.tick)
    assert "from 30 free beside" in str(result)
    assert json.loads(result.to_json())["crowd"] == (crowd or "snake")


def test_several_placements_are_compared_on_the_same_seeds():
    placements = ["uniform", "deferred"]
    settings = {"rules": snake.Rules(8, 8), "pilot": "cycle", "free": 4, "games": 6}
    comparison = snake.evaluate(placement=placements, **settings)
    alone = [snake.evaluate(placement=placement, **settings) for placement in placements]
    assert list(comparison.evaluations) == alone
    assert json.loads(comparison.to_json()) == [json.loads(each.to_json()) for each in alone]
    rows = [line.split() for line in str(comparison).splitlines()[-2:]]
    assert [(row[0], row[1], row[-1]) for row in rows] == [
        (p, "4.00", "100.0%") for p in placements
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"free": 0}, "free is 0"),
        ({"free": 741}, "from 0 to 740"),
        ({"crowd": "snake"}, "crowd needs free"),
        ({"free": 5, "rules": snake.Rules(walls=[(10, 10)])}, "start is blocked"),
        ({"placement": ["uniform", "best"]}, "unknown placement"),
    ],
)
def test_a_bad_start_or_comparison_is_named(arguments, message):
    with pytest.raises(Error, match=message):
        snake.evaluate(**arguments)
