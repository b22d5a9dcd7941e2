"""The example server and Python's `serve`, on the loopback interface."""

import contextlib
import http.client
import json
import signal
import subprocess
import sys
import time

import pytest

from souiller import arena


@pytest.fixture(scope="module")
def program(build_project):
    return build_project("battlesnake_bot", flags="")


@contextlib.contextmanager
def serving(*command):
    """Gives the process and the port that it prints."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            address, _, number = process.stdout.readline().rpartition(":")
            assert address == "Listening on http://127.0.0.1"
            yield process, int(number)
        finally:
            process.kill()


@pytest.fixture(scope="module")
def example(program):
    with serving(program, "0") as server:
        yield server


@pytest.fixture(scope="module")
def python():
    pytest.importorskip("aiohttp")
    with serving(sys.executable, "-m", "souiller", "serve", "--port", "0") as server:
        yield server


@pytest.fixture(params=["example", "python"])
def either(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def port(example):
    return example[1]


def first_request():
    return arena.to_request(arena.start(arena.Rules(), 1), 0)


def ask(port, path, body=None):
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port, timeout=30)) as client:
        with contextlib.suppress(ConnectionError):  # It may refuse before all is sent.
            client.request("GET" if body is None else "POST", path, body)
        response = client.getresponse()
        return response.status, response.read().decode(errors="replace")


def expect_a_safe_move(port, request):
    request["game"]["timeout"] = 3
    status, text = ask(port, "/move", json.dumps(request))
    assert status == 200, text
    safe = arena.from_request(request, approximate=True).safe_inputs(arena.you_in(request))
    assert not safe or arena.Input[json.loads(text)["move"].upper()] in safe


def test_it_plays_a_game(port):
    assert json.loads(ask(port, "/")[1])["apiversion"] == "1"
    state = arena.start(arena.Rules(), 1)
    assert ask(port, "/start", json.dumps(arena.to_request(state, 0)))[0] == 200
    for turns in range(0, 12, 3):
        expect_a_safe_move(port, arena.to_request(arena.play(state, ["greedy"] * 4, turns), 0))
    assert [ask(port, "/end", body)[0] for body in ("{}", "{x")] == [200, 400]
    assert ask(port, "/mov", "{}")[0] == 404


def test_it_answers_every_request_of_the_exported_games(either, corpus):
    asked = 0
    for file in (corpus / "battlesnake" / "games").iterdir():
        for request in map(json.loads, file.read_text(encoding="utf-8").splitlines()[1:-1]):
            for you in request["board"]["snakes"][:1]:
                expect_a_safe_move(either[1], request | {"you": you})
                asked += 1
    assert asked > 600


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"{\xff", "parse error"),
        (b"[" * 100_000 + b"]" * 100_000, "must be an object"),
        (b'{"board": {"width": 11}}', "board.height is missing"),
        (b" " * (2**20 + 1), "over 1 MiB"),
        ([b" " * 2**20, b" "], "over 1 MiB"),
    ],
    ids=["not JSON", "nested", "incomplete", "too large", "too large in chunks"],
)
def test_a_bad_request_gets_400_and_the_server_goes_on(port, body, cause):
    status, text = ask(port, "/move", body)
    assert (status, cause in text) == (400, True), text
    expect_a_safe_move(port, arena.to_request(arena.start(arena.Rules(), 1), 2))


def test_a_bad_or_taken_port_is_refused(program, port):
    for argument, message in [("80a", "usage"), (str(port), "can't listen on 127.0.0.1")]:
        result = subprocess.run([program, argument], capture_output=True, text=True, timeout=30)
        assert (result.returncode != 0, message in result.stderr) == (True, True)


def test_no_nesting_ends_a_server(either):
    _, port = either
    assert ask(port, "/move", "{}")[0] == 400
    for part, key in [("game", "timeout"), ("you", "id"), ("you", "body"), ("board", "width")]:
        request = first_request()
        request["game"]["timeout"] = 3
        request[part][key] = "nest"
        body = json.dumps(request).replace('"nest"', "[" * 100_000 + "]" * 100_000)
        assert ask(port, "/move", body)[0] in (200, 400)
    expect_a_safe_move(port, first_request())


@pytest.mark.parametrize(
    ("part", "changes"),
    [
        ("game", {"map": "hz_spiral"}),
        ("game", {"ruleset": {"name": "squad"}}),
        ("game", {"timeout": None}),
        ("board", {"width": 200}),
        ("board", {"food": [{"x": -5, "y": 0}]}),
    ],
    ids=str,
)
def test_a_well_formed_request_gets_a_move_whatever_the_library_makes_of_it(either, part, changes):
    bodies = [[(0, 0), (1, 0), (2, 0)], [(5, 5)] * 3]
    request = arena.to_request(arena.arrange(arena.Rules(), bodies), 0)
    request["game"]["timeout"] = 3
    request[part] |= changes
    status, text = ask(either[1], "/move", json.dumps(request))
    assert (status, json.loads(text)["move"]) == (200, "down")


def test_a_longer_timeout_is_used(either):
    request = first_request()
    request["game"]["timeout"] = 1500
    began = time.monotonic()
    assert ask(either[1], "/move", json.dumps(request))[0] == 200
    assert time.monotonic() - began > 0.4


@pytest.mark.skipif(sys.platform == "win32", reason="it stops the server with a signal")
def test_the_moves_of_many_games_wait_for_a_busy_server(example):
    process, port = example
    request = first_request()
    request["game"]["timeout"] = 3
    with contextlib.ExitStack() as stack:
        clients = [http.client.HTTPConnection("127.0.0.1", port, timeout=30) for _ in range(64)]
        process.send_signal(signal.SIGSTOP)
        try:
            for client in clients:
                stack.callback(client.close)
                client.request("POST", "/move", json.dumps(request))
        finally:
            process.send_signal(signal.SIGCONT)
        assert all("move" in json.load(client.getresponse()) for client in clients)
