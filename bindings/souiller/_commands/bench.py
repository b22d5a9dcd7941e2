"""Time food placements as boards fill up, and see how far from uniform their food is."""

import argparse
import contextlib
import re
import sys
from pathlib import Path
from typing import Any

from souiller import Error, snake
from souiller._commands import OWN_CALLABLE, file_errors, load_plug_in
from souiller._core.snake import _force_instruction_set
from souiller.snake._benchmark import DEFAULT_BOARDS, DEFAULT_CAP
from souiller.snake._placement_report import CROWDS


def add_flags(parser: argparse.ArgumentParser) -> None:
    names = ", ".join(name for name in snake.placement_names() if name != "manual")
    parser.add_argument(
        "placements",
        nargs="*",
        metavar="PLACEMENT",
        help=f"{names}, {OWN_CALLABLE}; always beside uniform (default: all that are built in)",
    )
    cases = parser.add_argument_group("the cases").add_argument
    boards = " ".join(f"{width}x{height}" for width, height in DEFAULT_BOARDS)
    cases("--boards", nargs="+", type=_board, metavar="WxH", help=f"default: {boards}")
    cases("--free", nargs="+", type=int, metavar="N", help="free cells (default: from all to one)")
    cases("--crowd", choices=CROWDS, default="scattered", help="what fills a board")
    cases("--seed", type=int, default=0, metavar="N", help="default: 0")
    cases(
        "--cap",
        type=float,
        default=DEFAULT_CAP,
        metavar="SECONDS",
        help=f"stop a case that takes longer (default: {DEFAULT_CAP:g})",
    )
    cases("--instructions", metavar="SET", help="portable, avx2 or avx512 (default: the quickest)")

    output = parser.add_argument_group("the results").add_argument
    output("--json", action="store_true", help="print JSON in place of the table")
    output("--plot", type=Path, metavar="FILE", help="save a plot of the mean times")
    output("--heat-map", type=Path, metavar="FILE", help="save where food fell on the first board")


def run(flags: argparse.Namespace) -> None:
    for path in filter(None, [flags.plot, flags.heat_map]):
        _check_picture_path(path)
    if flags.instructions is not None:
        _force_instruction_set(flags.instructions)
    with contextlib.redirect_stdout(sys.stderr):  # A placement's prints must not spoil the JSON.
        chosen = {name: load_plug_in(text) for text, name in _names(flags.placements).items()}
        everyone: dict[str, Any] = {"uniform": "uniform"} | chosen
        report = snake.benchmark_placements(
            everyone if chosen else None,
            flags.boards or DEFAULT_BOARDS,
            flags.free,
            crowd=flags.crowd,
            seed=flags.seed,
            cap=flags.cap,
            progress=sys.stderr.isatty(),
        )
    print(report.to_json() if flags.json else report)
    with file_errors():
        if flags.plot:
            report.plot().savefig(flags.plot)
        if flags.heat_map:
            report.heat_map(*chosen).savefig(flags.heat_map)


def _names(references: list[str]) -> dict[str, str]:
    """The name of each in the table: what follows its colon, unless another has that too."""
    short = {text: text.rpartition(":")[2] for text in references}
    taken = [*short.values(), "uniform"]
    return {text: name if taken.count(name) == 1 else text for text, name in short.items()}


def _board(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"(\d{1,9})[xX](\d{1,9})", text)
    if not size:
        raise argparse.ArgumentTypeError(f"{text!r} is no board; write it as 39x19")
    return int(size[1]), int(size[2])


def _check_picture_path(path: Path) -> None:
    """Refuses before the benchmark what would fail after it."""
    try:
        import souiller.snake._placement_plots  # noqa: F401
    except ModuleNotFoundError as error:
        raise Error(str(error)) from None
    from matplotlib.backend_bases import FigureCanvasBase

    if path.suffix[1:].lower() not in FigureCanvasBase.get_supported_filetypes():
        raise Error(f"{path} must end as a picture does, such as in .png, .svg or .pdf")
    if not path.parent.is_dir():
        raise Error(f"there is no folder {path.parent}")
