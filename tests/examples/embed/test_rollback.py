"""The duel of examples/embed/rollback, between two processes on loopback."""

import re
import subprocess
import time

import pytest


@pytest.fixture(scope="module")
def program(build_project):
    return build_project("rollback")


def title_that_matches(window, pattern):
    deadline = time.monotonic() + 30
    while not (found := re.search(pattern, title := window.title())):
        assert time.monotonic() < deadline, title
        time.sleep(0.02)
    return found


@pytest.fixture
def windows(program, launch, own_display, tmp_path):
    """The host and the guest, each on a screen of its own and waiting for a first key."""
    host = launch(program, "host", "0", cwd=tmp_path)
    port = title_that_matches(host, r"waiting on 127\.0\.0\.1:(\d+)")[1]
    guest = launch(program, "join", port, on=own_display[1], cwd=tmp_path)
    for window in (host, guest):
        title_that_matches(window, "press an arrow")
    return host, guest


def test_both_sides_see_the_same_end_and_save_the_same_replay(windows, tmp_path):
    host, guest = windows
    host.press("Right")
    guest.press("Down")  # That wall is the nearer one.
    ours = title_that_matches(host, r"(\d+) : (\d+), you won").groups()
    assert title_that_matches(guest, r"(\d+) : (\d+), you lost").groups() == ours[::-1]
    for window in windows:
        window.press("Escape")
        assert window.exit_code() == 0

    replay = (tmp_path / "host.replay").read_bytes()
    assert replay == (tmp_path / "guest.replay").read_bytes()
    assert b"\nturns 5\n" in replay


def test_a_rival_who_leaves_forfeits(windows):
    host, guest = windows
    guest.press("Escape")
    assert guest.exit_code() == 0
    title_that_matches(host, "your rival has left, so you won")


@pytest.mark.parametrize("words", [[], ["watch"], ["host", "65536"], ["join", "77x"]])
def test_wrong_arguments_get_the_usage(program, words, no_display):
    result = subprocess.run(
        [program, *words], env=no_display, capture_output=True, text=True, check=False, timeout=30
    )
    assert (result.returncode, result.stderr[:6]) == (1, "Usage:")
