"""A layout by its name or by its file."""

import os

from souiller import _files
from souiller._checks import require_type
from souiller._core.tiles import Layout, layout
from souiller._errors import Error


def layout_or_path(given: Layout | _files.AnyPath) -> Layout | _files.AnyPath:
    """A string is the name of a built-in layout if there is one, and otherwise a file's."""
    require_type(given, "layout", Layout | str | os.PathLike, "a Layout, a name or a path")
    if not isinstance(given, str):
        return given
    try:
        return layout(given)
    except Error as error:
        if not os.path.lexists(given):
            raise Error(f"{error}; nor is there a file of that name") from None
    return given
