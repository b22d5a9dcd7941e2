"""Whatever a release offered to programs is still there. Its lists are in a folder of its name."""

import ast
import os
import runpy
import subprocess
from pathlib import Path

import gymnasium
import pytest

from souiller import snake

HERE = Path(__file__).parent
surface = runpy.run_path(str(HERE / "surface.py"))


def released(name):
    lines = [line for file in HERE.glob(f"*/{name}.txt") for line in file.read_text().splitlines()]
    assert lines
    return lines


def parameters(signature):
    """The names that can be passed by place, and each name's default or lack of one."""
    arguments = surface["parameters_of"](signature)
    by_place = [each.arg for each in arguments.posonlyargs + arguments.args]
    values = [None] * (len(by_place) - len(arguments.defaults)) + arguments.defaults
    names = by_place + [each.arg for each in arguments.kwonlyargs]
    texts = [value and ast.unparse(value) for value in values + arguments.kw_defaults]
    defaults = dict(zip(names, texts, strict=True))
    return by_place, defaults | ({"**": "{}"} if arguments.kwarg else {})


def takes_every_call_of(new, old):
    (new_places, new_defaults), (old_places, old_defaults) = parameters(new), parameters(old)
    return (
        new_places[: len(old_places)] == old_places
        and all(name in new_defaults for name in old_defaults)
        and all(old_defaults[name] in (None, new_defaults[name]) for name in old_defaults)
        and all(new_defaults[name] for name in new_defaults.keys() - old_defaults)
    )


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        ("(a, b=1, d=0, *, c=2, e=3)", True),
        ("(a=0, b=1, c=2)", True),
        ("(b=1, a=0, *, c=2)", False),
        ("(a, b=5, *, c=2)", False),
        ("(a, b=1)", False),
        ("(a, *, b=1, c=2)", False),
        ("(a, b=1, *, c=2, d)", False),
    ],
)
def test_a_signature_may_only_gain_optional_parameters(new, fits):
    assert takes_every_call_of(new, "(a, b=1, *, c=2)") == fits


def test_python_names_and_signatures():
    present = [line.partition("(") for line in surface["python_names"]()]

    def is_kept(line):
        name, bracket, rest = line.partition("(")
        forms = [mark + tail for other, mark, tail in present if other == name]
        return any(not bracket or (new and takes_every_call_of(new, f"({rest}")) for new in forms)

    assert [line for line in released("python") if not is_kept(line)] == []


@pytest.mark.parametrize("call", released("environments"))
def test_environment_ids_and_keywords(call):
    names = {"make": gymnasium.make, "make_vec": gymnasium.make_vec, "Rules": snake.Rules}
    env = eval(call, names)
    assert env.reset(seed=1)[0] in env.observation_space


def test_flags():
    if "SOUILLER_BIN" not in os.environ:
        pytest.skip("SOUILLER_BIN must name the bin folder of a build")
    assert set(released("flags")) - set(surface["flags"](os.environ["SOUILLER_BIN"])) == set()


def test_header_paths():
    assert set(released("headers")) - set(surface["header_paths"]()) == set()


def test_c_declarations():
    assert set(released("c")) - set(surface["c_declarations"]()) == set()


def assert_compiles(program):
    command = ["c++", "-std=c++20", f"-I{surface['INCLUDE']}", "-fsyntax-only", "-xc++", "-"]
    result = subprocess.run(command, input=program, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr


def test_cpp_names():
    """A line is a name, `Class.member` or `enumerator = value`."""
    program = "#include <souiller/souiller.hpp>\n"
    for number, line in enumerate(released("cpp")):
        if " = " in line:
            program += "static_assert(static_cast<int>({}) == {});\n".format(*line.split(" = "))
        elif "." in line:
            owner, member = line.split(".")
            program += f"struct Has{number} : {owner} {{ using {owner}::{member}; }};\n"
        else:
            program += f"namespace has_{number} {{ using {line}; }}\n"
    assert_compiles(program)


def test_a_program_may_have_its_own_of_what_the_library_has_since_gained():
    program = """
        #include <souiller/souiller.hpp>
        namespace snake = souiller::snake;
        template <> struct std::hash<snake::Position> { static constexpr bool own = true; };
        template <class R, class P>
        struct std::hash<snake::BasicState<R, P>> { static constexpr bool own = true; };
        static_assert(std::hash<snake::Position>::own && std::hash<snake::State>::own);
        bool* reachable(const snake::Position&, souiller::Cell);
        bool* use(const snake::State& state) { return reachable(state, souiller::Cell{1, 1}); }
    """
    assert_compiles(program)
