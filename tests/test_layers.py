"""Includes point one way, as docs/architecture.md says."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
HEADERS = ROOT / "libsouiller" / "include" / "souiller"
SOURCES = ROOT / "libsouiller" / "src"
BASICS, SHARED, RULES, TOOLS, PLAY, C_API = range(6)

# A file's layer is that of its folder. A file in any other folder fails the test.
LAYERS = {
    "basics": BASICS,
    "grid": SHARED,
    "engine": SHARED,
    "rules": RULES,
    "placement": RULES,
    "batch": TOOLS,
    "formats": TOOLS,
    "pilots": TOOLS,
    "solver": TOOLS,
    "views": TOOLS,
    "play": PLAY,
    "c_api": C_API,
}

# The folders of each game's clients and bindings.
CLIENTS = {
    "snake": ["common/snake", "sdl/souiller", "terminal/vanix", "bindings/src/snake"],
    "arena": ["battlesnake_bot", "embed/arcade", "bindings/src/arena"],
    "tiles": ["common/tiles", "sdl/solitile", "bindings/src/tiles"],
}

# All that the arena takes from the snake.
SHARED_WITH_THE_ARENA = {
    "souiller/snake/rules/input.hpp",
    "souiller/snake/formats/level.hpp",
    "souiller/snake/play/detail/steered_session.hpp",
    "souiller/snake/views/drawing.hpp",
    "snake/views/segments.hpp",
    "snake/arguments.hpp",
}

# Each is written once for the snake and the arena.
FOR_BOTH_SNAKE_GAMES = {
    "bindings/src/support/native_placement.cpp",
    "bindings/src/support/snake_game.hpp",
}


def cpp_files(folder):
    files = sorted(folder.rglob("*.[ch]pp"))
    assert files, folder
    return files


def includes(file):
    return re.findall(r'^#include [<"](.*)[>"]', file.read_text(encoding="utf-8"), re.MULTILINE)


def layer_of(file):
    """A header outside every layer's folder is one of the basics."""
    is_header = file.is_relative_to(HEADERS)
    first, *rest = file.relative_to(HEADERS if is_header else SOURCES).parts
    if is_header and (not rest or first in ("detail", "random")):
        return BASICS
    return LAYERS[rest[0] if first in CLIENTS else first]


def library_file(name):
    found = [folder / name for folder in (HEADERS.parent, SOURCES) if (folder / name).is_file()]
    return found[0] if found else None


def reached_from(file):
    """The file, and all of the library that it includes directly or through others."""
    reached, unread = set(), [file]
    while unread:
        if (file := unread.pop()) not in reached:
            reached.add(file)
            unread += filter(None, map(library_file, includes(file)))
    return reached


def game_of(name):
    for game, folders in CLIENTS.items():
        if any(f"/{folder}/" in f"/{name}" for folder in [game, *folders]):
            return game
    return None


def test_no_layer_includes_upwards():
    files = [file for file in cpp_files(ROOT / "libsouiller") if file.name != "souiller.hpp"]
    assert layer_of(HEADERS / "snake" / "play" / "session.hpp") == PLAY
    upwards = [(a, b) for a in files for b in reached_from(a) if layer_of(a) < layer_of(b)]
    assert upwards == []


@pytest.mark.parametrize("folder", ["libsouiller", "examples", "bindings/src"])
def test_a_game_is_included_by_its_own_files_alone(folder):
    strays = [
        (name, included)
        for file in cpp_files(ROOT / folder)
        for name in [file.relative_to(ROOT).as_posix()]
        for included in includes(file)
        if game_of(included) not in (None, game_of(name)) and file.name != "souiller.hpp"
        if not (game_of(name) == "arena" and included in SHARED_WITH_THE_ARENA)
        if not (name in FOR_BOTH_SNAKE_GAMES and game_of(included) != "tiles")
        if not name.startswith("libsouiller/src/c_api/")  # Its one handle holds any game.
        if not ("/common/snake/" in name and game_of(included) == "arena")  # They play matches.
    ]
    assert strays == []


@pytest.mark.parametrize(
    "folder",
    ["examples/games/common", "examples/games/sdl", "examples/games/terminal", "bindings/src"],
)
def test_no_client_or_binding_includes_the_umbrella_which_reaches_every_game(folder):
    files = cpp_files(ROOT / folder)
    assert [file for file in files if "souiller/souiller.hpp" in includes(file)] == []


def test_the_library_needs_only_the_standard_library_and_touches_no_file_or_screen():
    used = {name for file in cpp_files(ROOT / "libsouiller") for name in includes(file)}
    ours = {name for name in used if (HEADERS.parent / name).exists() or (SOURCES / name).exists()}
    others = {name for name in used - ours if "." in name and not name.endswith(".inc")}
    assert others <= {"immintrin.h", "unistd.h"}  # The compiler's, and to survive fork.
    assert used.isdisjoint({"cstdio", "ctime", "filesystem", "fstream", "iostream"})


def test_the_public_headers_are_all_in_the_umbrella_and_throw_nothing():
    reached = reached_from(HEADERS / "souiller.hpp")
    assert reached == set(cpp_files(HEADERS))
    code = {file.name: re.sub("//.*", "", file.read_text(encoding="utf-8")) for file in reached}
    assert [name for name, text in code.items() if re.search(r"\b(throw|try)\b", text)] == []


def test_the_examples_use_nothing_from_the_librarys_detail():
    texts = {file: file.read_text(encoding="utf-8") for file in cpp_files(ROOT / "examples")}
    inside = r"\b(souiller|engine|arena|snake|tiles)::detail\b|souiller/(\w+/)*detail/"
    assert [file for file, text in texts.items() if re.search(inside, text)] == []


def test_only_the_casters_use_pybind11s_namespace_detail():
    texts = {file.name: file.read_text(encoding="utf-8") for file in cpp_files(ROOT / "bindings")}
    users = [name for name, text in texts.items() if re.search(r"py(bind11)?::detail", text)]
    assert users == ["casters.hpp"]
