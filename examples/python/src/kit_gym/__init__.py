"""Gymnasium environments for kit's games. Importing the package registers them."""

import gymnasium

from .env import KitEnv
from .process import KitError
from .vector import KitVectorEnv

__all__ = ["KitEnv", "KitError", "KitVectorEnv"]

_STEP_LIMITS = {"adventure": 500, "pipes": 200, "arcade": 2000, "desert": 200}

for _game, _limit in _STEP_LIMITS.items():
    gymnasium.register(
        f"kit/{_game.title()}-v0",
        entry_point="kit_gym:KitEnv",
        vector_entry_point="kit_gym:KitVectorEnv",
        max_episode_steps=_limit,
        kwargs={"game": _game},
    )
