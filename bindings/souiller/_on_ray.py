"""Spreads a function of a seed over Ray. No other module knows of Ray."""

import contextlib
import logging
import math
import os
import socket
import sys
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any, TypeVar

from souiller import _user_files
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
    with _connection(address) as ray:
        cores = max(1, ray.cluster_resources().get("CPU", 0))
        size = math.ceil(len(seeds) / (cores * _TASKS_PER_CORE))
        task, shared = ray.remote(_map), ray.put((function, _send_user_files(ray)))
        pending = [task.remote(shared, seeds[at : at + size]) for at in range(0, len(seeds), size)]
        results: list[Result] = []
        try:
            while pending:
                (finished,), pending = ray.wait(pending)
                part = ray.get(finished)
                results += part
                advance(len(part))
        except ray.exceptions.RayTaskError as error:
            raise error.cause from error
        finally:
            for unfinished in pending:
                ray.cancel(unfinished)
        return results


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


def _map(work: tuple[Callable[[int], Result], _ClassesByModule], seeds: range) -> list[Result]:
    function, classes = work
    for name, members in classes.items():
        vars(sys.modules.setdefault(name, ModuleType(name))).update(members)
    return [function(seed) for seed in seeds]


@contextlib.contextmanager
def _connection(address: str | None) -> Iterator[Any]:
    """Ray, connected. A connection that the caller has made is used, and left open."""
    try:
        import ray
    except ImportError as error:
        raise Error("Ray is not installed: pip install 'souiller[ray]'") from error
    if ray.is_initialized():
        if address is not None:
            raise Error("Ray is already connected; leave the address out to use that cluster")
        yield ray
        return
    try:
        if address is None:
            os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
            ray.init("local", include_dashboard=False, logging_level=logging.ERROR)
        else:
            _join(ray, address)
        yield ray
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
