"""The commands of `python -m souiller`, a module each, and what they share."""

import argparse
import contextlib
import importlib
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from souiller import Error
from souiller._checks import forbid
from souiller._core import _utf8_text
from souiller._files import file_errors, read_bytes
from souiller._names import by_unique_name
from souiller._read import read_content
from souiller._tables import printable
from souiller._user_files import import_file
from souiller.arena._files import read_json_game
from souiller.arena._remote import is_url

OWN_CALLABLE = "MODULE:NAME or FILE.py:NAME"


class Parser(argparse.ArgumentParser):
    """Refuses bad arguments in one line, with the exit status 2."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(' '.join(message.splitlines()))}\n")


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


def load_by_name(texts: list[str]) -> dict[str, Any]:
    """A callable's name is what follows its colon, unless another plug-in has that name too."""
    short = {text: text if is_url(text) else text.rpartition(":")[2] for text in texts}
    taken = list(short.values())
    names = {text: name if taken.count(name) == 1 else text for text, name in short.items()}
    return by_unique_name((names[text], load_plug_in(text)) for text in texts)


def forbid_flags(flags: argparse.Namespace, names: str, reason: str) -> None:
    forbid(reason, **{f"--{name}": vars(flags)[name.replace("-", "_")] for name in names.split()})


def print_report(make: Callable[[], Any], flags: argparse.Namespace) -> Any:  # noqa: ANN401
    """As a table or as JSON. After Ctrl-C, it prints any that there is of the games so far."""
    report = None
    try:
        with contextlib.redirect_stdout(sys.stderr):  # A plug-in's prints must not spoil the JSON.
            report = make()
    except KeyboardInterrupt as interrupt:
        report = getattr(interrupt, "partial_result", None)
        raise
    finally:
        if report is not None:
            print(report.to_json() if flags.json else report, flush=True)
    return report


def read_game(path: Path) -> Any:  # noqa: ANN401
    """What `read` gives, or the Export of a game that Battlesnake has played."""
    with file_errors():
        content = read_bytes(path)
    is_json = _utf8_text(content).lstrip().startswith(("{", "["))
    return (read_json_game if is_json else read_content)(content, str(path))
