"""Runs work that may never end. Each function raises OutOfTimeError once the seconds are up.

They are seconds of CPU time, so that other programs can't use them up.
"""

import ctypes
import itertools
import multiprocessing
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from souiller._core import Error

_Result = TypeVar("_Result")

# Work that waits uses no CPU time. It is stopped after so many times the seconds by the wall clock.
_PATIENCE = 10
_MOST_STOPS = 5


class OutOfTimeError(Exception):
    """Unlike TimeoutError, it can't come from the work itself."""


def in_thread(work: Callable[[], _Result], seconds: float) -> _Result:
    """Stops the work at its next line of Python."""
    outcome: Future[_Result] = Future()
    watched, asleep = threading.Event(), threading.Event()
    stops = itertools.count(1)

    class Stop(BaseException):
        """Raised inside the work, where `except Exception` lets it pass."""

        def __init__(self) -> None:
            # Work that catches everything can't be ended, so its thread sleeps from here on.
            if next(stops) >= _MOST_STOPS:
                asleep.set()
                threading.Event().wait()

    def run() -> None:
        try:
            watched.wait()  # Or the work would have to hand the GIL back while it is timed.
            outcome.set_result(work())
        except Stop:
            pass
        except BaseException as error:
            outcome.set_exception(error)

    thread = threading.Thread(target=run, name="souiller", daemon=True)
    thread.start()
    try:
        cpu_end = time.process_time() + seconds
        wall_end = time.monotonic() + _PATIENCE * seconds
        watched.set()
        while not outcome.done():
            left = min(cpu_end - time.process_time(), wall_end - time.monotonic())
            if left <= 0:
                raise OutOfTimeError
            thread.join(max(left, 0.01))
        return outcome.result()
    finally:
        # More than once, since a bare `except` in a loop may swallow it.
        for _ in range(50):
            if outcome.done() or asleep.is_set() or not thread.is_alive():
                break
            ctypes.pythonapi.PyThreadState_SetAsyncExc(
                ctypes.c_ulong(thread.ident or 0), ctypes.py_object(Stop)
            )
            thread.join(0.01)


def in_process(work: Callable[[], _Result], seconds: float) -> _Result:
    """For C code, which only the end of its process can stop. Without `fork`, it uses a thread."""
    if "fork" not in multiprocessing.get_all_start_methods():
        return in_thread(work, seconds)
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)

    def run() -> None:
        # The child ends itself, so that it can't outlive a parent that is killed.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGPROF, signal.SIG_DFL)
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.setitimer(signal.ITIMER_PROF, seconds)
        signal.setitimer(signal.ITIMER_REAL, _PATIENCE * seconds)
        outcome: object
        try:
            outcome = work()
        except Exception as error:
            outcome = error
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.setitimer(signal.ITIMER_REAL, 0)
        sender.send(outcome)

    child = context.Process(target=run, daemon=True)
    child.start()
    sender.close()
    try:
        result: _Result | Exception = receiver.recv()
    except EOFError:
        child.join()
        if child.exitcode in (-signal.SIGPROF, -signal.SIGALRM):
            raise OutOfTimeError from None
        code = child.exitcode or 0
        cause = signal.strsignal(-code) if code < 0 else f"exit status {code}"
        raise Error(f"it crashed: {cause}") from None
    finally:
        receiver.close()
        child.kill()
        child.join()
    if isinstance(result, Exception):
        raise result
    return result
