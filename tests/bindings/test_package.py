"""The package's stubs and docstrings."""

import doctest
import inspect
import subprocess
import sys

import pytest

import souiller
from souiller import snake, tiles


def test_the_stubs_match_the_module(tmp_path):
    # The stubs leave out pybind11's own machinery and the hooks of the copy module.
    command = [sys.executable, "-m", "mypy.stubtest", "--concise", "souiller._core"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    findings = result.stdout.splitlines()
    assert result.returncode == 0 or findings, result.stderr
    noise = (
        "metaclass differs",
        "__init__ is inconsistent",
        "__pybind11_",
        "copy__ is",
        "__reduce_ex__",
    )
    assert [line for line in findings if not any(text in line for text in noise)] == []


@pytest.mark.parametrize("module", [souiller, snake, tiles])
def test_every_public_name_has_a_docstring(module):
    for name in set(module.__all__) - {"__version__"}:
        member = getattr(module, name)
        assert inspect.getdoc(member), name
        for field, value in vars(member).items() if inspect.isclass(member) else ():
            assert not isinstance(value, property) or value.__doc__, f"{name}.{field}"


@pytest.mark.parametrize("module", [snake, tiles])
def test_the_examples_in_docstrings_run(module):
    failed, attempted = doctest.testmod(module)
    assert (failed, attempted > 0) == (0, True)
