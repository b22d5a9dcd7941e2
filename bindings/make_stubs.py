"""Generates the compiled module's type stubs: make_stubs.py FOLDER_OF_THE_MODULE OUT_FOLDER"""

import importlib
import re
import sys
from pathlib import Path
from types import ModuleType

import pybind11_stubgen

FOR_STRICT_CHECKERS = {
    r"\b([A-Z_]+): typing.ClassVar\[\w+\](?!.* = ['\"]).*": r"\1 = ...",  # An enumeration's member.
    r" +@\w+\n +def (__new__|__setstate__)\(.*\n(        .*\n)+": "",
    r"__all__: .*\n": "",
    r"__hash__: .*None": r"\g<0>  # type: ignore[assignment]",
    r"\*\*kwargs": "**changes: object",
    r"PROTOTYPE = None": "PROTOTYPE: typing.ClassVar[typing.Any]",
    r"\bnumpy\.bool\b": "numpy.bool_",  # NumPy 1 has only this name.
}


def main(built: str, out: str) -> None:
    # Without the package's __init__, which would import its dependencies.
    package = sys.modules["souiller"] = ModuleType("souiller")
    package.__path__ = [built, str(Path(__file__).parent / "souiller")]
    core = importlib.import_module("souiller._core")
    games = {f"souiller.{name}": getattr(core, name) for name in ("arena", "snake", "tiles")}
    for public, module in (games | {"souiller": core}).items():
        # Signatures name a class by its public module, but the generator looks for it in its own.
        vars(sys.modules.setdefault(public, ModuleType(public))).update(
            {name: member for name, member in vars(module).items() if isinstance(member, type)}
        )
        for member in vars(module).values():
            if isinstance(member, type):
                member.__module__ = module.__name__
    core.snake.NativePlacement.PROTOTYPE = None  # ctypes' class has no name that a stub could use.
    in_python = r".*\.(Analysis|Bitboards|Export|Replay)"
    pybind11_stubgen.main(["souiller._core", "-o", out, "--ignore-unresolved-names", in_python])
    for stub in Path(out).rglob("*.pyi"):
        text = stub.read_text(encoding="utf-8")
        for pattern, replacement in FOR_STRICT_CHECKERS.items():
            text = re.sub(pattern, replacement, text)
        stub.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
