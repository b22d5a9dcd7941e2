import json
import os
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
STRICT = ["-fno-exceptions", "-fno-rtti", "-Wall", "-Wextra", "-Wconversion", "-Werror"]
portability = pytest.mark.portability

# It uses threads and both games, and is refused bad rules although it has no exceptions.
PROGRAM = """
#include <iostream>
#include <souiller/souiller.hpp>
using namespace souiller;

int main() {
  snake::Batch batch{{.size = 2048, .threads = 2}};
  snake::OwnedOutputs outputs{batch.config()};
  batch.step(std::vector(batch.size(), snake::Input::up), outputs);
  std::cout << batch.slot(2047).state.tick() << ' '
            << tiles::solve(tiles::deal(tiles::layout("turtle"), 1)).moves.size() << ' '
            << std::get<Error>(tiles::try_game_from_text("")).what();
}
"""
OUTPUT = '1 72 the text, line 1: the file is empty; expected "souiller tiles-game"'


def route(command):
    """The first sample of docs/guides/cpp.md that has this command."""
    page = (ROOT / "docs/guides/cpp.md").read_text(encoding="utf-8")
    return next(code for code in re.findall(r"```cmake\n([^`]*)", page) if command in code)


def build_game(run, folder, lines, *options):
    """Builds and runs the docs' project, which gets the library by these lines of CMake."""
    (folder / "game.cpp").write_text(PROGRAM)
    project = route("add_subdirectory").replace("add_subdirectory(souiller)", lines)
    (folder / "CMakeLists.txt").write_text(project)
    trace = ["--trace-expand", "--trace-format=json-v1", "--trace-redirect=trace.json"]
    flags = f"-DCMAKE_CXX_FLAGS={' '.join(STRICT)}"
    run("cmake", "-G", "Ninja", "-B", "build", flags, *trace, *options, cwd=folder)
    run("cmake", "--build", "build", cwd=folder)
    assert run(folder / "build" / "game") == OUTPUT


def assert_the_library_came_alone(run, folder):
    calls = map(json.loads, (folder / "trace.json").read_text().splitlines())
    searches = [call for call in calls if call.get("cmd") == "find_package"]
    ours = [call for call in searches if "/Modules/" not in call["file"]]  # FetchContent wants Git.
    assert {call["args"][0] for call in ours} == {"Threads"}
    rules = run("ninja", "-C", folder / "build", "-t", "targets", "all")
    assert set(re.findall(r"CMakeFiles/(\w+)\.dir", rules)) == {"game", "souiller"}
    run("cmake", "--install", folder / "build", "--prefix", folder / "prefix")
    assert not (folder / "prefix").exists()


@pytest.fixture(scope="module", params=["static", "shared"])
def prefix(request, run, repository, tmp_path_factory):
    """A plain build, installed, and then moved, with the build gone."""
    folder = tmp_path_factory.mktemp(request.param)
    quick = ["-DCMAKE_BUILD_TYPE=None", "-DCMAKE_UNITY_BUILD=ON"]
    options = [f"-DBUILD_SHARED_LIBS={request.param == 'shared'}", *quick]
    run("cmake", "-G", "Ninja", "-S", repository, "-B", folder / "build", *options)
    run("cmake", "--build", folder / "build")
    run("cmake", "--install", folder / "build", "--prefix", folder / "first")
    shutil.rmtree(folder / "build")
    library = "libsouiller.so" if request.param == "shared" else "libsouiller.a"
    assert list((folder / "first").rglob(library))
    return (folder / "first").rename(folder / "moved here")


@pytest.mark.parametrize(
    "option",
    [
        "CMAKE_UNITY_BUILD=ON",  # The quickest to build.
        pytest.param("BUILD_SHARED_LIBS=ON", marks=portability),
    ],
)
def test_add_subdirectory(run, tmp_path, option):
    (tmp_path / "souiller").symlink_to(ROOT)
    build_game(run, tmp_path, "add_subdirectory(souiller)", f"-D{option}")
    assert_the_library_came_alone(run, tmp_path)


@portability
@pytest.mark.parametrize("shared", [False, True])
def test_fetch_content(run, repository, tmp_path, shared):
    options = [f"-DSOUILLER_URL={repository.as_uri()}", f"-DBUILD_SHARED_LIBS={shared}"]
    build_game(run, tmp_path, route("FetchContent"), *options)
    assert_the_library_came_alone(run, tmp_path)


@portability
def test_find_package(run, prefix, tmp_path):
    build_game(run, tmp_path, route("find_package"), f"-DCMAKE_PREFIX_PATH={prefix}")


