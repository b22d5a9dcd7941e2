"""How much memory this process may use."""

import contextlib
import os
import sys
from pathlib import Path

_UNKNOWN = 16 << 30
_CGROUP_FILES = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


def memory_limit() -> int:
    """The least of the machine's memory, its container's limit and the process's, in bytes."""
    if sys.platform == "win32":
        return _UNKNOWN
    import resource

    limits = [os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")]
    limits.append(resource.getrlimit(resource.RLIMIT_AS)[0])
    for file in _CGROUP_FILES:
        with contextlib.suppress(OSError, ValueError):
            limits.append(int(Path(file).read_text()))
    return min((limit for limit in limits if limit > 0), default=_UNKNOWN)
