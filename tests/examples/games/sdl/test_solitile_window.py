"""Plays the `solitile` program in a real window."""

import json
import signal
import subprocess

import pytest

from souiller import tiles

FULL_TURTLE = "turtle, board 34728 - 144 tiles"

# In pixels, in the window as it opens.
TABLE_CENTRE = (520, 400)
MENU_X, MENU_TOP, MENU_PITCH = 1160, 78, 31.1


def start(launch, title, *flags):
    window = launch("solitile", *flags)
    window.expect("Solitile - Welcome")
    window.press("x")
    window.expect(f"Solitile - {title}")
    return window


def menu(window, function_key):
    window.click(MENU_X, round(MENU_TOP + (function_key - 1) * MENU_PITCH))


def turtle_tile(position):
    """Near the middle of the tile's face."""
    x, y, level = position
    rise = 9 * (level + 1)
    return TABLE_CENTRE[0] + (x - 14) * 28 - rise, TABLE_CENTRE[1] + (y - 7) * 37 - rise


def test_a_whole_board_is_won_with_the_mouse(launch, data_folder):
    turtle = tiles.layout("turtle")
    window = start(launch, FULL_TURTLE, "-b34728")
    clicks = []
    for first, second in tiles.solve(tiles.deal(turtle, number=34728)).moves:
        clicks += [turtle_tile(turtle.positions[tile]) for tile in (first, second, second)]
    window.click_all(clicks)
    window.expect("Solitile - turtle, board 34728 - Won")
    menu(window, 10)
    assert window.exit_code() == 0
    (table,) = json.loads((data_folder / "tiles-times.json").read_text())["tables"]
    assert (table["title"], table["times"][0]["board"]) == ("turtle", 34728)


def test_both_buttons_let_go_and_winning_move_finds_a_pair(launch):
    window = start(launch, FULL_TURTLE, "-b", "34728")
    board = "Solitile - turtle, board 34728 - "
    window.click(*turtle_tile((2, 0, 0)))
    window.xdotool("click", 3)
    window.expect(board + "144 tiles, 2 selected")
    window.xdotool("mousedown", 1, "mousedown", 3, "mouseup", 1, "mouseup", 3)
    window.expect(board + "144 tiles")
    menu(window, 7)
    window.expect(board + "144 tiles, 2 selected")
    window.press("Return")
    window.expect(board + "142 tiles")


def test_a_game_goes_on_after_the_window_is_closed(launch):
    window = start(launch, FULL_TURTLE, "-b34728")
    window.press("space", "Return", "space", "Return")
    window.expect("Solitile - turtle, board 34728 - 142 tiles")
    window.process.send_signal(signal.SIGTERM)
    assert window.exit_code() == 0
    window = start(launch, "turtle, board 1 - 144 tiles", "-b1")
    window.press("F6", "Return")
    window.expect("Solitile - turtle, board 34728 - 142 tiles")


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGKILL", "lost display"])
def test_a_game_and_edits_that_are_cut_off_come_back(launch, own_display, autosaved, ending):
    server, environment = own_display
    window = launch("solitile", "-b34728", on=environment)
    window.press("x", "space", "Return", "space", "Return", "F9", "F2", "Return", "Return")
    window.expect("Solitile - Editing layout 1 - 1 tile, not saved")
    autosaved("solitile", '"tiles": [\n')
    if ending == "lost display":
        server.kill()
    else:
        window.process.send_signal(signal.Signals[ending])
    window.exit_code()
    window = start(launch, "Editing layout 1 - 1 tile, not saved")
    window.press("F8", "F9")
    window.expect("Solitile - turtle, board 34728 - 142 tiles")


def test_a_layout_is_edited_saved_and_played_after_a_restart(launch, data_folder):
    window = start(launch, FULL_TURTLE, "-b34728")
    menu(window, 9)
    window.click(422, 322, button=3)  # The top of the turtle.
    window.expect("Solitile - Editing turtle - 143 tiles, not saved")
    menu(window, 7)
    window.click(880, 680)  # The far corner of the grid.
    window.expect("Solitile - Editing turtle - 144 tiles, not saved")
    assert not (data_folder / "layouts").exists()

    menu(window, 5)
    window.press("m", "i", "n", "e", "space", "2", "Return")
    window.expect("Solitile - Editing mine 2 - 144 tiles, not saved")
    window.press("ctrl+q")
    window.expect("Solitile - Save Changes Before Leaving?")
    window.press("Return")
    assert window.exit_code() == 0

    mine = tiles.read_layout(data_folder / "layouts" / "mine 2.layout")
    assert set(mine.positions) ^ set(tiles.layout("turtle").positions) == {(13, 7, 4), (32, 18, 0)}
    window = start(launch, "mine 2, board 5 - 144 tiles", "-b", "5")
    window.press("space", "Return", "space", "Return", "F5", "g", "Return", "F10")
    assert window.exit_code() == 0
    played = tiles.State.from_text((data_folder / "boards" / "g.game").read_text())
    assert (played.layout, played.tiles_left) == (mine, 142)


def test_a_drag_in_the_editor_is_undone_and_redone_with_the_usual_keys(launch):
    window = start(launch, FULL_TURTLE, "-b34728")
    window.press("F9")
    window.click(200, 200)
    window.press("F1")
    window.xdotool("mousedown", 1, "mousemove_relative", 190, 0, "mouseup", 1)
    for key, count in [("Tab", 5), ("ctrl+z", 0), ("ctrl+y", 5), ("F8", 0), ("ctrl+shift+z", 5)]:
        window.press(key)
        window.expect(f"Solitile - Editing turtle - {count} tiles, not saved")


def test_a_file_is_played_to_the_end_by_keyboard_alone(launch, tmp_path):
    rows = tiles.Layout("rows", [(x, y, 0) for y in (0, 2) for x in (0, 2, 4)])
    game = tmp_path / "rows.game"
    game.write_text(tiles.arrange(rows, faces=[0, 1, 2, 2, 1, 0]).to_text())
    window = start(launch, "rows - 6 tiles", game)
    window.press("Return", "Down", "Right", "Return")
    window.expect("Solitile - rows - 6 tiles, 2 selected")
    window.press("Escape", "Home", "Prior", "Home")
    window.expect("Solitile - rows - 4 tiles")
    window.press("F8")
    window.expect("Solitile - rows - 6 tiles")
    window.press("r", "KP_Prior", "KP_Home", "KP_Prior", "KP_Home", "Return", "space", "Return")
    window.expect("Solitile - rows - Won")


def test_without_a_display_it_says_so(programs, no_display):
    def run(*flags):
        command = [programs / "solitile", *flags]
        return subprocess.run(command, env=no_display, capture_output=True, text=True, timeout=30)

    result = run()
    assert result.returncode == 1
    assert "solitile: cannot open a display" in result.stderr
    assert "--plain-shuffle" in run("--help").stdout
    assert run("--version").stdout.startswith("solitile 2.")


def test_a_failed_save_is_tried_again_while_nothing_happens(launch, data_folder):
    data_folder.mkdir(parents=True, exist_ok=True)
    in_the_way = data_folder / "unfinished"
    in_the_way.touch()
    window = start(launch, FULL_TURTLE, "-b34728")
    window.press("space", "Return", "space", "Return", "ctrl+q")
    window.expect("Solitile - Not Everything Is Saved")
    in_the_way.unlink()
    window.wait_until((in_the_way / "solitile-1.json").exists)
