"""The error that every game raises, whichever compiled module it is in."""

import contextlib
import reprlib
import sys
from collections.abc import Iterator


class Error(ValueError):
    """What bad data raises. The message names the value, and what would be right.

    For an object of the wrong class, it is a `TypeError` too. `newer_version` is true only for a
    file that a later release wrote. That file is not damaged, so don't overwrite it.
    """

    __module__ = "souiller"
    newer_version = False


class WrongTypeError(Error, TypeError):
    """For an object of the wrong class."""


class MissingExtraError(Error, ModuleNotFoundError):
    """For a feature whose package is not installed."""


@contextlib.contextmanager
def needing_extra(extra: str) -> Iterator[None]:
    """For the imports of what this extra of the package installs."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f"pip install 'souiller[{extra}]'"
        raise MissingExtraError(f"{error.name} is not installed: {advice}") from error


def add_note(error: BaseException, note: str) -> None:
    """Says where a user's own exception came from. Python 3.10 has no notes."""
    if sys.version_info >= (3, 11):
        error.add_note(note)


def short_repr(value: object) -> str:
    """Python writes no integer of over 4,300 digits, and its versions differ in what they do."""
    try:
        is_huge = isinstance(value, int) and value.bit_length() > 10_000
        return "too long to show" if is_huge else reprlib.repr(value)
    except ValueError:
        return "too long to show"
