"""How much memory this process may use."""

import contextlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

_UNKNOWN = 16 << 30


def memory_limit(root: Path = Path("/")) -> int:
    """The least of the machine's memory and the limits on this process, in bytes."""
    if sys.platform == "win32":
        return _UNKNOWN
    import resource

    limits = [os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")]
    limits += [resource.getrlimit(kind)[0] for kind in (resource.RLIMIT_AS, resource.RLIMIT_DATA)]
    for file in _cgroup_files(root):
        with contextlib.suppress(OSError, ValueError):  # No such file, or "max" for no limit.
            limits.append(int(file.read_text()))
    return min((limit for limit in limits if limit > 0), default=_UNKNOWN)


def _cgroup_files(root: Path) -> Iterator[Path]:
    """The files that limit this process's cgroup and each one above it, in versions 1 and 2."""
    try:
        lines = os.fsdecode((root / "proc/self/cgroup").read_bytes()).splitlines()
    except OSError:
        return
    for line in lines:
        _, controllers, path = line.split(":", 2)
        own = PurePosixPath(path.lstrip("/"))
        for group in (own, *own.parents):
            if not controllers:
                yield root / "sys/fs/cgroup" / group / "memory.max"
            elif "memory" in controllers.split(","):
                yield root / "sys/fs/cgroup/memory" / group / "memory.limit_in_bytes"
