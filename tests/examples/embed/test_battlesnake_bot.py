"""The example server, on the loopback interface."""

import contextlib
import http.client
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from souiller import arena


@pytest.fixture(scope="module")
def program(build_project):
    return build_project("battlesnake_bot", flags="")


@pytest.fixture(scope="module")
def port(program):
    with subprocess.Popen([program, "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            address, _, number = server.stdout.readline().rpartition(":")
            assert address == "Listening on http://127.0.0.1"
            yield int(number)
        finally:
            server.kill()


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
    safe = arena.from_request(request).safe_inputs(arena.you_in(request))
    assert not safe or arena.Input[json.loads(text)["move"].upper()] in safe


def test_it_plays_a_game(port):
    assert json.loads(ask(port, "/")[1])["apiversion"] == "1"
    state = arena.start(arena.Rules(), 1)
    assert ask(port, "/start", json.dumps(arena.to_request(state, 0)))[0] == 200
    for turns in range(0, 12, 3):
        expect_a_safe_move(port, arena.to_request(arena.play(state, ["greedy"] * 4, turns), 0))
    assert [ask(port, "/end", body)[0] for body in ("{}", "{x")] == [200, 400]
    assert ask(port, "/mov", "{}")[0] == 404


def test_it_answers_every_request_of_the_exported_games(port, corpus):
    asked = 0
    for file in (corpus / "battlesnake" / "games").iterdir():
        for request in map(json.loads, file.read_text(encoding="utf-8").splitlines()[1:-1]):
            for you in request["board"]["snakes"][:1]:
                expect_a_safe_move(port, request | {"you": you})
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


def test_the_guides_server_in_python_plays_too():
    page = (Path(__file__).parents[3] / "docs/guides/bots.md").read_text(encoding="utf-8")
    code = re.search(r"file: server.py -->\n```python\n(.*?)```", page, re.DOTALL)[1]
    on_any_port = re.sub(
        r"(?m)^(.*)8000(.*)\.serve_forever",
        r"server = \g<1>0\2; print(server.server_port, flush=True); server.serve_forever",
        code,
    )
    with subprocess.Popen([sys.executable, "-c", on_any_port], stdout=subprocess.PIPE) as server:
        try:
            port = int(server.stdout.readline())
            assert ask(port, "/move", "{}")[0] == 400
            expect_a_safe_move(port, arena.to_request(arena.start(arena.Rules(), 1), 0))
        finally:
            server.kill()
