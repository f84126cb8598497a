import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

DIRECTIONS = ["up", "down", "left", "right"]
RICH = "--portal 15 --treasure 60"


def random_game(env, seed):
    """The legal random actions of one game, and each observation, reward, termination and info from the reset on."""
    env.action_space.seed(seed)
    observation, info = env.reset(seed=seed)
    actions, steps = [], [(observation, 0, False, info)]
    terminated = truncated = False
    while not (terminated or truncated):
        actions.append(int(env.action_space.sample(info["action_mask"])))
        observation, reward, terminated, truncated, info = env.step(actions[-1])
        assert observation in env.observation_space
        steps.append((observation, reward, terminated, info))
    return actions, steps


def names(env, observation, feature):
    return np.array(env.unwrapped.legend[feature])[observation[feature]].tolist()


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("Adventure", ""),
        ("Adventure", "--story"),
        ("Adventure", "--random"),
        ("Adventure", "examples/worlds/faro.yaml"),
        ("Pipes", ""),
        ("Pipes", "--puzzle easy"),
        ("Pipes", "--campaign"),
        ("Arcade", ""),
        ("Desert", ""),
        ("Desert", "--canyon"),
    ],
)
def test_check_env_passes_without_a_warning(make, name, flags):
    env = make(name, flags=flags).unwrapped
    check_env(env)
    assert env.observation_space.sample() in env.observation_space


def test_desert_observations_agree_with_the_full_view(make, full_answers):
    env = make("Desert", flags="--sight 3 --worm 60")
    for seed in range(3):
        actions, steps = random_game(env, seed)
        moves = [{"type": "move", "direction": DIRECTIONS[action]} for action in actions]
        answers = full_answers(f"desert --sight 3 --worm 60 --seed {seed}", moves)
        for (observation, _, terminated, _), answer in zip(steps, answers, strict=True):
            view = answer["view"]
            tiles = [["unseen"] * 7 for _ in range(7)]
            for seen in view["tiles"] + view["worms"]:
                row, column = (seen[axis] - view["position"][axis] + 3 for axis in "yx")
                tiles[row][column] = seen.get("tile", "worm")
            assert names(env, observation, "tiles") == tiles
            assert (observation["water"].item(), observation["treasures"].item()) == (view["water"], view["treasures"])
            assert observation["closest"].tolist() == [-1 if n is None else n for n in view["closest"].values()]
            assert terminated == (answer["status"] != "playing")


@pytest.mark.parametrize(("name", "arguments"), [("Pipes", "pipes"), ("Arcade", "pipes --arcade")])
def test_pipes_observations_masks_and_rewards_agree_with_the_full_view(make, full_answers, name, arguments):
    env = make(name)
    actions, steps = random_game(env, 5)
    _, spec, *_ = full_answers(arguments, [{"type": "spec"}])
    numbered = spec["spec"]["actions"]
    answers = full_answers(f"{arguments} --seed 5", [numbered[action] for action in actions])
    assert answers[-1]["status"] != "playing"
    for (observation, reward, _, info), answer in zip(steps, answers, strict=True):
        view = answer["view"]
        board = [["empty"] * 7 for _ in range(7)]
        for placed in view["pipes"]:
            board[placed["y"]][placed["x"]] = placed["pipe"]
        assert names(env, observation, "pipes") == board
        assert names(env, observation, "incoming") == (view["incoming"] + ["empty"] * 5)[:5]
        assert info["action_mask"].tolist() == [action in answer["actions"] for action in numbered]
        assert (reward, info["score"]) == (answer["reward"], answer["score"])


def test_the_desert_rewards_treasure_only_on_a_win(make):
    env = make("Desert", flags=RICH)
    endings = set()
    for seed in range(60):
        *before, (observation, reward, _, info) = random_game(env, seed)[1]
        treasures = observation["treasures"].item()
        assert not any(step[1] for step in before)
        assert reward == (treasures if info["won"] else 0)
        assert env.step(0)[1] == 0
        endings.add((info["won"], treasures > 0))
    assert {(True, True), (False, True)} <= endings


@pytest.mark.parametrize("flags", ["--house", "--story", "examples/worlds/cloak.yaml", "examples/worlds/faro.yaml"])
def test_story_output_and_commands_fit_the_text_spaces(make, flags):
    env = make("Adventure", flags=flags)
    random = np.random.default_rng(1)
    text, info = env.reset(seed=1)
    for turn in range(300):
        assert text in env.observation_space
        assert all(command in env.action_space for command in info["commands"])
        command = "help all" if turn == 0 else random.choice(["look", "inventory", *info["commands"]])
        text, _, terminated, _, info = env.step(command)
        if terminated:
            assert text in env.observation_space
            text, info = env.reset()


def test_an_adventure_takes_text_commands_and_lists_the_legal_ones(make):
    env = make("Adventure", flags="--house")
    text, info = env.reset()
    assert "Front Porch" in text
    assert info["commands"] == ("north", "get umbrella")
    assert "drop umbrella" in env.step("get umbrella")[4]["commands"]
    assert env.step("xyzzy\nplugh")[4]["refused"]


def test_characters_outside_the_text_space_warn_and_can_be_added_to_it(make, tmp_path):
    world = tmp_path / "a world.yaml"
    world.write_text("rooms:\n  - { name: 庭, exits: { north: hall } }\n  - { name: hall }\n", encoding="utf-8")
    with pytest.warns(UserWarning, match="lacks '庭'"):
        assert "庭" in make("Adventure", flags=[world]).unwrapped.reset()[0]
    env = make("Adventure", flags=[world], characters="庭")
    assert env.reset()[0] in env.observation_space


@pytest.mark.parametrize(("name", "flags"), [("Desert", ""), ("Pipes", ""), ("Arcade", ""), ("Adventure", "--random")])
def test_unseeded_resets_give_new_levels_determined_by_the_last_seed(make, name, flags):
    env = make(name, flags=flags)
    first, again = ([repr(env.reset(seed=seed)[0]) for seed in (3, None, None, None)] for _ in range(2))
    assert first == again
    assert len(set(first)) == len(first)


@pytest.mark.parametrize("flags", ["--seed 7", "--seed=7", "--example crossing"])
def test_a_level_chosen_by_a_flag_is_the_same_after_every_reset(make, full_answers, flags):
    env = make("Pipes", flags=flags)
    (opening,) = full_answers(f"pipes {flags}", [])
    for seed in (1, None, 2):
        assert names(env, env.reset(seed=seed)[0], "incoming") == opening["view"]["incoming"][:5]


def test_an_illegal_action_changes_nothing_but_counts_towards_truncation(make):
    env = make("Pipes", max_episode_steps=2)
    start, info = env.reset(seed=1)
    illegal = info["action_mask"].argmin()
    for last in (False, True):
        observation, reward, terminated, truncated, info = env.step(illegal)
        assert data_equivalence(observation, start)
        assert (reward, terminated, truncated, info["refused"]) == (0, False, last, True)


@pytest.mark.parametrize(("name", "action"), [*(("Desert", a) for a in (4, -1, 1.5, "up", None)), ("Adventure", 0)])
def test_an_action_outside_the_action_space_raises_value_error(make, name, action):
    env = make(name).unwrapped
    env.reset(seed=1)
    with pytest.raises(ValueError, match="An action should be"):
        env.step(action)
