"""A Ray of our own, which listens on loopback alone and contacts no other host.

Only environment variables can confine Ray so, and it reads them as it is imported. So it is started
by a child process, and the caller's environment stays as it is.
"""

import contextlib
import io
import logging
import os
import pickle
import secrets
import signal
import site
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Generator, Iterator
from pathlib import Path
from typing import Any, BinaryIO, cast

from souiller._errors import Error

_HOME = "USERPROFILE" if sys.platform == "win32" else "HOME"


def child_environment() -> dict[str, str]:
    """With it, a child process and Ray's workers import what this process can."""
    return os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))}


def results_of(task: Callable[[], Iterator[Any]]) -> Generator[Any, None, None]:
    """What `task` yields or raises in a process that is connected to such a Ray. It must pickle."""
    with subprocess.Popen(
        [sys.executable, "-c", f"import {__name__}; {__name__}.serve()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=child_environment(),
        start_new_session=True,  # Ctrl-C reaches only us. We then close the child's input.
    ) as child:
        requests, answers = cast(BinaryIO, child.stdin), cast(io.BufferedReader, child.stdout)
        pickle.dump(task, requests)
        requests.flush()
        while answers.peek():
            result, error = pickle.load(answers)
            if error is not None:
                child.wait()
                raise error
            yield result
        if child.wait() != 0:
            raise Error(f"the process that ran Ray ended with the status {child.returncode}")


@contextlib.contextmanager
def _confined_ray() -> Iterator[Any]:
    real_home = str(Path.home())
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        # Unless its home has this file, Ray asks the clouds' metadata addresses where it runs.
        Path(home, "ray_bootstrap_config.yaml").write_text("{}")
        os.environ["PYTHONUSERBASE"] = site.getuserbase()  # It would move with the home.
        os.environ[_HOME] = home
        os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"  # Loopback alone, on any platform.
        os.environ["RAY_AUTH_TOKEN"] = secrets.token_hex(32)  # Or it would be kept in that home.
        os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
        import ray

        try:
            ray.init(
                "local",
                include_dashboard=False,
                logging_level=logging.ERROR,
                resources={"TPU": 0},  # It would look a TPU up at a metadata address.
                runtime_env={"env_vars": {_HOME: real_home}},
            )
            yield ray
        finally:
            ray.shutdown()


def _interrupt_when_input_ends() -> None:
    os.read(sys.stdin.fileno(), 1)
    signal.raise_signal(signal.SIGINT)


def serve() -> None:
    """The child: reads a task, and writes a pair for each of its results, or for its error."""
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # For whatever the workers print.
    task = pickle.load(sys.stdin.buffer)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=_interrupt_when_input_ends, daemon=True).start()
    caller_has_gone = contextlib.suppress(KeyboardInterrupt, BrokenPipeError)
    with caller_has_gone, _confined_ray() as ray, answers:
        try:
            for result in task():
                ray.cloudpickle.dump((result, None), answers)
                answers.flush()
        except Exception as error:
            ray.cloudpickle.dump((None, error), answers)
