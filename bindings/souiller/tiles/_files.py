"""Layouts and saved games on disk."""

import os

from souiller import _files
from souiller._core import Error
from souiller._core.tiles import Game, Layout, State, layout


def read_layout(path: _files.AnyPath) -> Layout:
    """Reads a layout in KMahjongg's, Kyodai's or xmahjongg's format, told from the content."""
    return _files.read(path, Layout.from_text)


def read_game(path: _files.AnyPath) -> Game:
    """Reads a saved game, with all its turns."""
    return _files.read(path, Game.from_text)


def read_state(path: _files.AnyPath) -> State:
    """Reads the present state of a saved game."""
    return _files.read(path, State.from_text)


def layout_or_path(given: Layout | _files.AnyPath) -> Layout | _files.AnyPath:
    """A string is the name of a built-in layout if there is one, and otherwise a file's."""
    if isinstance(given, os.PathLike):
        return given
    try:
        return layout(given)
    except Error as error:
        if not isinstance(given, str):
            raise Error(f"{error}, or a path") from None
        if not os.path.lexists(given):
            raise Error(f"{error}; nor is there a file of that name") from None
    return given
