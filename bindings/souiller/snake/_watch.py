"""Games in a window."""

from typing import Any

from souiller import _watching
from souiller._core.snake import Pilot, State, play
from souiller._names import in_words
from souiller.snake._plug_ins import AnyPilot


def watch(state: State, pilot: AnyPilot | None = None, *, fps: float = 9) -> State:
    """Plays on in a window, with the score, and returns the last state.

    Without a pilot, the arrows or WASD steer. P or Space pauses, and Escape leaves.
    """
    play(state, "random" if pilot is None else pilot, max_ticks=0)  # It refuses bad arguments.
    keyboards = [_watching.Keyboard(_watching.ARROWS, _watching.WASD)] if pilot is None else []
    choose: Any = Pilot(pilot, state.rules) if isinstance(pilot, str) else pilot or keyboards[0]
    return _watching.watch(state, lambda now: choose(now.position), _banner, keyboards, fps)


def _banner(state: State, _: int) -> str:
    if state.over:
        return f"Score {state.score} - {in_words(state.status)}"
    return f"Score {state.score}" + (f", time {state.time_left}" if state.time_left else "")
