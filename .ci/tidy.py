"""Runs clang-tidy over a compilation database, and sees that each source compiles by itself."""

import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path

DUEL = "examples/embed/rollback/rollback.cpp"
OWN_BINDING = "examples/embed/own_game/task.cpp"
ROOT = Path(__file__).resolve().parents[1]

# clang-tidy spends most of its time in the standard headers, once for each unit. So the sources
# whose paths begin alike are joined into one, slowest first. A source joins the first that fits.
UNITS = {
    "common": "examples/games/common/",
    "bindings": "bindings/",
    "a user's binding": OWN_BINDING,
    "library": "libsouiller/",
    "sdl": "examples/games/sdl/",
    "tests of examples": "tests/(examples|fuzz)/",
    "tests of the library": "tests/",
    "bench": "bench/",
    "other examples": "examples/",
}

# These checks see only the file that clang-tidy is given, so a source with anything that they might
# object to is also given by itself.
MAIN_FILE_CHECKS = {
    "misc-unused-using-decls": r"^\s*using [\w:]+::\w+",
    "misc-unused-alias-decls": r"^\s*namespace \w+ =",
    "readability-redundant-preprocessor": r"^#if(?s:.*)^#if",
}

# Every source is compiled by itself, after other people's headers that are compiled only once.
STANDARD = "algorithm chrono filesystem functional map memory optional random sstream variant"
PRECOMPILED = {
    "tests/(?!fuzz)": f"{STANDARD} gmock/gmock.h",
    f"bindings/|{OWN_BINDING}": f"pybind11/numpy.h pybind11/stl.h {STANDARD}",
    "": STANDARD,
}
COMPILER = ["clang++-14", "-std=c++20", "-Wall", "-Wextra", "-Werror"]


def flags_of_sources(build: Path) -> dict[str, list[str]]:
    """For each source, by its path in the project: its include folders and definitions."""
    # The stand-alone projects are in no database.
    embedded = (ROOT / "examples" / "embed").glob("*/*.cpp")
    flags = {source: [f"-I{ROOT / 'libsouiller' / 'include'}"] for source in embedded}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
        flags[Path(entry["file"])] = [word for word in words if re.match("-[ID]|-isystem", word)]
        if "/Unity/" in entry["file"]:
            for source in re.findall('#include "(.*)"', Path(entry["file"]).read_text()):
                flags[Path(source)] = flags[Path(entry["file"])]
    flags[ROOT / OWN_BINDING] = flags[ROOT / "bindings/src/module.cpp"]
    flags[ROOT / DUEL] = flags[ROOT / "examples/sdl_snake/sdl_snake.cpp"]
    return {os.path.relpath(source, ROOT): words for source, words in flags.items()}


def succeeds(command: list[str]) -> bool:
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout + result.stderr, flush=True)
    return result.returncode == 0


def tidy(source: str, flags: Iterable[str], checks: str) -> list[str]:
    options = ["--quiet", f"--config-file={ROOT / '.clang-tidy'}", f"--checks={checks}"]
    return ["clang-tidy-14", *options, source, "--", "-std=c++20", *flags]


def unit_commands(build: Path, flags: dict[str, list[str]]) -> Iterator[list[str]]:
    left = dict(flags)
    for name, start in UNITS.items():
        sources = {
            source: left.pop(source)
            for source in flags
            if source in left and re.match(start, source)
        }
        unit = build / f"{name}.cpp"
        unit.write_text(
            "".join(
                f'#define main main_{number}\n#include "{ROOT / source}"\n#undef main\n'
                for number, source in enumerate(sources)
            )
        )
        joined = dict.fromkeys(flag for words in sources.values() for flag in words)
        yield tidy(str(unit), joined, "-bugprone-suspicious-include")


def source_commands(build: Path, flags: dict[str, list[str]]) -> Iterator[list[str]]:
    ready: dict[str, Path] = {}
    for source, words in flags.items():
        text = (ROOT / source).read_text(encoding="utf-8")
        if any(re.search(pattern, text, re.MULTILINE) for pattern in MAIN_FILE_CHECKS.values()):
            yield tidy(source, [*words, *COMPILER[2:]], ",".join(["-*", *MAIN_FILE_CHECKS]))
            continue
        headers = next(names for start, names in PRECOMPILED.items() if re.match(start, source))
        if headers not in ready:
            ready[headers] = precompiled(build / f"common_{len(ready)}.hpp", headers, words)
        yield [*COMPILER, "-fsyntax-only", "-include-pch", str(ready[headers]), *words, source]


def precompiled(header: Path, names: str, flags: list[str]) -> Path:
    header.write_text("".join(f"#include <{name}>\n" for name in names.split()))
    folders = [flag for flag in flags if flag.startswith(("-I", "-isystem", "-DGTEST"))]
    output = header.with_suffix(".pch")
    subprocess.run(
        [*COMPILER, *folders, "-fpch-instantiate-templates", header, "-o", output], check=True
    )
    return output


def main(build: Path) -> int:
    known = flags_of_sources(build)
    tracked = subprocess.check_output(["git", "ls-files", "*.cpp"], cwd=ROOT, text=True).split()
    flags = {source: known[source] for source in tracked if source in known}
    missed = [source for source in tracked if source not in known and "win32" not in source]
    for source in missed:  # The one for Windows needs <windows.h>.
        print(f"{source} is in no target, so it is not linted")

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(
            pool.map(succeeds, chain(unit_commands(build, flags), source_commands(build, flags)))
        )
    return 0 if all(results) and not missed else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
