"""Plays many games: on this thread, on several, or on Ray."""

import threading
from dataclasses import dataclass, replace
from typing import SupportsIndex, overload

from souiller._checks import forbid, integer, require_parameters, require_type
from souiller._core import snake
from souiller._core.snake import Rules, State
from souiller._names import name_of
from souiller._policy import BatchedPolicy, Policy, batched
from souiller._runner import Results, naming_the_seed, report_on, run_trials, seed_range
from souiller.snake._evaluation import Comparison, Evaluation, Outcome
from souiller.snake._plug_ins import AnyPilot, AnyPlacement, CrowdName, Placements, by_name, is_one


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
            return snake.start(self.rules, seed, self.placement)
        position = snake.crowded(self.rules, self.free, self.crowd, seed)
        return snake.resume(position, seed, self.placement)

    def __call__(self, seed: int, stop: threading.Event | None = None) -> Outcome:
        with naming_the_seed(seed):
            last = snake.play(self.first_state(seed), self.pilot, self.max_ticks, seed, stop=stop)
        return _outcome(seed, last)

    def with_policy(self, policy: BatchedPolicy, seeds: range) -> Results[Outcome]:
        """The same games, with a policy in the pilot's place."""
        games = policy.last_states(
            seeds,
            self.first_state,
            lambda pool, _: policy.actions(policy.observe(pool)),
            snake.patience(self.rules) if self.max_ticks is None else self.max_ticks,
            lambda pool: pool.meals if self.max_ticks is None else 0,
        )
        return ((seed, _outcome(seed, last)) for seed, last in games)


def _outcome(seed: int, last: State) -> Outcome:
    return Outcome(seed, last.status, last.score, last.meals, last.tick)


@overload
def evaluate(  # type: ignore[overload-overlap]  # A string is one placement.
    rules: Rules | None = ...,
    pilot: AnyPilot | None = ...,
    *,
    policy: Policy | None = ...,
    observation: str | None = ...,
    window: int | None = ...,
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
    observation: str | None = ...,
    window: int | None = ...,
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
    observation: str | None = None,
    window: int | None = None,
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
    callables need the GIL, so they play on the calling thread. `progress` shows a bar. After
    Ctrl-C, the `KeyboardInterrupt` has an evaluation of any games so far as its `partial_result`.
    Of several placements, that is a comparison of those that have played all their games.

    With `ray`, Ray's workers play instead: yours if you have called `ray.init`, or else those of a
    new Ray on loopback alone. `address` is the "HOST:PORT" of a cluster, or "auto" to find one. It
    must answer within 15 seconds, and each node needs the same release of this package.
    """
    seeds = seed_range(seed, games, "games")
    player = batched(
        policy, observation, window, pilot=pilot, threads=threads, ray=bool(ray), address=address
    )
    pilot = "survivor" if pilot is None else pilot
    require_parameters(pilot, "this pilot of a single snake", "position")
    limit = None if max_ticks is None else integer(max_ticks, "max_ticks", least=0)
    if free is None:
        forbid("needs free, the number of cells that it leaves", crowd=crowd)
    else:
        free, crowd = integer(free, "free", least=1), "snake" if crowd is None else crowd
    rules = snake.souiller_rules() if rules is None else rules
    require_type(rules, "rules", Rules, "a snake.Rules")
    placement = snake.default_placement(rules) if placement is None else placement
    base = _Trial(rules, pilot, "uniform", limit, free, crowd)
    snake.play(base.first_state(0), pilot, 0)  # It refuses bad settings before any thread starts.

    def evaluation(name: str, own: AnyPlacement) -> Evaluation:
        played: list[Outcome] = []

        def report() -> Evaluation:
            who = name_of(pilot if policy is None else policy)
            return Evaluation(base.rules, who, name, limit, tuple(played), base.free, base.crowd)

        trial = replace(base, placement=own)
        if player is None:
            results = run_trials(trial, seeds, threads, ray, address, [pilot, own])
        else:
            results = trial.with_policy(player, seeds)
        return report_on(results, seeds, played.append, report, progress=progress)

    placements = by_name(placement)
    if is_one(placement):
        return evaluation(*placements.popitem())
    done: tuple[Evaluation, ...] = ()
    try:
        for each in placements.items():
            done += (evaluation(*each),)
    except KeyboardInterrupt as interrupt:
        vars(interrupt)["partial_result"] = Comparison(done) if done else None
        raise
    return Comparison(done)
