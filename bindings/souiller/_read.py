"""Any file of ours, told by its first line."""

import re
from typing import Any

from souiller import _files, arena, snake, tiles
from souiller._core import Error, _file_kind, _utf8_text

_WITH_PLUG_INS: dict[str, Any] = {
    "snake-state": snake.State,
    "snake-replay": snake.Replay,
    "arena-state": arena.State,
    "arena-replay": arena.Replay,
}
_OTHERS: dict[str, Any] = {
    "snake-position": snake.Position,
    "arena-position": arena.Position,
    "tiles-game": tiles.Game,
    "tiles-replay": tiles.Game,
}


def read(path: _files.AnyPath, *, placement: object = None, rng: object = None) -> Any:  # noqa: ANN401
    """The State, Position, Replay or tiles.Game that a file holds, or else its Level or Layout.

    `placement` and `rng` give a snake game the plug-ins of your own that it was saved with.
    """

    def from_text(content: bytes, source: str) -> object:
        kind = _file_kind(content)
        if kind in _WITH_PLUG_INS:
            return _WITH_PLUG_INS[kind].from_text(content, source, placement=placement, rng=rng)
        if kind in _OTHERS:
            return _OTHERS[kind].from_text(content, source)
        if kind or re.match(r"\s*\{", _utf8_text(content[:4096])):
            what = f"a file of the kind {kind!r}" if kind else "JSON"
            raise Error(f"{source} is {what}, which only the program that wrote it can open")
        is_level = re.search(r"(?im)^[ \t]*start[ \t]*$", _utf8_text(content))
        return (snake.Level if is_level else tiles.Layout).from_text(content, source)

    return _files.read(path, from_text)
