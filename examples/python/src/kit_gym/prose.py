"""An adventure as a learner meets it: typed commands, and the text that they bring."""

import warnings
from typing import Any, NoReturn

import numpy as np
from gymnasium import spaces
from gymnasium.vector.utils import create_shared_memory
from numpy.typing import NDArray

from .process import KitError
from .protocol import Answer, Request

# ASCII, the accented Latin letters, and typographic dashes and quotes.
_RANGES = ((0x20, 0x7F), (0xA0, 0x180), (0x2010, 0x2028))
_ALPHABET = frozenset(chr(code) for bounds in _RANGES for code in range(*bounds))
_LONGEST_COMMAND = 256
_LONGEST_TEXT = 65_536


class _Transcript(spaces.Text):
    """A `Text` space that refuses shared memory, where Gymnasium reads a text only once, before it is written."""


@create_shared_memory.register(_Transcript)
def _refuse_shared_memory(space: _Transcript, n: int = 1, ctx: object = None) -> NoReturn:
    raise ValueError(
        'An adventure\'s text cannot go through shared memory. Add vector_kwargs={"shared_memory": False}.'
    )


class Prose:
    """Translates for an adventure. `characters` adds to the alphabet of its spaces."""

    def __init__(self, characters: str, strict: bool) -> None:
        self._strict = strict
        typed = _ALPHABET.union(characters)
        self._printed = typed.union("\t\n")
        # Sorted, as a set's order would make a seeded sample differ from run to run.
        self.action_space: spaces.Space[Any] = spaces.Text(_LONGEST_COMMAND, charset="".join(sorted(typed)))
        self.observation_space: spaces.Space[Any] = _Transcript(
            _LONGEST_TEXT, min_length=0, charset="".join(sorted(self._printed))
        )
        self.legend: dict[str, tuple[str, ...]] = {}

    def request(self, action: object) -> Request:
        """What to send for a command."""
        if isinstance(action, str):
            return {"type": "command", "text": action}
        raise ValueError(f'An action should be a text, such as "north", not {action!r}.')

    def text_of(self, answer: Answer) -> str:
        """What the player reads."""
        return answer["text"]

    def commands_of(self, answer: Answer) -> tuple[str, ...]:
        """What to type for each legal action."""
        return tuple(answer["commands"])

    def observations(self, answers: list[Answer]) -> tuple[str, ...]:
        """Each game's text. One that the space does not hold is an error if strict, and otherwise comes whole."""
        texts = tuple(self.text_of(answer) for answer in answers)
        if strange := "".join(sorted(set("".join(texts)) - self._printed)):
            self._complain(f"The observation space lacks {strange!r}. Add them with characters=.")
        if any(len(text) > _LONGEST_TEXT for text in texts):
            self._complain(f"An observation is over the limit of {_LONGEST_TEXT:,} characters.")
        return texts

    def legal(self, answers: list[Answer]) -> dict[str, NDArray[Any]]:
        """The entry of `info` that tells which commands are legal."""
        return {"commands": np.fromiter((self.commands_of(answer) for answer in answers), object)}

    def _complain(self, message: str) -> None:
        if self._strict:
            raise KitError(message)
        warnings.warn(message, stacklevel=1)
