"""A pilot as a Battlesnake server.

The HTTP server runs in a process of its own, in `_http_server`. So it can answer in time even
while slow pilots hold this process's GIL. The two exchange pickles over the child's pipes.
"""

import contextlib
import inspect
import logging
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping
from typing import IO, Any

from souiller._checks import integer, refusal, require_parameters, require_type
from souiller._core.arena import Pilot, Position, _input_of, pilot_names, search
from souiller._core.snake import Input
from souiller._errors import Error, needing_extra

_log = logging.getLogger("souiller.serve")

_MOST_CALLS = 128
"""At once. A thread can't be ended, so a pilot that hangs would otherwise take all memory."""

_TimedPilot = Callable[[Position, int, float], Any]


def serve(
    pilot: str | Callable[..., Any] = "search",
    port: int = 8000,
    *,
    host: str = "127.0.0.1",
    info: Mapping[str, str] | None = None,
    stop: threading.Event | None = None,
) -> None:
    """Answers Battlesnake's requests until Ctrl-C or `stop`. It prints its URL when it is ready.

    The pilot is "search", a built-in pilot's name, or a callable `(position, snake)`. One with a
    parameter `seconds` is told how long it may think: three fifths of the request's timeout. Each
    move is asked on a thread of its own. If the pilot raises, or takes three quarters of the
    timeout, a safe move is played, and the logger "souiller.serve" says why.

    Port 0 is any free one, and the `host` "0.0.0.0" lets other machines in. `info` adds to what
    `GET /` tells, such as `color` and `author`. A request may have at most 1 MiB.
    """
    choose = _timed(pilot)
    require_type(host, "host", str, "a string")
    require_type(info, "info", Mapping | None, "a dictionary")
    require_type(stop, "stop", threading.Event | None, "a threading.Event")
    about = {str(key): str(value) for key, value in (info or {}).items()}
    settings = host, integer(port, "port", 0, 65_535), about
    with needing_extra("battlesnake"):
        import aiohttp  # noqa: F401  # The server's process needs it.
    with subprocess.Popen(
        [sys.executable, "-m", "souiller.arena._http_server"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
    ) as server:
        try:
            link = _Link(server.stdout, server.stdin, choose)  # type: ignore[arg-type]
            print(f"Listening on {link.start(settings)}", flush=True)
            stop = stop or threading.Event()
            while not stop.wait(0.1):
                if server.poll() is not None:
                    raise Error(f"the HTTP server has ended, with the status {server.returncode}")
        finally:
            server.kill()


def _timed(pilot: object) -> _TimedPilot:
    if pilot == "search" or pilot is search:
        return search
    own: Any = Pilot(pilot) if isinstance(pilot, str) and pilot in pilot_names() else pilot
    if not callable(own):
        names = ", ".join(["search", *pilot_names()])
        raise refusal("pilot", pilot, f"a callable, or one of {names}")
    is_timed = False
    with contextlib.suppress(ValueError):  # A compiled function has no signature.
        is_timed = "seconds" in inspect.signature(own).parameters
    if is_timed:
        require_parameters(own, "the pilot", "position", "snake", seconds=0)
        return lambda position, snake, seconds: own(position, snake, seconds=seconds)
    require_parameters(own, "the pilot", "position", "snake")
    return lambda position, snake, _: own(position, snake)


class _Link:
    """This process's end of the pipes."""

    def __init__(self, questions: IO[bytes], answers: IO[bytes], choose: _TimedPilot) -> None:
        self._questions, self._answers, self._choose = questions, answers, choose
        self._sending = threading.Lock()
        self._calls = threading.Semaphore(_MOST_CALLS)
        self._last_failure = ""  # If it repeats, one traceback is enough.

    def start(self, settings: object) -> str:
        """Gives the server's URL."""
        self._send(settings)
        try:
            url, failure = pickle.load(self._questions)
        except EOFError:
            failure = "the HTTP server has failed to start"
        if failure:
            raise Error(failure)
        threading.Thread(target=self._listen, daemon=True).start()
        return str(url)

    def _listen(self) -> None:
        with contextlib.suppress(EOFError, ValueError, pickle.UnpicklingError):  # It has ended.
            while True:
                message = pickle.load(self._questions)
                if isinstance(message, str):
                    _log.warning("%s", message)
                elif time.monotonic() > message[-1]:
                    continue  # Its time is up, and more work would make the next ones late too.
                elif self._calls.acquire(blocking=False):
                    threading.Thread(target=self._answer, args=message, daemon=True).start()
                else:
                    _log.error("%s: %d calls of the pilot still run", message[1], _MOST_CALLS)
                    self._send((message[0], None))

    def _answer(self, key: int, where: str, position: Position, snake: int, due: float) -> None:
        move = None
        try:
            chosen = _input_of(self._choose(position, snake, max(due - time.monotonic(), 0)))
            move = position.snakes[snake].heading if chosen == Input.NONE else chosen
        except (Exception, SystemExit) as error:
            is_new, self._last_failure = repr(error) != self._last_failure, repr(error)
            text = "%s: the pilot has raised %r, so a safe move is played"
            _log.error(text, where, error, exc_info=is_new)
        finally:
            self._calls.release()
            self._send((key, move))

    def _send(self, message: object) -> None:
        with self._sending, contextlib.suppress(OSError, ValueError):  # The server has ended.
            os.write(self._answers.fileno(), pickle.dumps(message))
