"""Files on disk."""

import contextlib
import errno
import os
import secrets
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

from souiller._checks import require_type
from souiller._core import _MAX_TEXT_BYTES
from souiller._errors import Error

AnyPath = str | os.PathLike[str]


def as_path(path: Any, name: str = "path") -> Path:  # noqa: ANN401
    require_type(path, name, str | os.PathLike, "a string or a Path")
    return Path(path)


@contextlib.contextmanager
def file_errors() -> Iterator[None]:
    """Makes a file that can't be read or written a bad argument."""
    try:
        yield
    except OSError as error:
        raise Error(f"{error.filename}: {error.strerror}") from None


def read_bytes(path: AnyPath) -> bytes:
    """Reads no more than one byte past the limit, so that an endless file is refused too."""
    with as_path(path).open("rb") as file:
        too_large = os.fstat(file.fileno()).st_size > _MAX_TEXT_BYTES
        content = b"" if too_large else file.read(_MAX_TEXT_BYTES + 1)
    if too_large or len(content) > _MAX_TEXT_BYTES:
        raise Error(f"{os.fspath(path)!r} is too large: the limit is {_MAX_TEXT_BYTES >> 20} MiB")
    return content


def write(path: AnyPath, content: bytes) -> None:
    """Leaves either the old file or the whole new one, whatever happens.

    The file keeps its mode, and a link to it stays a link. A read-only file is refused.
    """
    target = Path(os.path.realpath(as_path(path)))
    temporary = target.parent / f".souiller-{secrets.token_hex(8)}.tmp"
    try:
        mode = _mode_to_keep(target, path)
        with temporary.open("xb") as file:
            if mode is not None:
                temporary.chmod(mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()


def _mode_to_keep(target: Path, path: AnyPath) -> int | None:
    try:
        mode = target.stat().st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        raise Error(f"{os.fspath(path)!r} is not a regular file")
    if not mode & stat.S_IWUSR:
        raise PermissionError(errno.EACCES, "Permission denied: the file is read-only")
    return stat.S_IMODE(mode)


@runtime_checkable
class _HasText(Protocol):
    def to_text(self) -> str: ...


def save(value: _HasText, path: AnyPath) -> None:
    """Writes a state, a replay or any value with `to_text`. A failure leaves an old file whole."""
    require_type(value, "value", _HasText, "a State, Position, Replay, Game or Layout")
    write(path, value.to_text().encode())
