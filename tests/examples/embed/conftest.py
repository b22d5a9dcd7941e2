import shutil
import subprocess
from pathlib import Path

import pytest

EMBED = Path(__file__).parents[3] / "examples" / "embed"


@pytest.fixture(scope="session")
def build_project(prefix, tmp_path_factory):
    """Builds a copy of a stand-alone project against the installed library. Gives its program."""

    def build(name, flags="-fno-exceptions -fno-rtti"):
        folder = tmp_path_factory.mktemp(name)
        source, out = shutil.copytree(EMBED / name, folder / name), folder / "build"
        strict = f"-DCMAKE_CXX_FLAGS=-Wall -Wextra -Wconversion -Werror {flags}"
        configure = [
            "-G",
            "Ninja",
            "-S",
            source,
            "-B",
            out,
            f"-DCMAKE_PREFIX_PATH={prefix}",
            strict,
            "-DCMAKE_C_FLAGS=-Wall -Wextra -Wconversion -Wpedantic -Werror",
        ]
        for arguments in (configure, ["--build", out]):
            result = subprocess.run(["cmake", *arguments], capture_output=True, check=False)
            assert result.returncode == 0, (result.stdout + result.stderr).decode()
        return out / name

    return build
