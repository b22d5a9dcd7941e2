"""Sizes, locales, signals, and terminals that are missing or go away."""

import os
import re
import signal
import subprocess
import time

import pytest

COLOUR = re.compile(r"\x1b\[(\d+;)*3[0-7]m")


def play(pane, *flags, **how):
    """Starts a game that does not end by itself."""
    pane.start("--wrap", "--seed", 1, *flags, **how)
    pane.press("Enter")
    return pane.expect("Score 0", "Q quit")


def test_a_small_terminal_pauses_and_says_what_it_needs(pane):
    play(pane)
    pane.resize(60, 23)
    pane.expect("Need 42 x 24", "60 x 23")
    pane.resize(5, 2)
    pane.expect("Need")
    pane.resize(42, 24)
    pane.expect("Paused", "🐸")


def test_a_wide_level_plays_in_a_wide_terminal(pane):
    level = pane.folder / "wide.nsnake"
    rows = ["#" * 78, *["#" + " " * 76 + "#"] * 19, "#" * 78]
    level.write_text("\n".join(["start", *rows, "end"]))
    pane.start("--level", level)
    pane.press("Enter")
    pane.expect("Need 154 x 23")
    pane.resize(154, 23)
    pane.expect("Paused")
    pane.press("p")
    pane.expect("┌" + "─" * 152 + "┐", "🟢🟢🐸")


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "q"])
def test_every_way_out_restores_the_terminal(pane, name):
    before = pane.modes()
    play(pane)
    assert pane.modes() != before
    if name == "q":
        pane.press("q")
        pane.expect_exit(0)
    else:
        os.kill(pane.pid, signal.Signals[name])
        pane.expect_exit(128 + signal.Signals[name])
    assert pane.modes() == before


@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_a_game_that_is_cut_off_goes_on_at_the_next_start(pane, autosaved, name):
    play(pane)
    if name == "SIGKILL":  # SIGTERM must save for itself.
        pane.press("p")
        autosaved("vanix")
    os.kill(pane.pid, signal.Signals[name])
    if name == "SIGTERM":
        pane.expect_exit(128 + signal.SIGTERM)
    pane.tmux("respawn-pane", "-k")
    pane.expect_shell()
    pane.start(shows="Paused")
    pane.expect("·" * 42, "Score")  # The edges still wrap.


@pytest.mark.parametrize("key", ["M-w", "M-Up", "M-x", "\x1b\x1b[A"])
def test_alt_with_a_key_does_not_end_the_game(pane, key):
    play(pane)
    pane.press(key, "p")
    pane.expect("Paused")


def test_escdelay_holds_for_an_arrow_that_arrives_in_pieces(pane):
    play(pane, "--ascii", env=["ESCDELAY=10000"])
    pane.press("Escape")
    time.sleep(0.5)  # Longer than the usual delay.
    pane.press("[A", "p")
    pane.expect("Paused")


def test_losing_the_focus_pauses(pane):
    play(pane)
    pane.press("\x1b[O")
    pane.expect("Paused")


def test_ctrl_z_restores_the_terminal_and_resumes_paused(pane):
    before = pane.modes()
    play(pane)
    during = pane.modes()
    for _ in range(2):
        pane.press("C-z")
        pane.expect_shell()
        assert pane.modes() == before
        pane.press("fg", "Enter")
        pane.expect("Paused", "Score", "🐸")
        assert pane.modes() == during
        pane.press("p")
        pane.wait_until(lambda: "Paused" not in pane.screen())
    pane.press("q")
    pane.expect_exit(0)
    assert pane.modes() == before


@pytest.mark.parametrize("before", ["", "trap '' HUP; "], ids=["hang-up", "no hang-up"])
def test_it_ends_when_the_terminal_goes_away(pane, before):
    play(pane, before=before)
    pid = pane.pid
    pane.tmux("kill-server")

    def ended():
        state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True).stdout
        return state.strip()[:1] in (b"", b"Z")

    pane.wait_until(ended)


@pytest.mark.parametrize("setting", ["LC_ALL=C", "LC_ALL=xx_XX.UTF-8", "TERM=linux"])
def test_plain_characters_where_emoji_cannot_show(pane, setting):
    play(pane, env=[setting])
    assert pane.expect("[][]@@", "<>").isascii()


@pytest.mark.parametrize(("value", "coloured"), [("", True), ("1", False)])
def test_no_color(pane, value, coloured):
    play(pane, env=[f"NO_COLOR={value}"])
    assert bool(COLOUR.search(pane.screen("-e"))) == coloured


def test_a_tick_redraws_only_what_changed(pane):
    play(pane, "--ascii", "--speed", 5)
    log = pane.folder / "output"
    log.touch()
    pane.tmux("pipe-pane", f"cat >>{log}")
    pane.wait_until(lambda: log.read_bytes().count(b"@@") >= 8)
    output = log.read_bytes()
    assert len(output) / output.count(b"@@") < 100


@pytest.mark.parametrize("kind", ["dumb", "no-such-terminal"])
def test_an_unfit_terminal_is_named(pane, kind):
    before = pane.modes()
    pane.start(env=[f"TERM={kind}"], shows=f'vanix: TERM is "{kind}"')
    pane.expect_exit(1)
    assert pane.modes() == before


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        ([], None),
        (["--help"], "--ascii"),
        (["--version"], "vanix"),
        (["--headless"], "with a score of"),
    ],
)
def test_without_a_terminal(vanix, tmp_path, flags, says):
    result = subprocess.run(
        [vanix, *flags],
        env={**os.environ, "XDG_DATA_HOME": str(tmp_path)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=30,
    )
    if says is None:
        assert (result.returncode, result.stdout) == (1, "")
        assert "must be a terminal" in result.stderr
    else:
        assert (result.returncode, result.stderr) == (0, "")
        assert says in result.stdout
