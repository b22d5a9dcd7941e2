"""Past each stated limit comes a clear refusal, within a cap on memory and on processor time."""

import itertools
import multiprocessing
import os
import resource
import subprocess
from pathlib import Path

import gymnasium
import pytest

import souiller
from souiller import arena, snake, tiles

SAMPLES = Path(__file__).parent / "samples"
MEMORY = 400 << 20
SECONDS = 10


def cap(bytes_in_use=0):
    resource.setrlimit(resource.RLIMIT_AS, (bytes_in_use + MEMORY,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS,) * 2)


def refusal_of(work):
    """The Error's message, from a capped child of this process."""

    def child():
        cap(int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize())
        with pytest.raises(souiller.Error) as raised:
            work()
        answers.put(str(raised.value))

    if not Path("/proc/self/statm").exists():
        pytest.skip("the cap on memory needs Linux")
    context = multiprocessing.get_context("fork")
    answers = context.SimpleQueue()
    process = context.Process(target=child)
    process.start()
    process.join()
    assert process.exitcode == 0
    return answers.get()


def sample_with(name, start_of_line, line):
    lines = (SAMPLES / name).read_text().splitlines()
    return "\n".join(line if old.startswith(start_of_line) else old for old in lines)


def batch(size, side=12):
    gymnasium.make_vec("souiller/Snake-v0", num_envs=size, width=side, height=side)


def fresh_batch():
    envs = gymnasium.make_vec("souiller/Snake-v0")
    envs.reset()
    return envs


