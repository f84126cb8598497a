"""Tabular Q-learning on small deserts, tried against random play on levels that it has never seen."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from typing import Any

import gymnasium
import numpy as np

import kit_gym  # noqa: F401 (registers the environments)

SMALL_DESERT = "--sight 1 --max-water 10 --portal 10 --worm-size 0"
GAMES, ROUNDS, MOVES = 64, 1000, 4
RATE, DISCOUNT, EXPLORING = 0.05, 0.95, 0.2
TRIAL_LEVELS = range(1_000_000, 1_000_500)

State = tuple[int, ...]
Policy = Callable[[State], int]


def state_of(observation: dict[str, Any]) -> State:
    """The tiles above, left, right and below, and the treasures carried: none, one, or more."""
    return (*observation["tiles"].ravel()[1::2].tolist(), min(observation["treasures"].item(), 2))


def train(seed: int) -> Policy:
    """Learns the value of each move in each state, and returns the policy that takes the best."""
    random = np.random.default_rng(seed)
    values: defaultdict[State, list[float]] = defaultdict(lambda: [0.0] * MOVES)

    def best(state: State) -> int:
        return max(range(MOVES), key=values[state].__getitem__)

    def states_of(batch: dict[str, Any]) -> list[State]:
        return [state_of({name: rows[i] for name, rows in batch.items()}) for i in range(GAMES)]

    with closing(gymnasium.make_vec("kit/Desert-v0", GAMES, flags=SMALL_DESERT)) as envs:
        states = states_of(envs.reset(seed=seed)[0])
        restarting = np.zeros(GAMES, np.bool_)
        for _ in range(ROUNDS):
            moves = [int(random.integers(MOVES)) if random.random() < EXPLORING else best(state) for state in states]
            observations, rewards, terminated, truncated, _ = envs.step(moves)
            after = states_of(observations)
            # The step after a game's end only starts the next one, so it teaches nothing.
            for i in np.flatnonzero(~restarting):
                target = rewards[i] + (0 if terminated[i] else DISCOUNT * max(values[after[i]]))
                values[states[i]][moves[i]] += RATE * (target - values[states[i]][moves[i]])
            states, restarting = after, terminated | truncated
    return best


def random_play(seed: int) -> Policy:
    """The policy that takes any move. In this desert, all four are always legal."""
    random = np.random.default_rng(seed)
    return lambda _: int(random.integers(MOVES))


def trial(policy: Policy) -> list[float]:
    """The treasure that a policy brings through the portal, on each of the trial levels."""
    returns = []
    with gymnasium.make("kit/Desert-v0", flags=SMALL_DESERT) as env:
        for level in TRIAL_LEVELS:
            observation, _ = env.reset(seed=level)
            total, terminated, truncated = 0.0, False, False
            while not (terminated or truncated):
                observation, reward, terminated, truncated, _ = env.step(policy(state_of(observation)))
                total += float(reward)
            returns.append(total)
    return returns


if __name__ == "__main__":
    for name, policy in [("Random play", random_play(seed=0)), ("Q-learning", train(seed=0))]:
        print(f"{name}: {np.mean(trial(policy)):.2f} treasures a game")
