"""A file of any of the three games, told by its first line."""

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
        if kind:
            opener = "`souiller --replay`" if kind == "match-replay" else "its own program"
            raise Error(f"{source} is of the kind {kind!r}; open it with {opener}")
        text = _utf8_text(content)
        if re.match(r"\s*\{", text):
            raise Error(f"{source} is JSON. If Battlesnake exported it, use arena.read_export")
        if re.search(r"(?im)^[ \t]*start[ \t]*$", text):
            return snake.Level.from_text(content, source)
        try:
            return tiles.Layout.from_text(content, source)
        except Error as error:
            raise Error(
                f"{source} does not begin as a saved game or a replay does, and is no level. "
                f"Nor is it a tile layout: {error}"
            ) from None

    return _files.read(path, from_text)
