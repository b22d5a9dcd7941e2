"""Steps a second on 12 x 12 with random actions and automatic reset, beside the peers'."""

import argparse
import resource
import statistics
import sys

from peers import ours
from peers.rivals import RIVALS
from peers.rounds import race, ratio

OBSERVATIONS = ("planes", "compact", "grid", "window")


def compare_with_rivals(batch: int, rounds: int, rivals: list[str]) -> None:
    contestants = {}
    for name in rivals:
        try:
            contestants[name] = RIVALS[name](batch)
        except ImportError as error:
            print(f"{name} is left out: {error}")
    present = list(contestants)
    for kind in OBSERVATIONS:
        contestants[kind] = ours.random_play(kind, batch)
        contestants[f"{kind}, long snakes"] = ours.long_snakes(kind, batch)
    rates = race(contestants, rounds)

    print(f"\n| Batch of {batch} | Million steps a second |", *(f"Times {n} |" for n in present))
    print("|---|" + "---:|" * (1 + len(present)))
    for name, own in rates.items():
        ratios = (f"{ratio(rates, name, rival):.1f} |" for rival in present)
        print(f"| {name} | {statistics.median(own) / 1e6:.2f} |", *ratios, flush=True)


def compare_threads(rounds: int) -> None:
    print("\n| Two threads over one |", *(f"{kind} |" for kind in OBSERVATIONS))
    print("|---|" + "---:|" * len(OBSERVATIONS))
    for batch in (16, 256, 1024, 4096):
        pairs = (
            {str(n): ours.random_play(kind, batch, n) for n in (1, 2)} for kind in OBSERVATIONS
        )
        gains = (f"{ratio(race(pair, rounds), '2', '1'):.2f} |" for pair in pairs)
        print(f"| batch of {batch} |", *gains, flush=True)


def compare_single(rounds: int) -> None:
    rates = race(ours.singles(), rounds)
    print(
        f"\nOne environment: {1e6 / statistics.median(rates['ours']):.2f} µs a step, "
        f"{ratio(rates, 'nothing', 'ours'):.1f} times a do-nothing environment's."
    )


def watch_memory() -> None:
    """First of all, while the process's peak is still ours."""
    unit = 1 if sys.platform == "darwin" else 1024
    contestant = ours.random_play("planes", 4096)
    peaks = []
    for _ in range(10_000_000 // contestant.steps + 2):
        contestant.play()
        peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6)
    print(f"Peak memory: {peaks[0]:.1f} MB, and {peaks[-1]:.1f} MB ten million steps later.")


def main() -> None:
    parser = argparse.ArgumentParser("./run bench peers", description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--rivals", nargs="*", choices=RIVALS, default=list(RIVALS))
    arguments = parser.parse_args()
    watch_memory()
    compare_single(arguments.rounds)
    compare_threads(arguments.rounds)
    for batch in (256, 4096):
        compare_with_rivals(batch, arguments.rounds, arguments.rivals)


if __name__ == "__main__":
    main()
