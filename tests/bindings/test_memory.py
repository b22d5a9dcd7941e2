"""The limit that a batch must fit in, and what a refused batch prints."""

import subprocess
import sys

import gymnasium
import pytest

from souiller import Error, snake
from souiller._memory import memory_limit

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="cgroups are Linux's")


@pytest.mark.parametrize(
    ("membership", "limits"),
    [
        ("0::/jobs/mine", {"jobs/mine/memory.max": "1000", "jobs/memory.max": "max"}),
        ("0::/jobs/mine", {"jobs/mine/memory.max": "5000", "jobs/memory.max": "1000"}),
        ("0::/seen/from/the/host", {"memory.max": "1000", "other/memory.max": "10"}),
        ("5:cpu:/a\n4:memory:/b:c", {"memory/b:c/memory.limit_in_bytes": "1000"}),
    ],
)
def test_the_limit_is_the_least_of_the_processs_cgroup_and_those_above(
    tmp_path, membership, limits
):
    files = {f"sys/fs/cgroup/{name}": text for name, text in limits.items()}
    for name, text in (files | {"proc/self/cgroup": membership}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    assert memory_limit(tmp_path) == 1000


def test_a_refused_batch_prints_one_traceback():
    program = "import gymnasium; gymnasium.make_vec('souiller:souiller/Snake-v0', 10**9)"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stderr.count("Traceback") == 1
    assert "it must be from 1 to 16777216" in done.stderr.splitlines()[-1]


def test_pilots_count_towards_a_batchs_limit(monkeypatch):
    monkeypatch.setattr("souiller._memory.memory_limit", lambda: 100 << 20)
    envs = gymnasium.make_vec("souiller/Snake-v0", 200, width=256, height=256, observation="window")
    envs.reset(seed=0)
    with pytest.raises(Error, match="with its pilots, a batch of 200 needs"):
        envs.pilot_actions("survivor")
    assert len(envs.pilot_actions("greedy")) == 200


def test_an_oversized_pool_is_refused_before_it_is_made(monkeypatch):
    monkeypatch.setattr("souiller._memory.memory_limit", lambda: 100 << 20)
    large, small = snake.start(snake.Rules(1000, 1000)), snake.start(snake.Rules(2, 2))
    pool = snake.States([large] * 50 + [small] * 1000)
    for make in (
        lambda: snake.States([large] * 100),
        lambda: pool[[0] * 100],
        lambda: pool + pool,
        lambda: pool.__iadd__(pool),
        lambda: pool.__setitem__(slice(None), large),
        lambda: pool[:50].observe("planes"),
    ):
        with pytest.raises(Error, match="GiB of memory"):
            make()
    assert len(pool) == 1050


def test_a_generators_states_are_refused_before_they_fill_the_memory(monkeypatch):
    monkeypatch.setattr("souiller._memory.memory_limit", lambda: 100 << 20)
    large = snake.start(snake.Rules(1000, 1000))
    assert len(snake.States(large for _ in range(41))) == 41
    with pytest.raises(Error, match="states has 42 items or more, which would not fit 100 MiB"):
        snake.States(large for _ in range(1000))
