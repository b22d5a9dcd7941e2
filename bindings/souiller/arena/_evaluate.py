"""Plays pilots against each other."""

import itertools
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, SupportsIndex

import numpy as np

from souiller import _files
from souiller._checks import integer, refusal, require_parameters, require_type
from souiller._core.arena import Position, Rules, battlesnake_rules, play, start
from souiller._errors import Error
from souiller._names import by_unique_name, name_of, with_names
from souiller._policy import Policy, batched
from souiller._runner import report_on, run_trials, seed_range
from souiller.arena._elo import Rounds
from souiller.arena._evaluation import Evaluation, Outcome, score_of
from souiller.arena._match import AnyPlacement, GameResult, Match
from souiller.arena._remote import RemotePilot, is_url

PilotOrUrl = str | Callable[[Position, int], Any]

_MOST_MILLISECONDS = 3_600_000
_MOST_SNAKES = 16


def evaluate(
    rules: Rules | None = None,
    pilots: Iterable[PilotOrUrl] | Mapping[str, PilotOrUrl] | None = None,
    *,
    policy: Policy | None = None,
    observation: str | None = None,
    window: int | None = None,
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
    `play`, and `threads`, `ray`, `address`, `progress` and Ctrl-C are as for `snake.evaluate`.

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
    numbers = seed_range(0, (5000 if sprt else 100) if games is None else games, "games")
    milliseconds = integer(timeout, "timeout", 1, _MOST_MILLISECONDS)
    limit = None if max_turns is None else integer(max_turns, "max_turns", least=0)
    folder = None if save_losses is None else _files.as_path(save_losses, "save_losses")
    named, rules, places = _line_up(rules, pilots, policy)
    for name, pilot in named.items():
        require_parameters(pilot, f"the pilot {name}", "position", "snake")
    urls = [each for each in named.values() if is_url(each)]
    running: dict[str, Any] = {"threads": threads, "ray": bool(ray), "address": address}
    player = batched(policy, observation, window, sprt=bool(sprt), save_losses=folder, **running)
    if player is not None and urls:
        raise Error("a URL can't go with a policy, which plays its games together on this thread")
    first = start(rules, 0, placement)
    play(first, ["random" if is_url(each) else each for each in named.values()], 0)  # As a check.
    seeds = seed_range(seed, -(-len(numbers) // len(named)), "seeds")
    match = Match(rules, (*named.values(),), placement, limit, seeds[0], milliseconds, bool(folder))
    if sprt and (len(named) != 2 or ray or address is not None):
        raise Error("sprt is for two pilots, and not for Ray")
    if urls and threads is None and not ray and address is None:
        running["threads"] = 1
    for url in urls:
        RemotePilot(url, milliseconds).check(first)
    if folder is not None:
        with _files.file_errors():
            folder.mkdir(parents=True, exist_ok=True)
    rounds = Rounds()
    outcomes: list[Outcome] = []
    faults = np.zeros((len(named), 2), int)

    def take(game: GameResult) -> bool:
        """Returns whether the duel is decided."""
        if folder is not None and game.loss is not None:
            _save_new(folder, *game.loss)
        if urls:
            faults[:] += game.faults
        outcomes.append(game.outcome)
        if sprt and len(outcomes) % 2 == 0:
            rounds.add(score_of(outcomes[-2:], 0))
        return sprt and rounds.verdict() != "undecided"

    def report() -> Evaluation:
        return Evaluation(
            rules=match.rules,
            pilots=tuple(named),
            placement=name_of(placement),
            max_turns=limit,
            games=tuple(outcomes),
            faults=tuple(map(tuple, faults.tolist())) if urls else (),
            verdict=rounds.verdict() if sprt else None,
        )

    if player is None:
        results = run_trials(match, numbers, plug_ins=[*match.pilots, placement], **running)
    else:
        results = match.with_policy(player, places, numbers)
    return report_on(results, numbers, take, report, progress=progress)


def _line_up(
    rules: Rules | None, pilots: Iterable[PilotOrUrl] | None, policy: Policy | None
) -> tuple[dict[str, Any], Rules, int]:
    """The pilots by name, the rules, and how many of the first pilots stand in for the policy."""
    require_type(rules, "rules", Rules | None, "an arena.Rules")
    if pilots is None:
        rivals = ["territory"] * (1 if rules is None else rules.snakes - 1)
        pilots = ["territory", "greedy"] if policy is None else rivals
    if isinstance(pilots, str) or not isinstance(pilots, Iterable):
        raise refusal("pilots", pilots, "a list with one for each snake")
    named = with_names(pilots, "pilots", _MOST_SNAKES)
    rules = battlesnake_rules(snakes=len(named) + (policy is not None)) if rules is None else rules
    places = 0 if policy is None else rules.snakes - len(named)
    if policy is not None and places < 1:
        raise Error(f"{len(named)} pilots leave none of {rules.snakes} snakes to the policy")
    return by_unique_name([(name_of(policy), "random")] * places + named), rules, places


def _save_new(folder: Path, name: str, replay: bytes) -> None:
    """Another game that has this name stays, and this one gets a number."""
    numbered = (folder / f"{name}-{number}.replay" for number in itertools.count(2))
    paths = itertools.chain([folder / f"{name}.replay"], numbered)
    path = next(each for each in paths if not each.exists() or _files.read_bytes(each) == replay)
    _files.write(path, replay)
