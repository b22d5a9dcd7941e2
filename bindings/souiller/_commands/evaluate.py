"""Let pilots play many games, and print the scores or wins, and the causes of death."""

import argparse
import sys
from typing import Any

from souiller import Error, arena, snake
from souiller._checks import given
from souiller._commands import OWN_CALLABLE, forbid_flags, load_by_name, load_plug_in, print_report
from souiller._commands.rule_flags import add_rule_flags, on_board, snake_rules
from souiller.snake._placement_report import CROWDS

# The flags that `evaluate` takes as they are, if they are given.
_KEYWORDS = "games seed threads ray address free crowd timeout sprt save_losses"


def add_flags(parser: argparse.ArgumentParser) -> None:
    rules = parser.add_argument_group("the rules")
    kinds, rulesets = ["souiller", "classic", "arena"], ", ".join(arena.ruleset_names())
    rules.add_argument("--game", choices=kinds, default=kinds[0], help="default: souiller")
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
    matches("--ruleset", metavar="NAME", help=f"{rulesets} (default: standard)")
    matches("--map", metavar="NAME", help="standard, empty, royale or snail_mode")
    matches("--timeout", type=int, metavar="MS", help="for a server's move (default: 500)")
    matches("--sprt", action="store_true", help="stop a duel once one pilot is shown to be better")
    matches("--save-losses", metavar="DIR", help="keep a replay of each loss of the first pilot")

    running = parser.add_argument_group("running").add_argument
    running("--threads", type=int, metavar="N", help="default: one for each core")
    running("--ray", action="store_true", help="play on a Ray instance, started on this machine")
    running("--address", metavar="HOST:PORT", help="play on this Ray cluster")
    running("--json", action="store_true", help="print every game as JSON, in place of the table")


def run(flags: argparse.Namespace) -> None:
    keywords = given(**{name: vars(flags)[name] for name in _KEYWORDS.split()})
    keywords["progress"] = sys.stderr.isatty()
    evaluate = _evaluate_arena if flags.game == "arena" else _evaluate_snake
    print_report(lambda: evaluate(flags, keywords), flags)


def _evaluate_snake(flags: argparse.Namespace, keywords: dict[str, Any]) -> object:
    pilot, *others = flags.pilot[-1] if flags.pilot else ["survivor"]
    if others:
        raise Error("more than one --pilot needs --game arena")
    forbid_flags(flags, "ruleset map timeout sprt save-losses", "needs --game arena")
    placements = load_by_name(flags.placement or [])
    placement = placements if len(placements) > 1 else next(iter(placements.values()), None)
    keywords |= {"placement": placement, "max_ticks": flags.max_ticks}
    return snake.evaluate(snake_rules(flags), load_plug_in(pilot), **keywords)


def _evaluate_arena(flags: argparse.Namespace, keywords: dict[str, Any]) -> object:
    forbid_flags(flags, "skill timed untimed free crowd", "is for one snake, not for --game arena")
    placement, *others = flags.placement or ["uniform"]
    if others:
        raise Error("--game arena takes one --placement")
    texts = [text for group in flags.pilot or [["territory", "greedy"]] for text in group]
    if len(texts) == 1 and flags.ruleset != "solo":
        raise Error("give --pilot one for each snake, or --ruleset solo for one alone")
    rules = arena.battlesnake_rules(
        snakes=len(texts), **given(ruleset=flags.ruleset, map=flags.map)
    )
    keywords |= {"placement": load_plug_in(placement), "max_turns": flags.max_ticks}
    return arena.evaluate(on_board(rules, flags), load_by_name(texts), **keywords)
