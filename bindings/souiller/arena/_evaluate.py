"""Plays pilots against each other."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, SupportsIndex

from souiller import _files
from souiller._core.arena import Position, Rules, battlesnake_rules, play, start
from souiller._errors import Error
from souiller._names import name_of, unused_name
from souiller._policy import BatchedPlayer, Policy
from souiller._runner import Runner, counted, progress_bar
from souiller._seeds import integer, seed_range
from souiller.arena._elo import Rounds, Verdict
from souiller.arena._evaluation import Evaluation, score_of
from souiller.arena._match import AnyPlacement, Match, Played
from souiller.arena._remote import RemotePilot, is_url

PilotOrUrl = str | Callable[[Position, int], Any]

_MOST_MILLISECONDS = 3_600_000


def evaluate(
    rules: Rules | None = None,
    pilots: Iterable[PilotOrUrl] | Mapping[str, PilotOrUrl] | None = None,
    *,
    policy: Policy | None = None,
    observation: str = "grid",
    window: int = 11,
    placement: AnyPlacement = "uniform",
    games: SupportsIndex | None = None,
    seed: SupportsIndex = 0,
    max_turns: SupportsIndex | None = None,
    timeout: SupportsIndex = 500,
    sprt: bool = False,
    save_losses: _files.AnyPath | None = None,
    threads: SupportsIndex | None = None,
    ray: bool = False,
    address: str | None = None,
    progress: bool = False,
) -> Evaluation:
    """Lets pilots, one for each snake, play so many `games`: 100 if left out.

    The rules are Battlesnake's standard ones if left out, and the pilots "territory" and "greedy".
    A dictionary gives the pilots names. Each seed from `seed` up has a game for each pilot: in its
    game k, counted from 0, pilot i steers snake (i + seed + k) % len(pilots). `max_turns` is as for
    `play`, and `threads`, `ray`, `address` and `progress` are as for `snake.evaluate`.

    A pilot may be the URL of a Battlesnake server, which gets `timeout` milliseconds for a move.
    After a late or bad answer, its snake goes straight on. A server that has gone is an error. The
    games are then played one at a time, unless `threads` is given.

    `sprt` stops a duel once a sequential test shows one pilot to be stronger, or else after
    `games`: 5,000 if left out. If one leads by 20 Elo, the verdict is wrong one time in twenty.
    `save_losses` is a folder for a replay of each game that the first pilot loses. The file's name
    has the seed and that pilot's snake.

    A `policy` comes before the pilots, and steers all the snakes that they leave. It gets an array
    with what `observe` gives each such snake that lives, for this `observation` and `window`, and
    returns an action for each. Its rivals are "territory" if left out.
    """
    count = integer((5000 if sprt else 100) if games is None else games, "games", least=1)
    milliseconds = integer(timeout, "timeout", 1, _MOST_MILLISECONDS)
    limit = None if max_turns is None else integer(max_turns, "max_turns", least=0)
    if policy is None and (observation, window) != ("grid", 11):
        raise Error("an observation and a window are for a policy, and none is given")
    rivals = ["territory"] * (getattr(rules, "snakes", 2) - 1)
    usual: Any = ["territory", "greedy"] if policy is None else rivals
    named = _by_name(usual if pilots is None else pilots)
    rules = battlesnake_rules(snakes=len(named) + (policy is not None)) if rules is None else rules
    first = start(rules, 0, placement)
    places = 0 if policy is None else rules.snakes - len(named)
    if policy is not None and places < 1:
        raise Error(f"{len(named)} pilots leave none of {rules.snakes} snakes to the policy")
    names = list(named)
    for place in range(places):
        names.insert(place, unused_name(name_of(policy), names))
    everyone = (*["random"] * places, *named.values())
    local: list[Any] = ["random" if is_url(each) else each for each in everyone]
    play(first, local, max_turns=0)  # It refuses bad settings.
    seeds = seed_range(seed, -(-count // len(everyone)), "seeds")
    match = Match(
        rules, everyone, placement, limit, seeds[0], milliseconds, save_losses is not None
    )

    urls = [str(each) for each in everyone if is_url(each)]
    if policy is not None and (urls or sprt or save_losses is not None):
        raise Error("a policy plays its games together, so it takes no URL, sprt or save_losses")
    one_by_one = urls and threads is None and not ray and address is None
    runner = Runner.checked(1 if one_by_one else threads, ray, address, policy)
    if sprt and (len(everyone) != 2 or runner.on_ray):
        raise Error("sprt is not for Ray" if runner.on_ray else "sprt is for two pilots")
    for url in urls:
        RemotePilot(url, milliseconds).check(first)
    if save_losses is not None:
        Path(save_losses).mkdir(parents=True, exist_ok=True)

    with progress_bar(count, "game", progress) as advance:
        if policy is None:
            source = _in_order(match, runner, count, sprt or match.keeps_losses, advance)
        else:
            player = BatchedPlayer(policy, observation, window)
            source = iter(sorted(counted(match.together(player, places, range(count)), advance)))
        played, verdict = _take(source, match, sprt, save_losses)
    by_pilot = zip(*(game.faults for game in played), strict=True) if urls else ()
    faults = tuple(
        (sum(late for late, _ in each), sum(bad for _, bad in each)) for each in by_pilot
    )
    outcomes = tuple(game.outcome for game in played)
    return Evaluation(rules, tuple(names), name_of(placement), limit, outcomes, faults, verdict)


def _in_order(
    match: Match, runner: Runner, count: int, promptly: bool, advance: Callable[[int], object]
) -> Iterator[Played]:
    """To come `promptly`, the games are played a few at a time."""
    size = (
        (1 if runner.threads == 1 else 8 * runner.threads)
        if promptly and not runner.on_ray
        else count
    )
    for first in range(0, count, size):
        games = range(first, min(first + size, count))
        yield from sorted(runner.outcomes(match, games, [*match.pilots, match.placement], advance))


def _take(
    games: Iterator[Played], match: Match, sprt: bool, losses: _files.AnyPath | None
) -> tuple[list[Played], Verdict | None]:
    """All the games, or those up to the verdict. It saves each loss as it comes."""
    taken: list[Played] = []
    rounds = Rounds()
    for game in games:
        taken.append(game._replace(loss=None))
        if losses is not None and game.loss is not None:
            name = f"seed-{game.outcome.seed}-snake-{match.snake_of(0, game.number)}"
            _save_new(game.loss.encode(), Path(losses), name)
        if sprt and len(taken) % 2 == 0:
            rounds.add(score_of([each.outcome for each in taken[-2:]], 0))
            if rounds.verdict() != "undecided":
                break
    return taken, rounds.verdict() if sprt else None


def _save_new(replay: bytes, folder: Path, name: str) -> None:
    """Another game that has this name stays, and this one gets a number."""
    numbered = (folder / f"{name}-{number}.replay" for number in itertools.count(2))
    paths = itertools.chain([folder / f"{name}.replay"], numbered)
    path = next(each for each in paths if not each.exists() or _files.read_bytes(each) == replay)
    _files.write(path, lambda file: file.write(replay))


def _by_name(pilots: Iterable[PilotOrUrl] | Mapping[str, PilotOrUrl]) -> dict[str, PilotOrUrl]:
    if isinstance(pilots, str) or not isinstance(pilots, Iterable):
        raise Error(f"pilots is {pilots!r}; it must be a list with one for each snake")
    if isinstance(pilots, Mapping):
        return {str(name): pilot for name, pilot in pilots.items()}
    named: dict[str, PilotOrUrl] = {}
    for pilot in pilots:
        named[unused_name(name_of(pilot), named)] = pilot
    return named
