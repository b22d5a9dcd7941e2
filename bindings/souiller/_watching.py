"""Plays a game in a window, for pilots or for the keyboard."""

import contextlib
import random
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from souiller._animation import Recording
from souiller._checks import integer, refusal
from souiller._core.snake import Input
from souiller._core.tiles import Game
from souiller._games import package_of, picture_of
from souiller._window import Window

_State = TypeVar("_State")

# For up, right, down and left.
ARROWS = ("up", "right", "down", "left")
WASD = ("w", "d", "s", "a")

_SECONDS_AT_THE_END = 2
_BROWSING_FPS = 30


class Keyboard:
    """A player as a pilot. Each turn is kept for a move of its own, so no quick press is lost."""

    def __init__(self, *key_sets: Sequence[str]) -> None:
        self._ways = {key: way for keys in key_sets for way, key in enumerate(keys)}
        self._turns: deque[int] = deque(maxlen=3)

    def press(self, key: str) -> bool:
        """Returns whether the key is this player's."""
        if key in self._ways and (not self._turns or self._turns[-1] != self._ways[key]):
            self._turns.append(self._ways[key])
        return key in self._ways

    def __call__(self, *_: object) -> int:
        return self._turns.popleft() if self._turns else Input.NONE


def _window_for(fps: object, repeats_keys: bool = False) -> "contextlib.closing[Window]":
    if not isinstance(fps, int | float) or not 0 < fps <= 1_000_000:
        raise refusal("fps", fps, "a number above 0, up to a million")
    window = Window(repeats_keys=repeats_keys)
    window.require_display()
    return contextlib.closing(window)


def watch(
    state: _State,
    choose: Callable[[_State], object],
    banner: Callable[[_State, int], str],
    keyboards: Sequence[Keyboard],
    fps: float,
) -> _State:
    """Returns the last state, when the game has ended or the user has closed the window.

    `choose` gives each move. `banner` also gets the number of moves so far.
    """
    played, paused = 0, bool(keyboards)  # Until the first key.
    with _window_for(fps) as window:
        frames_left = max(1, round(_SECONDS_AT_THE_END * min(fps, 30)))
        while frames_left:
            over = state.over  # type: ignore[attr-defined]
            note = " - paused, press a key" if paused and not over else ""
            rate = min(fps, 30) if paused or over else fps
            keys = window.show(picture_of(state), rate, banner(state, played) + note)
            if window.dismissed or "escape" in keys:
                break
            for key in keys:
                steers = [keyboard.press(key) for keyboard in keyboards]
                paused = key in ("p", "space") and not paused and not any(steers)
            if over:
                frames_left -= 1
            elif not paused:
                state, played = package_of(state).step(state, choose(state)), played + 1
    return state


def browse(
    turns: Sequence[_State] | Recording[_State] | Game,
    fps: float,
    scene: Callable[[_State], tuple[Any, str, Any]] | None = None,
    first: int = 0,
) -> _State:
    """Steps through a recorded game until the user leaves, and returns the state that is shown.

    `scene` gives a state's picture, its banner and its legend.
    """
    last = len(turns) - 1
    steps = {"left": -1, "right": 1, "up": -10, "down": 10, "page up": -10, "page down": 10}
    steps |= {"home": -last, "end": last}
    place, playing = float(integer(first, "turn", 0, last)), False
    with _window_for(fps, repeats_keys=True) as window:
        while True:
            state = turns[int(place)]
            picture, title, legend = (
                scene(state) if scene else (picture_of(state), f"Move {int(place)} of {last}", ())
            )
            keys = window.show(picture, _BROWSING_FPS, title, legend)
            if window.dismissed or "escape" in keys:
                return state
            for key in keys:
                playing = key in ("p", "space") and not playing
                place = min(max(int(place) + steps.get(key, 0), 0), last)
            place = min(place + playing * fps / _BROWSING_FPS, last)


def watch_pilot(
    state: _State, pilot: Callable[[_State], Any] | None = None, *, fps: float = 3
) -> _State:
    """Plays on in a window, and returns the last state. P or Space pauses, and Escape leaves.

    The pilot is a function from a state to a move. Without one, the moves are random.
    """
    choose: Any = (lambda now: random.choice(now.moves)) if pilot is None else pilot
    if not callable(choose):
        raise refusal("pilot", pilot, "a function from a state to a move")

    def banner(now: Any, played: int) -> str:  # noqa: ANN401
        return f"Move {played}" + (" - over" if now.over else "")

    return watch(state, choose, banner, [], fps)
