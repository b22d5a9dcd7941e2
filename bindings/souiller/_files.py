"""Files on disk."""

import os
import secrets
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO, TypeVar

from souiller._core import _MAX_TEXT_BYTES, Error

AnyPath = str | os.PathLike[str]
_Value = TypeVar("_Value")


def read(path: AnyPath, from_text: Callable[[bytes, str], _Value]) -> _Value:
    """Reads no more than one byte past the limit, so that an endless file is refused too."""
    with Path(path).open("rb") as file:
        too_large = os.fstat(file.fileno()).st_size > _MAX_TEXT_BYTES
        content = b"" if too_large else file.read(_MAX_TEXT_BYTES + 1)
    if too_large:
        raise Error(f"{os.fspath(path)!r} is too large: the limit is {_MAX_TEXT_BYTES >> 20} MiB")
    return from_text(content, os.fspath(path))


def write(path: AnyPath, fill: Callable[[BinaryIO], object]) -> None:
    """Leaves either the old file or the whole new one, whatever happens."""
    target = Path(path).resolve()
    if target.exists() and not target.is_file():
        raise Error(f"{os.fspath(path)!r} is not a regular file")
    temporary = target.with_name(f".souiller-{secrets.token_hex(8)}.tmp")
    try:
        with temporary.open("xb") as file:
            fill(file)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, temporary)
        temporary.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        if temporary.exists():
            temporary.unlink()


def write_text(path: AnyPath, text: str) -> None:
    write(path, lambda file: file.write(text.encode()))
