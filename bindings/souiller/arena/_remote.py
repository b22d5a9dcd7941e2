"""A Battlesnake server as a pilot."""

import contextlib
import json
import uuid
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from souiller._core.arena import Position, to_request
from souiller._errors import Error, needing_extra

_MOVES = ("up", "right", "down", "left")
_MOST_BYTES = 1 << 20
_SECONDS_FOR_THE_FIRST_ANSWER = 5


def is_url(pilot: object) -> bool:
    return isinstance(pilot, str) and pilot.lower().startswith(("http://", "https://"))


class _BadAnswerError(Exception):
    pass


class RemotePilot:
    """Plays one game. Like the official engine, it goes straight on after a late or bad answer."""

    def __init__(self, url: str, milliseconds: int) -> None:
        self.late = self.bad = 0
        self._url, self._milliseconds = url.rstrip("/"), milliseconds
        self._game_id = str(uuid.uuid4())
        self._last_request: dict[str, Any] | None = None
        self._thread = ThreadPoolExecutor(1)  # A notebook's own thread has an event loop.

    def check(self, first: Position) -> None:
        """Raises an Error if no Battlesnake answers there, or no request can show these rules."""
        to_request(first, 0)
        try:
            self._greet(_SECONDS_FOR_THE_FIRST_ANSWER)
        except TimeoutError:
            raise self._absent(f"there was none in {_SECONDS_FOR_THE_FIRST_ANSWER} s") from None

    def __call__(self, position: Position, snake: int) -> str | None:
        is_first = self._last_request is None
        request = self._last_request = self._request(position, snake)
        if is_first:
            with contextlib.suppress(TimeoutError):  # One that has gone ends the match.
                self._greet(self._milliseconds / 1000)
            self._tell("/start", request)
        try:
            answer = self._exchange("/move", request, self._milliseconds / 1000)
            if answer.get("move") in _MOVES:
                self.late += answer.get("fallback") == "late"  # `serve` has stood in for its pilot.
                self.bad += answer.get("fallback") == "bad"
                return str(answer["move"])
            self.bad += 1
        except TimeoutError:
            self.late += 1
        except _BadAnswerError:
            self.bad += 1
        return None

    def end(self, last: Position, snake: int) -> None:
        """An eliminated snake is told too, with itself as it last was."""
        if (request := self._last_request) is not None:
            living = [number for number, each in enumerate(last.snakes) if each.alive]
            if snake in living:
                request = self._request(last, snake)
            else:
                board = (
                    to_request(last, living[0])["board"]
                    if living
                    else request["board"] | {"snakes": []}
                )
                request = request | {"turn": last.turn, "board": board}
            self._tell("/end", request)

    def _greet(self, seconds: float) -> None:
        try:
            self._exchange("/", None, seconds)
        except _BadAnswerError as error:
            raise self._absent(error) from None

    def _absent(self, cause: object) -> Error:
        return Error(f"no Battlesnake answers at {self._url}: {cause}")

    def _request(self, position: Position, snake: int) -> dict[str, Any]:
        request = to_request(position, snake)
        request["game"] |= {"id": self._game_id, "timeout": self._milliseconds}
        return request

    def _tell(self, path: str, request: dict[str, Any]) -> None:
        with contextlib.suppress(_BadAnswerError, TimeoutError):  # The answer doesn't count.
            self._exchange(path, request, self._milliseconds / 1000)

    def _exchange(self, path: str, request: object, seconds: float) -> dict[str, Any]:
        """The answer's JSON object. The seconds are for all of it, however slowly it comes."""
        import asyncio  # Here, since it is slow to import.

        with needing_extra("battlesnake"):
            import aiohttp

        async def exchange() -> dict[str, Any]:
            method, url = "GET" if request is None else "POST", self._url + path
            # Each request has a new connection, as on the platform.
            async with aiohttp.request(
                method, url, json=request, allow_redirects=False, timeout=aiohttp.ClientTimeout()
            ) as response:
                body = b""
                while len(body) <= _MOST_BYTES and (part := await response.content.readany()):
                    body += part
            if response.status != 200:
                raise _BadAnswerError(f"the status is {response.status}")
            # The official engine ignores the case of keys.
            with contextlib.suppress(AttributeError, RecursionError, ValueError):
                return {key.lower(): each for key, each in json.loads(body[:_MOST_BYTES]).items()}
            raise _BadAnswerError("the answer is no JSON object")

        try:
            return self._thread.submit(asyncio.run, asyncio.wait_for(exchange(), seconds)).result()
        except asyncio.TimeoutError:  # Before Python 3.11, it is another class.
            raise TimeoutError from None
        except (aiohttp.ClientError, ValueError) as error:
            raise _BadAnswerError(error) from None
