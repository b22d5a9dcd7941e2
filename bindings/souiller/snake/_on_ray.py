"""Spreads a function of a seed over Ray. No other module knows of Ray."""

import contextlib
import logging
import math
import os
import socket
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from souiller._core import Error

Result = TypeVar("Result")

# Enough for an even finish and a moving bar, and few enough that their cost doesn't show.
_TASKS_PER_CORE = 32
_SECONDS_TO_ANSWER = 5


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
        task, shared = ray.remote(_map), ray.put(function)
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


def _map(function: Callable[[int], Result], seeds: range) -> list[Result]:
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
            try:
                _knock(address)
                ray.init(address, logging_level=logging.ERROR)
            except (OSError, OverflowError, ValueError) as error:
                raise Error(f"can't join a Ray cluster at {address!r}: {error}") from error
        yield ray
    finally:
        ray.shutdown()


def _knock(address: str) -> None:
    """Raises if nobody listens there. Ray would retry for many minutes, deaf to Ctrl-C."""
    host, _, port = address.rpartition("//")[2].rpartition(":")
    if host and port.isdecimal():
        socket.create_connection((host.strip("[]"), int(port)), _SECONDS_TO_ANSWER).close()
