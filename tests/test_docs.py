"""The docs' samples run, their links lead somewhere, and the names that they show exist."""

import importlib.util
import os
import pkgutil
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import souiller

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def samples(page, language):
    """A page's blocks, unless a note leads: `<!-- not run -->`, `<!-- file: NAME -->` for a
    test of its own, or `<!-- needs: A_MISSING_MODULE -->`."""
    pattern = rf"(?:<!-- (not run|file: \S+|needs: \w+) -->\n)?```{language}\n(.*?)```"
    return [
        code
        for note, code in re.findall(pattern, page.read_text(encoding="utf-8"), re.DOTALL)
        if not note or (note.startswith("needs") and importlib.util.find_spec(note.split()[1]))
    ]


def run(command, folder):
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize("page", [p for p in PAGES if samples(p, "python")], ids=lambda p: p.name)
def test_the_python_samples_of_a_page_run_as_one_program(page, tmp_path):
    (tmp_path / "page.py").write_text("\n".join(samples(page, "python")), encoding="utf-8")
    run([sys.executable, "page.py"], tmp_path)


@pytest.fixture
def library():
    if "SOUILLER_BIN" not in os.environ:
        pytest.skip("SOUILLER_BIN must name the bin folder of a build")
    return Path(os.environ["SOUILLER_BIN"]).parent / "libsouiller" / "libsouiller.a"


def test_the_c_sample_runs(library, tmp_path):
    (sample,) = samples(ROOT / "docs/guides/c.md", "c")
    (tmp_path / "game.c").write_text(sample, encoding="utf-8")
    include = f"-I{ROOT / 'libsouiller' / 'include'}"
    run(["cc", "-std=c99", "-Wpedantic", include, "game.c", library, "-lstdc++", "-lm"], tmp_path)
    assert subprocess.check_output(tmp_path / "a.out") == b"The head is at (10, 9).\n"


def test_the_cpp_samples_run_with_only_the_one_include(library, tmp_path):
    blocks = {page: samples(page, "cpp") for page in PAGES}
    # A type with a friend, or a specialisation, can't stand inside a function.
    outside = [
        code
        for page in PAGES
        for code in blocks[page]
        if re.search(r"\bfriend\b|^template", code, re.MULTILINE)
    ]
    scopes = [
        "{\n" + "".join(code for code in blocks[page] if code not in outside) + "}\n"
        for page in PAGES
    ]
    (tmp_path / "pages.cpp").write_text(
        "#include <souiller/souiller.hpp>\n"
        "namespace arena = souiller::arena;\n"
        "namespace engine = souiller::engine;\n"
        "namespace snake = souiller::snake;\n"
        "namespace tiles = souiller::tiles;\n"
        "using souiller::Cell;\n" + "".join(outside) + "int main() {\n"
        "snake::Rules rules = snake::souiller_rules(3);\n" + "".join(scopes) + "}\n",
        encoding="utf-8",
    )
    include = ROOT / "libsouiller" / "include"
    run(["c++", "-std=c++20", "-pthread", f"-I{include}", "pages.cpp", library], tmp_path)
    run(["./a.out"], tmp_path)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    link = r'(?:\]\(|src=")(?!https?:)([^)#" ]+)[)#"]'
    targets = re.findall(link, page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_to_a_section_finds_its_heading(page):
    def anchors(file):
        headings = re.findall(r"^#+ (.*)", file.read_text(encoding="utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}

    links = re.findall(r"\]\(([\w./-]*)#([\w-]+)\)", page.read_text(encoding="utf-8"))
    assert [link for link in links if link[1] not in anchors(page.parent / (link[0] or page))] == []


def test_the_sample_of_a_benchmarked_strategy_compiles(tmp_path):
    page = (ROOT / "docs/guides/placement.md").read_text(encoding="utf-8")
    (sample,) = re.findall(r'#include "placement/strategy.hpp"[^`]*', page)
    if not Path("/usr/include/benchmark").exists():
        pytest.skip("it needs Google Benchmark, which ./run bench installs")
    (tmp_path / "strategy.cpp").write_text(sample, encoding="utf-8")
    includes = [f"-I{ROOT / folder}" for folder in ("libsouiller/include", "bench", "bindings/src")]
    run(["c++", "-std=c++20", "-fsyntax-only", *includes, "strategy.cpp"], tmp_path)


def exists(name):
    try:
        pkgutil.resolve_name(f"souiller.{name}")
    except (AttributeError, ImportError):
        return False
    return True


def test_every_python_name_in_the_prose_exists():
    text = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    names = re.findall(r"`(?:souiller\.)?((?:snake|arena|tiles|envs)\.\w+)[`(]", text)
    assert len(names) > 10
    assert [name for name in names if not exists(name)] == []


def test_the_table_of_an_evaluation_is_what_its_command_prints():
    (sample,) = samples(ROOT / "docs/guides/pilots.md", "console")
    command, _, table = sample.partition("\n")
    arguments = shlex.split(command.removeprefix("$ python"))
    assert subprocess.check_output([sys.executable, *arguments], text=True) == table


def test_the_manual_and_the_changelog_have_this_release():
    guide = (ROOT / "docs/guides/cpp.md").read_text(encoding="utf-8")
    assert f"`souiller/{souiller.__version__}`" in guide
    assert PAGES[0].read_text(encoding="utf-8").startswith(f"# Souiller {souiller.__version__}\n")
    releases = re.findall(r"^## (.*)", PAGES[1].read_text(encoding="utf-8"), re.MULTILINE)
    assert releases[0] == souiller.__version__
