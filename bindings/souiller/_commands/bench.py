"""Measure food placements as boards fill up: their time, their evenness and their food."""

import argparse
import inspect
import itertools
import re
import sys
from pathlib import Path

from souiller import Error, read, snake
from souiller._commands import OWN_CALLABLE, load_by_name, load_module, print_report
from souiller._commands.rule_flags import add_rule_flags, snake_rules
from souiller._core.snake import _force_instruction_set
from souiller._errors import needing_extra
from souiller._files import file_errors
from souiller.snake._benchmark import DEFAULT_CAP, DEFAULT_POSITIONS, USUAL_SAMPLES
from souiller.snake._placement_report import CROWDS
from souiller.snake._placement_scenarios import DEFAULT_BOARDS, MOST_POSITIONS, describe

_KEYWORDS = ("boards", "free", "crowd", "samples", "seed", "cap")  # As the flags give them.
_GAMES = ("souiller", "classic")
_FIELDS = ("time_limit", "meals_per_dropping")
_WORDS = (
    "souiller or classic, WxH, a maze, level=FILE, skill=N, untimed, wrap, time_limit=N and "
    "meals_per_dropping=N"
)
_SIZE = r"(\d{1,9})[xX](\d{1,9})"


def add_flags(parser: argparse.ArgumentParser) -> None:
    names = ", ".join(name for name in snake.placement_names() if name != "manual")
    parser.add_argument(
        "placements",
        nargs="*",
        metavar="PLACEMENT",
        help=f"{names}, {OWN_CALLABLE}, or FILE.py for all that it has; always beside uniform "
        "(default: all that are built in)",
    )
    cases = parser.add_argument_group("the cases").add_argument
    boards = " ".join(f"{width}x{height}" for width, height in DEFAULT_BOARDS)
    cases("--boards", nargs="+", type=_board, metavar="WxH", help=f"empty ones (default: {boards})")
    cases(
        "--rules",
        nargs="+",
        metavar="WORDS",
        help=f"each is words joined by commas, such as souiller,skill=2,rooms: {_WORDS}",
    )
    cases(
        "--free",
        nargs="+",
        type=_count_or_share,
        metavar="N",
        help="free cells, or a share of the board such as 0.1 (default: from all to one)",
    )
    cases("--crowd", choices=CROWDS, help="what fills a board (default: grown)")
    cases(
        "--positions",
        nargs="+",
        metavar="N|FILE",
        help=f"how many for each case, or saved games and replays (default: {DEFAULT_POSITIONS})",
    )
    cases(
        "--samples",
        type=int,
        metavar="N",
        help=f"foods for each case (default: {USUAL_SAMPLES:,}, or as many as a verdict needs)",
    )
    cases("--seed", type=int, default=0, metavar="N", help="default: 0")
    cases(
        "--cap",
        type=float,
        default=DEFAULT_CAP,
        metavar="SECONDS",
        help=f"cut a case short that takes longer (default: {DEFAULT_CAP:g})",
    )
    cases("--instructions", metavar="SET", help="portable, avx2 or avx512 (default: the quickest)")

    output = parser.add_argument_group("the results").add_argument
    output("--json", action="store_true", help="print JSON in place of the table")
    output("--plot", type=Path, metavar="FILE", help="save a plot of the time, bias and bad food")
    output("--heat-map", type=Path, metavar="FILE", help="save where food fell on the first board")


def run(flags: argparse.Namespace) -> None:
    for path in filter(None, [flags.plot, flags.heat_map]):
        _check_picture_path(path)
    if flags.instructions is not None:
        _force_instruction_set(flags.instructions)

    def measure() -> snake.PlacementReport:
        chosen = [each for text in flags.placements for each in _references(text)]
        return snake.benchmark_placements(
            load_by_name([*dict.fromkeys(["uniform", *chosen])]) if chosen else None,
            rules=flags.rules and dict(map(_rules, flags.rules)),
            positions=_positions(flags.positions or [str(DEFAULT_POSITIONS)]),
            progress=sys.stderr.isatty(),
            **{name: vars(flags)[name] for name in _KEYWORDS},
        )

    report = print_report(measure, flags)
    with file_errors():
        if flags.plot:
            report.plot().savefig(flags.plot)
        if flags.heat_map:
            names = list(dict.fromkeys(case.placement for case in report.cases))
            shows_uniform = not flags.placements or "uniform" in flags.placements
            report.heat_map(*names[0 if shows_uniform else 1 :]).savefig(flags.heat_map)


