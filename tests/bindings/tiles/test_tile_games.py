"""Games with their history, their files, and the solver's long calls."""

import _thread
import copy
import datetime
import itertools
import pickle
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import souiller
from souiller import tiles


def test_undo_and_redo_walk_through_moves_and_reshuffles():
    game = tiles.Game("turtle", 7)
    start = game.state
    game.play(start.moves[0])
    game.reshuffle()
    last = game.state
    assert start == tiles.deal("turtle", 7)
    assert [game.move_at(0), game.move_at(1)] == [start.moves[0], None]
    assert [game.undo() for _ in range(3)] == [True, True, False]
    assert (game.state, game.turns_played, game.turns_undone) == (start, 0, 2)
    assert [game.redo() for _ in range(3)] == [True, True, False]
    assert game.state == game.state_after(2) == last
    assert game.restarted() == tiles.Game("turtle", 7) != tiles.Game(start)


def test_a_game_is_saved_and_copied_whole(tmp_path):
    game = tiles.Game("turtle", 7, solvable=False)
    game.play(game.state.moves[0])
    game.undo()
    game.add_time(datetime.timedelta(seconds=1.5))
    tiles.save(game, tmp_path / "saved")
    assert tiles.read_state(tmp_path / "saved") == game.state
    read = tiles.read_game(tmp_path / "saved")
    for twin in read, copy.copy(game), pickle.loads(pickle.dumps(game, 0)):
        assert (twin, twin.number, twin.elapsed.total_seconds()) == (game, 7, 1.5)
        assert twin.redo()
        assert twin != game
    with pytest.raises(TypeError, match="unhashable"):
        hash(game)


def test_advice_is_a_proven_move_or_the_turns_to_undo(lost_game):
    advice = tiles.advise(lost_game)
    assert (advice.solvable, advice.move, advice.turns_back) == (False, None, 2)
    assert tiles.solve(lost_game.state_after(0))
    assert not tiles.solve(lost_game.state)
    game = lost_game.restarted()
    while move := tiles.advise(game).move:
        game.play(move)
    assert game.state.status == tiles.Status.WON


def test_past_the_budget_the_answer_is_unknown():
    solution = tiles.solve(tiles.deal("turtle"), budget=0)
    assert (solution.solvable, solution.moves) == (None, [])


def test_threads_can_share_a_game():
    game = tiles.Game("turtle")

    def meddle():
        for _ in range(100):
            try:
                game.play(tiles.advise(game).move or (0, 0))
            except souiller.Error:  # The other thread was first.
                while game.undo():
                    pass

    with ThreadPoolExecutor(2) as pool:
        for meddling in [pool.submit(meddle) for _ in range(2)]:
            meddling.result()
    assert game.turns_played + game.turns_undone > 0
    assert tiles.Game.from_text(game.to_text()) == game


@pytest.mark.parametrize(
    "prove",
    [tiles.solve, lambda state, *rest, **more: tiles.advise(tiles.Game(state), *rest, **more)],
)
def test_a_long_proof_lets_other_threads_run_and_can_be_ended(prove):
    towers = tiles.Layout("", itertools.product(range(0, 4, 2), range(0, 36, 2), range(7)))
    hard_state = tiles.deal(towers, 37, solvable=False)  # It takes far more than a second.
    timer = threading.Timer(0.02, _thread.interrupt_main)  # It can only fire if the GIL is free.
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        prove(hard_state, 2**62)
    timer.join()

    stop = threading.Event()
    stop.set()
    with pytest.raises(InterruptedError):
        prove(hard_state, 2**62, stop=stop)


def test_advice_is_true_only_if_the_game_is_proven_solvable(lost_game):
    game = tiles.Game("turtle")
    answers = [tiles.advise(game), tiles.advise(lost_game), tiles.advise(game, budget=0)]
    assert [advice.solvable for advice in answers] == [True, False, None]
    assert [bool(advice) for advice in answers[:2]] == [True, False]
