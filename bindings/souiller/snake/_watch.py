"""Games in a window."""

from typing import Any

from souiller import _watching
from souiller._core.snake import Pilot, State, play, step
from souiller.snake._evaluation import ending_word
from souiller.snake._plug_ins import AnyPilot


def watch(state: State, pilot: AnyPilot | None = None, *, fps: float = 9) -> State:
    """Plays on in a window, with the score, and returns the last state.

    Without a pilot, the arrows or WASD steer. P or Space pauses, and Escape leaves.
    """
    play(state, "random" if pilot is None else pilot, max_ticks=0)  # It refuses bad arguments.
    keyboards = [_watching.Keyboard(_watching.ARROWS, _watching.WASD)] if pilot is None else []
    choose: Any = Pilot(pilot, state.rules) if isinstance(pilot, str) else pilot

    def next_state(now: State) -> State:
        return step(now, keyboards[0].take() if keyboards else choose(now.position))

    return _watching.watch(state, next_state, _banner, keyboards, fps)


def _banner(state: State) -> str:
    if state.over:
        return f"Score {state.score} - {ending_word(state.status).replace('_', ' ')}"
    return f"Score {state.score}" + (f", time {state.time_left}" if state.time_left else "")
