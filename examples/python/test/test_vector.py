import copy

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.wrappers import vector

from kit_gym import KitVectorEnv


@pytest.mark.parametrize(
    ("name", "flags", "limit"),
    [
        ("Desert", "--portal 10", 6),
        ("Pipes", "--dim 3 --count 4", 6),
        ("Arcade", "", 150),
        ("Adventure", "--random --rooms 3 --locks 0", 12),
    ],
)
def test_the_vector_env_matches_a_sync_vector_of_single_envs(make, name, flags, limit):
    ours, singles = (make(name, 3, mode, flags=flags, max_episode_steps=limit) for mode in (None, "sync"))
    assert isinstance(ours, KitVectorEnv)
    assert (ours.observation_space, ours.action_space) == (singles.observation_space, singles.action_space)
    ours.action_space.seed(0)
    random = np.random.default_rng(0)
    terminations = truncations = 0
    for seed in (4, None, [9, None, 2]):
        result = ours.reset(seed=seed)
        assert data_equivalence(result, singles.reset(seed=seed), exact=True)
        for _ in range(3 * limit):
            if name == "Adventure":
                actions = tuple(random.choice(["look", *commands]) for commands in result[-1]["commands"])
            else:
                actions = ours.action_space.sample()
            result = ours.step(actions)
            assert data_equivalence(result, singles.step(actions), exact=True)
            assert result[0] in ours.observation_space
            terminations += result[2].sum()
            truncations += result[3].sum()
    assert terminations > 0
    assert truncations > 0


def test_the_registered_step_limit_applies_unless_it_is_set_to_minus_one(make):
    for options, expected in (({}, [200]), ({"max_episode_steps": None}, [200]), ({"max_episode_steps": -1}, [])):
        envs = make("Pipes", 1, **options)
        illegal = envs.reset(seed=1)[1]["action_mask"].argmin(axis=1)
        assert [step for step in range(1, 202) if envs.step(illegal)[3].item()] == expected


def test_invalid_calls_raise_and_leave_every_game_unchanged(make):
    envs = make("Desert", 2)
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    envs.reset(seed=1)
    for actions, message in (([0], "2 actions"), (0, "2 actions"), ([0, 4], "0 to 3, not 4")):
        with pytest.raises(ValueError, match=message):
            envs.step(actions)
    with pytest.raises(ValueError, match="2 seeds"):
        envs.reset(seed=[1])
    with pytest.raises(ValueError, match="reset_mask"):
        envs.reset(options={"reset_mask": np.array([True, False])})
    with pytest.raises(ValueError, match="max_episode_steps"):
        make("Desert", 2, max_episode_steps=0)
    observations, *_ = envs.step([0, 0])
    envs.reset(seed=1)
    assert data_equivalence(observations, envs.step([0, 0])[0])


def test_none_is_the_only_render_mode_accepted(make):
    assert make("Desert", 2, render_mode=None).render_mode is None
    with pytest.raises(ValueError, match="do not render"):
        make("Desert", 2, render_mode="human")


def test_an_async_adventure_needs_shared_memory_off(make):
    with pytest.raises(ValueError, match='"shared_memory": False'):
        make("Adventure", 2, "async")
    envs = make("Adventure", 2, "async", vector_kwargs={"shared_memory": False})
    envs.reset(seed=1)
    assert envs.step(("north", "xyzzy"))[0] == ("You are now in the Hallway.", "I don't know that command.")


def test_attributes_can_be_read_but_set_attr_method_calls_and_deepcopy_raise(make):
    envs = make("Desert", 2)
    assert envs.get_attr("legend") == envs.call("legend") == (envs.legend,) * 2
    with pytest.raises(AttributeError, match='vectorization_mode="sync"'):
        envs.call("step", 0)
    with pytest.raises(NotImplementedError, match='vectorization_mode="sync"'):
        envs.set_attr("legend", None)
    for env in (envs, make("Desert")):
        with pytest.raises(TypeError, match="cannot be copied"):
            copy.deepcopy(env)


def test_gymnasium_vector_wrappers_report_episode_lengths(make):
    envs = make("Desert", 2, max_episode_steps=1)
    for wrapper in (vector.FlattenObservation, vector.RecordEpisodeStatistics, vector.DictInfoToList):
        envs = wrapper(envs)
    envs.reset(seed=1)
    assert [info["episode"]["l"] for info in envs.step([0, 0])[-1]] == [1, 1]
