"""Runs clang-tidy over a compilation database, and fails if it misses a source file."""

import json
import os
import re
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

# clang-tidy spends most of its time in the standard headers, once for each unit. So the sources
# whose paths begin alike are joined into one, slowest first. A source joins the first that fits.
UNITS = {
    "common": "examples/common/",
    "bindings": "bindings/",
    "library": "libsouiller/",
    "sdl": "examples/sdl/",
    "tests of examples": "tests/(examples|fuzz)/",
    "tests of the library": "tests/",
    "bench": "bench/",
    "other examples": "examples/",
}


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
    return {os.path.relpath(source, ROOT): words for source, words in flags.items()}


def passes(unit: Path, sources: dict[str, list[str]]) -> bool:
    unit.write_text(
        "".join(
            f'#define main main_{number}\n#include "{ROOT / source}"\n#undef main\n'
            for number, source in enumerate(sources)
        )
    )
    flags = dict.fromkeys(flag for words in sources.values() for flag in words)
    options = ["--quiet", f"--config-file={ROOT / '.clang-tidy'}"]
    options += ["--checks=-bugprone-suspicious-include", str(unit), "--", "-std=c++20", *flags]
    started = time.monotonic()
    result = subprocess.run(
        ["clang-tidy-14", *options], capture_output=True, text=True, check=False
    )
    report = "" if result.returncode == 0 else f"\n{result.stdout}{result.stderr}"
    print(f"{time.monotonic() - started:5.1f} s  {unit.stem}{report}", flush=True)
    return result.returncode == 0


def main(build: Path) -> int:
    flags = flags_of_sources(build)
    units: dict[Path, dict[str, list[str]]] = {build / f"{name}.cpp": {} for name in UNITS}
    missed = False
    tracked = subprocess.check_output(["git", "ls-files", "*.cpp"], cwd=ROOT, text=True)
    for source in tracked.splitlines():
        if source in flags:
            name = next(name for name, start in UNITS.items() if re.match(start, source))
            units[build / f"{name}.cpp"][source] = flags[source]
        elif "win32" not in source:  # It needs <windows.h>.
            print(f"{source} is in no target, so it is not linted")
            missed = True

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(passes, units, units.values()))
    return 0 if all(results) and not missed else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
