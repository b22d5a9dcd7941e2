"""Runs work that may never end. Each function raises OutOfTimeError once the seconds are up.

They are seconds of CPU time, so that other programs can't use them up.
"""

import multiprocessing
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from souiller._errors import Error

_Result = TypeVar("_Result")

# Work that waits uses no CPU time. It is stopped after so many times the seconds by the wall clock.
_WALL_CLOCK_FACTOR = 10
_SECONDS_TO_CLEAN_UP = 0.1

if sys.platform == "win32":
    _STOP_SIGNAL = signal.SIGBREAK
else:
    _STOP_SIGNAL = signal.SIGVTALRM


class OutOfTimeError(BaseException):
    """It is raised inside the work too, where `except Exception` lets it pass."""


def by_signal(work: Callable[[], _Result], seconds: float) -> _Result:
    """For Python code, which a signal stops as Ctrl-C would. Only the main thread gets signals."""
    if threading.current_thread() is not threading.main_thread():
        return in_process(work, seconds)
    ended = threading.Event()
    running = True

    def stop(*_: object) -> None:
        if running:
            raise OutOfTimeError

    def watch() -> None:
        _wait(ended, seconds)
        while not ended.is_set():
            if sys.platform == "win32":
                signal.raise_signal(_STOP_SIGNAL)
            else:  # This also ends a sleep or a read.
                signal.pthread_kill(threading.main_thread().ident or 0, _STOP_SIGNAL)
            ended.wait(_SECONDS_TO_CLEAN_UP)  # It is sent again, for work that caught it.

    watchdog = threading.Thread(target=watch, name="souiller", daemon=True)
    handler = signal.signal(_STOP_SIGNAL, stop)
    try:
        watchdog.start()
        return work()
    finally:
        running = False
        ended.set()
        if watchdog.is_alive():
            watchdog.join()
        signal.signal(_STOP_SIGNAL, handler)


def in_process(work: Callable[[], _Result], seconds: float) -> _Result:
    """For C code, which only the end of its process can stop. Without `fork`, it uses a thread."""
    if "fork" not in multiprocessing.get_all_start_methods():
        return _in_thread(work, seconds)
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)

    def run() -> None:
        # The child ends itself, so that it can't outlive a parent that is killed.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGPROF, signal.SIG_DFL)
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.setitimer(signal.ITIMER_PROF, seconds)
        signal.setitimer(signal.ITIMER_REAL, _WALL_CLOCK_FACTOR * seconds)
        outcome: object
        try:
            outcome = work()
        except (Exception, OutOfTimeError) as error:
            outcome = error
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.setitimer(signal.ITIMER_REAL, 0)
        sender.send(outcome)

    child = context.Process(target=run, daemon=True)
    child.start()
    sender.close()
    try:
        result: _Result | BaseException = receiver.recv()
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
    if isinstance(result, BaseException):
        raise result
    return result


def _in_thread(work: Callable[[], _Result], seconds: float) -> _Result:
    """It can't stop the work, so it leaves the thread behind."""
    outcome: Future[_Result] = Future()
    ended = threading.Event()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)
        ended.set()

    threading.Thread(target=run, name="souiller", daemon=True).start()
    _wait(ended, seconds)
    if not ended.is_set():
        raise OutOfTimeError
    return outcome.result()


def _wait(ended: threading.Event, seconds: float) -> None:
    """Until the event is set or the seconds are up."""
    cpu_end = time.process_time() + seconds
    wall_end = time.monotonic() + _WALL_CLOCK_FACTOR * seconds
    while (left := min(cpu_end - time.process_time(), wall_end - time.monotonic())) > 0:
        if ended.wait(max(left, 0.01)):
            return
