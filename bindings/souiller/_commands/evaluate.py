"""Let pilots play many games, and print the scores or wins, and the causes of death."""

import argparse
import contextlib
import sys
from pathlib import Path
from typing import Any

from souiller import Error, arena, snake
from souiller._commands import OWN_CALLABLE, file_errors, load_plug_in
from souiller._commands.rule_flags import add_rule_flags, on_board, snake_rules
from souiller._names import name_of
from souiller.snake._placement_report import CROWDS


def add_flags(parser: argparse.ArgumentParser) -> None:
    rules = parser.add_argument_group("the rules")
    rules.add_argument(
        "--game",
        choices=["souiller", "classic", "arena"],
        default="souiller",
        help="default: souiller",
    )
    rules.add_argument(
        "--ruleset",
        metavar="NAME",
        help=f"for the arena: {', '.join(arena.ruleset_names())} (default: standard)",
    )
    add_rule_flags(rules)

    games = parser.add_argument_group("the games").add_argument
    pilots = ", ".join(snake.pilot_names())
    placements = ", ".join(name for name in snake.placement_names() if name != "manual")
    games(
        "--pilot",
        action="append",
        nargs="+",
        metavar="NAME",
        help=f"{pilots}, {OWN_CALLABLE} (default: survivor). The arena takes one for each snake: "
        f"{', '.join(arena.pilot_names())}, your own or a server's URL (default: territory greedy)",
    )
    games(
        "--placement",
        nargs="+",
        metavar="NAME",
        help=f"{placements}, {OWN_CALLABLE}; several are compared, but the arena takes one "
        "(default: uniform, or for one snake fair if walls seal cells off)",
    )
    games("--free", type=int, metavar="N", help="start on a crowded board with so many free cells")
    games("--crowd", choices=CROWDS, help="what fills that board (default: snake)")
    games("--games", type=int, metavar="N", help="how many (default: 100, or 5,000 with --sprt)")
    games("--seed", type=int, default=0, metavar="N", help="of the first game (default: 0)")
    games("--max-ticks", "--max-turns", type=int, metavar="N", help="stop each game there")

    matches = parser.add_argument_group("for the arena").add_argument
    matches("--map", metavar="NAME", help="standard, empty, royale or snail_mode")
    matches("--timeout", type=int, metavar="MS", help="for a server's move (default: 500)")
    matches(
        "--sprt", action="store_true", help="stop a duel once one pilot is shown to be stronger"
    )
    matches(
        "--save-losses", metavar="DIR", help="keep a replay of each game that the first pilot loses"
    )

    running = parser.add_argument_group("running").add_argument
    running("--threads", type=int, metavar="N", help="default: one for each core")
    running("--ray", action="store_true", help="play on a Ray instance, started on this machine")
    running("--address", metavar="HOST:PORT", help="play on this Ray cluster")
    running("--json", action="store_true", help="print every game as JSON, in place of the table")


def run(flags: argparse.Namespace) -> None:
    running = {
        "seed": flags.seed,
        "threads": flags.threads,
        "ray": flags.ray,
        "address": flags.address,
        "progress": sys.stderr.isatty(),
    }
    with contextlib.redirect_stdout(sys.stderr):  # A pilot's prints must not spoil the JSON.
        evaluation = (_evaluate_arena if flags.game == "arena" else _evaluate_snake)(flags, running)
    print(evaluation.to_json() if flags.json else evaluation)


def _evaluate_snake(
    flags: argparse.Namespace, running: dict[str, Any]
) -> snake.Evaluation | snake.Comparison:
    pilots = flags.pilot[-1] if flags.pilot else ["survivor"]
    if flags.ruleset is not None or len(pilots) > 1:
        what = "more than one --pilot" if len(pilots) > 1 else "--ruleset"
        raise Error(f"{what} needs --game arena")
    for flag in ("map", "timeout", "sprt", "save_losses"):
        if getattr(flags, flag) not in (None, False):
            raise Error(f"--{flag.replace('_', '-')} needs --game arena")
    placements = [load_plug_in(text) for text in flags.placement or []]
    return snake.evaluate(
        snake_rules(flags),
        load_plug_in(pilots[0]),
        placement=placements if len(placements) > 1 else next(iter(placements), None),
        games=100 if flags.games is None else flags.games,
        free=flags.free,
        crowd=flags.crowd,
        max_ticks=flags.max_ticks,
        **running,
    )


def _evaluate_arena(flags: argparse.Namespace, running: dict[str, Any]) -> arena.Evaluation:
    for flag in ("skill", "timed", "untimed", "free", "crowd"):
        if getattr(flags, flag):
            raise Error(f"--{flag} is for one snake, not for --game arena")
    placement, *others = flags.placement or ["uniform"]
    if others:
        raise Error("--game arena takes one --placement")
    groups = flags.pilot or [["territory", "greedy"]]
    texts = [text for group in groups for text in group]
    pilots: Any = [load_plug_in(text) for text in texts]
    if len(set(texts)) == len(texts) > len({name_of(each) for each in pilots}):
        pilots = dict(zip(texts, pilots, strict=True))  # Such as new.py:pilot and old.py:pilot.
    if len(pilots) == 1 and flags.ruleset != "solo":
        raise Error("give --pilot one for each snake, or --ruleset solo for one alone")
    if flags.save_losses is not None:
        with file_errors():
            Path(flags.save_losses).mkdir(parents=True, exist_ok=True)
    rules = arena.battlesnake_rules(
        flags.ruleset or "standard", len(pilots), flags.map or "standard"
    )
    return arena.evaluate(
        on_board(rules, flags),
        pilots,
        placement=load_plug_in(placement),
        games=flags.games,
        max_turns=flags.max_ticks,
        timeout=500 if flags.timeout is None else flags.timeout,
        sprt=flags.sprt,
        save_losses=flags.save_losses,
        **running,
    )
