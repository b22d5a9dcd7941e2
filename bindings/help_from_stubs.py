"""Writes the stubs' docstrings and types as the entries that src/support/help.cpp includes."""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path

STUBS = sorted((Path(__file__).parent / "souiller" / "_core").glob("*.pyi"))
TREES = {stub.stem: ast.parse(stub.read_text(encoding="utf-8")) for stub in STUBS}


def aliases_in(tree: ast.Module) -> dict[str, str]:
    return {
        ast.unparse(node.target): ast.unparse(node.value)
        for node in tree.body
        if isinstance(node, ast.AnnAssign) and node.value
    }


def spelled_out(annotation: ast.expr | None, aliases: dict[str, str]) -> str:
    text = "" if annotation is None else ast.unparse(annotation)
    while (longer := re.sub(r"\b_\w+", lambda name: aliases.get(name[0], name[0]), text)) != text:
        text = longer
    return text


def entry(
    path: list[str], nodes: list[ast.FunctionDef | ast.ClassDef], aliases: dict[str, str]
) -> str:
    """`nodes` are the overloads of one name."""
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    types: dict[str, list[str]] = {}
    for function in functions:
        for each in (*function.args.args, *function.args.kwonlyargs):
            types.setdefault(each.arg, []).append(spelled_out(each.annotation, aliases))
    results = dict.fromkeys(spelled_out(each.returns, aliases) for each in functions)
    doc = "\n".join(filter(None, map(ast.get_docstring, nodes)))
    parameters = [braced(name, " | ".join(each)) for name, each in types.items() if name != "self"]
    texts = f"{json.dumps(doc)}, {json.dumps(' | '.join(results))}"
    return f"{{{braced(*path)}, {texts}, {{{', '.join(parameters)}}}}},"


def braced(*texts: str) -> str:
    return "{" + ", ".join(map(json.dumps, texts)) + "}"


def entries(path: list[str], body: list[ast.stmt], aliases: dict[str, str]) -> Iterator[str]:
    named: dict[str, list[ast.FunctionDef | ast.ClassDef]] = {}
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and not re.match("_[^_]", node.name):
            named.setdefault(node.name, []).append(node)
    for name, nodes in named.items():
        yield entry([*path, name], nodes, aliases)
        if isinstance(nodes[0], ast.ClassDef):
            yield from entries([*path, name], nodes[0].body, aliases)


if __name__ == "__main__":
    shared = (
        {"_PositionOrState": "Position"}
        | aliases_in(TREES["__init__"])
        | aliases_in(TREES["snake"])
    )
    for module, tree in TREES.items():
        start = [] if module == "__init__" else [module]
        print(*entries(start, tree.body, shared | aliases_in(tree)), sep="\n")
