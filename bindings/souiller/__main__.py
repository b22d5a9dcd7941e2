"""Tools for Souiller's games."""

import io
import os
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

from souiller import Error, __version__
from souiller._commands import Parser, bench, evaluate, replay, review, serve, solve, watch

# Each module has a docstring, `add_flags(parser)` and `run(flags)`, which may return a status.
_COMMANDS = {
    "bench": bench,
    "evaluate": evaluate,
    "replay": replay,
    "review": review,
    "serve": serve,
    "solve": solve,
    "watch": watch,
}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = Parser(prog="python -m souiller", description=__doc__, allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"souiller {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, module in _COMMANDS.items():
        about = module.__doc__
        module.add_flags(
            commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        )
    flags = parser.parse_args(arguments)
    try:
        status = _COMMANDS[flags.command].run(flags)
        sys.stdout.flush()
    except Error as error:
        commands.choices[flags.command].error(str(error))
    if status:
        sys.exit(status)


def _end_as_interrupted() -> NoReturn:
    """Ends as a shell expects after Ctrl-C: by the signal, and with no traceback."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.raise_signal(signal.SIGINT)
    os._exit(128 + signal.SIGINT)


if __name__ == "__main__":
    if isinstance(sys.stdout, io.TextIOWrapper):  # A name may not fit the terminal's encoding.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        main()
    except KeyboardInterrupt:
        _end_as_interrupted()
    except BrokenPipeError:  # As under `| head`. An ordinary exit would try to flush again.
        os._exit(1)
