"""A file of any game, told by its first line."""

import os
import re
from typing import Any

from souiller import _files, arena, snake, tiles
from souiller._core import _file_kind, _utf8_text
from souiller._errors import Error

# A game of your own adds its kinds when it is imported.
KINDS: dict[str, Any] = {
    "snake-state": snake.State,
    "snake-position": snake.Position,
    "snake-replay": snake.Replay,
    "arena-state": arena.State,
    "arena-position": arena.Position,
    "arena-replay": arena.Replay,
    "tiles-game": tiles.Game,
    "tiles-replay": tiles.Game,
}
_WITH_PLUG_INS = (snake.State, snake.Replay, arena.State, arena.Replay)


def read(path: _files.AnyPath, *, placement: object = None, rng: object = None) -> Any:  # noqa: ANN401
    """What any of the library's files holds.

    That is a `State`, a `Position`, a `Replay` or a `tiles.Game`, or else a `Level` or a `Layout`.
    `placement` and `rng` give a snake game the plug-ins of your own that it was saved with.
    """
    return read_content(_files.read_bytes(path), os.fspath(path), placement=placement, rng=rng)


def read_content(content: bytes, source: str, **plug_ins: object) -> Any:  # noqa: ANN401
    """What `read` gives for a file with this content. `source` names it in errors."""
    kind = _file_kind(content)
    if kind in KINDS:
        takes_them = KINDS[kind] in _WITH_PLUG_INS
        return KINDS[kind].from_text(content, source, **(plug_ins if takes_them else {}))
    if kind:
        is_shown = kind in {"match-replay", "tour-replay"}
        opener = "`souiller --replay`" if is_shown else "its own program"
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
