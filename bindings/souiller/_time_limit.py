"""Runs work that may never end."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from souiller._core.snake import _raise_in_thread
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


class TimeLimit:
    """Runs pieces of one user's code, each for a limited time."""

    def __init__(self, is_native: bool) -> None:
        self._is_native = is_native
        self._left_behind: threading.Thread | None = None

    def run(self, work: Callable[[], _Result], seconds: float) -> _Result:
        """Raises OutOfTimeError once the seconds are up.

        They are seconds of CPU time, so that other programs can't use them up.
        """
        if self._is_native and _can_fork():
            return _in_process(work, seconds)
        if not self._is_native and threading.current_thread() is threading.main_thread():
            return _by_signal(work, seconds)
        return self._in_thread(work, seconds)

    def _in_thread(self, work: Callable[[], _Result], seconds: float) -> _Result:
        """Only Python code can be stopped there. While other code runs on, no more is started."""
        if self._left_behind is not None:
            self._left_behind.join(seconds)
            if self._left_behind.is_alive():
                raise OutOfTimeError
        outcome: Future[_Result] = Future()
        ended = threading.Event()

        def run() -> None:
            with contextlib.suppress(OutOfTimeError):  # It may come after the work has ended.
                try:
                    outcome.set_result(work())
                except BaseException as error:
                    outcome.set_exception(error)
                ended.set()

        thread = threading.Thread(target=run, name="souiller", daemon=True)
        thread.start()
        try:
            _wait(ended, seconds)
        finally:
            if is_late := not ended.is_set():
                self._left_behind = thread
                _raise_in_thread(thread.ident or 0, OutOfTimeError)
            thread.join(_SECONDS_TO_CLEAN_UP)
        if is_late:
            raise OutOfTimeError
        return outcome.result()


def _can_fork() -> bool:
    """A child would inherit the locks of other threads, and on macOS those of the system."""
    return sys.platform == "linux" and threading.active_count() == 1


def _by_signal(work: Callable[[], _Result], seconds: float) -> _Result:
    """For Python code, which a signal stops as Ctrl-C would. Only the main thread gets signals."""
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


def _in_process(work: Callable[[], _Result], seconds: float) -> _Result:
    """For C code, which only the end of its process can stop.

    It calls `fork` itself, since the worker of a pool may not start a `multiprocessing.Process`.
    """
    receiver, sender = multiprocessing.Pipe(duplex=False)
    child = os.fork()
    if child == 0:
        try:
            sender.send(_outcome_in_child(work, seconds))
        finally:
            os._exit(0)
    sender.close()
    result: _Result | BaseException | None = None
    try:
        with receiver, contextlib.suppress(EOFError):
            result = receiver.recv()
    except BaseException:
        os.kill(child, signal.SIGKILL)
        raise
    finally:
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if code in (-signal.SIGPROF, -signal.SIGALRM):
        raise OutOfTimeError
    if result is None:
        raise Error(f"it crashed: {signal.strsignal(-code) if code < 0 else f'exit status {code}'}")
    if isinstance(result, BaseException):
        raise result
    return result


def _outcome_in_child(work: Callable[[], object], seconds: float) -> object:
    """The child ends itself, so that it can't outlive a parent that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGPROF, signal.SIG_DFL)
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    signal.setitimer(signal.ITIMER_REAL, _WALL_CLOCK_FACTOR * seconds)
    try:
        return work()
    except (Exception, OutOfTimeError) as error:
        return error
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.setitimer(signal.ITIMER_REAL, 0)


def _wait(ended: threading.Event, seconds: float) -> None:
    """Until the event is set or the seconds are up."""
    cpu_end = time.process_time() + seconds
    wall_end = time.monotonic() + _WALL_CLOCK_FACTOR * seconds
    while (left := min(cpu_end - time.process_time(), wall_end - time.monotonic())) > 0:
        if ended.wait(max(left, 0.01)):
            return
