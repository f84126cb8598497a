"""Gymnasium environments for kit's games. Importing the package registers them."""

import os
from pathlib import Path
from typing import Any

import gymnasium

from .env import KitEnv
from .process import KitError
from .vector import KitVectorEnv

__all__ = ["KitEnv", "KitError", "KitVectorEnv", "register"]

_STEP_LIMITS = {"adventure": 500, "pipes": 200, "arcade": 2000, "desert": 200}


def _register(name: str, max_episode_steps: int | None, **arguments: Any) -> None:
    gymnasium.register(
        name,
        entry_point="kit_gym:KitEnv",
        vector_entry_point="kit_gym:KitVectorEnv",
        max_episode_steps=max_episode_steps,
        kwargs=arguments,
    )


def register(id: str, module: str | os.PathLike[str], max_episode_steps: int | None = 1000, **arguments: Any) -> None:
    """Adds your own game, from a module that `kit agent` can serve. It is strict, unless you say `strict=False`."""
    # In full, so that it is still found after a change of folder.
    path = str(Path(module).resolve())
    _register(id, max_episode_steps, **{"game": "agent", "module": path, "strict": True, **arguments})


for _game, _limit in _STEP_LIMITS.items():
    _register(f"kit/{_game.title()}-v0", _limit, game=_game)
    _register(f"kit/{_game.title()}-v1", _limit, game=_game, strict=True)
