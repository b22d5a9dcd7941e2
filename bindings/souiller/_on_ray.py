"""Spreads a function of a seed over Ray."""

import contextlib
import logging
import math
import pickle
import socket
import subprocess
import sys
from collections.abc import Callable, Generator
from functools import partial
from types import ModuleType
from typing import Any, TypeVar

from souiller import _own_ray, _user_files
from souiller._errors import Error, add_note, needing_extra

Result = TypeVar("Result")

# Enough for an even finish and a moving bar, and few enough that their cost doesn't show.
_TASKS_PER_CORE = 32
_SECONDS_TO_ANSWER = 5
_SECONDS_TO_JOIN = 15

_ClassesByModule = dict[str, dict[str, type]]


def map_on_ray(
    trial: Callable[[int, None], Result], seeds: range, address: str | None
) -> Generator[tuple[int, Result], None, None]:
    """Each seed with its result, in any order. Ray runs a task again if its worker dies."""
    with needing_extra("ray"):
        import ray
    job = partial(_map, trial, _send_user_files(ray))
    if address == "local":  # That is Ray's word for a new instance, which must be confined.
        address = None
    if address is None and not ray.is_initialized():
        # As bytes, so that only the workers load the user's code.
        sealed = partial(_run_pickled, ray.cloudpickle.dumps(job))
        parts = _own_ray.results_of(partial(_run_in_parts, sealed, seeds))
    else:
        parts = _run_in_parts(job, seeds)
    with contextlib.ExitStack() as stack:
        if address is not None:
            if ray.is_initialized():
                raise Error("Ray is already connected; leave the address out to use that cluster")
            stack.callback(ray.shutdown)
            _join(ray, address)
        for part in stack.enter_context(contextlib.closing(parts)):
            yield from part


def _run_in_parts(
    job: Callable[[range], list[Result]], seeds: range
) -> Generator[list[Result], None, None]:
    """Runs the job on parts of the seeds, on the Ray that this process is connected to."""
    import ray

    cores = max(1, ray.cluster_resources().get("CPU", 0))
    size = math.ceil(len(seeds) / (cores * _TASKS_PER_CORE))
    task, shared = ray.remote(lambda run, part: run(part)), ray.put(job)
    pending = [task.remote(shared, seeds[at : at + size]) for at in range(0, len(seeds), size)]
    try:
        while pending:
            (finished,), pending = ray.wait(pending)
            yield ray.get(finished)
    except ray.exceptions.RayTaskError as error:
        add_note(error.cause, str(error))  # Unlike a traceback, a note can be pickled.
        raise error.cause from None
    finally:
        for unfinished in pending:
            ray.cancel(unfinished)


def _send_user_files(ray: Any) -> _ClassesByModule:  # noqa: ANN401  # A module.
    """Has Ray send the code of the user's files, which the workers can't import.

    Returns their classes, which a worker needs by name if the user's own code pickles one.
    """
    classes: _ClassesByModule = {}
    for module in _user_files.loaded.values():
        ray.cloudpickle.register_pickle_by_value(module)
        for name, value in vars(module).items():
            if isinstance(value, type) and value.__module__ == module.__name__:
                with contextlib.suppress(Exception):  # The games may not need this class at all.
                    ray.cloudpickle.dumps(value)
                    classes.setdefault(module.__name__, {})[name] = value
    return classes


def _map(
    trial: Callable[[int, None], Result], classes: _ClassesByModule, seeds: range
) -> list[tuple[int, Result]]:
    for name, members in classes.items():
        vars(sys.modules.setdefault(name, ModuleType(name))).update(members)
    return [(seed, trial(seed, None)) for seed in seeds]


def _run_pickled(job: bytes, seeds: range) -> list[Any]:
    return list(pickle.loads(job)(seeds))


def _join(ray: Any, address: str) -> None:  # noqa: ANN401  # A module.
    try:
        _check_reachable(address)
        ray.init(address, logging_level=logging.ERROR)
    except (OSError, OverflowError, RuntimeError, ValueError) as error:
        cause = " ".join(str(error).split())
        raise Error(f"can't join a Ray cluster at {address!r}: {cause}") from error


def _check_reachable(address: str) -> None:
    """Where no Ray answers, `ray.init` retries for many minutes, deaf to Ctrl-C.

    So a child process tries it first. Any other failure is left for our own `ray.init` to name.
    """
    host, _, port = address.rpartition("//")[2].rpartition(":")
    if host and port.isdecimal():
        socket.create_connection((host.strip("[]"), int(port)), _SECONDS_TO_ANSWER).close()
    command = [sys.executable, "-c", f"import ray; ray.init({address!r})"]
    try:
        subprocess.run(
            command, env=_own_ray.child_environment(), capture_output=True, timeout=_SECONDS_TO_JOIN
        )
    except subprocess.TimeoutExpired:
        raise TimeoutError(f"no Ray answered within {_SECONDS_TO_JOIN} seconds") from None
