"""The commands of `python -m souiller`, a module each, and what they share."""

import argparse
import contextlib
import importlib
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from souiller import Error
from souiller._core import _utf8_text
from souiller._files import read_bytes
from souiller._read import value_in
from souiller._tables import plain
from souiller._user_files import import_file
from souiller.arena._files import export_in
from souiller.arena._remote import is_url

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
    if not source or not name or name.isdigit():
        hint = "; a URL starts with http://" if name.isdigit() else ""
        raise Error(f"{reference!r} is neither MODULE:NAME nor FILE.py:NAME{hint}")
    found: Callable[..., Any] | None = vars(load_module(source)).get(name)
    if not callable(found):
        raise Error(f"{source} has no callable named {name!r}")
    return found


def load_plug_in(text: str) -> Any:  # noqa: ANN401  # Whatever takes it checks it.
    """A callable of the user's, or else the text, as a URL or the name of a built-in one."""
    is_own = not is_url(text) and (":" in text or text.endswith(".py"))
    return load_callable(text) if is_own else text


def read_game(path: Path) -> Any:  # noqa: ANN401
    """What `read` gives, or the Export of a game that Battlesnake has played."""
    with file_errors():
        content = read_bytes(path)
    is_json = _utf8_text(content).lstrip().startswith(("{", "["))
    return (export_in if is_json else value_in)(content, str(path))
