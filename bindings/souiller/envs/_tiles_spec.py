"""Release 1.1 pickled `gymnasium.spec("souiller/Solitile-v0")` under this module and name."""

from gymnasium.envs.registration import EnvSpec as TilesSpec

__all__ = ["TilesSpec"]
