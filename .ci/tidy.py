"""Runs clang-tidy over a compilation database, and fails if it misses a source file."""

import json
import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def sources_in(unit: Path) -> set[Path]:
    """The unit itself, and the sources that it includes if it is a unity file."""
    return {unit, *map(Path, re.findall(r'#include "(/.*\.cpp)"', unit.read_text()))}


def passes(arguments: list[str]) -> bool:
    started = time.monotonic()
    command = ["clang-tidy-14", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", *arguments]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    report = "" if result.returncode == 0 else f"\n{result.stdout}{result.stderr}"
    unit = next(argument for argument in arguments if not argument.startswith("-"))
    print(f"{time.monotonic() - started:5.1f} s  {os.path.relpath(unit)}{report}", flush=True)
    return result.returncode == 0


def main(build: Path) -> int:
    database = json.loads((build / "compile_commands.json").read_text())
    units = sorted({Path(entry["file"]) for entry in database if Path(entry["file"]).exists()})
    options = [f"-p={build}", "--checks=-bugprone-suspicious-include"]
    jobs = [[*options, str(unit)] for unit in units]

    # The stand-alone projects are in no database.
    stand_alone = sorted((ROOT / "examples" / "embed").glob("*/*.cpp"))
    flags = ["--", "-std=c++20", f"-I{ROOT / 'libsouiller' / 'include'}"]
    jobs += [[str(source), *flags] for source in stand_alone]

    tracked = subprocess.check_output(["git", "ls-files", "*.cpp"], cwd=ROOT, text=True)
    covered = set(stand_alone).union(*map(sources_in, units))
    portable = [name for name in tracked.splitlines() if "win32" not in name]  # Needs <windows.h>.
    missed = [name for name in portable if ROOT / name not in covered]
    for name in missed:
        print(f"{name} is in no target, so it is not linted")

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(passes, jobs))
    return 0 if all(results) and not missed else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
