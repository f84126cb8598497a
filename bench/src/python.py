"""Prints the seconds that a step takes in 64 compact environments, and in a command that answers one line a step.

Usage: python.py GAME COMMAND...
Both sides play random legal actions, and start a new level when a game ends, which counts as a step.
"""

import json
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import count, islice

import gymnasium
import numpy as np

import kit_gym  # noqa: F401 (registers the environments)

ENVS = 64
WARM_UPS, ROUNDS = 3, 9
# Enough for each side's round to take about as long as the other's.
BATCHES, LINES = 400, 2560


def batches(game: str) -> Iterator[None]:
    """Steps the vector environment once for each item."""
    draws = np.random.default_rng(0)
    with closing(gymnasium.make_vec(f"kit/{game.title()}-v0", ENVS)) as envs:
        _, info = envs.reset(seed=0)
        while True:
            masks = info["action_mask"]
            *_, info = envs.step((draws.random(masks.shape) * masks).argmax(axis=1))
            yield


def lines(game: str, command: list[str]) -> Iterator[None]:
    """Writes one line and parses one answer for each item."""
    draws = random.Random(0)
    argv = [*command, game, "--json", "--seed", "0"]
    with subprocess.Popen(argv, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        assert child.stdin
        assert child.stdout
        for seed in count(1):
            answer = json.loads(child.stdout.readline())
            assert answer["ok"], answer
            yield
            request = draws.choice(answer["actions"]) if answer["actions"] else {"type": "reset", "seed": seed}
            child.stdin.write(json.dumps(request).encode() + b"\n")
            child.stdin.flush()


def seconds_each(work: Iterator[None], items: int) -> float:
    """The mean time of the next items."""
    start = time.perf_counter()
    for _ in islice(work, items):
        pass
    return (time.perf_counter() - start) / items


if __name__ == "__main__":
    ours, theirs = batches(sys.argv[1]), lines(sys.argv[1], sys.argv[2:])
    rounds = [(seconds_each(ours, BATCHES) / ENVS, seconds_each(theirs, LINES)) for _ in range(WARM_UPS + ROUNDS)]
    print(*(statistics.median(side) for side in zip(*rounds[WARM_UPS:], strict=True)))
