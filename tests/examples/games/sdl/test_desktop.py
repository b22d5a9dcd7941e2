"""What both SDL games owe to the desktop: a size, an icon, a way to quit, and quiet."""

import configparser
import subprocess
import sys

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
