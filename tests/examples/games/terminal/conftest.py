"""Runs vanix from a shell in a tmux server of its own, and works it as a player would."""

import os
import shlex
import shutil
import subprocess
import tempfile
import termios
import time
from pathlib import Path

import pytest

# Only a failing test waits this long.
PATIENCE = 15
PROMPT = "ready>"


class Pane:
    """A terminal of 80 x 24 with a shell in it."""

    def __init__(self, program, folder, socket):
        self.folder = folder
        self._program = program
        self._socket = socket
        self._environment = {
            **{name: value for name, value in os.environ.items() if name.endswith("SAN_OPTIONS")},
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "XDG_DATA_HOME": str(folder),
            "LC_ALL": "C.UTF-8",
        }
        # dash, unlike bash, does not mend a terminal that a program has left in disorder.
        shell = ["env", f"PS1={PROMPT}", "TERM=screen", shutil.which("dash") or "sh", "-i"]
        self.tmux("new-session", "-d", "-x", 80, "-y", 24, "-c", folder, *shell)
        self.resize(80, 24)
        self.expect(PROMPT)

    def tmux(self, *arguments, check=True):
        return subprocess.run(
            ["tmux", "-u", "-f", os.devnull, "-S", self._socket, *map(str, arguments)],
            env=self._environment,
            capture_output=True,
            encoding="utf-8",
            check=check,
            timeout=PATIENCE,
        ).stdout

    def start(self, *flags, env=(), before="", shows="V a N i X"):
        noting_pid = ["sh", "-c", before + 'ulimit -c 0; echo $$ >pid; exec "$@"', "sh"]
        command = shlex.join([*noting_pid, "env", *env, str(self._program), *map(str, flags)])
        self.press(command, "Enter")
        self.expect(shows)

    @property
    def pid(self):
        return int((self.folder / "pid").read_text())

    def press(self, *keys):
        """They arrive together, so no tick falls between them on a slow machine."""
        self.tmux("send-keys", *keys)

    def resize(self, width, height):
        self.tmux("resize-window", "-x", width, "-y", height)

    def screen(self, *flags):
        return self.tmux("capture-pane", "-p", *flags)

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (answer := condition()):
            assert time.monotonic() < deadline, self.tmux("capture-pane", "-p", check=False)
            time.sleep(0.01)
        return answer

    def expect(self, *texts):
        """Waits for a screen that shows all of these, and gives it."""

        def matching():
            screen = self.screen()
            return all(text in screen for text in texts) and screen

        return self.wait_until(matching)

    def modes(self):
        """All that a program must put back."""
        wanted = "#{pane_tty} #{alternate_on} #{cursor_flag} #{keypad_cursor_flag}"
        device, *flags = self.tmux("display-message", "-p", wanted).split()
        descriptor = os.open(device, os.O_RDONLY | os.O_NOCTTY)
        try:
            return flags, termios.tcgetattr(descriptor)
        finally:
            os.close(descriptor)

    def expect_shell(self):
        self.wait_until(lambda: self.screen().rstrip().endswith(PROMPT))

    def expect_exit(self, status):
        self.expect_shell()
        self.press("echo status $?.", "Enter")
        self.expect(f"status {status}.")
        self.expect_shell()


@pytest.fixture(scope="session")
def vanix(programs):
    return programs / "vanix"


@pytest.fixture
def pane(vanix, tmp_path):
    if shutil.which("tmux") is None:
        pytest.skip("tmux is not installed")
    # A socket's path must be short.
    with tempfile.TemporaryDirectory() as sockets:
        pane = Pane(vanix, tmp_path, Path(sockets) / "tmux")
        yield pane
        pane.tmux("kill-server", check=False)


@pytest.fixture
def corridor(tmp_path):
    """A level in which going straight on eats, and ends the game within six ticks."""
    path = tmp_path / "corridor.nsnake"
    path.write_text("start\n########\n#@     #\n########\n########\nend\n")
    return path
