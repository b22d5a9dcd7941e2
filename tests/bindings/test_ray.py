"""`evaluate` and the environments on Ray instances that these tests start."""

import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib.util import find_spec
from pathlib import Path

import pytest

from souiller import snake

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(find_spec("ray") is None, reason="Ray is not installed"),
]

HERE = Path(__file__).parent
EVALUATE = ["-m", "souiller", "evaluate"]
IMPATIENT = "import souiller.__main__ as m, souiller._on_ray as r; r._SECONDS_TO_JOIN = 4; m.main()"
CURRENT = "ray/ray_current_cluster"  # Where `ray start` leaves its address.
# More games than tasks, and a number that doesn't divide among them.
RANDOM_GAMES = ["--pilot", "random", "--games", "131", "--seed", "7", "--json"]


@pytest.fixture(scope="module")
def python():
    """Runs Python where Ray stays on loopback and asks nothing of any other host."""
    # Ray's sockets need a shorter path than pytest's folders have.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        # Without this file Ray probes the clouds' metadata addresses, even with its statistics off.
        Path(folder, "ray_bootstrap_config.yaml").write_text("{}")
        environment = {name: value for name, value in os.environ.items() if name[:4] != "RAY_"} | {
            "HOME": folder,
            "RAY_TMPDIR": folder,
            "RAY_AUTH_TOKEN": secrets.token_hex(32),  # Without one, Ray tries no address.
            "RAY_USAGE_STATS_ENABLED": "0",
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # Loopback only, on any platform.
            "TPU_VISIBLE_CHIPS": "",  # A TPU would be looked up at a metadata address.
        }

        def run(*arguments, status=0):
            command = [sys.executable, *arguments]
            done = subprocess.run(
                command, cwd=folder, env=environment, capture_output=True, text=True, timeout=180
            )
            assert done.returncode == status, done.stderr
            return done.stderr if status else done.stdout

        yield run


@pytest.fixture(scope="module")
def seen(python):
    return json.loads(python(HERE / "ray_scenario.py", *RANDOM_GAMES).splitlines()[-1])


def test_ray_stayed_on_loopback(seen):
    assert seen["address"].startswith(("127.0.0.1:", "[::1]:"))


def test_a_worker_killed_midway_changes_nothing(seen):
    on_ray, here = seen["killed"]
    assert seen["victim"] != seen["driver"]
    assert on_ray == here
    assert len(here) == 20


def test_the_arena_plays_the_same_on_ray(seen):
    on_ray, here = seen["arena"]
    assert on_ray == here


def test_workers_can_make_the_environments(seen):
    on_ray, here = seen["envs"]
    assert on_ray == here


def test_a_pilots_exception_comes_back_as_it_was(seen):
    assert seen["broken"] == "LookupError: no idea"


def test_an_address_is_refused_while_connected(seen):
    assert seen["second address"].startswith("Error: Ray is already connected")


def test_the_command_joins_a_cluster(seen):
    here = snake.evaluate(pilot="random", games=131, seed=7)
    assert seen["joined"] == here.to_json() + "\n"


def test_the_command_starts_ray_and_sends_it_code_from_files(python):
    examples = HERE.parents[1] / "examples" / "python"
    flags = ["--games", "4", "--max-ticks", "100", "--json"]
    flags += ["--pilot", f"{examples}/my_bot.py:roomy"]
    flags += ["--placement", f"{examples}/my_placement.py:far_away"]
    assert python(*EVALUATE, "--ray", *flags) == python(*EVALUATE, *flags)


@pytest.mark.skipif(sys.platform != "linux", reason="it reads the sockets from /proc")
def test_a_ray_that_we_start_is_confined_without_any_setting_of_the_users():
    """Ray asks other hosts over HTTP. A proxy on loopback stands in for them: nothing gets out."""
    asked = []

    class StandIn(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

        do_CONNECT = do_GET  # noqa: N815

    with HTTPServer(("127.0.0.1", 0), StandIn) as server, tempfile.TemporaryDirectory() as home:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        proxy = f"http://127.0.0.1:{server.server_port}"
        environment = {
            name: value
            for name, value in os.environ.items()
            if name[:4] != "RAY_" and not name.lower().endswith("_proxy")
        } | {"HOME": home, "RAY_TMPDIR": home, "http_proxy": proxy, "https_proxy": proxy}
        command = [sys.executable, HERE / "own_ray_scenario.py"]
        printed = subprocess.check_output(command, env=environment, text=True, timeout=180)
        server.shutdown()
    seen = json.loads(printed)
    assert asked == []
    assert len(seen["listening"]) > 3
    assert set(seen["listening"]) <= {"127.0.0.1", "::1"}
    assert (seen["home"], seen["environment kept"]) == (home, True)


def test_the_address_local_starts_a_confined_ray_too(monkeypatch):
    def results_of(task):
        raise LookupError("our own Ray was asked for")

    monkeypatch.setattr("souiller._own_ray.results_of", results_of)
    monkeypatch.setattr("souiller._on_ray._join", lambda *_: pytest.fail("it joined"))
    with pytest.raises(LookupError, match="our own Ray"):
        snake.evaluate(games=1, address="local")


def test_a_stale_cluster_is_refused_in_one_line(python):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        python("-c", "import os; os.makedirs('ray', exist_ok=True)")
        python("-c", f"print('{address}', end='', file=open('{CURRENT}', 'w'))")
        try:
            (line,) = python("-c", IMPATIENT, "evaluate", "--address=auto", status=2).splitlines()
        finally:
            python("-c", f"import os; os.remove('{CURRENT}')")
    assert "can't join a Ray cluster at 'auto': no Ray answered within 4 seconds" in line


def test_a_server_that_is_not_ray_is_refused_in_one_line(python):
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"127.0.0.1:{server.server_port}"
        (line,) = python("-c", IMPATIENT, "evaluate", "--address", address, status=2).splitlines()
        server.shutdown()
    assert f"can't join a Ray cluster at '{address}': no Ray answered" in line


def test_another_version_of_ray_is_refused_in_one_line(seen):
    (line,) = seen["other version"].splitlines()
    assert "can't join a Ray cluster" in line
    assert "Version mismatch" in line


def test_a_pilot_can_pickle_its_files_classes_on_a_worker(seen):
    assert "hit wall" in seen["pickling"]


def test_an_address_where_nobody_listens_is_refused_at_once(python):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        (line,) = python(*EVALUATE, "--address", address, status=2).splitlines()
    assert f"can't join a Ray cluster at '{address}'" in line
    assert "refused" in line
