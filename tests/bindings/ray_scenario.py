"""Starts Ray, plays on it, and prints what it saw. test_ray.py runs it, and confines Ray first."""

import contextlib
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import gymnasium
import ray

from souiller import Error, arena, snake

RULES = snake.souiller_rules(3)
MIDWAY = snake.step(snake.start(RULES, seed=10), "none").position
VICTIM = Path("victim").resolve()


def steady(position):
    return snake.Pilot("greedy", position.rules)(position)


def doomed(position):
    """The same, but the first worker that gets midway is killed."""
    if position.tick == 1 and position.food == MIDWAY.food:
        with contextlib.suppress(FileExistsError):
            with VICTIM.open("x") as note:
                note.write(str(os.getpid()))
            os.kill(os.getpid(), signal.SIGKILL)
    return steady(position)


def broken(position):
    raise LookupError("no idea")


def first_observations(env_id):
    single = gymnasium.make(env_id, observation="grid").reset(seed=5)[0]
    batch = gymnasium.make_vec(env_id, 2, observation="grid").reset(seed=5)[0]
    return single.tolist(), batch.tolist()


def raised(**keywords):
    try:
        snake.evaluate(RULES, games=4, **keywords)
    except (Error, LookupError) as error:
        return f"{type(error).__name__}: {error}"
    return None


def main():
    if not Path("~/ray_bootstrap_config.yaml").expanduser().exists():
        sys.exit("run this through test_ray.py")
    ray.init("local", num_cpus=2, num_gpus=0, include_dashboard=False, log_to_driver=False)
    address = ray.get_runtime_context().gcs_address
    seen = {"address": address}
    ids = ["souiller:souiller/Snake-v0", "souiller:souiller/Souiller-v0"]
    remote = ray.get([ray.remote(first_observations).remote(env_id) for env_id in ids])
    seen["envs"] = [remote, [first_observations(env_id) for env_id in ids]]
    seen["killed"] = [
        snake.evaluate(RULES, doomed, games=20, ray=True).games,
        snake.evaluate(RULES, steady, games=20).games,
    ]
    seen["arena"] = [arena.evaluate(games=6, ray=on_ray).to_json() for on_ray in (True, False)]
    seen["victim"] = int(VICTIM.read_text())
    seen["driver"] = os.getpid()
    seen["broken"] = raised(pilot=broken, ray=True)
    seen["second address"] = raised(address=address)
    joining = ["evaluate", "--address", address]
    command = [sys.executable, "-m", "souiller", *joining]
    seen["joined"] = subprocess.check_output([*command, *sys.argv[1:]], text=True)
    pilot = f"{Path(__file__).with_name('pickling_pilot.py')}:pilot"
    seen["pickling"] = subprocess.check_output([*command, "--pilot", pilot, "--games=2"], text=True)
    older = "import ray, souiller.__main__ as tool; ray.__version__ = '2.0.0'; tool.main()"
    refused = subprocess.run(
        [sys.executable, "-c", older, *joining], capture_output=True, text=True
    )
    seen["other version"] = refused.stderr
    print(json.dumps(seen))


if __name__ == "__main__":
    try:
        main()
    finally:
        ray.shutdown()
