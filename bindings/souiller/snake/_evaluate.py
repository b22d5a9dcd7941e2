"""Plays many games: on this thread, on several, or on Ray."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import SupportsIndex, overload

from souiller._core.snake import (
    Rules,
    State,
    crowded,
    default_placement,
    patience,
    play,
    resume,
    souiller_rules,
    start,
)
from souiller._errors import Error
from souiller._names import name_of
from souiller._policy import BatchedPlayer, Policy
from souiller._runner import Runner, counted, naming_the_seed, progress_bar
from souiller._seeds import integer, seed_range
from souiller.snake._evaluation import Comparison, Evaluation, Outcome
from souiller.snake._plug_ins import (
    AnyPilot,
    AnyPlacement,
    CrowdName,
    Placements,
    by_name,
    is_one_placement,
)


@dataclass(frozen=True)
class _Trial:
    """All that decides a game, but for its seed."""

    rules: Rules
    pilot: AnyPilot
    placement: AnyPlacement
    max_ticks: int | None
    free: int | None
    crowd: CrowdName | None

    def first_state(self, seed: int) -> State:
        if self.free is None or self.crowd is None:
            return start(self.rules, seed, self.placement)
        return resume(crowded(self.rules, self.free, self.crowd, seed), seed, self.placement)

    def __call__(self, seed: int, stop: threading.Event | None = None) -> Outcome:
        with naming_the_seed(seed):
            first = self.first_state(seed)
            last = play(first, self.pilot, self.max_ticks, pilot_seed=seed, stop=stop)
        return _outcome(seed, last)

    def together(self, player: BatchedPlayer, seeds: range) -> Iterator[Outcome]:
        """The same games, with a policy in the pilot's place."""
        games = player.last_states(
            seeds,
            self.first_state,
            lambda pool, _: player.actions(player.observe(pool)),
            patience(self.rules) if self.max_ticks is None else self.max_ticks,
            lambda pool: pool.meals if self.max_ticks is None else 0,
        )
        return (_outcome(seed, last) for seed, last in games)

    def check(self) -> None:
        """Refuses bad settings before any thread or cluster is started."""
        play(replace(self, placement="uniform").first_state(0), self.pilot, max_ticks=0)


def _outcome(seed: int, last: State) -> Outcome:
    return Outcome(seed, last.status, last.score, last.meals, last.tick)


@overload
def evaluate(  # type: ignore[overload-overlap]  # A string is one placement.
    rules: Rules | None = ...,
    pilot: AnyPilot | None = ...,
    *,
    policy: Policy | None = ...,
    observation: str = ...,
    window: int = ...,
    placement: AnyPlacement | None = ...,
    games: SupportsIndex = ...,
    seed: SupportsIndex = ...,
    max_ticks: SupportsIndex | None = ...,
    free: SupportsIndex | None = ...,
    crowd: CrowdName | None = ...,
    threads: SupportsIndex | None = ...,
    ray: bool = ...,
    address: str | None = ...,
    progress: bool = ...,
) -> Evaluation: ...
@overload
def evaluate(
    rules: Rules | None = ...,
    pilot: AnyPilot | None = ...,
    *,
    policy: Policy | None = ...,
    observation: str = ...,
    window: int = ...,
    placement: Placements,
    games: SupportsIndex = ...,
    seed: SupportsIndex = ...,
    max_ticks: SupportsIndex | None = ...,
    free: SupportsIndex | None = ...,
    crowd: CrowdName | None = ...,
    threads: SupportsIndex | None = ...,
    ray: bool = ...,
    address: str | None = ...,
    progress: bool = ...,
) -> Comparison: ...
def evaluate(
    rules: Rules | None = None,
    pilot: AnyPilot | None = None,
    *,
    policy: Policy | None = None,
    observation: str = "planes",
    window: int = 11,
    placement: AnyPlacement | Placements | None = None,
    games: SupportsIndex = 100,
    seed: SupportsIndex = 0,
    max_ticks: SupportsIndex | None = None,
    free: SupportsIndex | None = None,
    crowd: CrowdName | None = None,
    threads: SupportsIndex | None = None,
    ray: bool = False,
    address: str | None = None,
    progress: bool = False,
) -> Evaluation | Comparison:
    """Lets a pilot play so many `games`, with the seeds from `seed` up, as far as 2**64 - 1.

    The game of seed n is `play(start(rules, n, placement), pilot, max_ticks, pilot_seed=n)`,
    wherever it runs. With `free`, it starts from
    `resume(crowded(rules, free, crowd, n), n, placement)`. The defaults are `souiller_rules()`,
    their `default_placement`, the pilot "survivor" and the crowd "snake". A list of placements, or
    a dictionary that names them, gives a `Comparison`. "manual" is refused.

    A `policy` plays in the pilot's place, in up to 16,384 games at once, on the calling thread. It
    gets an array with what `observe` gives of each game that goes on, for this `observation` and
    `window`, and returns an array with an action for each.

    Built-in and native plug-ins play on so many `threads`, by default one for each core. Python
    callables need the GIL, so they play on the calling thread. `progress` shows a bar.

    With `ray`, Ray's workers play instead: yours if you have called `ray.init`, or else those of a
    new Ray on loopback alone. `address` is the "HOST:PORT" of a cluster, or "auto" to find one. It
    must answer within 15 seconds, and each node needs the same release of this package.
    """
    seeds = seed_range(seed, games, "games")
    runner = Runner.checked(threads, ray, address, policy)
    if pilot is not None and policy is not None:
        raise Error("give a pilot or a policy, not both")
    if policy is None and (observation, window) != ("planes", 11):
        raise Error("an observation and a window are for a policy, and none is given")
    player = None if policy is None else BatchedPlayer(policy, observation, window)
    pilot = "survivor" if pilot is None else pilot
    limit = None if max_ticks is None else integer(max_ticks, "max_ticks", least=0)
    if free is None and crowd is not None:
        raise Error("a crowd needs free, the number of cells that it leaves")
    if free is not None:
        free, crowd = integer(free, "free", least=1), "snake" if crowd is None else crowd
    rules = souiller_rules() if rules is None else rules
    if not isinstance(rules, Rules):
        raise Error(f"rules is {rules!r}; it must be a snake.Rules")
    placement = default_placement(rules) if placement is None else placement
    trials = {
        name: _Trial(rules, pilot, each, limit, free, crowd)
        for name, each in by_name(placement).items()
    }
    next(iter(trials.values())).check()

    def play_all(name: str, trial: _Trial) -> Evaluation:
        if player is None:
            outcomes = runner.outcomes(trial, seeds, [pilot, trial.placement], advance)
        else:
            outcomes = counted(trial.together(player, seeds), advance)
        played, who = tuple(sorted(outcomes)), name_of(pilot if policy is None else policy)
        return Evaluation(trial.rules, who, name, limit, played, trial.free, trial.crowd)

    with progress_bar(len(seeds) * len(trials), "game", progress) as advance:
        evaluations = tuple(play_all(name, trial) for name, trial in trials.items())
    return evaluations[0] if is_one_placement(placement) else Comparison(evaluations)
