"""Includes point one way, as docs/architecture.md says."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
HEADERS = ROOT / "libsouiller" / "include" / "souiller"
SOURCES = ROOT / "libsouiller" / "src"
BASICS, RULES, TOOLS, PLAY = range(4)

# Whatever else is in a game's folders counts as its rules, so a new tool fails until it is listed.
UPPER_LAYERS = {
    TOOLS: r"snake/(action_mask|batch|codes|crowded|level|mazes|observation|paint|palette|picture"
    r"|pilot|planes|plug_in_check|replay|save|svg|tour|window)"
    r"|tiles/(advice|built_in|formats|game|layout_text|observation|picture|save|solver|views)",
    PLAY: r"tick_clock|snake/(session|turn_queue)|tiles/(buttons|cursor|editor|play|session)",
}

# The folders of each game's clients and bindings.
CLIENTS = {
    "snake": ["common/snake", "sdl/souiller", "terminal/vanix", "bindings/src/snake"],
    "tiles": ["common/tiles", "sdl/solitile", "bindings/src/tiles"],
}


def cpp_files(folder):
    files = sorted(folder.rglob("*.[ch]pp"))
    assert files, folder
    return files


def includes(file):
    return re.findall(r'^#include [<"](.*)[>"]', file.read_text(encoding="utf-8"), re.MULTILINE)


def layer_of(name):
    for layer, pattern in UPPER_LAYERS.items():
        if re.match(pattern, name):
            return layer
    return RULES if game_of(name) else BASICS


def game_of(name):
    for game, folders in CLIENTS.items():
        if any(f"/{folder}/" in f"/{name}" for folder in [game, *folders]):
            return game
    return None


def library_includes():
    """Each file of the library, with each that it includes."""
    return [
        (file.relative_to(folder).as_posix(), included.removeprefix("souiller/"))
        for folder in (HEADERS, SOURCES)
        for file in cpp_files(folder)
        for included in includes(file)
        if included.endswith(".hpp") and file.name != "souiller.hpp"
    ]


def test_no_layer_includes_upwards():
    assert [(a, b) for a, b in library_includes() if layer_of(a) < layer_of(b)] == []


@pytest.mark.parametrize("folder", ["libsouiller", "examples", "bindings/src"])
def test_a_game_is_included_by_its_own_files_alone(folder):
    strays = [
        (name, included)
        for file in cpp_files(ROOT / folder)
        for name in [file.relative_to(ROOT).as_posix()]
        for included in includes(file)
        if game_of(included) not in (None, game_of(name)) and file.name != "souiller.hpp"
    ]
    assert strays == []


@pytest.mark.parametrize(
    "folder", ["examples/common", "examples/sdl", "examples/terminal", "bindings/src"]
)
def test_no_client_or_binding_includes_the_umbrella_which_reaches_both_games(folder):
    files = cpp_files(ROOT / folder)
    assert [file for file in files if "souiller/souiller.hpp" in includes(file)] == []


def test_the_library_needs_only_the_standard_library_and_touches_no_file_or_screen():
    used = {name for file in cpp_files(ROOT / "libsouiller") for name in includes(file)}
    ours = {name for name in used if (HEADERS.parent / name).exists() or (SOURCES / name).exists()}
    others = {name for name in used - ours if "." in name and not name.endswith(".inc")}
    assert others <= {"immintrin.h", "unistd.h"}  # The compiler's, and to survive fork.
    assert used.isdisjoint({"cstdio", "ctime", "filesystem", "fstream", "iostream"})


def test_the_public_headers_are_all_in_the_umbrella_and_throw_nothing():
    reached, unread = set(), ["souiller/souiller.hpp"]
    while unread:
        file = HEADERS.parent / unread.pop()
        if file.suffix == ".hpp" and file not in reached:
            reached.add(file)
            unread += includes(file)
    assert reached == set(cpp_files(HEADERS))
    code = {file.name: re.sub("//.*", "", file.read_text(encoding="utf-8")) for file in reached}
    assert [name for name, text in code.items() if re.search(r"\b(throw|try)\b", text)] == []


def test_the_examples_use_nothing_from_the_librarys_detail():
    texts = {file: file.read_text(encoding="utf-8") for file in cpp_files(ROOT / "examples")}
    inside = r"\b(souiller|snake|tiles)::detail\b|souiller/(\w+/)?detail/"
    assert [file for file, text in texts.items() if re.search(inside, text)] == []


def test_one_header_has_all_that_the_bindings_use_of_pybind11s_internals():
    texts = {file.name: file.read_text(encoding="utf-8") for file in cpp_files(ROOT / "bindings")}
    users = [name for name, text in texts.items() if re.search(r"py(bind11)?::detail", text)]
    assert users == ["pybind11_internals.hpp"]
