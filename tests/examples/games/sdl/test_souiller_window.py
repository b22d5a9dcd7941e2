"""Plays the `souiller` program in a real window."""

import json
import re
import signal
import subprocess
import sys

import pytest

MENU = "Souiller - Menu"

# The snake starts at the top right, heading down, with the food in the next column.
KNOWN_START = ("--seed", "48", "--placement", "uniform")

TWO_PLAYERS = ("--game=arena", "--players=2", "--rivals=0", "--rounds=1", "--speed=5", "--seed=1")


def play_to_the_end(window, mode):
    """From the skill menu. The one point needs both turns of a quick double turn."""
    window.press("Return", "Left", "s")
    window.expect("Souiller - A high score! - Name:")
    window.press("Escape")
    window.expect(f"Souiller - You hit a wall - {mode} - Score 1")


def test_a_timed_game_and_the_three_choices_after_it(launch):
    window = launch("souiller", *KNOWN_START, "--speed", "5")
    window.expect(MENU)
    window.press("Return")
    window.expect("Souiller - Timed")
    window.press("Down", "Down")
    play_to_the_end(window, "Timed, skill 3")

    window.press("Return")  # Play
    window.expect("Souiller - Timed")
    play_to_the_end(window, "Timed, skill 3")

    window.press("Down", "Down", "Return")  # Switch the timer off
    window.expect("Souiller - Untimed")
    play_to_the_end(window, "Untimed, skill 3")

    window.press("Down", "Return")  # Quit
    assert window.exit_code() == 0


def test_pause_focus_and_escape(launch):
    # The snake circles its empty column for ever, however slow the machine is.
    window = launch("souiller", *KNOWN_START, "--skill", "3", "--untimed", "--wrap")
    playing = "Souiller - Untimed, skill 3 - Score 0"
    paused = "Souiller - Paused - Untimed, skill 3 - Score 0"
    window.press("Return", "Return")
    window.expect(playing)

    window.press("p")
    window.expect(paused)
    window.press("p")
    window.expect(playing)

    window.unfocus()
    window.expect(paused)
    window.focus()
    window.press("Return")
    window.expect(playing)

    window.press("Escape")
    window.expect(MENU)
    window.press("Escape")
    assert window.exit_code() == 0


def test_the_mouse_works_the_menus_of_a_resized_window(launch):
    window = launch("souiller")
    window.resize(640, 360)
    window.press("Return")
    window.expect("Souiller - Timed")
    window.click(320, 262)  # Back
    window.expect(MENU)
    window.click(320, 258)
    window.expect("Souiller - Options")


def test_a_pilots_game_is_kept_as_a_replay_when_the_terminal_is_lost(launch, data_folder):
    window = launch("souiller", *KNOWN_START, "--pilot", "greedy")
    window.press("Return", "Return")
    window.expect("Souiller - Timed, skill 1, greedy pilot - Score 1")
    window.process.send_signal(signal.SIGHUP)
    assert window.exit_code() == 0
    assert (data_folder / "last-game.replay").exists()


def test_a_key_held_through_a_pause_steers_the_first_move(launch):
    window = launch("souiller", *KNOWN_START, "--speed", "5")
    window.press("Return", "Return", "p")
    window.expect("Souiller - Paused - Timed, skill 1 - Score 0")
    window.xdotool("keydown", "Left")
    window.press("p")
    window.expect("Souiller - You hit a wall - Timed, skill 1 - Score 0")
    window.xdotool("keyup", "Left")
    window.press("Up", "Up", "Up", "Return")  # Watch it again
    window.expect("Souiller - Replay: Last game - Move 39 of 39: You hit a wall")


def test_two_players_finish_a_match_and_watch_it_again(launch):
    window = launch("souiller", *TWO_PLAYERS)
    window.expect("Souiller - Arena")
    window.press("Return", "w")
    window.expect(
        "Souiller - Player 2 wins the match - Arena, round 1 of 1 - Player 1: 0, Player 2: 1"
    )
    window.press("Down", "Return")
    assert window.exit_code() == 0

    window = launch("souiller", "--last-match")
    window.press("Up")
    window.expect(
        "Souiller - Replay: Last match, round 1 of 1 - Move 15 of 15: Player 2 wins the match"
    )


