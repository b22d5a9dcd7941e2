"""`serve`, on the loopback interface. test_battlesnake_bot.py has what it shares with C++."""

import contextlib
import http.client
import json
import signal
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from souiller import Error, arena

pytest.importorskip("aiohttp")

PILOTS = """
import ctypes, itertools, threading, time

calls = itertools.count()
sixteen = threading.Barrier(16)

def counting(position, me):
    return ["up", 2, None][next(calls)]

def timed(position, me, seconds):
    return "up" if 3 < seconds <= 6 else "left"

def together(position, me):
    sixteen.wait()
    return "up"

def hogging(position, me):
    sum(itertools.repeat(1))  # It never lets go of the GIL.

def late(position, me):
    time.sleep(60)

def raising(position, me):
    raise KeyError("no such plan")

def leaving(position, me):
    raise SystemExit("goodbye")

def stalling(position, me):
    if next(calls) == 0:
        ctypes.PyDLL(None).sleep(2)  # It holds the GIL.
    return "up" if next(calls) < 4 else "left"

def talking(position, me):
    return "north"
"""


@contextlib.contextmanager
def serving(folder, pilot, *flags):
    (folder / "pilots.py").write_text(PILOTS, encoding="utf-8")
    command = [sys.executable, "-m", "souiller", "serve", "--port", "0", "--pilot", pilot, *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=folder, text=True, **pipes) as process:
        try:
            address, _, port = process.stdout.readline().rpartition(":")
            assert address == "Listening on http://127.0.0.1"
            yield int(port), process
        finally:
            process.kill()


def ask(port, path, body=None):
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port, timeout=30)) as client:
        with contextlib.suppress(ConnectionError):  # It may refuse before all is sent.
            client.request("GET" if body is None else "POST", path, body)
        response = client.getresponse()
        return json.load(response) if response.status == 200 else response.status


def move_in_a_corner(port, timeout=10_000):
    """Only down is safe, and straight on is left."""
    position = arena.arrange(arena.Rules(), [[(0, 0), (1, 0), (2, 0)], [(5, 5)] * 3])
    request = arena.to_request(position, 0)
    request["game"] |= {"timeout": timeout, "id": "a\ngame"}
    return ask(port, "/move", json.dumps(request))["move"]


def test_a_pilot_keeps_its_state_and_may_answer_in_any_form(tmp_path):
    with serving(tmp_path, "pilots.py:counting", "--info", "color=#123456") as (port, _):
        assert ask(port, "/") == {"apiversion": "1", "color": "#123456"}
        assert [ask(port, path, "{}") for path in ("/start", "/end", "/mov")] == [{}, {}, 404]
        assert [move_in_a_corner(port) for _ in range(3)] == ["up", "down", "left"]


def test_a_pilot_may_ask_for_its_time_and_a_request_has_a_limit(tmp_path):
    with serving(tmp_path, "pilots.py:timed") as (port, _):
        assert ask(port, "/move", b" " * (2**20 + 1)) == 413
        assert ask(port, "/move", [b" " * 2**20, b" "]) == 413
        assert ask(port, "/move", b"{\xff") == 400
        assert move_in_a_corner(port) == "up"


@pytest.mark.parametrize(
    ("pilot", "timeout", "move"), [("together", 10_000, "up"), ("hogging", 200, "down")]
)
def test_sixteen_games_are_answered_at_once(tmp_path, pilot, timeout, move):
    with serving(tmp_path, f"pilots.py:{pilot}") as (port, _), ThreadPoolExecutor(16) as pool:
        assert list(pool.map(move_in_a_corner, [port] * 16, [timeout] * 16)) == [move] * 16


@pytest.mark.parametrize(
    ("pilot", "timeout", "cause"),
    [
        ("late", 100, "took over 75 ms"),
        ("raising", 9000, "no such plan"),
        ("leaving", 9000, "goodbye"),
        ("talking", 9000, "north"),
    ],
)
def test_a_pilot_that_fails_gets_a_safe_move_and_a_line_in_the_log(tmp_path, pilot, timeout, cause):
    with serving(tmp_path, f"pilots.py:{pilot}") as (port, process):
        assert move_in_a_corner(port, timeout) == "down"
        log = process.stderr.readline()
        assert log.startswith("game 'a\\ngame', turn 0: ")
        assert cause in log


@pytest.mark.skipif(sys.platform == "win32", reason="its pilot calls the C library")
def test_a_move_whose_time_is_up_never_reaches_the_pilot(tmp_path):
    with serving(tmp_path, "pilots.py:stalling") as (port, _):
        assert move_in_a_corner(port, 400) == "down"
        assert [move_in_a_corner(port, 20) for _ in range(3)] == ["down"] * 3
        assert move_in_a_corner(port) == "up"


@pytest.mark.parametrize(("pilot", "faults"), [("late", (2, 0)), ("raising", (0, 2))])
def test_a_match_counts_the_moves_that_were_not_the_pilots(tmp_path, pilot, faults):
    with serving(tmp_path, f"pilots.py:{pilot}") as (port, process):
        pilots = [f"http://127.0.0.1:{port}", "greedy"]
        found = arena.evaluate(
            pilots=pilots, games=1, max_turns=2, timeout=100 if faults[0] else 9000
        )
        process.kill()
        assert process.stderr.read().count("Traceback") == (pilot == "raising")
    assert found.faults[0] == faults


def wait_until_closed(port):
    for _ in range(600):
        try:
            socket.create_connection(("127.0.0.1", port)).close()
        except ConnectionError:
            return
        time.sleep(0.05)
    pytest.fail("the port is still open")


@pytest.mark.skipif(sys.platform == "win32", reason="it sends signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_the_port_is_free_again_however_the_program_ends(tmp_path, name):
    with serving(tmp_path, "search") as (port, process):
        with pytest.raises(Error, match=f"can't listen on 127.0.0.1:{port}"):
            arena.serve("greedy", port)
        process.send_signal(getattr(signal, name))
        assert (process.wait(30), process.stderr.read()) == (-getattr(signal, name), "")
        wait_until_closed(port)


def test_a_closure_is_served_until_it_is_told_to_stop(capsys):
    stop = threading.Event()
    with ThreadPoolExecutor(1) as pool:
        served = pool.submit(arena.serve, lambda *_: "right", 0, stop=stop)
        try:
            while not (printed := capsys.readouterr().out) and not served.done():
                time.sleep(0.05)
            port = int(printed.rpartition(":")[2])
            assert move_in_a_corner(port) == "right"
        finally:
            stop.set()
    assert served.result() is None
    wait_until_closed(port)


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["best"], "one of search, random"), (["greedy", 70_000], "65,535")]
)
def test_bad_arguments_are_refused(arguments, cause):
    with pytest.raises(Error, match=cause):
        arena.serve(*arguments)
