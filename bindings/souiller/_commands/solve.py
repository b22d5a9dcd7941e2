"""Solve a board or a saved game of Solitile, or rate a layout over many deals."""

import argparse
import json
import sys

from souiller import Error, read, tiles
from souiller._commands import forbid_flags, print_report
from souiller._core.tiles import _DEFAULT_BUDGET
from souiller._files import file_errors
from souiller.tiles._files import layout_or_path

_EXIT_STATUSES = {True: 0, False: 3, None: 4}


def add_flags(parser: argparse.ArgumentParser) -> None:
    names = ", ".join(layout.name for layout in tiles.layouts())
    add = parser.add_argument
    add("source", metavar="LAYOUT|FILE", help=f"{names}, a layout file or a saved game")
    deal = parser.add_mutually_exclusive_group().add_argument
    deal("-b", "--board", type=int, metavar="NUMBER", help="from 0 to 65535 (default: 0)")
    deal("--seed", type=int, metavar="N", help="the same, but it can be larger")
    add("--plain-shuffle", action="store_true", help="deal one, which may have no way to win")
    add("--deals", type=int, metavar="N", help="rate N plain shuffles, from that board or seed up")
    add("--threads", type=int, metavar="N", help="for --deals (default: one for each core)")
    budget = f"give up on a board past this (default: {_DEFAULT_BUDGET})"
    add("--budget", type=int, default=_DEFAULT_BUDGET, metavar="WORK", help=budget)
    add("--json", action="store_true", help="print the result as JSON")
    parser.epilog = "The exit status is 3 if the board can't be won, and 4 if that is unknown."


def run(flags: argparse.Namespace) -> int:
    if flags.threads is not None and flags.deals is None:
        raise Error("--threads needs --deals: one board is solved on one thread")
    source = layout_or_path(flags.source)
    with file_errors():
        found = source if isinstance(source, tiles.Layout) else read(source)
    if not isinstance(found, tiles.Game | tiles.Layout):
        raise Error(f"{flags.source} is no layout and no saved game of Solitile")
    if isinstance(found, tiles.Game):
        reason = f"needs a layout, and {flags.source} is a saved game"
        forbid_flags(flags, "board seed plain-shuffle deals", reason)
        board = "" if found.number is None else f", board {found.number}"
        board += ", plain shuffle" * found.plain_shuffle
        return _solve(found, f"{board}, after {_count(found.turns_played, 'turn')}", flags)

    if flags.board is not None:
        tiles.deal(found, flags.board, solvable=False)  # Refuses a number out of range.
    seed = flags.board or flags.seed or 0
    if flags.deals is None:
        state = tiles.deal(found, solvable=not flags.plain_shuffle, seed=seed)
        which = f", board {seed}" if flags.seed is None else f", seed {seed}"
        return _solve(tiles.Game(state), which + ", plain shuffle" * flags.plain_shuffle, flags)
    keywords = {"budget": flags.budget, "threads": flags.threads, "progress": sys.stderr.isatty()}
    print_report(lambda: tiles.rate(found, flags.deals, seed=seed, **keywords), flags)
    return 0


def _solve(game: tiles.Game, description: str, flags: argparse.Namespace) -> int:
    state = game.state
    solution = tiles.solve(state, flags.budget)
    moves, turns_back, never_solvable = solution.moves, None, False
    verdict = _verdict(solution)
    if solution.solvable is False:
        advice = tiles.advise(game, flags.budget)
        turns_back, never_solvable = advice.turns_back, advice.never_solvable
        if turns_back is not None:
            state = game.state_after(game.turns_played - turns_back)
            moves = tiles.solve(state, flags.budget).moves
            verdict += f" Undo {_count(turns_back, 'turn')}, and it can:"
        elif not never_solvable:
            verdict += " Finding when it was lost takes a larger --budget."
        elif game.turns_played > 0:
            verdict += " It never could."

    name = state.layout.name
    if flags.json:
        answer = {"layout": name, "solvable": solution.solvable, "work": solution.work}
        lost = {"turns_back": turns_back, "never_solvable": never_solvable}
        print(json.dumps({**answer, **lost, "moves": moves}))
    else:
        print(f"{name}{description}: {game.state.tiles_left} tiles\n{verdict}")
        _print_moves(state, moves)
    return _EXIT_STATUSES[solution.solvable]


def _verdict(solution: tiles.Solution) -> str:
    if solution.solvable is None:
        return "Unknown: it takes a larger --budget."
    if not solution.solvable:
        return "It can't be won."
    return "It can be won:" if solution.moves else "It is won."


def _print_moves(state: tiles.State, moves: list[tuple[int, int]]) -> None:
    if moves:
        print("\nMove  Face    Tiles  At (x, y, level)")
    at = state.layout.positions
    for number, (a, b) in enumerate(moves, 1):
        print(f"{number:4}  {state.face(a):4}  {a:3} {b:3}  {at[a]} {at[b]}")


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
