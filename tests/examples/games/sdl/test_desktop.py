"""What both SDL games owe to the desktop: a size, an icon, a way to quit, and quiet."""

import configparser
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

GAMES = ["souiller", "solitile"]


@pytest.mark.parametrize("game", GAMES)
def test_ctrl_q_quits_and_the_size_comes_back(launch, game):
    window = launch(game)
    assert "= 64, 64," in window.icon()
    window.resize(700, 500)
    window.press("ctrl+q")
    assert window.exit_code() == 0
    assert launch(game).size() == (700, 500)


def test_sound_is_played_until_it_is_switched_off(launch, display, tmp_path):
    def is_heard(*keys):
        recording = tmp_path / "sound.raw"
        recording.write_bytes(b"")
        recorder = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(recording)}
        window = launch("solitile", "-b34728", on=display | recorder)
        window.press("x", *keys)
        for tiles_left in (142, 140):
            window.press("space", "Return", "space", "Return")
            window.expect(f"Solitile - turtle, board 34728 - {tiles_left} tiles")
        window.press("F10")
        assert window.exit_code() == 0
        return any(recording.read_bytes())

    assert is_heard()
    assert not is_heard("m")
    assert not is_heard()


def take_a_pair(window):
    title = window.title()
    window.press("space", "Return", "space", "Return")
    window.wait_until(lambda: window.title() != title)


def has_open(window, path):
    links = Path(f"/proc/{window.process.pid}/fd").iterdir()
    return any(os.path.realpath(link) == str(path) for link in links)


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_the_audio_device_is_open_only_around_a_sound(launch, display, tmp_path):
    device = tmp_path / "sound.raw"
    recorder = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(device)}
    window = launch("solitile", "-b34728", on=display | recorder)
    window.press("x")
    for _ in range(2):
        take_a_pair(window)
        window.wait_until(lambda: device.exists() and not has_open(window, device))
        assert any(device.read_bytes())
        device.unlink()


def test_an_audio_device_that_comes_later_is_used(launch, display, tmp_path):
    device = tmp_path / "later" / "sound.raw"
    recorder = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(device)}
    window = launch("solitile", "-b34728", on=display | recorder)
    window.press("x")
    take_a_pair(window)
    take_a_pair(window)
    device.parent.mkdir()
    time.sleep(2)  # A failed attempt is not repeated sooner.
    take_a_pair(window)
    window.wait_until(lambda: device.exists() and any(device.read_bytes()))


def test_no_audio_device_is_no_error(launch, display):
    window = launch("souiller", on=display | {"SDL_AUDIODRIVER": "none"}, stderr=subprocess.PIPE)
    window.press("Return")
    window.expect("Souiller - Timed")
    window.press("ctrl+q")
    assert window.exit_code() == 0
    with window.process.stderr as errors:
        assert errors.read() == b""


@pytest.mark.skipif(sys.platform != "linux", reason="launchers are for Linux")
@pytest.mark.parametrize("game", [*GAMES, "vanix"])
def test_a_launcher_and_an_icon_are_installed(prefix, game):
    launcher = configparser.ConfigParser(interpolation=None)
    assert launcher.read(prefix / "share" / "applications" / f"{game}.desktop")
    entry = launcher["Desktop Entry"]
    assert (prefix / "bin" / entry["Exec"].split()[0]).exists()
    assert (prefix / "share/icons/hicolor/scalable/apps" / f"{entry['Icon']}.svg").exists()
    assert entry.getboolean("Terminal", False) == (game == "vanix")
