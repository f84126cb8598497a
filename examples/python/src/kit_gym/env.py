"""One game as a Gymnasium environment."""

from typing import Any

import gymnasium

from .batch import Batch, Files
from .process import Words
from .protocol import Request


def refuse_rendering(render_mode: object) -> None:
    """Gymnasium passes `render_mode` to every environment, and ours take only `None`."""
    if render_mode is not None:
        raise ValueError(f"kit's environments do not render, so render_mode cannot be {render_mode!r}.")


class KitEnv(gymnasium.Env[Any, Any]):
    """One game, in a kit process of its own. `gymnasium.make` adds the limit on steps.

    `flags` are those of `kit GAME`. `command` runs kit: by default $KIT_COMMAND, or else `kit`.
    `characters` adds to an adventure's alphabet. `legend` names the numbers of each feature that has names.
    `strict` allows no hints or undo. Each reset of an adventure plays one of its `stories`. `register` sets `module`.
    """

    def __init__(
        self,
        game: str,
        flags: Words = (),
        command: Words | None = None,
        characters: str = "",
        render_mode: None = None,
        *,
        strict: bool = False,
        stories: Files | None = None,
        module: str | None = None,
    ) -> None:
        refuse_rendering(render_mode)
        self._batch = Batch(game, 1, flags, command, characters, strict, stories, module)
        self.action_space = self._batch.codec.action_space
        self.observation_space = self._batch.codec.observation_space
        self.legend = self._batch.codec.legend

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        """Starts the level that `kit --seed` would, or without a seed, one drawn from `np_random`."""
        super().reset(seed=seed)
        story = (options or {}).get("story")
        observation, _, _, _, info = self._play(self._batch.new_game(seed, self.np_random, story))
        return observation, info

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """Plays an action. One that the rules forbid changes nothing, and sets `info["refused"]`."""
        return self._play(self._batch.codec.request(action))

    def close(self) -> None:
        """Ends the kit process."""
        self._batch.process.close()

    def _play(self, request: Request) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        seen, rewards, terminations, infos = self._batch.play([request])
        observation = seen[0] if isinstance(seen, tuple) else {name: rows[0] for name, rows in seen.items()}
        info = {name: rows.item() if rows.ndim == 1 else rows[0] for name, rows in infos.items()}
        return observation, rewards.item(), terminations.item(), False, info
