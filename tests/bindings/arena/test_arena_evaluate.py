"""Pilots, and playing them against each other."""

import dataclasses
import json
import pickle
import subprocess
import sys
import threading

import pytest

from souiller import Error, arena


def straight_on(position, snake):
    return None


@pytest.mark.slow
def test_territory_wins_nine_duels_in_ten_against_greedy():
    assert arena.evaluate(pilots=["territory", "greedy"], games=200).standings[0].wins >= 180


def test_seats_rotate_and_results_go_by_the_pilot():
    rules = arena.Rules(snakes=3)
    found = arena.evaluate(rules, ["greedy", "random", straight_on], games=3, seed=4)
    seated = [straight_on, "greedy", "random"]
    last = arena.play(arena.start(rules, 4), seated, pilot_seed=4)
    statuses = [each.status for each in last.snakes]
    winner = None if last.winner is None else (last.winner - 1) % 3
    assert found.games[0] == (4, winner, (*statuses[1:], statuses[0]), last.turn)
    assert found.pilots == ("greedy", "random", "straight_on")
    assert found.standings[2].wins == 0


def test_threads_change_nothing_and_the_report_pickles():
    one, two = (arena.evaluate(pilots=["greedy"] * 2, games=30, threads=n) for n in (1, 2))
    assert one == pickle.loads(pickle.dumps(two))
    assert one.pilots == ("greedy", "greedy (2)")
    assert sum(each.wins for each in one.standings) + one.draws == 30


def test_a_native_placement_leaves_the_calling_thread():
    threads = set()

    @arena.NativePlacement.PROTOTYPE
    def no_food(*_):
        threads.add(threading.current_thread())
        return -1

    placement = arena.NativePlacement(no_food)
    arena.evaluate(pilots=["greedy"] * 2, placement=placement, games=4, threads=2)
    assert threads - {threading.current_thread()}


def test_the_interval_is_wilsons_and_a_stopped_game_is_no_draw():
    found = arena.evaluate(pilots=["greedy", "random"], games=10, max_turns=1)
    assert found.standings[0].interval == pytest.approx((0, 0.2775), abs=1e-4)
    assert (found.stopped, found.draws) == (10, 0)
    for games in range(1, 40):
        won = dataclasses.replace(found, games=(found.games[0]._replace(winner=0),) * games)
        assert (won.standings[0].interval[1], won.standings[1].interval[0]) == (1, 0)


def test_a_pilot_may_be_asked_alone_or_given_time():
    bodies = [[(0, 2), (0, 3), (0, 4)], [(0, 0), (1, 0), (2, 0), (3, 0)]]
    position = arena.arrange(arena.Rules(), bodies)
    pilot = pickle.loads(pickle.dumps(arena.Pilot("territory", seed=3)))
    assert pilot(position, 0) == arena.search(position, 0, seconds=0.01) == arena.Input.RIGHT


@pytest.mark.parametrize(
    ("pilots", "cause"),
    [
        ("greedy", "a list"),
        (["greedy"] * 3, "3 pilots for 2"),
        (["greedy", 7], "an item of pilots is 7"),
    ],
)
def test_bad_pilots_are_refused(pilots, cause):
    with pytest.raises(Error, match=cause):
        arena.evaluate(arena.Rules(snakes=2), pilots)


def command(*flags):
    words = [sys.executable, "-m", "souiller", "evaluate", "--games", "4", *map(str, flags)]
    return subprocess.run(words, capture_output=True, text=True, check=False)


def test_a_full_board_is_a_draw_or_a_loss_for_the_shorter_snake(tmp_path):
    rules = arena.arcade_rules(4, 4, 2).replace(food_kinds=[arena.FoodKind(growth=5)])
    result = arena.evaluate(rules, ["greedy", "random"], games=50, save_losses=tmp_path)
    full = [game for game in result.games if all(each == "alive" for each in game.statuses)]
    assert {game.winner for game in full} == {None, 0, 1}
    assert result.stopped == 0
    assert len(list(tmp_path.iterdir())) == result.standings[1].wins


@pytest.mark.slow
def test_the_command_wraps_the_board_before_it_walls_up_a_level(tmp_path):
    (tmp_path / "split.nsnake").write_text(
        "start\n#######\n#@ #  #\n#  #  #\n#  #  #\n#######\nend\n"
    )
    flags = ["--game", "arena", "--level", tmp_path / "split.nsnake", "--wrap", "--json"]
    assert len(json.loads(command(*flags).stdout)["rules"]["walls"]) == 3


@pytest.mark.slow
def test_the_command_prints_a_table_or_json_for_pilots_of_ones_own_too(tmp_path):
    (tmp_path / "bot.py").write_text("def up(position, snake):\n    return 'up'\n")
    flags = ["--game", "arena", "--pilot", "greedy", f"{tmp_path}/bot.py:up", "--pilot", "random"]
    assert "95% interval" in command(*flags).stdout
    report = json.loads(command(*flags, "--ruleset", "wrapped", "--width", 9, "--json").stdout)
    assert [each["pilot"] for each in report["standings"]] == ["greedy", "up", "random"]
    assert [report["rules"][key] for key in ("wrap", "width", "snakes")] == [True, 9, 3]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--game arena --skill 2", "--skill is for one snake"),
        ("--pilot greedy random", "needs --game arena"),
        ("--ruleset royale", "needs --game arena"),
    ],
)
def test_the_command_refuses_another_games_flags(flags, cause):
    result = command(*flags.split())
    assert (result.returncode, cause in result.stderr) == (2, True)
