"""Lets `evaluate` start Ray, and prints what a worker saw. test_ray.py runs it behind a proxy."""

import contextlib
import ipaddress
import json
import os
import sys
import time
from pathlib import Path

import ray  # noqa: F401  # As a user may have done, which fixes its settings in this process.

from souiller import snake


class SeenError(Exception):
    pass


def listening_addresses():
    """Of all processes that have this Ray's folder in their environment."""
    sockets = set()
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if os.environ["RAY_TMPDIR"].encode() in (process / "environ").read_bytes():
                sockets |= {
                    os.path.realpath(file).rpartition(":")[2] for file in process.glob("fd/*")
                }
    for table in Path("/proc/net").glob("tcp*"):
        for fields in map(str.split, table.read_text().splitlines()[1:]):
            if fields[3] == "0A" and f"[{fields[9]}]" in sockets:
                words = bytes.fromhex(fields[1].partition(":")[0])
                packed = b"".join(words[at : at + 4][::-1] for at in range(0, len(words), 4))
                address = ipaddress.ip_address(packed)
                yield str(getattr(address, "ipv4_mapped", None) or address)


def look_round(position):
    """Waits until Ray's server has passed the point where it would ask the metadata addresses."""
    log = Path(os.environ["RAY_TMPDIR"], "ray/session_latest/logs/dashboard.log")
    while "Usage reporting is" not in log.read_text():
        time.sleep(0.1)
    raise SeenError({"listening": list(listening_addresses()), "home": str(Path.home())})


if __name__ == "__main__":
    if not os.environ.get("http_proxy", "").startswith("http://127.0.0.1:"):
        sys.exit("run this through test_ray.py")
    before = dict(os.environ)
    try:
        snake.evaluate(pilot=look_round, games=1, ray=True)
    except SeenError as error:
        print(json.dumps(error.args[0] | {"environment kept": os.environ == before}))
