"""Games, menus, scores and replays."""

import re
import time
import unicodedata

import pytest


def columns(text):
    return sum(2 if unicodedata.east_asian_width(letter) == "W" else 1 for letter in text)


def cell_of(screen, look):
    """Where on an ASCII board something is."""
    rows = [row[row.index("|") + 1 :] for row in screen.splitlines() if "|" in row]
    return next((row.index(look) // 2, y) for y, row in enumerate(rows) if look in row)


def test_a_classic_game_runs_to_its_end_and_restarts(pane):
    pane.start("--seed", 1, "--ascii")
    began = time.monotonic()
    pane.press("Enter")
    screen = pane.expect("You hit a wall", "XX")
    assert time.monotonic() - began >= 10 * 0.150
    assert cell_of(screen, "XX") == (19, 10)
    pane.expect("> Restart", "Quit")
    pane.press("R", "p")
    assert "XX" not in pane.expect("Paused", "@@")
    pane.press("Escape")
    pane.expect("You ended the game")
    pane.press("Up", "Enter")
    pane.expect_exit(0)


@pytest.mark.parametrize(
    "keys",
    [["Up", "Left"], ["W", "a"], ["Right"] * 20 + ["Up"] * 20 + ["Left"], ["\x1b[A", "\x1b[1;5D"]],
    ids=["arrows", "letters", "held", "unlisted sequences"],
)
def test_a_quick_double_turn_is_kept(pane, keys):
    pane.start("--seed", 1, "--ascii", "--speed", 5)
    pane.press("Enter", *keys)
    assert cell_of(pane.expect("You hit a wall", "XX"), "XX") == (0, 9)


def test_keys_during_a_pause_do_not_steer(pane):
    pane.start("--seed", 1, "--ascii", "--speed", 5)
    pane.press("Enter", "p", "Up", "p")
    assert cell_of(pane.expect("You hit a wall", "XX"), "XX") == (19, 10)


def test_a_turn_during_the_countdown_is_taken(pane):
    pane.start("--seed", 1, "--ascii", "--speed", 5)
    pane.press("Enter", "p")
    pane.expect("Paused")
    pane.press("Enter", "Up")
    assert cell_of(pane.expect("You hit a wall", "XX"), "XX") == (10, 0)


def test_two_players_finish_a_match_and_watch_it_again(pane):
    flags = ("--players=2", "--rivals=0", "--rounds=1", "--speed=5", "--seed=1")
    pane.start("--game=arena", *flags, shows="Start")
    pane.press("Enter", "q")
    pane.expect("Paused")
    pane.press("Enter", "Up")
    pane.expect("Player 1 wins", "Wins Length", "Player 2    0      3  hit a wall", "> Restart")
    pane.press("q")
    pane.expect_exit(0)
    pane.start("--last-match", "--speed=5", shows="Move ")
    pane.expect("Player 1 wins")


def test_a_tour_shows_the_chosen_direction_and_what_cost_a_life(pane):
    pane.start("--game=tour", "--ascii", "--speed=5", shows="Start")
    pane.press("Enter", "Left")
    pane.expect("Maze 1 starts in", "<-@@", "@@ 3  Score 0", "8 apples to go")
    pane.expect("A life is lost", "You         2      0  hit a wall")
    pane.expect("Maze 1 starts in", "@@->", "@@ 2")


def test_a_held_pause_key_pauses_once(pane):
    pane.start("--wrap")
    pane.press("Enter", *"p" * 10, "Down")
    pane.expect("Paused", "> Menu")


def test_left_over_keys_neither_dismiss_the_end_nor_spell_a_name(pane, corridor):
    pane.start("--level", corridor, "--speed", 5)
    pane.press("Enter")
    pane.expect("You ")
    pane.press("Enter", "r", "q")

    def hold_a_key():
        pane.press("d")
        return "Your name" in pane.screen()

    pane.wait_until(hold_a_key)
    pane.press("d", "d", "x")
    pane.expect(" x_")


def test_a_high_score_lasts_and_a_wide_name_keeps_the_layout(pane, corridor):
    name = "蛇" * 15 + "é"
    pane.start("--level", corridor, "--speed", 5)
    pane.press("Enter")
    score = re.search(r"High score (\d+)", pane.expect("High score", "Your name"))[1]
    pane.press(name[:-1] + "q", "BSpace", "é", "too long")
    row = next(row for row in pane.expect(name + "_").splitlines() if name in row)
    assert columns(row.strip()) == 42
    pane.press("Enter", "q")
    pane.expect_exit(0)

    pane.start("--level", corridor, "--speed", 5)
    pane.press("Enter", "p")
    pane.expect(f"Score 0  High {score}")
    pane.press("Escape")
    pane.expect("> Restart")
    pane.press("Down", "Enter")
    pane.expect(f"1. {name}")
    pane.resize(43, 18)
    pane.wait_until(lambda: re.search(rf"1\. 蛇{{9}} +{score}  \d{{4}}-\d\d-\d\d\n", pane.screen()))


def test_a_replay_pauses_steps_and_rewinds(pane):
    pane.start("--seed", 1, "--ascii", "--speed", 5)
    pane.press("Enter", "Up")
    pane.expect("You hit a wall")
    pane.press("C-c")
    pane.expect_shell()

    pane.start("--ascii", "--speed", 5)
    pane.press("Up", "Up", "Up", "Enter", "Up", "Up", "Right", "Down")
    pane.expect("> Watch", "Last game")
    pane.press("Enter")
    assert cell_of(pane.expect("Move 11 of 11", "You hit a wall", "XX"), "XX") == (10, 0)
    pane.press("Left", "Left", "Left", "Right")
    assert cell_of(pane.expect("Move 9 of 11", "Paused", "@@"), "@@") == (10, 1)
    pane.press("Down")
    pane.expect("Move 0 of 11")
    pane.press("Up")
    pane.expect("Move 11 of 11")
    pane.press("r", "p")
    pane.expect("Move 0 of 11", "Paused")
    pane.press("p")
    pane.expect("Move 11 of 11")


def test_options_last_and_lead_to_souiller_which_fills_80_columns(pane):
    pane.start()
    pane.press("Up", "Up", "Up", "Enter", "Right", "Escape")
    pane.expect("> Timed")
    pane.press("q")
    pane.expect_exit(0)
    pane.start("--pilot", "survivor")
    pane.press("Enter", "Down", "Enter")
    screen = pane.expect("Timed, skill 2, survivor pilot", "🐸", "🟢", "🍎", "└█")
    assert [columns(row) for row in screen.splitlines() if row[:1] == "│"] == [80] * 19


def test_a_damaged_score_file_gets_a_message_and_play_goes_on(pane):
    (pane.folder / "souiller").mkdir()
    (pane.folder / "souiller" / "snake-scores.json").write_text("{")
    pane.start()
    pane.press("Enter")
    pane.expect("Trouble with a file")
    pane.press("Enter")
    pane.expect("Paused", "Score 0")


def test_a_stray_file_among_the_levels_is_mentioned_only_under_options(pane):
    (pane.folder / "souiller" / "levels").mkdir(parents=True)
    (pane.folder / "souiller" / "levels" / "README").write_text("These are my levels.")
    pane.start()
    pane.expect("> Play")
    pane.press("Up", "Up", "Up", "Enter")
    pane.expect("Trouble with a file")
    pane.press("Enter")
    pane.expect("> Game")


def test_a_failed_save_is_tried_again_while_nothing_happens(pane, corridor):
    in_the_way = pane.folder / "souiller"
    in_the_way.touch()
    pane.start("--level", corridor, "--speed", 5)
    pane.press("Enter")
    pane.expect("Trouble with a file")
    pane.press("q")
    pane.expect("Not everything is saved", "your score", "> Try again")
    in_the_way.unlink()
    pane.wait_until((in_the_way / "snake-scores.json").exists)
    pane.press("Enter")
    pane.expect_exit(0)
