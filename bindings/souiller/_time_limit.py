"""Runs work that may never end. Each function raises OutOfTimeError once the seconds are up."""

import ctypes
import multiprocessing
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from souiller._core import Error

_Result = TypeVar("_Result")


class OutOfTimeError(Exception):
    """Unlike TimeoutError, it can't come from the work itself."""


class _Stop(BaseException):
    """Raised inside the work, where `except Exception` lets it pass."""


def in_thread(work: Callable[[], _Result], seconds: float) -> _Result:
    """Stops the work at its next line of Python. Work that never gets there is left behind."""
    outcome: Future[_Result] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except _Stop:
            pass
        except BaseException as error:
            outcome.set_exception(error)

    thread = threading.Thread(target=run, name="souiller", daemon=True)
    thread.start()
    try:
        thread.join(seconds)
        if not outcome.done():
            raise OutOfTimeError
        return outcome.result()
    finally:
        # More than once, since a bare `except` in a loop may swallow it.
        for _ in range(50):
            if outcome.done() or not thread.is_alive():
                break
            ctypes.pythonapi.PyThreadState_SetAsyncExc(
                ctypes.c_ulong(thread.ident or 0), ctypes.py_object(_Stop)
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
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.setitimer(signal.ITIMER_REAL, seconds)
        outcome: object
        try:
            outcome = work()
        except Exception as error:
            outcome = error
        signal.setitimer(signal.ITIMER_REAL, 0)
        sender.send(outcome)

    child = context.Process(target=run, daemon=True)
    child.start()
    sender.close()
    try:
        result: _Result | Exception = receiver.recv()
    except EOFError:
        child.join()
        if child.exitcode == -signal.SIGALRM:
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