def test_a_kept_tour_waits_while_flags_ask_for_a_match(launch):
    window = launch("souiller", "--game=tour")
    window.expect("Souiller - Tour")
    window.press("Return", "p")
    paused = "Souiller - Paused - Tour, maze 1 of 6, 8 apples to go - Score 0"
    window.expect(paused)
    window.press("ctrl+q")
    assert window.exit_code() == 0

    window = launch("souiller", "--game=arena")
    window.expect("Souiller - Arena")
    window.press("Return", "Escape", "Escape")
    assert window.exit_code() == 0
    launch("souiller").expect(paused)


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGKILL", "lost display"])
def test_a_game_that_is_cut_off_goes_on_at_the_next_start(launch, own_display, autosaved, ending):
    server, environment = own_display
    window = launch("souiller", *KNOWN_START, "--untimed", "--wrap", on=environment)
    window.press("Return", "Return", "Left", "s")
    window.expect("Souiller - Untimed, skill 1 - Score 1")
    if ending == "SIGKILL":  # The others must save for themselves.
        autosaved("souiller")
    if ending == "lost display":
        server.kill()
    else:
        window.process.send_signal(signal.Signals[ending])
    window.exit_code()
    title = launch("souiller").title()
    assert re.fullmatch(r"Souiller - Paused - Untimed, skill 1 - Score [1-9]\d*", title)


def test_letter_keys_work_under_a_russian_layout(launch, own_display):
    _, environment = own_display
    subprocess.run(["setxkbmap", "ru"], env=environment, check=True)
    window = launch("souiller", *KNOWN_START, "--untimed", "--wrap", on=environment)
    window.press("Return", "Return", "Cyrillic_ze")  # The key that has P on it.
    window.expect("Souiller - Paused - Untimed, skill 1 - Score 0")


def run(programs, environment, *flags):
    command = [programs / "souiller", *flags]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=30)


@pytest.mark.skipif(sys.platform != "linux", reason="a display can be hidden only on Linux")
def test_without_a_display_it_says_so(programs, no_display):
    result = run(programs, no_display)
    assert result.returncode == 1
    assert "souiller: cannot open a display" in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="a display can be hidden only on Linux")
def test_a_failed_start_still_tells_of_a_file_set_aside(programs, no_display, tmp_path):
    (tmp_path / "souiller").mkdir()
    (tmp_path / "souiller" / "souiller-settings.json").write_text("{")
    result = run(programs, no_display | {"XDG_DATA_HOME": str(tmp_path)})
    assert "set aside as souiller-settings.json.damaged-1" in result.stderr


def test_flags_are_answered_without_a_display(programs, no_display):
    good, bad = run(programs, no_display, "--help"), run(programs, no_display, "--seed", "-1")
    assert (good.returncode, good.stderr) == (0, "")
    assert "--seed" in good.stdout
    assert (bad.returncode, bad.stdout) == (2, "")
    assert bad.stderr.startswith("souiller: --seed takes a whole number")


def test_a_high_score_its_name_and_its_replay_last(launch, data_folder):
    flags = (*KNOWN_START, "--speed", "5")
    window = launch("souiller", *flags)
    window.press("Return", "Return", "Left", "s")
    window.expect("Souiller - A high score! - Name:")
    assert saved_scores(data_folder) == [(1, "Player")]
    window.press("P", "a", "w", "x", "BackSpace", "space", "2")
    window.expect("Souiller - A high score! - Name: Paw 2")
    window.press("Return", "Down", "Return")  # Save, Quit
    assert window.exit_code() == 0
    assert saved_scores(data_folder) == [(1, "Paw 2")]

    window = launch("souiller", "--last-game", "--speed", "5")
    replay = "Souiller - Replay: Last game - Move "
    window.expect(replay + "20 of 20: You hit a wall")
    window.press("Left", "Left")
    window.expect(replay + "18 of 20, paused")
    window.press("Down", "Right")
    window.expect(replay + "1 of 20, paused")
    window.press("Escape", "Up", "Up", "Return", "Right")
    window.expect("Souiller - Scores - Timed, skill 1, speed 5, uniform food")


def saved_scores(data_folder):
    (table,) = json.loads((data_folder / "snake-scores.json").read_text())["tables"]
    return [(score["points"], score["name"]) for score in table["scores"]]
