"""How hard a layout is: the share of its plain shuffles that can't be won."""

import json
import math
import threading
from collections import Counter
from dataclasses import asdict, dataclass
from typing import SupportsIndex

from souiller._checks import integer, require_type
from souiller._core import tiles
from souiller._runner import report_on, run_trials, seed_range
from souiller._statistics import wilson_interval
from souiller._tables import seeds_text


@dataclass(frozen=True, repr=False)
class Rating:
    """What `rate` found. Print it for a summary."""

    layout: tiles.Layout  #: The one that was rated.
    seed: int  #: Of the first shuffle.
    deals: int  #: How many shuffles were solved.
    budget: int  #: For each of them.
    unsolvable: int  #: Those that are proven to have no win.
    unknown: int  #: Those that were past the budget.
    mean_work: float  #: What a shuffle took of the budget.
    worst_work: int  #: The most that one took.
    worst_seed: int  #: That one's seed.

    @property
    def share(self) -> float:
        """Of the deals, those that are proven unsolvable."""
        return self.unsolvable / self.deals

    @property
    def standard_error(self) -> float:
        """Of the share."""
        return math.sqrt(self.share * (1 - self.share) / self.deals)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the share, widened to let the unknown deals go either way."""
        low, _ = wilson_interval(self.unsolvable, self.deals)
        _, high = wilson_interval(self.unsolvable + self.unknown, self.deals)
        return low, high

    def to_json(self) -> str:
        """The fields and the properties, with the layout by its name, on one line."""
        derived = {name: getattr(self, name) for name in ("share", "standard_error", "interval")}
        return json.dumps(asdict(self) | {"layout": self.layout.name} | derived)

    def __repr__(self) -> str:
        return f"<Rating of {self.layout.name!r}: deals={self.deals}, share={self.share:.4f}>"

    def __str__(self) -> str:
        seeds = seeds_text(self.seed, self.seed + self.deals - 1)
        low, high = self.interval
        counts = {
            "Can be won": self.deals - self.unsolvable - self.unknown,
            "Can't be won": self.unsolvable,
            "Unknown": self.unknown,
        }
        width = len(f"{self.deals:,}")
        rows = [f"{name:12}  {n:{width},}  {n / self.deals:7.2%}" for name, n in counts.items()]
        rows[1] += f"  standard error {self.standard_error:.2%}"
        return (
            f"{self.layout.name}, {self.layout.tile_count} tiles, plain shuffles of {seeds}\n\n"
            + "\n".join(rows)
            + f"\n\nWith 95% confidence, {low:.2%} to {high:.2%} of all shuffles can't be won\n"
            f"Work: mean {self.mean_work:,.0f}, worst {self.worst_work:,} (seed {self.worst_seed})"
        )


def rate(
    layout: tiles.Layout | str,
    deals: SupportsIndex = 1000,
    *,
    seed: SupportsIndex = 0,
    budget: SupportsIndex = tiles._DEFAULT_BUDGET,
    threads: SupportsIndex | None = None,
    progress: bool = False,
) -> Rating:
    """Solves `deals` plain shuffles, with the seeds from `seed` up, each within the budget.

    The shuffle of seed n is `deal(layout, solvable=False, seed=n)`. The result is the same on any
    number of `threads`, by default one for each core. `progress` shows a bar on standard error.
    """
    require_type(layout, "layout", tiles.Layout | str, "a Layout or a built-in one's name")
    chosen, seeds = tiles.layout(layout), seed_range(seed, deals, "deals")
    limit = integer(budget, "budget", least=0)
    verdicts: Counter[bool | None] = Counter()
    total_work, worst_work, worst_seed = 0, 0, seeds[0]

    def trial(seed: int, stop: threading.Event | None) -> tiles.Solution:
        return tiles.solve(tiles.deal(chosen, solvable=False, seed=seed), limit, stop=stop)

    def take(solution: tiles.Solution) -> None:
        nonlocal total_work, worst_work, worst_seed
        if solution.work > worst_work:
            worst_work, worst_seed = solution.work, seeds[verdicts.total()]
        total_work += solution.work
        verdicts[solution.solvable] += 1

    def rating() -> Rating:
        return Rating(
            layout=chosen,
            seed=seeds[0],
            deals=verdicts.total(),
            budget=limit,
            unsolvable=verdicts[False],
            unknown=verdicts[None],
            mean_work=total_work / verdicts.total(),
            worst_work=worst_work,
            worst_seed=worst_seed,
        )

    results = run_trials(trial, seeds, threads)
    return report_on(results, seeds, take, rating, unit="deal", progress=progress)
