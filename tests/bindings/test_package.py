"""The package's public names, stubs, docstrings and error."""

import doctest
import importlib
import inspect
import pickle
import pkgutil
import pydoc
import re
import subprocess
import sys

import gymnasium
import pytest

import souiller
from souiller import arena, snake, tiles


@pytest.mark.slow
def test_the_stubs_match_the_module(tmp_path):
    # They were generated from it. They leave out pybind11's own machinery.
    command = [sys.executable, "-m", "mypy.stubtest", "--concise", "souiller._core"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    findings = result.stdout.splitlines()
    assert result.returncode == 0 or findings, result.stderr
    noise = (
        "metaclass differs",
        "__init__ is inconsistent",
        "__pybind11_",
    )
    assert [line for line in findings if not any(text in line for text in noise)] == []


SIGNATURES = r"(?m)^(\d\. )?\w+\(.*\).*|^Overloaded function."


def members_without_a_docstring(kind):
    """A field has a `#:` comment, after it or above it."""
    fields = inspect.get_annotations(kind) if kind is not souiller.Error else {}
    source = inspect.getsource(kind) if fields else ""
    lacking = [
        name for name in fields if not re.search(rf"#:.*\n    {name}:| {name}: .*#:", source)
    ]
    for name, member in vars(kind).items():
        if name not in fields and (isinstance(member, property) or inspect.isroutine(member)):
            lacking += [] if words_of(getattr(kind, name)) else [name]
    return [name for name in lacking if name[0] != "_"]


def words_of(member):
    """Its own docstring, without the signatures that pybind11 puts there."""
    return re.sub(SIGNATURES, "", member.__doc__ or "").strip()


@pytest.mark.parametrize("name", ["", ".arena", ".envs", ".pettingzoo", ".sb3", ".snake", ".tiles"])
def test_every_public_name_has_a_docstring(name):
    if name in (".pettingzoo", ".sb3"):
        pytest.importorskip("pettingzoo" if name == ".pettingzoo" else "stable_baselines3")
    module = importlib.import_module(f"souiller{name}")
    members = {each: getattr(module, each) for each in set(module.__all__) - {"__version__"}}
    assert [
        each for each, member in (members | {name: module}).items() if not words_of(member)
    ] == []
    for kind in filter(inspect.isclass, members.values()):
        assert members_without_a_docstring(kind) == [], kind


@pytest.mark.parametrize("module", [arena, snake, tiles])
def test_help_shows_real_types_and_words(module):
    text = pydoc.plain(pydoc.render_doc(module))
    assert (
        re.findall(r"(?m)^\W*(?:__init__|[a-z]\w*)\(.*(?<!self)(?<!function): object[,) ].*", text)
        == []
    )
    assert module.step.__doc__.partition("\n\n")[2].startswith("The state one")


def test_the_literals_are_the_names_that_there_are():
    def names_in(function):
        return list(
            eval(function.__doc__.split("-> list[typing.Literal")[1].partition("]")[0] + "]")
        )

    listings = [souiller.Generator.names, arena.ruleset_names]
    for game in (arena, snake):
        listings += [game.placement_names, game.pilot_names]
    assert list(map(names_in, listings)) == [listing() for listing in listings]


@pytest.mark.parametrize("module", [arena, snake, tiles])
def test_the_examples_in_docstrings_run(module):
    failed, attempted = doctest.testmod(module)
    assert (failed, attempted > 0) == (0, True)


def test_only_the_documented_modules_are_public():
    names = [module.name for module in pkgutil.walk_packages(souiller.__path__, "souiller.")]
    public = {name.removeprefix("souiller.") for name in names if "._" not in name}
    assert public == {"arena", "envs", "pettingzoo", "sb3", "snake", "tiles"}
    assert souiller.envs.SnakeEnv is type(gymnasium.make("souiller/Snake-v0").unwrapped)


@pytest.mark.parametrize("name", ["Snake", "Souiller", "Solitile"])
def test_an_id_may_name_the_package_and_its_environments_pickle(name):
    env_id = f"souiller:souiller/{name}-v0"
    env, batch = gymnasium.make(env_id), gymnasium.make_vec(env_id, 2)
    for each in (env, batch):
        seen = pickle.loads(pickle.dumps(each)).reset(seed=1)[0]
        assert (seen == each.reset(seed=1)[0]).all()


@pytest.mark.parametrize("state", [snake.start(snake.Rules()), tiles.deal("turtle")])
def test_an_error_tells_a_file_of_a_later_release_from_a_damaged_one(state):
    text = state.to_text()
    with pytest.raises(souiller.Error) as later:
        state.from_text(re.sub(r"\d+", "99", text, count=1))
    with pytest.raises(souiller.Error) as damaged:
        state.from_text(text[:-30])
    assert pickle.loads(pickle.dumps(later.value)).newer_version is True
    assert damaged.value.newer_version is False
    assert souiller.Error("raised in Python").newer_version is False
