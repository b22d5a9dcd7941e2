"""The process that `serve` starts. It keeps each move's time, and asks its parent for the move.

It first reads its settings, and writes its URL or why it has none. Then it writes questions and
lines for the log, and reads answers. It ends when its parent does.
"""

import asyncio
import itertools
import json
import os
import pickle
import signal
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from aiohttp import web

from souiller._core.arena import from_request, search, you_in
from souiller._core.snake import Input
from souiller._errors import Error

_MOST_BYTES = 1 << 20
_SECONDS_TO_READ = 5
_USUAL_MILLISECONDS = 500
_MOST_MILLISECONDS = 10_000

# Shares of a request's timeout, which is for the round trip.
_THINKING = 0.6
_WAITING = 0.75

_MALFORMED = (ValueError, LookupError, TypeError, OverflowError, RecursionError)


class _Server:
    def __init__(self, info: dict[str, str]) -> None:
        self._info = {"apiversion": "1"} | info
        self._keys = itertools.count()
        self._waiting: dict[int, asyncio.Future[Input | None]] = {}
        self._writer = ThreadPoolExecutor(1)  # The parent may be slow to read.

    async def run(self, host: str, port: int) -> None:
        app = web.Application(client_max_size=_MOST_BYTES)
        app.add_routes([web.get("/", self._about), web.post("/{what:start|move|end}", self._post)])
        runner = web.AppRunner(app, auto_decompress=False)
        await runner.setup()
        try:
            await web.TCPSite(runner, host, port, backlog=socket.SOMAXCONN).start()
        except (OSError, UnicodeError) as error:
            _write((None, f"can't listen on {host}:{port}: {error}"))
            return
        _write((f"http://{f'[{host}]' if ':' in host else host}:{runner.addresses[0][1]}", None))
        await asyncio.to_thread(self._listen, asyncio.get_running_loop())

    def _listen(self, loop: asyncio.AbstractEventLoop) -> None:
        try:
            while True:
                loop.call_soon_threadsafe(self._take, *pickle.load(sys.stdin.buffer))
        finally:
            os._exit(0)

    def _take(self, key: int, move: Input | None) -> None:
        if (answer := self._waiting.get(key)) is not None and not answer.done():
            answer.set_result(move)

    async def _about(self, _: web.Request) -> web.Response:
        return web.json_response(self._info)

    async def _post(self, http: web.Request) -> web.Response:
        received = time.monotonic()
        try:
            request = json.loads(await asyncio.wait_for(http.read(), _SECONDS_TO_READ))
            is_move = http.match_info["what"] == "move"
            return web.json_response(await self._move(request, received) if is_move else {})
        except asyncio.TimeoutError:
            raise web.HTTPRequestTimeout from None
        except (*_MALFORMED, ConnectionError) as error:
            return web.json_response({"error": str(error)}, status=400)

    async def _move(self, request: dict[str, Any], received: float) -> dict[str, str]:
        """`fallback` says why the move is not the pilot's, so that a match can count that."""
        try:
            position, snake = from_request(request, 0, approximate=True).position, you_in(request)
        except Error as error:
            move = _any_open_move(request, error)
            self._writer.submit(_write, f"playing any open move, since {error}")
            return {"move": move, "fallback": "bad"}
        game = request.get("game") or {}
        timeout = game.get("timeout")
        if not (isinstance(timeout, int | float) and timeout > 0):
            timeout = _USUAL_MILLISECONDS
        seconds = min(timeout, _MOST_MILLISECONDS) / 1000
        where = f"game {str(game.get('id'))[:40]!r}, turn {position.turn}"

        key = next(self._keys)
        answer = self._waiting[key] = asyncio.get_running_loop().create_future()
        due = received + _THINKING * seconds
        sent = self._writer.submit(_write, (key, where, position, snake, due))
        safe = search(position, snake, 0)  # It looks one turn ahead.
        try:
            left = received + _WAITING * seconds - time.monotonic()
            chosen = await asyncio.wait_for(answer, left)
        except asyncio.TimeoutError:
            sent.cancel()
            late = f"the pilot took over {_WAITING * seconds * 1000:.0f} ms"
            self._writer.submit(_write, f"{where}: {late}, so a safe move is played")
            return {"move": f"{safe:s}", "fallback": "late"}
        finally:
            del self._waiting[key]
        if chosen is None:
            return {"move": f"{safe:s}", "fallback": "bad"}
        return {"move": f"{chosen:s}"}


def _any_open_move(request: dict[str, Any], refusal: Error) -> str:
    """For a position that the library refuses: a move that stays on the board and meets no body."""
    try:
        board, head = request["board"], request["you"]["body"][0]
        taken = {(cell["x"], cell["y"]) for snake in board["snakes"] for cell in snake["body"]}
        for move, dx, dy in ("up", 0, 1), ("right", 1, 0), ("down", 0, -1), ("left", -1, 0):
            x, y = head["x"] + dx, head["y"] + dy
            if 0 <= x < board["width"] and 0 <= y < board["height"] and (x, y) not in taken:
                return move
    except _MALFORMED:
        raise refusal from None
    return "up"


def _write(message: object) -> None:
    sys.stdout.buffer.write(pickle.dumps(message))
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the parent too.
    host, port, info = pickle.load(sys.stdin.buffer)
    asyncio.run(_Server(info).run(host, port))
