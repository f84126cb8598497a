"""A game with neither spaces nor typed commands: its actions and its view, as JSON text."""

import json

from .prose import Prose
from .protocol import Answer, Request


def _text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), sort_keys=True)


class Listed(Prose):
    """Translates for a game that only lists its legal actions."""

    def request(self, action: object) -> Request:
        """The action's JSON in one spelling, for `Batch` to find among the legal ones."""
        if not isinstance(action, str):
            raise ValueError(f'An action should be a text from info["commands"], not {action!r}.')
        try:
            return _text(json.loads(action))
        except ValueError:
            return action

    def text_of(self, answer: Answer) -> str:
        """The view."""
        return _text(answer["view"])

    def commands_of(self, answer: Answer) -> tuple[str, ...]:
        """Each legal action."""
        return tuple(_text(action) for action in answer["actions"])
