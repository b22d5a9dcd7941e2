"""Paired seeds, Elo, the sequential test and kept losses."""

import dataclasses
import json
import math
import random

import pytest

from souiller import Error, arena
from souiller.arena._elo import Rounds


def test_each_seed_is_played_from_every_seat():
    firsts = []

    def noting(position, me):
        if position.turn == 0:
            firsts.append((position, me))

    found = arena.evaluate(pilots=[noting, "random", "greedy"], games=7, seed=5)
    assert [game.seed for game in found.games] == [5, 5, 5, 6, 6, 6, 7]
    assert [me for _, me in firsts] == [2, 0, 1, 0, 1, 2, 1]
    assert [position for position, _ in firsts[3:6]] == [arena.start(found.rules, 6).position] * 3


def with_winners(*winners, pilots=2):
    found = arena.evaluate(pilots=["random"] * pilots, games=len(winners), max_turns=0)
    games = (game._replace(winner=each) for game, each in zip(found.games, winners, strict=True))
    return dataclasses.replace(found, games=tuple(games))


def test_elo_counts_a_draw_as_half_and_is_level_for_a_fair_share():
    first, second = with_winners(0, 0, 0, None, 1, None, 0, 0).standings
    assert first.elo == pytest.approx(400 * math.log10(3)) == -second.elo
    assert first.elo_interval == pytest.approx([-each for each in reversed(second.elo_interval)])
    assert with_winners(0, 1, 2, 2, 1, 0, pilots=3).standings[2].elo == pytest.approx(0)


def test_a_clean_sweep_has_only_a_lower_limit_and_a_solo_game_no_elo():
    found = with_winners(*[0] * 20)
    assert found.standings[0].elo == found.standings[0].elo_interval[1] == math.inf
    written = json.loads(found.to_json(), parse_constant=pytest.fail)["standings"][0]
    assert (written["elo"], written["elo_interval"]) == (None, [pytest.approx(166, abs=1), None])
    alone = arena.evaluate(arena.battlesnake_rules("solo", 1), ["random"], games=2)
    assert (alone.standings[0].elo, "Elo" in str(alone)) == (None, False)


def test_seeds_that_decide_the_game_narrow_the_interval():
    by_seed, by_chance = with_winners(*[0, 1] * 100), with_winners(*[0, 0, 1, 1] * 50)
    assert 0 < 5 * by_seed.standings[0].elo_interval[1] < by_chance.standings[0].elo_interval[1]


def round_of(rng, elo, luck=0):
    """The mean of two games, whose seed gives one seat an edge."""
    edge = rng.gauss(0, luck)
    return sum(rng.random() < 1 / (1 + 10 ** ((s * edge - elo) / 400)) for s in (1, -1)) / 2


@pytest.mark.parametrize(("elo", "rounds"), [(0, 10), (0, 100), (100, 50), (400, 50)])
def test_the_interval_covers_the_true_elo(elo, rounds):
    rng = random.Random(1)
    runs = [Rounds(round_of(rng, elo) for _ in range(rounds)).elo_interval(2) for _ in range(1000)]
    assert 930 <= sum(low <= elo <= high for low, high in runs) <= 995


@pytest.mark.parametrize("luck", [0, 100])
def test_the_sequential_test_errs_one_time_in_twenty_at_its_bounds(luck):
    rng, wrong = random.Random(1), 0
    for _ in range(500):
        rounds = Rounds([round_of(rng, 20, luck)])
        while rounds.verdict() == "undecided":
            rounds.add(round_of(rng, 20, luck))
        wrong += rounds.verdict() == "weaker"
    assert 12 <= wrong <= 42


def test_sprt_stops_at_the_same_game_on_any_number_of_threads():
    one, two = (arena.evaluate(pilots=["random", "greedy"], sprt=True, threads=n) for n in (1, 2))
    assert (one, one.verdict) == (two, "weaker")
    assert len(one.games) < 200
    assert str(one).endswith("SPRT: random is weaker than greedy")
    level = arena.evaluate(pilots=["greedy"] * 2, sprt=True, games=40)
    assert (level.verdict, len(level.games)) == ("undecided", 40)
    with pytest.raises(Error, match="sprt is for two pilots"):
        arena.evaluate(pilots=["greedy"] * 3, sprt=True)


def test_the_first_pilots_losses_are_kept_beside_those_of_other_runs(tmp_path):
    settings = {"pilots": ["greedy", "greedy"], "games": 30}
    found = arena.evaluate(**settings, save_losses=tmp_path / "new")
    assert found == arena.evaluate(**settings)
    lost = {(game.seed, game.turns) for game in found.games if game.winner == 1}
    files = sorted((tmp_path / "new").iterdir())
    assert len(files) == len(lost) > 2
    for file in files:
        seed = int(file.name.split("-")[1])
        last = arena.verify(arena.read_replay(file), arena.start(found.rules, seed))
        assert file.name == f"seed-{seed}-snake-{1 - last.winner}.replay"
        assert (seed, last.turn) in lost

    before = {file: file.read_bytes() for file in files}
    arena.evaluate(**settings, save_losses=tmp_path / "new")
    assert sorted((tmp_path / "new").iterdir()) == files
    other = arena.evaluate(pilots=["random", "greedy"], games=12, save_losses=tmp_path / "new")
    assert len(list((tmp_path / "new").iterdir())) == len(files) + other.standings[1].wins
    assert {file: file.read_bytes() for file in files} == before
