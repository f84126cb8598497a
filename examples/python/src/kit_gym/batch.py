"""Some games in one kit process: their levels, rewards and ends. Both kinds of environment are built on it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .arrays import Arrays
from .process import Process, Words, words_of
from .prose import Prose
from .protocol import Request

_ARGUMENTS = {"adventure": ["adventure"], "pipes": ["pipes"], "arcade": ["pipes", "--arcade"], "desert": ["desert"]}
# These flags name one level, which a reset with a seed would replace.
_LEVEL_FLAGS = {"--seed", "--example", "--load"}
_LEVELS = 2**53


class Results(NamedTuple):
    """What came of a request to each game."""

    observations: dict[str, NDArray[Any]] | tuple[str, ...]
    rewards: NDArray[np.float64]
    terminations: NDArray[np.bool_]
    infos: dict[str, NDArray[Any]]


class Batch:
    """`size` games of one kind."""

    def __init__(self, game: str, size: int, flags: Words, command: Words | None, characters: str) -> None:
        if game not in _ARGUMENTS:
            raise ValueError(f"game should be one of {', '.join(_ARGUMENTS)}, not {game!r}.")
        words = words_of(flags)
        self._has_one_level = any(word.partition("=")[0] in _LEVEL_FLAGS for word in words)
        self._pays_on_winning = game == "desert"
        self.process = Process(command, [*_ARGUMENTS[game], *words], size)
        spec = self.process.ask([{"type": "spec"}, *[None] * (size - 1)])[0]["spec"]
        actions, features = spec["actions"], spec["observation"]
        self.codec = Arrays(len(actions), features) if actions and features else Prose(characters)

    def new_game(self, seed: int | None, random: np.random.Generator) -> Request:
        """The request for a seed's level, or else for one drawn at random."""
        if self._has_one_level:
            return {"type": "reset"}
        # As text, which keeps every digit of a large seed.
        return {"type": "reset", "seed": str(random.integers(_LEVELS) if seed is None else seed)}

    def play(self, requests: Sequence[Request]) -> Results:
        """Sends a request to each game."""
        answers = self.process.ask(requests)
        ok = np.array([answer["ok"] for answer in answers])
        won = np.array([answer["status"] == "won" for answer in answers])
        over = np.array([answer["status"] != "playing" for answer in answers])
        scores = np.array([answer["score"] for answer in answers], np.float64)
        if self._pays_on_winning:
            # Every move after the winning one is refused, so this pays once.
            rewards = np.where(won & ok, scores, 0.0)
        else:
            rewards = np.array([answer["reward"] for answer in answers], np.float64)
        infos = {**self.codec.legal(answers), "score": scores, "won": won, "refused": ~ok}
        return Results(self.codec.observations(answers), rewards, over, infos)
