"""Pipes and the desert as a learner meets them: numbered actions, a mask, and arrays."""

from itertools import chain
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .protocol import Answer, Feature, Request

# JavaScript's largest whole number stands in where a feature has no bound.
_LARGEST = 2**53 - 1
_BYTE = 256


def _is_small(feature: Feature) -> bool:
    return "values" in feature and len(feature["values"]) <= _BYTE


def _box(feature: Feature) -> spaces.Box:
    low, high = feature["low"], feature["high"]
    return spaces.Box(
        -_LARGEST if low is None else low,
        _LARGEST if high is None else high,
        feature["shape"],
        np.uint8 if _is_small(feature) else np.int64,
    )


def _digits(texts: list[str], dtype: type[np.integer[Any]]) -> NDArray[np.integer[Any]]:
    return (np.frombuffer("".join(texts).encode("utf-32-le"), np.uint32) - ord("0")).astype(dtype)


class Arrays:
    """Translates for a game that has a spec. Each array is built once for all the games."""

    def __init__(self, actions: int, features: dict[str, Feature]) -> None:
        self._features = features
        self._actions = actions
        self.action_space: spaces.Space[Any] = spaces.Discrete(actions)
        self.observation_space: spaces.Space[Any] = spaces.Dict({name: _box(f) for name, f in features.items()})
        self.legend = {name: tuple(f["values"]) for name, f in features.items() if "values" in f}

    def request(self, action: object) -> Request:
        """What to send for an action."""
        if type(action) is int and 0 <= action < self._actions:
            return action
        if isinstance(action, (np.generic, np.ndarray)):
            return self.request(action.tolist())
        raise ValueError(f"An action should be a whole number from 0 to {self._actions - 1}, not {action!r}.")

    def observations(self, answers: list[Answer]) -> dict[str, NDArray[np.integer[Any]]]:
        """Each feature, with a row for each game."""
        arrays: dict[str, NDArray[np.integer[Any]]] = {}
        for name, feature in self._features.items():
            rows = [answer["observation"][name] for answer in answers]
            if "values" in feature:
                flat = _digits(rows, np.uint8 if _is_small(feature) else np.int64)
            else:
                flat = np.fromiter(chain.from_iterable(rows), np.int64)
            arrays[name] = flat.reshape(len(answers), *feature["shape"])
        return arrays

    def legal(self, answers: list[Answer]) -> dict[str, NDArray[Any]]:
        """The entry of `info` that tells which actions are legal."""
        masks = _digits([answer["mask"] for answer in answers], np.int8)
        return {"action_mask": masks.reshape(len(answers), self._actions)}