@portability
def test_pkg_config(run, prefix, tmp_path):
    (tmp_path / "game.cpp").write_text(PROGRAM)
    package = next(prefix.rglob("souiller.pc")).parent
    paths = {**os.environ, "PKG_CONFIG_PATH": package, "LD_LIBRARY_PATH": package.parent}
    command = 'eval "c++ -std=c++20 game.cpp $(pkg-config --cflags --libs souiller)" && ./a.out'
    assert run("sh", "-c", command, cwd=tmp_path, env=paths) == OUTPUT


@pytest.fixture(scope="module")
def hidden(run, tmp_path_factory):
    """The environment for both shared libraries, installed by a project that hides its names."""
    folder = tmp_path_factory.mktemp("hidden")
    options = [
        *(
            "-DBUILD_SHARED_LIBS=ON",
            "-DSOUILLER_BUILD_C_LIBRARY=ON",
            "-DSOUILLER_BUILD_PROGRAMS=OFF",
        ),
        *("-DCMAKE_CXX_VISIBILITY_PRESET=hidden", "-DCMAKE_VISIBILITY_INLINES_HIDDEN=ON"),
        *("-DCMAKE_BUILD_TYPE=None", "-DCMAKE_UNITY_BUILD=ON", "-DCMAKE_UNITY_BUILD_BATCH_SIZE=0"),
    ]
    run("cmake", "-G", "Ninja", "-S", ROOT, "-B", folder / "build", *options)
    run("cmake", "--build", folder / "build")
    run("cmake", "--install", folder / "build", "--prefix", folder / "prefix")
    package = next((folder / "prefix").rglob("souiller-c.pc")).parent
    return {**os.environ, "PKG_CONFIG_PATH": package, "LD_LIBRARY_PATH": package.parent}


@portability
def test_the_c_library_exports_the_c_api_alone_under_hidden_visibility(run, hidden):
    header = (ROOT / "libsouiller/include/souiller/souiller.h").read_text(encoding="utf-8")
    declared = re.findall(r"(?m)^(?:souiller_result|void|const char\*) (souiller_\w+)\(", header)
    library = hidden["LD_LIBRARY_PATH"] / "libsouiller-c.so.1"
    exported = run("nm", "--dynamic", "--defined-only", "--format=just-symbols", library)
    assert sorted(exported.split()) == sorted(declared)


@portability
def test_a_c_program_links_the_c_library_through_pkg_config(run, hidden, tmp_path):
    page = (ROOT / "docs/guides/c.md").read_text(encoding="utf-8")
    (tmp_path / "game.c").write_text(re.findall(r"```c\n([^`]*)", page)[0])
    (command,) = re.findall(r"cc game.c .*souiller-c\)", page)
    output = run("sh", "-c", f"{command} && ./a.out", cwd=tmp_path, env=hidden)
    assert output == "The head is at (10, 9).\n"


@portability
def test_the_shared_library_works_under_hidden_visibility(run, hidden, tmp_path):
    (tmp_path / "game.cpp").write_text(PROGRAM)
    command = "c++ -std=c++20 -fvisibility=hidden game.cpp $(pkg-config --cflags --libs souiller)"
    assert run("sh", "-c", f"{command} && ./a.out", cwd=tmp_path, env=hidden) == OUTPUT


@portability
def test_a_plug_in_has_one_type_in_two_shared_libraries(run, hidden, tmp_path):
    both = """
        #include <souiller/snake/rules/start.hpp>
        using namespace souiller;
        struct First {
          Cell operator()(const snake::Position& at, Generator&) const { return at.nth_free(0); }
        };
        __attribute__((visibility("default"))) snake::Placement made();
        """
    (tmp_path / "made.cpp").write_text(both + "snake::Placement made() { return First{}; }")
    (tmp_path / "main.cpp").write_text(
        both + "int main() { return !(made() == First{} && made().target<First>()); }"
    )
    for files in ("-shared -fPIC made.cpp -o made.so", "main.cpp ./made.so"):
        command = (
            f"c++ -std=c++20 -fvisibility=hidden {files} $(pkg-config --cflags --libs souiller)"
        )
        run("sh", "-c", command, cwd=tmp_path, env=hidden)
    run("./a.out", cwd=tmp_path, env=hidden)


def test_a_program_with_hidden_visibility_shares_the_type_of_errors(run, tmp_path):
    """libc++ tells types apart by their addresses, so it would not catch a hidden Error."""
    program = (
        "#include <typeinfo>\n#include <souiller/error.hpp>\nauto& type = typeid(souiller::Error);"
    )
    flags = [
        "-std=c++20",
        f"-I{ROOT}/libsouiller/include",
        "-fvisibility=hidden",
        "-fPIC",
        "-shared",
    ]
    run("c++", *flags, "-xc++", "-", input=program, cwd=tmp_path)
    assert "typeinfo for souiller::Error" in run("nm", "--dynamic", "-C", tmp_path / "a.out")


