"""Runs the placement benchmark, and writes its results as JSON, tables and plots."""

import argparse
import json
import re
import subprocess
import tempfile
from dataclasses import asdict
from pathlib import Path

from tqdm import tqdm

from placement import plots, python_strategy, tables
from placement.results import Case, case_from

BUILD = Path(__file__).resolve().parents[2] / ".build" / "bench"


def run_program(program: Path, pattern: str) -> list[Case]:
    command = [str(program), f"--benchmark_filter={pattern}"]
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
    arguments = parser.parse_args()

    program = arguments.program
    own = [python_strategy.load(reference) for reference in arguments.python]
    arguments.out.mkdir(parents=True, exist_ok=True)
    cases = run_program(program, name_pattern(program, arguments.strategies, arguments.boards))
    yardsticks = [case for case in cases if case.strategy == "uniform" and case.crowd]
    for name, placement in own:
        label = f"{name} (Python)"
        cases += [
            python_strategy.measure(label, placement, case) for case in tqdm(yardsticks, label)
        ]

    (arguments.out / "results.json").write_text(json.dumps(list(map(asdict, cases)), indent=1))
    (arguments.out / "tables.md").write_text(tables.all_tables(cases), encoding="utf-8")
    plots.all_plots(cases, arguments.out)
    print(tables.table([case for case in cases if case.crowd], "mean_ns", tables.duration))
    print(f"These are the means. All figures and the plots are in {arguments.out}")


if __name__ == "__main__":
    main()
