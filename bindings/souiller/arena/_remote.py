"""A Battlesnake server as a pilot."""

import contextlib
import importlib.util
import json
import time
import uuid
from typing import Any

from souiller._core.arena import Position, to_request
from souiller._errors import Error

_MOVES = ("up", "right", "down", "left")
_MOST_BYTES = 1 << 20
_SECONDS_FOR_THE_FIRST_ANSWER = 5


def is_url(pilot: object) -> bool:
    return isinstance(pilot, str) and pilot.lower().startswith(("http://", "https://"))


class _LateError(Exception):
    pass


class RemotePilot:
    """Plays one game. Like the official engine, it goes straight on after a late or bad answer."""

    def __init__(self, url: str, milliseconds: int) -> None:
        self.late = self.bad = 0
        self._url, self._milliseconds = url.rstrip("/"), milliseconds
        self._game_id = str(uuid.uuid4())
        self._last_request: dict[str, Any] | None = None

    def check(self, first: Position) -> None:
        """Raises an Error if no Battlesnake answers there, or no request can show these rules."""
        if importlib.util.find_spec("urllib3") is None:
            raise Error("a URL needs urllib3: pip install 'souiller[battlesnake]'")
        to_request(first, 0)
        try:
            self._greet(_SECONDS_FOR_THE_FIRST_ANSWER)
        except _LateError as error:
            raise self._absent(error) from None

    def __call__(self, position: Position, snake: int) -> str | None:
        is_first = self._last_request is None
        request = self._last_request = self._request(position, snake)
        if is_first:
            with contextlib.suppress(_LateError):  # A server that has gone ends the match.
                self._greet(self._milliseconds / 1000)
            self._tell("/start", request)
        try:
            answer = self._exchange("/move", request, self._milliseconds / 1000)
            if answer.get("move") in _MOVES:
                self.late += answer.get("fallback") == "late"  # `serve` has stood in for its pilot.
                self.bad += answer.get("fallback") == "bad"
                return str(answer["move"])
            self.bad += 1
        except _LateError:
            self.late += 1
        except ValueError:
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
        except ValueError as error:
            raise self._absent(error) from None

    def _absent(self, cause: Exception) -> Error:
        return Error(f"no Battlesnake answers at {self._url}: {cause}")

    def _request(self, position: Position, snake: int) -> dict[str, Any]:
        request = to_request(position, snake)
        request["game"] |= {"id": self._game_id, "timeout": self._milliseconds}
        return request

    def _tell(self, path: str, request: dict[str, Any]) -> None:
        with contextlib.suppress(ValueError, _LateError):  # The answer doesn't count.
            self._exchange(path, request, self._milliseconds / 1000)

    def _exchange(self, path: str, request: object, seconds: float) -> dict[str, Any]:
        """Gives the answer's JSON object. Whatever is wrong but the time is a ValueError.

        Each request has a new connection, as on the platform. Keys are read in lower case, since
        the official engine ignores their case.
        """
        import urllib3

        deadline, body = time.monotonic() + seconds, b""
        try:
            with (
                urllib3.PoolManager(retries=False) as pool,
                pool.request(
                    "GET" if request is None else "POST",
                    self._url + path,
                    json=request,
                    headers={"Connection": "close"},
                    timeout=urllib3.Timeout(total=seconds),
                    preload_content=False,
                ) as response,
            ):
                while (
                    len(body) <= _MOST_BYTES
                    and time.monotonic() < deadline
                    and (part := response.read1(1 << 16))
                ):
                    body += part
        except urllib3.exceptions.NewConnectionError as error:  # To urllib3 it is a timeout too.
            raise ValueError(error.__cause__ or error) from None
        except urllib3.exceptions.TimeoutError:
            deadline = 0
        except urllib3.exceptions.HTTPError as error:
            raise ValueError(error) from None
        if time.monotonic() >= deadline:
            raise _LateError(f"there was no answer in {seconds:g} s")
        if response.status != 200:
            raise ValueError(f"the status is {response.status}")
        with contextlib.suppress(ValueError, RecursionError):
            if isinstance(answer := json.loads(body), dict):
                return {key.lower(): value for key, value in answer.items()}
        raise ValueError("the answer is no JSON object")
