"""Lists the programs' flags and the C API's declarations, in the form of a release's lists.

To record a release: python tests/released/surface.py BIN_FOLDER RELEASE_FOLDER
"""

import re
import subprocess
import sys
from pathlib import Path

HEADER = Path(__file__).parents[2] / "libsouiller" / "include" / "souiller" / "souiller.h"


def c_declarations():
    """What a compiled caller depends on: prototypes, constants, and the order of fields."""
    header = HEADER.read_text(encoding="utf-8")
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
    lists = {"flags": flags(sys.argv[1]), "c": c_declarations()}
    for list_name, items in lists.items():
        Path(sys.argv[2], f"{list_name}.txt").write_text("\n".join(items) + "\n")