START = snake.start(snake.Rules())
FIGHT = arena.start(arena.Rules())
CASES = {
    "a board's side": (lambda: snake.Rules(4097, 10**9), "from 2 to 4096"),
    "a saved board": (
        lambda: snake.State.from_text(sample_with("snake-state-1.txt", "size", "size 99999 99999")),
        "from 2 to 4096",
    ),
    "a level's width": (lambda: snake.Level.from_text("start\n" + "#" * 10**7), "to 4098 columns"),
    "a level's height": (lambda: snake.Level.from_text("start\n" + "####\n" * 10**6), "4098 rows"),
    "endless walls": (lambda: snake.Rules(walls=itertools.repeat((1, 1))), "walls"),
    "an endless replay": (lambda: snake.record(START, itertools.repeat(4)), "inputs"),
    "endless steps": (lambda: snake.step_many(START, itertools.repeat(4)), "at most 10000000"),
    "too many steps": (lambda: snake.step_many(START, range(2**40)), "has 1099511627776 items"),
    "an endless body": (lambda: snake.arrange(START.rules, itertools.repeat((1, 1))), "body"),
    "too many actions": (lambda: fresh_batch().step(range(10**9)), "(1000000000,)"),
    "a replay's length": (
        lambda: snake.Replay.from_text(
            sample_with("snake-replay-1.txt", "inputs", "inputs 2000000000r")
        ),
        "10000000",
    ),
    "a batch's size": (lambda: batch(10**9), "to 16777216"),
    "a batch's memory": (lambda: batch(10**4, side=4096), "GiB of memory, and the limit"),
    "257 tiles": (lambda: tiles.Layout("", [(0, 0, level) for level in range(257)]), "256"),
    "endless tiles": (lambda: tiles.Layout("", ((0, 0, n) for n in itertools.count())), "256"),
    "a file of tiles": (
        lambda: tiles.Layout.from_text("".join(f"0 {n // 99 * 2} {n % 99}\n" for n in range(9**6))),
        "line 257: this tile is one too many",
    ),
    "a layout's map": (
        lambda: tiles.Layout.from_text("kmahjongg-layout-v1.1\nw99999\nh99999\nd99999\n"),
        "to 512",
    ),
    "a game's turns": (
        lambda: tiles.Game.from_text(sample_with("tiles-game-1.txt", "turns", "turns 2000000000")),
        "from 0 to 1128",
    ),
    "an arena's side": (lambda: arena.Rules(129, 10**9), "from 3 to 128"),
    "17 snakes": (lambda: arena.Rules(snakes=10**9), "from 1 to 16"),
    "endless portals": (lambda: arena.Rules(portals=itertools.repeat(((1, 1), (2, 2)))), "portals"),
    "endless hazards": (lambda: arena.place_hazards(FIGHT, itertools.repeat((1, 1))), "cells"),
    "endless moves": (lambda: arena.step(FIGHT, itertools.repeat(0)), "inputs"),
    "a saved arena": (
        lambda: arena.State.from_text(sample_with("arena-state-1.txt", "width", "width 99999")),
        "from 3 to 128",
    ),
    "a request's board": (
        lambda: arena.from_request(
            {"board": {"width": 10**9, "height": 11, "food": [], "snakes": []}}
        ),
        "128",
    ),
    "an arena batch": (lambda: arena.Batch(arena.Rules(128, 128, 16), 10**6), "GiB of memory"),
    "a tile batch": (lambda: gymnasium.make_vec("souiller/Solitile-v0", 10**9), "to 16777216"),
    "endless states": (lambda: snake.States(itertools.repeat(START)), "states"),
    "a stack of frames": (
        lambda: gymnasium.make_vec("souiller/Snake-v0", frame_stack=10**9),
        "256",
    ),
    "samples of food": (lambda: snake.sample_food(START, count=10**12), "100000000"),
    "asks of a check": (lambda: snake.check_plug_ins(asks=10**9), "10000000"),
    "a benchmark's positions": (lambda: snake.benchmark_placements(positions=10**9), "1,000"),
    "endless positions": (
        lambda: snake.benchmark_placements(positions=itertools.repeat(START)),
        "positions has too many items; the limit is 1,000",
    ),
    "endless boards": (
        lambda: snake.benchmark_placements(boards=itertools.repeat((5, 5))),
        "boards has too many items; the limit is 1,048,576",
    ),
    "too many free counts": (
        lambda: snake.benchmark_placements(free=range(1, 10**10)),
        "free has too many items; the limit is 33,554,432",
    ),
    "a benchmark's samples": (lambda: snake.benchmark_placements(samples=10**12), "100,000,000"),
    "a benchmark's cap": (lambda: snake.benchmark_placements(cap=10**9), "at most a day"),
    "endless placements": (
        lambda: snake.evaluate(placement=itertools.repeat("fair")),
        "placements has too many items",
    ),
    "endless pilots": (
        lambda: arena.evaluate(pilots=itertools.repeat("greedy")),
        "pilots has too many items; the limit is 16",
    ),
    "endless start positions": (
        lambda: gymnasium.make("souiller/Snake-v0", start_positions=itertools.repeat(START)),
        "start_positions has too many items",
    ),
    "endless headings": (lambda: arena.Rules(headings=itertools.repeat(0)), "headings"),
    "an arena's window": (lambda: arena.observe(FIGHT, "window", 10**9 + 1), "from 3 to 255"),
    "a server's time": (lambda: arena.evaluate(timeout=10**12), "at most 3,600,000"),
    "the platform's frames": (
        lambda: arena.from_frames({"Width": 11, "Height": 11}, [{}] * 10**6),
        "the limit is 524288",
    ),
    "an arena replay's length": (
        lambda: arena.Replay.from_text(
            sample_with("arena-replay-1.txt", "turns ", "turns 2000000000")
        ),
        "from 0 to 10000000",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_the_package_refuses(case):
    work, words = CASES[case]
    assert words in refusal_of(work)


def test_a_pool_refuses_endless_new_arenas(monkeypatch):
    monkeypatch.setattr("souiller._memory.memory_limit", lambda: 200 << 20)
    rules = arena.Rules(128, 128)
    starts = (arena.start(rules, seed) for seed in itertools.count())
    assert "would not fit 200 MiB" in refusal_of(lambda: arena.States(starts))


@pytest.fixture(params=["sparse", "endless"])
def huge_file(request, tmp_path):
    if request.param == "endless":
        return Path("/dev/zero")
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(8 << 30)
    return tmp_path / "huge"


@pytest.mark.parametrize(
    "read",
    [
        souiller.read,
        arena.read_export,
        arena.read_replay,
        arena.read_state,
        snake.read_level,
        snake.read_replay,
        snake.read_state,
        tiles.read_game,
        tiles.read_layout,
    ],
)
def test_a_reader_refuses_a_huge_file(read, huge_file):
    message = refusal_of(lambda: read(huge_file))
    assert message == f"'{huge_file}' is too large: the limit is 128 MiB"


def refusal_of_program(tmp_path, name, *flags):
    if "SOUILLER_BIN" not in os.environ:
        pytest.skip("SOUILLER_BIN must name the bin folder of a build")
    result = subprocess.run(
        [Path(os.environ["SOUILLER_BIN"]) / name, *flags],
        env={"XDG_DATA_HOME": tmp_path},
        preexec_fn=cap,
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.returncode in (1, 2)
    return result.stderr


@pytest.mark.parametrize("command", ["vanix --replay", "souiller --level", "solitile"])
def test_a_program_refuses_a_huge_file(command, huge_file, tmp_path):
    message = refusal_of_program(tmp_path, *command.split(), huge_file)
    assert str(huge_file) in message
    assert "MiB" in message or "not a file" in message
