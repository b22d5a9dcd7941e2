"""Spreads a function of a seed over Ray."""

import contextlib
import logging
import math
import os
import pickle
import socket
import sys
from collections.abc import Callable, Generator, Iterator
from functools import partial
from types import ModuleType
from typing import Any, TypeVar

from souiller import _own_ray, _user_files
from souiller._core import Error

Result = TypeVar("Result")

# Enough for an even finish and a moving bar, and few enough that their cost doesn't show.
_TASKS_PER_CORE = 32
_SECONDS_TO_ANSWER = 5

# Ray speaks gRPC. An HTTP/2 server answers this preface with a frame of the type SETTINGS.
_HTTP2_PREFACE = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"
_SETTINGS = b"\x04"

_ClassesByModule = dict[str, dict[str, type]]


def map_on_ray(
    function: Callable[[int], Result],
    seeds: range,
    address: str | None,
    advance: Callable[[int], object],
) -> list[Result]:
    """The function's results, in any order. Ray runs a task again if its worker dies."""
    try:
        import ray
    except ImportError as error:
        raise Error("Ray is not installed: pip install 'souiller[ray]'") from error
    job = partial(_map, function, _send_user_files(ray))
    if address is None and not ray.is_initialized():
        # As bytes, so that only the workers load the user's code.
        sealed = partial(_run_pickled, ray.cloudpickle.dumps(job))
        parts = _own_ray.results_of(partial(_spread, sealed, seeds))
    else:
        parts = _spread(job, seeds)
    results: list[Result] = []
    with _joined(ray, address), contextlib.closing(parts):
        for part in parts:
            results += part
            advance(len(part))
    return results


def _spread(
    job: Callable[[range], list[Result]], seeds: range
) -> Generator[list[Result], None, None]:
    """Runs the job on parts of the seeds, on the Ray that this process is connected to."""
    import ray

    cores = max(1, ray.cluster_resources().get("CPU", 0))
    size = math.ceil(len(seeds) / (cores * _TASKS_PER_CORE))
    task, shared = ray.remote(_run), ray.put(job)
    pending = [task.remote(shared, seeds[at : at + size]) for at in range(0, len(seeds), size)]
    try:
        while pending:
            (finished,), pending = ray.wait(pending)
            yield ray.get(finished)
    except ray.exceptions.RayTaskError as error:
        if sys.version_info >= (3, 11):  # Unlike a traceback, a note can be pickled.
            error.cause.add_note(str(error))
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
    function: Callable[[int], Result], classes: _ClassesByModule, seeds: range
) -> list[Result]:
    for name, members in classes.items():
        vars(sys.modules.setdefault(name, ModuleType(name))).update(members)
    return [function(seed) for seed in seeds]


def _run(job: Callable[[range], Result], seeds: range) -> Result:
    return job(seeds)


def _run_pickled(job: bytes, seeds: range) -> list[Any]:
    return list(pickle.loads(job)(seeds))


@contextlib.contextmanager
def _joined(ray: Any, address: str | None) -> Iterator[None]:  # noqa: ANN401  # A module.
    """Connects to the cluster at the address, if there is one, and leaves it afterwards."""
    if address is None:
        yield
        return
    if ray.is_initialized():
        raise Error("Ray is already connected; leave the address out to use that cluster")
    try:
        _join(ray, address)
        yield
    finally:
        ray.shutdown()


def _join(ray: Any, address: str) -> None:  # noqa: ANN401  # A module.
    found = address
    try:
        if address == "auto":  # Ray has no public way to ask where that leads.
            found = ray._private.services.get_ray_address_from_environment(address, None)
        _knock(found)
        ray.init(address, logging_level=logging.ERROR)
    except (OSError, OverflowError, RuntimeError, ValueError) as error:
        place = repr(address) if found == address else f"{address!r} ({found})"
        cause = " ".join(str(error).split())
        raise Error(f"can't join a Ray cluster at {place}: {cause}") from error


def _knock(address: str) -> None:
    """Raises if no Ray answers there. Ray itself would retry for many minutes, deaf to Ctrl-C."""
    scheme, _, place = address.rpartition("//")
    host, _, port = place.rpartition(":")
    if not host or not port.isdecimal():
        return
    with socket.create_connection((host.strip("[]"), int(port)), _SECONDS_TO_ANSWER) as server:
        if scheme or os.environ.get("RAY_USE_TLS", "0").lower() in ("1", "true"):
            return  # It may be behind TLS.
        server.sendall(_HTTP2_PREFACE)
        with server.makefile("rb") as answer:
            if answer.read(4)[3:] != _SETTINGS:
                raise ConnectionError("what listens there is not Ray")
