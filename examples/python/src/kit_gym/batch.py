"""Some games in one kit process: their levels, rewards and ends. Both kinds of environment are built on it."""

import json
import os
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .arrays import Arrays
from .listed import Listed
from .process import Process, Words, words_of
from .prose import Prose
from .protocol import Answer, Request

Files = Sequence[str | os.PathLike[str]]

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


def _codec_for(answer: Answer, characters: str, strict: bool) -> Arrays | Prose:
    actions, features = answer["spec"]["actions"], answer["spec"]["observation"]
    if actions and features:
        return Arrays(len(actions), features)
    return (Prose if "commands" in answer else Listed)(characters, strict)


class Batch:
    """`size` games of one kind."""

    def __init__(
        self,
        game: str,
        size: int,
        flags: Words,
        command: Words | None,
        characters: str,
        strict: bool,
        stories: Files | None,
        module: str | None,
    ) -> None:
        if module is None and game not in _ARGUMENTS:
            raise ValueError(f"game should be one of {', '.join(_ARGUMENTS)}, not {game!r}.")
        if stories is not None and (game != "adventure" or isinstance(stories, str) or not stories):
            raise ValueError("stories should be a list of one file or more, for an adventure.")
        self._stories = words_of(stories or [])
        words = words_of(flags)
        self._has_one_level = any(word.partition("=")[0] in _LEVEL_FLAGS for word in words)
        self._pays_on_winning = game == "desert"
        self._strict = strict
        arguments = _ARGUMENTS[game] if module is None else ["agent", module]
        self.process = Process(command, [*arguments, *self._stories, *words, *(["--strict"] if strict else [])], size)
        self._latest = self.process.ask([{"type": "spec"}, *[None] * (size - 1)])
        self.codec = _codec_for(self._latest[0], characters, strict)

    def new_game(self, seed: int | None, random: np.random.Generator, story: object = None) -> Request:
        """The request for one of the stories, or for a seed's level, or else for one drawn at random."""
        if story is not None:
            if not (isinstance(story, (int, np.integer)) and 0 <= story < len(self._stories)):
                raise ValueError(f"story should be an index into the {len(self._stories)} stories, not {story!r}.")
            return {"type": "reset", "seed": str(story)}
        if self._has_one_level:
            return {"type": "reset"}
        # As text, which keeps every digit of a large seed.
        return {"type": "reset", "seed": str(random.integers(_LEVELS) if seed is None else seed)}

    def play(self, requests: Sequence[Request]) -> Results:
        """Sends a request to each game."""
        sent = list(map(self._resolved, requests, self._latest))
        answers = self._latest = self.process.ask(sent)
        ok = np.array([answer["ok"] and request is not None for answer, request in zip(answers, sent, strict=True)])
        won = np.array([answer["status"] == "won" for answer in answers])
        over = np.array([answer["status"] != "playing" for answer in answers])
        scores = np.array([answer["score"] or 0 for answer in answers], np.float64)
        if self._pays_on_winning:
            # Every move after the last one is refused, so this pays once.
            ending = 1.0 if self._strict else 0.0
            rewards = np.where(over & ok, np.where(won, scores + ending, 0.0 - ending), 0.0)
        else:
            rewards = np.array([answer["reward"] for answer in answers], np.float64)
        infos = {**self.codec.legal(answers), "score": scores, "won": won, "refused": ~ok}
        return Results(self.codec.observations(answers), rewards, over, infos)

    def _resolved(self, request: Request, latest: Answer) -> object:
        """A text is sent only if it is a legal action, so that a policy cannot ask for a reset."""
        if not (isinstance(request, str) and isinstance(self.codec, Listed)):
            return request
        return json.loads(request) if request in self.codec.commands_of(latest) else None
