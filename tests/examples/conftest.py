"""Runs the examples from an installed library, and in real windows on an X server of their own."""

import contextlib
import os
import shutil
import signal
import struct
import subprocess
import sys
import time
from pathlib import Path

import pytest

# Only a failing test waits this long.
PATIENCE = 30


def wait_until(holds):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class Window:
    """A running program, seen through its title and worked as a player would."""

    wait_until = staticmethod(wait_until)

    def __init__(self, process, environment):
        self.process = process
        self._environment = environment
        self._id = None

    def find(self):
        def found():
            # A title names a screen once that has been drawn. A search also fails if SDL replaces
            # its first window meanwhile.
            with contextlib.suppress(subprocess.CalledProcessError):
                self._id = self.xdotool("search", "--onlyvisible", "--name", " - ").split()[0]
                return True
            return False

        wait_until(found)
        self.focus()

    def xdotool(self, *arguments):
        return subprocess.run(
            ["xdotool", *map(str, arguments)],
            env=self._environment,
            capture_output=True,
            text=True,
            check=True,
            timeout=PATIENCE,
        ).stdout.strip()

    def title(self):
        return self.xdotool("getwindowname", self._id)

    def expect(self, title):
        deadline = time.monotonic() + PATIENCE
        while (seen := self.title()) != title and time.monotonic() < deadline:
            time.sleep(0.02)
        assert seen == title

    def press(self, *keys):
        """The program is held meanwhile, so no tick falls between keys on a slow machine."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            for key in keys:
                # SDL takes a press within 2 ms of the same key's release for a repeat. The server
                # has seen the release when xdotool ends, so this gap holds under any load.
                self.xdotool("sleep", 0.005, "key", key)
        finally:
            self.process.send_signal(signal.SIGCONT)

    def click(self, x, y, button=1):
        self.click_all([(x, y)], button)

    def click_all(self, places, button=1):
        words = []
        for x, y in places:
            words += [
                "mousemove",
                "--window",
                self._id,
                x,
                y,
                "mousedown",
                button,
                "mouseup",
                button,
            ]
        self.xdotool(*words)

    def resize(self, width, height):
        self.xdotool("windowsize", "--sync", self._id, width, height)

    def focus(self):
        self.xdotool("windowfocus", "--sync", self._id)

    def size(self):
        words = self.xdotool("getwindowgeometry", "--shell", self._id).split()
        values = dict(word.split("=") for word in words)
        return int(values["WIDTH"]), int(values["HEIGHT"])

    def icon(self):
        command = ["xprop", "-id", self._id, "-notype", "32c", "_NET_WM_ICON"]
        return subprocess.check_output(command, env=self._environment, text=True)

    def pixels_of(self, colour, rows):
        """The (x, y) of each pixel that has this red, green and blue, in the top `rows` rows."""
        dump = subprocess.check_output(["xwd", "-id", self._id], env=self._environment)
        header = struct.unpack_from(">25I", dump)
        row_bytes, height = header[12], header[5]
        pixels = dump[-row_bytes * height :]
        wanted = bytes(reversed(colour))
        return {
            (place % row_bytes // 4, place // row_bytes)
            for place in range(0, row_bytes * rows, 4)
            if pixels[place : place + 3] == wanted
        }

    def unfocus(self):
        root = self.xdotool("search", "--maxdepth", 0, "--name", "")
        self.xdotool("windowfocus", root)

    def exit_code(self):
        return self.process.wait(PATIENCE)


@pytest.fixture(scope="session")
def programs():
    """The folder that holds the built programs."""
    if "SOUILLER_BIN" not in os.environ:
        pytest.skip("SOUILLER_BIN does not name the folder of the built programs")
    return Path(os.environ["SOUILLER_BIN"]).resolve()


@pytest.fixture(scope="session")
def prefix(programs, tmp_path_factory):
    """Where that build is installed."""
    folder = tmp_path_factory.mktemp("prefix")
    command = ["cmake", "--install", programs.parent, "--prefix", folder]
    subprocess.run(command, capture_output=True, check=True)
    return folder


@pytest.fixture
def data_folder(tmp_path):
    """Where the programs that `launch` starts keep their files."""
    return tmp_path / "souiller"


@pytest.fixture(scope="session")
def no_display(tmp_path_factory):
    """An environment that leads to no screen, and not to the user's own scores."""
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    kept = {name: value for name, value in os.environ.items() if name not in screens}
    return {**kept, "XDG_DATA_HOME": str(tmp_path_factory.mktemp("data"))}


@contextlib.contextmanager
def x_server(environment):
    """Gives a new Xvfb, and an environment that leads to it."""
    if sys.platform == "darwin":
        pytest.skip("SDL does not use X11 on macOS")
    for tool in ("Xvfb", "xdotool"):
        if shutil.which(tool) is None:
            pytest.skip(f"{tool} is not installed")
    # Xvfb finds a free display, and writes its number when it is ready.
    # With -r no key repeats, however long a busy machine takes to let it go.
    command = ["Xvfb", "-displayfd", "1", "-r", "-screen", "0", "1400x900x24", "-noreset"]
    with subprocess.Popen([*command, "-nolisten", "tcp"], stdout=subprocess.PIPE) as server:
        try:
            number = server.stdout.readline().decode().strip()
            assert number, "Xvfb did not start"
            yield server, {**environment, "DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11"}
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def display(no_display):
    """An environment that leads to the Xvfb that most tests share."""
    with x_server(no_display) as (_, environment):
        yield environment


@pytest.fixture
def own_display(no_display):
    """An Xvfb that a test may change or end, and an environment that leads to it."""
    with x_server(no_display) as server_and_environment:
        yield server_and_environment


@pytest.fixture
def launch(programs, display, data_folder):
    """Starts a program by name, with flags, and gives its Window."""
    processes = []

    def start(name, *flags, on=display, **options):
        environment = {"SDL_AUDIODRIVER": "dummy", **on, "XDG_DATA_HOME": str(data_folder.parent)}
        processes.append(subprocess.Popen([programs / name, *flags], env=environment, **options))
        window = Window(processes[-1], on)
        window.find()
        return window

    yield start
    for process in processes:
        process.kill()
        process.wait()


@pytest.fixture
def autosaved(data_folder):
    """Waits until a program has stored a game in progress that contains the given text."""

    def wait(program, text=""):
        path = data_folder / "unfinished" / f"{program}-1.json"
        wait_until(lambda: path.exists() and text in path.read_text())

    return wait
