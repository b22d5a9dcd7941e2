import sys
import tarfile
import zipfile

import pytest


def assert_it_works_in_a_clean_venv(run, folder, requirement):
    run(sys.executable, "-m", "venv", folder / "venv")
    python = folder / "venv" / "bin" / "python"
    run(python, "-m", "pip", "install", "--no-compile", requirement)
    assert "score" in run(python, "-m", "souiller", "evaluate", "--games", "3", cwd=folder)
    assert "uniform" in run(python, "-m", "souiller", "bench", "--boards", "12x12", cwd=folder)
    assert "can be won" in run(python, "-m", "souiller", "solve", "turtle", "-b", "1", cwd=folder)


def test_the_wheel_of_this_build(run, build, tmp_path):
    (wheel,) = (build.parent / "wheel").glob("*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert {"souiller/py.typed", "souiller/_core/tiles.pyi"} <= set(names)
    assert [name for name in names if not name.startswith("souiller")] == []
    assert_it_works_in_a_clean_venv(run, tmp_path, wheel)


@pytest.mark.portability
def test_a_wheel_built_from_the_sdist(run, repository, tmp_path):
    """`build` makes the sdist, and then the wheel from that."""
    run(sys.executable, "-m", "build", "--outdir", tmp_path, repository)
    (sdist,) = tmp_path.glob("*.tar.gz")
    with tarfile.open(sdist) as archive:
        assert any(name.endswith("/LICENSE") for name in archive.getnames())
    (wheel,) = tmp_path.glob("*.whl")
    assert_it_works_in_a_clean_venv(run, tmp_path, wheel)


@pytest.mark.portability
def test_pip_installs_from_a_git_url(run, repository, tmp_path):
    assert_it_works_in_a_clean_venv(run, tmp_path, f"git+{repository.as_uri()}")