@portability
def test_the_installed_programs_run_from_any_folder(run, prefix, tmp_path):
    alone = {"cwd": tmp_path, "env": {"XDG_DATA_HOME": tmp_path, "SDL_VIDEODRIVER": "dummy"}}
    assert {file.name for file in (prefix / "bin").iterdir()} == {"solitile", "souiller", "vanix"}
    for name in ("souiller", "vanix"):
        assert "score" in run(prefix / "bin" / name, "--headless", "--seed", "1", **alone).lower()
    for name in ("souiller", "solitile"):  # Each opens its window, with its font, and waits.
        with pytest.raises(subprocess.TimeoutExpired):
            subprocess.run([prefix / "bin" / name], timeout=2, check=False, **alone)


@portability
@pytest.mark.parametrize("compiler", ["g++", "clang++-14"])
def test_each_public_header_compiles_alone(run, compiler):
    include = ROOT / "libsouiller" / "include"
    headers = [header.relative_to(include) for header in include.rglob("*.hpp")]
    command = [compiler, "-std=c++20", f"-I{include}", *STRICT, "-fsyntax-only", "-xc++", "-"]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        assert list(pool.map(lambda name: run(*command, input=f"#include <{name}>"), headers))


def test_the_headers_compile_after_the_min_and_max_macros_of_windows_h(run):
    include = ROOT / "libsouiller" / "include"
    text = "".join(header.read_text(encoding="utf-8") for header in include.rglob("*.hpp"))
    standard = "\n".join(re.findall(r"^#include <.*>", text, re.MULTILINE))
    program = (
        f"{standard}\n#include <iostream>\n#define min(a, b) !\n#define max(a, b) !\n{PROGRAM}"
    )
    run("c++", "-std=c++20", f"-I{include}", "-fsyntax-only", "-xc++", "-", input=program)


def test_the_headers_compile_after_xlib_and_leave_its_macro_as_it_was(run):
    if not Path("/usr/include/X11/Xlib.h").exists():
        pytest.skip("it needs Xlib's headers")
    page = (ROOT / "docs/guides/cpp.md").read_text(encoding="utf-8")
    (advice,) = re.findall(r"#include <X11/Xlib.h>[^`]*", page)
    plain = f"#include <X11/Xlib.h>\n{PROGRAM}\nstatic_assert(std::is_same_v<Status, int>);"
    include = f"-I{ROOT / 'libsouiller' / 'include'}"
    for program in (plain, advice):
        run("c++", "-std=c++20", include, "-fsyntax-only", "-xc++", "-", input=program)


def configure_engine(run, folder):
    """An engine that embeds the library and has a CMake package of its own, as the docs show."""
    (folder / "souiller").symlink_to(ROOT)
    (folder / "engine.cpp").write_text(
        PROGRAM.replace("main()", "play()").replace("\n}", "return 0;}")
    )
    start = "cmake_minimum_required(VERSION 3.21)\nproject(engine LANGUAGES CXX)\n"
    (folder / "CMakeLists.txt").write_text(start + route("EXPORT"))
    run("cmake", "-G", "Ninja", "-B", "build", "-DCMAKE_UNITY_BUILD=ON", cwd=folder)


def test_an_engine_that_embeds_the_library_can_export_its_targets(run, tmp_path):
    configure_engine(run, tmp_path)
    assert "souiller::souiller" in (tmp_path / "build" / "engine-targets.cmake").read_text()


@portability
def test_a_game_links_such_an_engine_once_it_is_installed(run, tmp_path):
    configure_engine(run, tmp_path)
    run("cmake", "--build", "build", cwd=tmp_path)
    run("cmake", "--install", "build", "--prefix", "prefix", cwd=tmp_path)
    game = tmp_path / "game"
    game.mkdir()
    (game / "game.cpp").write_text("int play(); int main() { return play(); }")
    (game / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.21)\nproject(game LANGUAGES CXX)\n"
        "find_package(souiller REQUIRED)\n"
        "include(../prefix/lib/cmake/engine/engine-targets.cmake)\n"
        "add_executable(game game.cpp)\ntarget_link_libraries(game PRIVATE engine)\n"
    )
    run(
        "cmake",
        "-G",
        "Ninja",
        "-B",
        "build",
        f"-DCMAKE_PREFIX_PATH={tmp_path / 'prefix'}",
        cwd=game,
    )
    run("cmake", "--build", "build", cwd=game)
    assert run(game / "build" / "game") == OUTPUT
