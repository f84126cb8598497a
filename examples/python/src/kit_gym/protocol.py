"""The parts of kit's compact answers that are read here. docs/agents.md describes them all."""

from typing import Any, Literal, NotRequired, TypedDict

# A text stands for the legal action that has it as its JSON.
Request = int | str | dict[str, object] | None


class Feature(TypedDict):
    """One array of an observation. If it has `values`, it arrives as a text."""

    shape: list[int]
    low: int | None
    high: int | None
    values: NotRequired[list[str]]


class Spec(TypedDict):
    """A game's numbered actions and its features. An adventure has neither."""

    actions: list[object] | None
    observation: dict[str, Feature] | None


class Answer(TypedDict):
    """What one game says to one request."""

    ok: bool
    reward: float
    status: Literal["playing", "won", "lost"]
    score: float | None
    error: NotRequired[dict[str, object]]
    spec: NotRequired[Spec]
    observation: NotRequired[dict[str, Any]]
    mask: NotRequired[str]
    text: NotRequired[str]
    commands: NotRequired[list[str]]
    view: NotRequired[object]
    actions: NotRequired[list[object]]
