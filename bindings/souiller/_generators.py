"""The state of a `random.Random` or a NumPy generator as one line of a saved game."""

import json
import random

import numpy as np

AnyGenerator = random.Random | np.random.Generator


def to_text(rng: AnyGenerator) -> str:
    state = rng.getstate() if isinstance(rng, random.Random) else rng.bit_generator.state
    return json.dumps(state, separators=(",", ":"), default=np.ndarray.tolist)


def restore(rng: AnyGenerator, text: str) -> bool:
    """Returns False if the text is not that of a generator of this kind."""
    try:
        state = json.loads(text)
        if isinstance(rng, random.Random):
            version, words, gauss = state
            rng.setstate((version, tuple(words), gauss))
            return True
        # NumPy does not check these two places, and would read outside its buffers.
        place, place_in_buffer = state["state"].get("pos", 0), state.get("buffer_pos", 0)
        if place not in range(625) or place_in_buffer not in range(5):
            return False
        rng.bit_generator.state = state
    except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError):
        return False
    return True
