"""Battlesnake's exports on disk."""

import os
from typing import Any

from souiller import _files
from souiller._core.arena import State, _export_from_text


class Export(list[State]):
    """A State for each turn of an exported game, with the manual placement.

    Like a request, each has only the living snakes, so a snake's number may change.
    `ids[turn]` has the ids of that turn's snakes. `winner` is the id in the result line, or None.
    """

    ids: list[list[str]]
    winner: str | None

    def __setstate__(self, fields: dict[str, Any]) -> None:
        vars(self).update(fields)
        if "winner" not in fields:  # Release 1.1.0 pickled none.
            number = self[-1].winner
            self.winner = None if number is None else self.ids[-1][number]


def read_export(path: _files.AnyPath) -> Export:
    """Reads the file that `battlesnake play --output` writes, on any map."""
    turns, ids, winner = _export_from_text(_files.read_bytes(path), os.fspath(path))
    game = Export(turns)
    game.ids, game.winner = ids, winner
    return game
