"""Games in a window."""

from collections.abc import Iterable
from typing import Any

from souiller import _watching
from souiller._checks import forbid, integer, list_of
from souiller._core.arena import Pilot, Snake, State, paint, pilot_names, play
from souiller._errors import Error
from souiller._names import in_words
from souiller._tables import printable
from souiller.arena._files import Export, names_in, with_stable_numbers
from souiller.arena._match import AnyPilot
from souiller.arena._replay import Replay


def watch(
    state: State | Replay | Export,
    pilots: Iterable[AnyPilot | None] | None = None,
    *,
    fps: float = 6,
) -> State:
    """Plays on in a window, with a pilot for each snake, and returns the last state.

    The first pilot that is None is steered by the arrows, and a second by WASD. P or Space
    pauses, and Escape leaves.

    A Replay or an Export takes no pilots. The left and right arrows step through it.
    """
    if isinstance(state, Replay | Export):
        forbid("can't go with a recorded game", pilots=pilots)
        return browse(state, fps)
    listed = list_of(pilots, "pilots")
    play(state, [each or "random" for each in listed], max_turns=0)  # It refuses bad arguments.
    players = [number for number, pilot in enumerate(listed) if pilot is None]
    if len(players) > 2:
        raise Error(f"{len(players)} pilots are None; the keyboard has room for two players")
    keyboards = [_watching.Keyboard(keys) for keys in (_watching.ARROWS, _watching.WASD)]
    unused = iter(keyboards)
    choosers = [Pilot(each) if each in pilot_names() else each or next(unused) for each in listed]

    def choose(now: State) -> list[Any]:
        return [choosers[n](now.position, n) if s.alive else None for n, s in enumerate(now.snakes)]

    def banner(now: State, played: int) -> str:
        names = zip(players, ("arrows", "WASD"), strict=False)
        heads = ", ".join(f"{keys} at {now.snakes[number].head}" for number, keys in names)
        return heads if players and played == 0 else _banner(now)

    return _watching.watch(state, choose, banner, keyboards[: len(players)], fps)


def browse(game: Replay | Export, fps: float, turn: int | None = None) -> State:
    """Opens at that turn, or the first. A legend says which snake is which, and how it fares."""
    first, names = game[0], [printable(name)[:16] for name in names_in(game)]
    last_turn = game[-1].turn
    pixels = paint(first, scale=1)
    colours = [
        pixels[each.body[0][::-1]].tolist() if each.alive else [0, 0, 0] for each in first.snakes
    ]

    def scene(now: State) -> tuple[Any, str, Any]:
        lines = [f"{name}: {_fate(each)}" for name, each in zip(names, now.snakes, strict=False)]
        # A turn that has lost the dead has other numbers, and so other colours.
        legend = list(zip(colours, lines, strict=True)) if len(lines) == len(names) else []
        end = " - no winner" if now.winner is None else f" - {names[now.winner]} wins"
        banner = f"Turn {now.turn}" + (end if now.over and legend else f" of {last_turn}")
        return paint(now, scale=max(1, 528 // max(pixels.shape))), banner, legend

    turns = list(with_stable_numbers(game)) if isinstance(game, Export) else game
    place = 0 if turn is None else integer(turn, "turn", first.turn, last_turn) - first.turn
    return _watching.browse(turns, fps, scene, place)


def _fate(snake: Snake) -> str:
    if snake.alive:
        return f"length {snake.length}, health {snake.health}"
    return in_words(snake.status)


def _banner(state: State) -> str:
    if state.over:
        return f"Turn {state.turn} - " + (
            "over" if state.winner is None else f"snake {state.winner} wins"
        )
    health = " ".join(str(snake.health) if snake.alive else "-" for snake in state.snakes)
    return f"Turn {state.turn}, health {health}"