def _references(text: str) -> list[str]:
    """A file stands for its public functions of (position, rng), and its native placements."""
    if not text.endswith(".py"):
        return [text]
    module = load_module(text)

    def is_placement(value: object) -> bool:
        if inspect.isfunction(value) and value.__module__ == module.__name__:
            return list(inspect.signature(value).parameters)[1:2] == ["rng"]
        return isinstance(value, snake.NativePlacement)

    names = [name for name, value in vars(module).items() if name[0] != "_" and is_placement(value)]
    if not names:
        raise Error(f"{text} has no function of (position, rng); name one as {text}:NAME")
    return [f"{text}:{name}" for name in names]


def _rules(words: str) -> tuple[str, snake.Rules]:
    """With their name. Each word stands for a flag of `evaluate`, or sets a field of the rules."""
    flags = []
    for word in words.split(","):
        if size := re.fullmatch(_SIZE, word):
            flags += [f"--width={size[1]}", f"--height={size[2]}"]
        elif any(maze.name == word for maze in snake.mazes()):
            flags.append(f"--maze={word}")
        else:
            flags.append(f"--game={word}" if word in _GAMES else f"--{word}")
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    parser.add_argument("--game", choices=_GAMES, default=_GAMES[0])
    add_rule_flags(parser)
    for field in _FIELDS:
        parser.add_argument(f"--{field}", type=int, default=argparse.SUPPRESS)
    try:
        known, unknown = parser.parse_known_args(flags)
        if unknown:
            raise Error(f"{unknown[0][2:]!r} is none of {_WORDS}")
        rules = snake_rules(known).replace(**{k: v for k, v in vars(known).items() if k in _FIELDS})
    except (argparse.ArgumentError, Error) as error:
        raise Error(f"in --rules {words}, {error}") from None
    return words if known.level else describe(rules), rules


def _positions(texts: list[str]) -> int | list[snake.Position]:
    """A replay gives its positions at which a meal has just been eaten."""
    if len(texts) == 1 and re.fullmatch(r"-?\d{1,9}", texts[0]):
        return int(texts[0])
    positions: list[snake.Position] = []
    for text in texts:
        with file_errors():
            saved = read(text)
        if isinstance(saved, snake.Replay):
            meals = (state for state in saved if state.events.ate and not state.over)
            positions += itertools.islice(meals, MOST_POSITIONS + 1)  # One more is refused.
        elif isinstance(saved, snake.Position):
            positions.append(saved)
        else:
            raise Error(f"{text} is no position, saved game or replay of the snake")
    return positions


def _count_or_share(text: str) -> int | float:
    try:
        return int(text) if text.lstrip("-").isdigit() else float(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is no number; write 40 or 0.1") from None


def _board(text: str) -> tuple[int, int]:
    size = re.fullmatch(_SIZE, text)
    if not size:
        raise argparse.ArgumentTypeError(f"{text!r} is no board; write it as 39x19")
    return int(size[1]), int(size[2])


def _check_picture_path(path: Path) -> None:
    """Refuses before the benchmark what would fail after it."""
    with needing_extra("pictures"):
        from matplotlib.backend_bases import FigureCanvasBase

    if path.suffix[1:].lower() not in FigureCanvasBase.get_supported_filetypes():
        raise Error(f"{path} must end as a picture does, such as in .png, .svg or .pdf")
    if not path.parent.is_dir():
        raise Error(f"there is no folder {path.parent}")
