"""Times placements on boards that are filling up, and sees where their food falls."""

import numbers
import platform
import re
from collections.abc import Iterable
from pathlib import Path
from typing import SupportsIndex

from souiller._checks import forbid, integer, refusal, require_type
from souiller._core import __version__, snake
from souiller._core.snake import NativePlacement, Position
from souiller._runner import progress_bar
from souiller._time_limit import TimeLimit
from souiller.snake._placement_report import Board, PlacementReport
from souiller.snake._placement_scenarios import (
    ManyRules,
    Scenario,
    generated_scenarios,
    given_scenarios,
)
from souiller.snake._placement_trial import Trial
from souiller.snake._plug_ins import CrowdName, Placements, by_name

DEFAULT_CAP = 1.0
DEFAULT_POSITIONS = 8
USUAL_SAMPLES = 20_000

_MOST_SAMPLES = 100_000_000


def benchmark_placements(
    placements: Placements | None = None,
    boards: Iterable[Board] | None = None,
    free: Iterable[SupportsIndex | float] | None = None,
    *,
    rules: ManyRules | None = None,
    crowd: CrowdName | None = None,
    positions: SupportsIndex | Iterable[Position] = DEFAULT_POSITIONS,
    samples: SupportsIndex | None = None,
    seed: SupportsIndex = 0,
    cap: float = DEFAULT_CAP,
    progress: bool = False,
) -> PlacementReport:
    """Measures each placement under each set of rules, with each number of free cells.

    A placement is a name, a callable or a `NativePlacement`; by default they are all that are built
    in. `boards` are the sizes of empty boards, and `rules` are any rules. With neither, the boards
    are 39 x 19, 256 x 256 and 1024 x 1024. A dictionary gives placements or rules names of your
    own. `free` has counts of cells, or shares of the board such as 0.1: by default six, from all to
    one.

    Each case has so many `positions`, up to 1,000, of a `crowd` as for `crowded`: by default
    "grown". A list of your own positions takes the place of all these settings. Those make one case
    if they have the same rules, and numbers of free cells within a quarter of each other.

    `samples` is the number of foods in each case, up to 100 million: by default 20,000, or as many
    as a verdict needs. `seed` decides the positions and the draws. A case is cut short after `cap`
    seconds of CPU time, and is over the cap if 20 foods would take longer. `progress` shows a bar.
    """
    built_in = [name for name in snake.placement_names() if name != "manual"]
    if not callable(placements):
        require_type(placements, "placements", Iterable | None, "a list, or one name or callable")
    named = by_name(built_in if placements is None else placements)
    first_seed = integer(seed, "seed", least=0)
    if isinstance(cap, bool) or not isinstance(cap, numbers.Real) or not 0 < cap <= 86_400:
        raise refusal("cap", cap, "a number of seconds, above 0 and at most a day")
    if isinstance(positions, Iterable) and not isinstance(positions, str):
        reason = "can't be given with positions of your own, which decide that"
        forbid(reason, boards=boards, rules=rules, free=free, crowd=crowd)
        scenarios = given_scenarios(positions, first_seed)
    else:
        crowd = "grown" if crowd is None else crowd
        scenarios = generated_scenarios(boards, rules, free, crowd, positions, first_seed)

    limits = {name: TimeLimit(isinstance(each, NativePlacement)) for name, each in named.items()}
    trials = [
        [
            Trial(scenario, name, each, limits[name], _samples_for(scenario, samples), float(cap))
            for name, each in named.items()
        ]
        for scenario in scenarios
    ]
    _measure(scenarios, trials, progress)
    maps = {trial.case(): trial.food_map for rivals in trials for trial in rivals}
    return PlacementReport(
        tuple(maps),
        snake._instruction_set(),
        float(cap),
        {case: food_map for case, food_map in maps.items() if food_map is not None},
        named,
        seed=first_seed,
        version=__version__,
        processor=_processor(),
        rules={scenario.rules_name: scenario.rules for scenario in scenarios},
    )


def _measure(scenarios: list[Scenario], trials: list[list[Trial]], progress: bool) -> None:
    """The cases take turns, a position each. So the machine's drift shows in their intervals."""
    turns = [(part, at) for at, each in enumerate(scenarios) for part in range(len(each.seeds))]
    with progress_bar(sorted(turns), len(turns), "position", progress) as bar:
        for part, at in bar:
            if running := [trial for trial in trials[at] if not trial.over_the_cap]:
                position = scenarios[at].position(part)
            for trial in running:
                trial.measure(position, is_first_call=part == at == 0)


def _samples_for(scenario: Scenario, samples: SupportsIndex | None) -> int:
    parts = len(scenario.seeds)
    if samples is not None:
        return integer(samples, "samples", least=parts, most=_MOST_SAMPLES)
    enough = USUAL_SAMPLES
    while not snake._is_uniform(1.0, snake._detectable_bias(scenario.free, enough, parts)):
        enough += USUAL_SAMPLES // 2
    return enough


def _processor() -> str:
    """On Linux, `platform.processor` does not tell the model."""
    cpuinfo = Path("/proc/cpuinfo")
    model = cpuinfo.exists() and re.search(r"model name\s*: (.*)", cpuinfo.read_text("utf-8"))
    return model[1] if model else platform.processor() or platform.machine()
