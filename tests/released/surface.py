"""Lists what the installed package and the built programs offer, in the form of a release's lists.

To record a release: python tests/released/surface.py BIN_FOLDER RELEASE_FOLDER
"""

import ast
import enum
import inspect
import re
import subprocess
import sys
from pathlib import Path

import gymnasium

import souiller

INCLUDE = Path(__file__).parents[2] / "libsouiller" / "include"


def header_paths():
    paths = (header.relative_to(INCLUDE) for header in INCLUDE.rglob("*.h*"))
    return sorted(path.as_posix() for path in paths if "detail" not in path.parts)


def c_declarations():
    """What a compiled caller depends on: prototypes, constants, and the order of fields."""
    header = (INCLUDE / "souiller" / "souiller.h").read_text(encoding="utf-8")
    code = " ".join(re.sub(r"(?m)//.*|^#.*", "", header).split())
    lines = re.findall(r"(?:souiller_result|void|const char\*) souiller_\w+\(.*?\);", code)
    lines += re.findall(r"typedef [\w ]+(?:\(\*\w+\)\(.*?\))?;", code)
    for name, fields in re.findall(r"typedef struct (\w+) {(.*?)}", code):
        each = fields.split(";")[:-1]
        lines += [f"{name} field {place}:{field}" for place, field in enumerate(each)]
    for constants in re.findall(r"enum {(.*?)}", code):
        for place, constant in enumerate(constants.split(",")):
            lines.append(constant.strip() if "=" in constant else f"{constant.strip()} = {place}")
    return sorted(lines)


def signatures(function):
    """The parameters of each overload, without their types: "(rules, seed=None)"."""
    if inspect.isfunction(function):
        parameters = inspect.signature(function).parameters.values()
        texts = [inspect.Signature([each.replace(annotation=each.empty) for each in parameters])]
    else:  # pybind11 gives them in the docstring alone.
        pattern = rf"^(?:\d+\. )?{function.__name__}(\(.*\)) -> "
        texts = re.findall(pattern, function.__doc__, re.MULTILINE)
    return [f"({ast.unparse(parameters_of(text))})" for text in texts]


def parameters_of(signature):
    text = re.sub(r"<([\w.]+): [^>]*>", r"\1", str(signature))  # An enumeration as a default.
    arguments = ast.parse(f"def f{text}: ...").body[0].args
    for node in ast.walk(arguments):
        node.annotation = None
    return arguments


def lines_of(name, value):
    if isinstance(value, enum.EnumMeta):
        return [f"{name}.{member.name} = {member.value}" for member in value]
    if inspect.isclass(value):
        lines = [name]
        for member in dir(value):
            owner = next(base for base in value.__mro__ if member in vars(base))
            ours = owner.__module__.startswith("souiller")
            if ours and (member[0] != "_" or member in ("__init__", "__call__")):
                lines += lines_of(f"{name}.{member}", getattr(value, member))
        return lines
    if inspect.ismodule(value):
        members = {member: getattr(value, member) for member in value.__all__}
        return [line for key in members for line in lines_of(f"{name}.{key}", members[key])]
    value = getattr(value, "__func__", value)  # pybind11 wraps its methods.
    if inspect.isfunction(value) or inspect.isbuiltin(value):
        return [name + parameters for parameters in signatures(value)]
    return [] if name.endswith("__init__") else [name]


def python_names():
    lines = lines_of("souiller", souiller)
    for env_id, spec in gymnasium.registry.items():
        if spec.namespace == "souiller":
            lines += lines_of(env_id, type(gymnasium.make(env_id).unwrapped))
            if spec.vector_entry_point:
                lines += lines_of(f"{env_id}[vector]", type(gymnasium.make_vec(env_id)))
    return sorted(set(lines))


def flags(bin_folder):
    commands = {name: [Path(bin_folder) / name] for name in ("souiller", "vanix", "solitile")}
    tool = [sys.executable, "-m", "souiller"]
    commands["python -m souiller"] = tool
    for name in re.findall(r"^    (\w+) ", _help_of(tool), re.MULTILINE):
        commands[f"python -m souiller {name}"] = [*tool, name]
    return sorted(
        f"{name} {flag}"
        for name, command in commands.items()
        for flag in set(re.findall(r"(?<![\w-])(?:--[a-z-]+|-[a-ln-z]\b)", _help_of(command)))
    )


def _help_of(command):
    return subprocess.check_output([*command, "--help"], text=True)


if __name__ == "__main__":
    lists = {"headers": header_paths(), "python": python_names(), "flags": flags(sys.argv[1])}
    lists["c"] = c_declarations()
    for list_name, items in lists.items():
        Path(sys.argv[2], f"{list_name}.txt").write_text("\n".join(items) + "\n")
