"""Runs the placement benchmark, and writes its results as JSON, tables and plots."""

import argparse
import json
import re
import subprocess
import tempfile
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from tqdm import tqdm

from placement import tables
from placement.results import SHARED_FIGURES, Case, case_from
from souiller import Error, snake
from souiller._commands import load_callable
from souiller._core.snake import _force_instruction_set, _instruction_set
from souiller.snake._plug_ins import AnyPlacement

BUILD = Path(__file__).resolve().parents[2] / ".build" / "bench"
CAP_SECONDS = 2.5  # As in one_position.hpp.


def run_program(program: Path, pattern: str) -> list[Case]:
    command = [
        str(program),
        f"--benchmark_filter={pattern}",
        f"--instructions={_instruction_set()}",
    ]
    listed = subprocess.check_output([*command, "--benchmark_list_tests"], text=True).split()
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder) / "raw.json"
        command.append(f"--benchmark_out={output}")
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            rows = (line for line in process.stdout or () if "/iterations" in line)
            progress = tqdm(rows, total=len(listed), unit="case")
            for row in progress:
                progress.set_description(row.split("/iterations")[0].ljust(40), refresh=False)
        if process.returncode != 0:
            raise SystemExit(f"{program} failed")
        return [case_from(entry) for entry in json.loads(output.read_text())["benchmarks"]]


def name_pattern(program: Path, strategies: list[str], boards: list[str]) -> str:
    """A filter for the chosen cases. `uniform` is always among them, as the yardstick."""
    listed = subprocess.check_output([program, "--benchmark_list_tests"], text=True).split()
    parts = []
    for place, chosen in enumerate(([*strategies, "uniform"] if strategies else [], boards), 1):
        known = list(dict.fromkeys(name.split("/")[place] for name in listed))
        for name in set(chosen) - set(known):
            raise SystemExit(f"there is no {name!r}; choose from {', '.join(known)}")
        parts.append("|".join(map(re.escape, chosen or known)))
    return f"^(place|game)/({parts[0]})/({parts[1]})/"


def load_sound(reference: str) -> tuple[str, AnyPlacement]:
    """Finds FILE:NAME, and refuses a placement that breaks the contract."""
    name, placement = reference.rpartition(":")[2], load_callable(reference)
    report = snake.check_plug_ins(placement=placement)
    print(f"{name}:\n{report}")
    if not report.sound:
        raise SystemExit(1)
    return f"{name} (Python)", placement


def measure_beside(yardstick: Case, name: str, placement: AnyPlacement) -> Case:
    """A Python placement on the position of a case that C++ has measured, in that case's probes."""
    at = yardstick.as_in_package()
    crowd: Any = at.crowd
    position = snake.crowded(snake.Rules(*at.board), at.free, crowd, at.seed)
    (case,) = snake.benchmark_placements([placement], positions=[position], cap=CAP_SECONDS).cases
    figures = {"free_count": float(at.free), "seed": float(at.seed)}
    if not case.over_the_cap:
        figures |= {key: value for key in SHARED_FIGURES if (value := getattr(case, key))}
        figures["probes"] = figures["mean_ns"] / yardstick.figures["probe_ns"]
    return replace(yardstick, strategy=name, over_the_cap=case.over_the_cap, figures=figures)


def write_results(cases: list[Case], folder: Path) -> None:
    (folder / "results.json").write_text(json.dumps(list(map(asdict, cases)), indent=1))
    pages = []
    for crowd in dict.fromkeys(case.crowd for case in cases if case.crowd):
        shared = [case.as_in_package() for case in cases if case.crowd == crowd]
        shared.sort(key=lambda case: (case.board[0] * case.board[1], -case.free))
        report = snake.PlacementReport(tuple(shared), _instruction_set(), CAP_SECONDS)
        print(report, end="\n\n")
        pages.append(f"```\n{report}\n```\n")
        report.plot("food").savefig(folder / f"food-{crowd}.png")
        report.plot("worst").savefig(folder / f"worst-{crowd}.png")
    (folder / "tables.md").write_text(
        "\n".join([*pages, tables.all_tables(cases)]), encoding="utf-8"
    )
    print(f"All figures and the plots are in {folder}")


def main() -> None:
    parser = argparse.ArgumentParser("./run bench placement", description=__doc__)
    parser.add_argument("--strategies", nargs="+", default=[], metavar="NAME", help="default: all")
    parser.add_argument("--boards", nargs="+", default=[], metavar="WxH", help="default: all")
    parser.add_argument(
        "--python", nargs="+", default=[], metavar="FILE:NAME", help="placements of your own"
    )
    parser.add_argument("--out", type=Path, default=BUILD / "placement", metavar="FOLDER")
    parser.add_argument(
        "--program", type=Path, default=BUILD / "bin" / "placement_bench", help="another build's"
    )
    parser.add_argument(
        "--instructions", metavar="SET", help="portable, avx2 or avx512 (default: the quickest)"
    )
    arguments = parser.parse_args()

    try:
        if arguments.instructions is not None:
            _force_instruction_set(arguments.instructions)
        own = [load_sound(reference) for reference in arguments.python]
    except Error as error:
        raise SystemExit(str(error)) from None
    program = arguments.program
    arguments.out.mkdir(parents=True, exist_ok=True)
    cases = run_program(program, name_pattern(program, arguments.strategies, arguments.boards))
    yardsticks = [case for case in cases if case.strategy == "uniform" and case.crowd]
    for name, placement in own:
        cases += [measure_beside(case, name, placement) for case in tqdm(yardsticks, name)]
    write_results(cases, arguments.out)


if __name__ == "__main__":
    main()
