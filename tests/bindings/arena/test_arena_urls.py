"""Servers on the loopback interface, as pilots."""

import asyncio
import contextlib
import json
import socket
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from souiller import Error, arena
from souiller.__main__ import main

pytest.importorskip("aiohttp")


@contextlib.contextmanager
def bot(answer):
    """Gives its URL and a list of what it is sent. `answer(request)` is a status and a body."""
    heard = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.reply(200, b'{"apiversion": "1"}')

        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            heard.append((self.path, request))
            self.reply(*(answer(request) if self.path.endswith("/move") else (500, b"")))

        def reply(self, status, body):
            with contextlib.suppress(ConnectionError):
                self.send_response(status)
                while body is None:  # Its headers never end.
                    self.send_header("Drip", "drop")
                    self.flush_headers()
                    time.sleep(0.05)
                self.end_headers()
                self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", heard
        finally:
            server.shutdown()


def first_safe(position, me):
    return next(iter(position.safe_inputs(me)), arena.Input.UP)


def serving_first_safe(request):
    move = first_safe(arena.from_request(request), arena.you_in(request))
    return 200, json.dumps({"move": move.name.lower(), "shout": "hi"}).encode()


def test_a_server_plays_as_its_pilot_would_and_hears_each_game_begin_and_end():
    with bot(serving_first_safe) as (url, heard):
        found = arena.evaluate(pilots=[f"{url}/my/", "greedy", "random"], games=6, timeout=9000)
    assert found.games == arena.evaluate(pilots=[first_safe, "greedy", "random"], games=6).games
    assert (found.standings[0].late, found.standings[0].bad) == (0, 0)
    ids = list(dict.fromkeys(request["game"]["id"] for _, request in heard))
    for game, game_id in zip(found.games, ids, strict=True):
        paths, requests = zip(
            *(each for each in heard if each[1]["game"]["id"] == game_id), strict=True
        )
        assert paths == ("/my/start", *["/my/move"] * (len(paths) - 2), "/my/end")
        assert (requests[-1]["turn"], requests[0]["game"]["timeout"]) == (game.turns, 9000)
        assert (requests[-1]["you"] in requests[-1]["board"]["snakes"]) == (game.winner == 0)


def too_slowly(_):
    time.sleep(0.6)
    return 200, b'{"move": "down"}'


@pytest.mark.parametrize(
    ("answer", "faults"),
    [
        (too_slowly, (1, 0)),
        (lambda _: (200, None), (1, 0)),
        (lambda _: (500, b'{"move": "down"}'), (0, 1)),
        (lambda _: (302, b""), (0, 1)),
        (lambda _: (200, b'{"move": "Down"}'), (0, 1)),
        (lambda _: (200, b'{"move": ["down"]}'), (0, 1)),
        (lambda _: (200, b'"down"'), (0, 1)),
        (lambda _: (200, b"\xff{"), (0, 1)),
        (lambda _: (200, b" " * 2**21 + b'{"move": "down"}'), (0, 1)),
    ],
    ids=["late", "drip", "500", "302", "capital", "list", "text", "bytes", "huge"],
)
def test_a_late_or_bad_answer_is_counted_and_repeats_the_last_move(answer, faults):
    def left_and_then(request):
        return answer(request) if request["turn"] == 1 else (200, b'{"Move": "left"}')

    rules = arena.Rules(snakes=2, starts=[(5, 5), (9, 9)])
    with bot(left_and_then) as (url, heard):
        found = arena.evaluate(rules, [url, "greedy"], games=1, max_turns=3, timeout=400)
    assert [(each.late, each.bad) for each in found.standings] == [faults, (0, 0)]
    assert heard[-1][1]["you"]["head"] == {"x": 2, "y": 5}
    assert "Late  Bad" in str(found)


def test_a_match_can_be_played_inside_an_event_loop_as_in_a_notebook():
    async def cell(url):
        return arena.evaluate(pilots=[url, "greedy"], games=1, max_turns=2, timeout=9000)

    with bot(serving_first_safe) as (url, _):
        assert asyncio.run(cell(url)).faults == ((0, 0), (0, 0))


def test_a_url_where_nothing_answers_is_refused_before_any_game():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(Error, match=f"no Battlesnake answers at {url}: Cannot connect"):
            arena.evaluate(pilots=[url, "greedy"])
        with pytest.raises(Error, match="no way to show"):
            arena.evaluate(arena.Rules(snakes=2, hunger=False), [url, "greedy"])


def test_a_server_that_goes_away_ends_the_match():
    with contextlib.ExitStack() as serving:
        url, _ = serving.enter_context(bot(serving_first_safe))
        with pytest.raises(Error, match="no Battlesnake answers"):
            arena.evaluate(pilots=[url, lambda *_: serving.close()], games=2)


def test_the_command_tells_two_pilots_of_one_name_apart(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in ("new", "old"):
        (tmp_path / f"{name}.py").write_text("def pilot(position, me): ...")
    flags = "--game arena --map snail_mode --games 1 --pilot new.py:pilot old.py:pilot"
    main(["evaluate", *flags.split()])
    printed = capsys.readouterr().out
    assert all(each in printed for each in ("1 game,", "snail_mode=True", "\nold.py:pilot "))


def test_the_command_takes_urls_and_keeps_losses(tmp_path, capsys):
    with bot(lambda _: (200, b"{}")) as (url, _):
        flags = ["--sprt", "--json", "--timeout", "9000", "--save-losses", str(tmp_path)]
        main(["evaluate", "--game", "arena", "--pilot", url, "territory", *flags])
    report = json.loads(capsys.readouterr().out)
    assert (report["verdict"], report["standings"][0]["pilot"]) == ("weaker", url)
    assert report["standings"][0]["bad"] == sum(game["turns"] for game in report["games"])
    assert len(list(tmp_path.iterdir())) == report["standings"][1]["wins"]
