"""Many games in one kit process, as a Gymnasium vector environment."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .batch import Batch, Files
from .env import refuse_rendering
from .process import Words

_USE_SYNC = 'For a KitEnv of its own for each game, pass vectorization_mode="sync" to make_vec.'


class KitVectorEnv(VectorEnv[Any, Any, NDArray[Any]]):
    """`num_envs` games that play as that many `KitEnv`s in a `SyncVectorEnv` would, and take the same arguments."""

    # Gymnasium closes whatever is collected, even if it failed to start.
    closed = True

    def __init__(
        self,
        game: str,
        num_envs: int,
        flags: Words = (),
        command: Words | None = None,
        characters: str = "",
        max_episode_steps: int | None = None,
        render_mode: None = None,
        *,
        strict: bool = False,
        stories: Files | None = None,
        module: str | None = None,
    ) -> None:
        refuse_rendering(render_mode)
        if max_episode_steps not in (None, -1) and not (isinstance(max_episode_steps, int) and max_episode_steps > 0):
            raise ValueError(f"max_episode_steps should be 1 or more, or -1 for no limit, not {max_episode_steps!r}.")
        self._max_episode_steps = max_episode_steps
        self._batch = Batch(game, num_envs, flags, command, characters, strict, stories, module)
        self.closed = False
        self.num_envs = num_envs
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.single_action_space = self._batch.codec.action_space
        self.single_observation_space = self._batch.codec.observation_space
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.legend = self._batch.codec.legend
        # One for each game, so that its levels do not depend on when the others end.
        self._randoms = [seeding.np_random()[0] for _ in range(num_envs)]
        self._steps = np.zeros(num_envs, np.int64)
        self._ended: NDArray[np.bool_] | None = None

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Starts every game: from `seed`, `seed + 1` and so on, or from a list of seeds."""
        if options and "reset_mask" in options:
            raise ValueError("reset_mask is not supported. A game that has ended starts again at the next step.")
        if not isinstance(seed, Sequence):
            super().reset(seed=seed)
            seed = [None if seed is None else seed + i for i in range(self.num_envs)]
        self._require_one_each("seeds", seed)
        self._randoms = [
            random if own is None else seeding.np_random(own)[0]
            for own, random in zip(seed, self._randoms, strict=True)
        ]
        story = (options or {}).get("story")
        requests = [self._batch.new_game(own, random, story) for own, random in zip(seed, self._randoms, strict=True)]
        results = self._batch.play(requests)
        self._steps[:] = 0
        self._ended = np.zeros(self.num_envs, np.bool_)
        return results.observations, self._marked(results.infos)

    def step(self, actions: Any) -> tuple[Any, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Plays an action in each game. One that ended at the last step ignores its action and starts a new level."""
        if self._ended is None:
            raise ResetNeeded("Call reset before step.")
        self._require_one_each("actions", actions)
        batch = self._batch
        listed = actions.tolist() if isinstance(actions, np.ndarray) else actions
        requests = [
            None if ended else batch.codec.request(action)
            for action, ended in zip(listed, self._ended.tolist(), strict=True)
        ]
        # Only once every action has passed, so that a bad one uses up no level.
        for i in np.flatnonzero(self._ended).tolist():
            requests[i] = batch.new_game(None, self._randoms[i])
        observations, rewards, terminations, infos = batch.play(requests)
        self._steps = np.where(self._ended, 0, self._steps + 1)
        truncations = self._steps >= self._step_limit()
        self._ended = terminations | truncations
        return observations, rewards, terminations, truncations, self._marked(infos)

    def get_attr(self, name: str) -> tuple[Any, ...]:
        """An attribute of each game, as a `KitEnv` has it. The games share one process, so they have only a few."""
        shared = {
            "action_space": self.single_action_space,
            "observation_space": self.single_observation_space,
            "legend": self.legend,
            "render_mode": None,
            "spec": self.spec,
        }
        if name == "np_random":
            return tuple(self._randoms)
        if name not in shared:
            raise AttributeError(f"These games have np_random, {', '.join(shared)}, but no {name!r}. {_USE_SYNC}")
        return (shared[name],) * self.num_envs

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """The same as `get_attr`, since the games have no methods of their own."""
        return self.get_attr(name)

    def set_attr(self, name: str, values: Any) -> None:
        """Not supported."""
        raise NotImplementedError(f"These games have no attributes to set. {_USE_SYNC}")

    def close_extras(self, **kwargs: Any) -> None:
        """Ends the kit process."""
        self._batch.process.close()

    def _step_limit(self) -> float:
        """As in `gymnasium.make`, `None` means the registered limit. `make_vec` sets `spec` only after construction."""
        limit = self._max_episode_steps or (self.spec.max_episode_steps if self.spec else None)
        return limit if limit and limit > 0 else np.inf

    def _require_one_each(self, name: str, values: Any) -> None:
        if np.shape(values) != (self.num_envs,):
            raise ValueError(f"Give a list of {self.num_envs} {name}, one for each game, not {values!r}.")

    def _marked(self, infos: dict[str, NDArray[Any]]) -> dict[str, Any]:
        """Gymnasium pairs each entry with `_entry`, which says which games have it."""
        return infos | {f"_{name}": np.ones(self.num_envs, np.bool_) for name in infos}
