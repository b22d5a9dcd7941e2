"""Find the last turn at which a snake of the arena could have lived, and the better move."""

import argparse
import os
import re
from pathlib import Path

from souiller import Error, _files, arena
from souiller._commands import OWN_CALLABLE, load_callable, read_game
from souiller.arena._remote import is_url
from souiller.arena._review import NODES

_TEST = '''"""On turn {turn}, snake {snake} moved {played}, and lost.

{board}"""

{imports}

POSITION = """\\
{position}"""


def test_the_pilot_lives_on_turn_{turn}():
    pilot = {pilot}
    assert pilot(arena.Position.from_text(POSITION), {snake}) in [{moves}]
'''

_FILE_IMPORTS = """\
import runpy
import sys
from pathlib import Path

from souiller import arena

BOT = Path(__file__).parent / {!r}
sys.path.append(str(BOT.parent))"""


def add_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a replay, or a game of Battlesnake's")
    add("--snake", metavar="NAME", help="its name, id or number (default: the one that died)")
    add("--nodes", type=int, default=NODES, metavar="N", help=f"for each turn (default: {NODES:,})")
    add("--save-test", type=Path, metavar="OUT.py", help="write that position as a test for pytest")
    add("--pilot", metavar="NAME", help=f"the one to test: {OWN_CALLABLE}")


def run(flags: argparse.Namespace) -> None:
    game, path = read_game(flags.file), flags.save_test
    if not isinstance(game, arena.Export | arena.Replay):
        raise Error(f"{flags.file} is no recorded game of the arena")
    if path is not None and (flags.pilot is None or is_url(flags.pilot)):
        raise Error(f"--save-test needs the --pilot to test, as {OWN_CALLABLE}")
    if path is not None and path.exists():
        raise Error(f"{path} exists already; choose another name")
    pilot = None if path is None else _code_for(flags.pilot, path.parent)
    saved_loss = re.fullmatch(r"seed-\d+-snake-(\d+)(-\d+)?\.replay", flags.file.name)
    snake = saved_loss[1] if saved_loss and flags.snake is None else flags.snake
    found = arena.review(game, snake, nodes=flags.nodes)
    print(found)
    if pilot is not None:
        with _files.file_errors():
            path.parent.mkdir(parents=True, exist_ok=True)
            _files.write(path, _test_of(found, *pilot).encode())
        print(f"Saved {path}.")


def _code_for(reference: str, folder: Path) -> tuple[str, str]:
    """The first lines of a test in this folder, and an expression for the pilot."""
    load_callable(reference)
    source, _, name = reference.rpartition(":")
    if source.endswith(".py"):
        imports = _FILE_IMPORTS.format(Path(os.path.relpath(source, folder)).as_posix())
        return imports, f"runpy.run_path(str(BOT))[{name!r}]"
    imports = "import importlib\n\nfrom souiller import arena"
    return imports, f"vars(importlib.import_module({source!r}))[{name!r}]"


def _test_of(found: arena.Review, imports: str, pilot: str) -> str:
    moves = [f"arena.Input.{move.name}" for move in found.better]
    if found.position.snakes[found.snake].heading in found.better:
        moves += ["arena.Input.NONE", "None"]
    return _TEST.format(
        turn=found.position.turn,
        snake=found.snake,
        played=found.played.name.lower(),
        board=found.position,
        imports=imports,
        position=found.position.to_text(),
        pilot=pilot,
        moves=", ".join(moves),
    )
