"""Opens the environments that releases 1.0 and 1.1 pickled."""

import sys
from types import ModuleType
from typing import Any

from gymnasium.envs.registration import EnvSpec

from souiller import arena, snake, tiles
from souiller.envs._rendering import Renderer

_Fields = dict[str, Any]
_MODULES = (
    "_common _screen _snake_env _snake_games _snake_vector_env "
    "_tiles_env _tiles_spec _tiles_vector_env"
)


class _Stored:
    """It stands in for a class that is gone, and only holds its fields."""

    def __init__(self, *_: object) -> None:
        pass


def add_old_modules(*environments: type) -> None:
    """A pickle names each class by the module that it was in."""
    old = ModuleType(__name__)
    vars(old).update({each.__name__: each for each in environments}, TilesSpec=EnvSpec)
    vars(old).update(dict.fromkeys(["Renderer", "Screen", "SnakeGames"], _Stored))
    sys.modules.update({f"souiller.envs.{name}": old for name in _MODULES.split()})


def upgraded(saved: _Fields) -> _Fields:
    """The fields of an environment of any release, as those of this one."""
    if isinstance(saved.get("_renderer"), Renderer):
        return saved
    if "_games" in saved:
        fields = _of_snake(saved["_games"].__dict__, saved["_seeded"])
    elif "_model" in saved:
        slots = [(state, _stream_of(seeds), *rest) for state, seeds, *rest in saved["_batch"]]
        fields = {"_batch": _batch_of(tiles.Batch, saved["_settings"], slots, saved["_seeded"])}
    elif "_layout" in saved:
        settings = {name: saved[f"_{name}"] for name in ("layout", "solvable", "strict")}
        slot = (saved["_state"], _stream_of(saved["_seeds"]), 0, False)
        fields = {"_batch": _batch_of(tiles.Batch, settings, [slot], saved["_seeds"] is not None)}
    else:
        settings, slot = (
            saved["_settings"] | {"rules": saved["rules"]},
            (saved["_batch"], 0, 0, False),
        )
        fields = {"_batch": _batch_of(arena.Batch, settings, [slot], seeded=True)}
    gone = ("_games", "_model", "_envs", "_settings", "_state", "_seeded")
    kept = {name: value for name, value in saved.items() if name not in gone}
    renderer = Renderer(saved["render_mode"] and saved["render_mode"].removesuffix("_list"))
    return kept | fields | {"_renderer": renderer, "_was_reset": saved.get("_seeded", False)}


def _of_snake(games: _Fields, seeded: bool) -> _Fields:
    settings = games["_settings"] | dict(zip(("rng", "placement"), games["_plug_ins"], strict=True))
    batch = _batch_of(snake.Batch, settings, games["batch"], seeded, games.get("frames", b""))
    return {"_batch": batch, "_origins": games.get("_origins", {})}


def _stream_of(seeds: Any) -> int:  # noqa: ANN401  # A Generator, or None.
    return 0 if seeds is None else int(seeds.__getstate__()[1][0])


def _batch_of(
    kind: Any,  # noqa: ANN401
    settings: _Fields,
    slots: list[Any],
    seeded: bool,
    frames: bytes = b"",
) -> object:
    """Up to release 1.1, only a given limit ended an episode."""
    limit = settings.get("max_episode_steps") or -1
    keywords = {
        name: value for name, value in settings.items() if name not in ("num_envs", "autoreset")
    }
    keywords |= {
        "size": len(slots),
        "max_episode_steps": limit,
        "autoreset_mode": settings.get("autoreset", "disabled"),
    }
    slots = [(state, stream, steps, limit, ended, False) for state, stream, steps, ended in slots]
    batch = kind.__new__(kind)
    batch.__setstate__((keywords, slots, seeded, [], frames))
    return batch
