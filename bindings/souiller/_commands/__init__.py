"""The commands of `python -m souiller`, a module each, and what they share."""

import argparse
import contextlib
import importlib
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from souiller import Error
from souiller._tables import plain
from souiller._user_files import import_file

OWN_CALLABLE = "MODULE:NAME or FILE.py:NAME"


class Parser(argparse.ArgumentParser):
    """Refuses bad arguments in one line, with the exit status 2."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {plain(' '.join(message.splitlines()))}\n")


@contextlib.contextmanager
def file_errors() -> Iterator[None]:
    """Makes a file that can't be read or written a bad argument."""
    try:
        yield
    except OSError as error:
        raise Error(f"{error.filename}: {error.strerror}") from None


def load_module(source: str) -> ModuleType:
    """Imports MODULE or FILE.py. As a script can, a file can import its neighbours."""
    is_file = source.endswith(".py")
    if is_file and not Path(source).is_file():
        raise Error(f"there is no file {source}")
    try:
        return import_file(Path(source)) if is_file else importlib.import_module(source)
    except Exception as error:
        raise Error(f"can't load {source}: {type(error).__name__}: {error}") from error


def load_callable(reference: str) -> Callable[..., Any]:
    """Finds MODULE:NAME or FILE.py:NAME."""
    source, _, name = reference.rpartition(":")
    if not source or not name:
        raise Error(f"{reference!r} is neither MODULE:NAME nor FILE.py:NAME")
    found: Callable[..., Any] | None = vars(load_module(source)).get(name)
    if not callable(found):
        raise Error(f"{source} has no callable named {name!r}")
    return found


def load_plug_in(text: str) -> Any:  # noqa: ANN401  # Whatever takes it checks it.
    """A callable of the user's, or else the text, as the name of a built-in one."""
    return load_callable(text) if ":" in text or text.endswith(".py") else text
