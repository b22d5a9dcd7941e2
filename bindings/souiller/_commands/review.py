"""Find the last turn at which a snake of the arena could have lived, and the better move."""

import argparse
import os
from pathlib import Path

from souiller import Error, _files, arena
from souiller._commands import OWN_CALLABLE, file_errors, load_plug_in, read_game
from souiller.arena._review import NODES

_TEST = '''"""On turn {turn}, snake {snake} moved {played}, and lost."""

{imports}

POSITION = """\\
{position}"""


def test_the_pilot_lives_on_turn_{turn}():
    pilot = {pilot}
    assert pilot(arena.Position.from_text(POSITION), {snake}) in [{moves}]
'''


def add_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a replay, or a game of Battlesnake's")
    add("--snake", metavar="NAME", help="its name, id or number (default: the one that died)")
    add("--nodes", type=int, default=NODES, metavar="N", help=f"for each turn (default: {NODES:,})")
    add("--save-test", type=Path, metavar="OUT.py", help="write that position as a test for pytest")
    add(
        "--pilot",
        default="territory",
        metavar="NAME",
        help=f"the one to test: {OWN_CALLABLE}, or a built-in one",
    )


def run(flags: argparse.Namespace) -> None:
    game = read_game(flags.file)
    if not isinstance(game, arena.Export | arena.Replay):
        raise Error(f"{flags.file} is no recorded game of the arena")
    if flags.save_test is not None and flags.save_test.exists():
        raise Error(f"{flags.save_test} exists already; choose another name")
    found = arena.review(game, flags.snake, nodes=flags.nodes)
    print(found)
    if flags.save_test is not None:
        test = _test_of(found, flags.pilot, flags.save_test.parent).encode()
        with file_errors():
            _files.write(flags.save_test, lambda file: file.write(test))
        print(f"Saved {flags.save_test}.")


def _test_of(found: arena.Review, reference: str, folder: Path) -> str:
    source, _, name = reference.rpartition(":")
    imports = "from souiller import arena"
    if isinstance(load_plug_in(reference), str):
        pilot = f"arena.Pilot({arena.Pilot(name).name!r})"  # type: ignore[arg-type]
    elif source.endswith(".py"):
        imports = f"import runpy\nfrom pathlib import Path\n\n{imports}"
        relative = Path(os.path.relpath(source, folder)).as_posix()
        pilot = f"runpy.run_path(str(Path(__file__).parent / {relative!r}))[{name!r}]"
    else:
        imports = f"import importlib\n\n{imports}"
        pilot = f"vars(importlib.import_module({source!r}))[{name!r}]"
    moves = [f"arena.Input.{move.name}" for move in found.better]
    if found.position.snakes[found.snake].heading in found.better:
        moves += ["arena.Input.NONE", "None"]
    return _TEST.format(
        turn=found.position.turn,
        snake=found.snake,
        played=found.played.name.lower(),
        imports=imports,
        position=found.position.to_text(),
        pilot=pilot,
        moves=", ".join(moves),
    )
