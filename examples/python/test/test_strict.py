import json
import subprocess

import gymnasium
import pytest
from conftest import KIT, ROOT
from gymnasium.utils.env_checker import check_env

import kit_gym

COUNTER = """
const right = (value) => ({ _tag: "Right", right: value });
const game = {
  id: "counter", version: 1, start: () => 0, view: (total) => ({ total }), parseSetup: right, parseAction: right,
  step: (total, { by }) => ({ ok: true, state: total + by, events: [] }),
  actions: (total) => (total < 3 ? [{ type: "add", by: 1 }, { type: "add", by: 2 }] : []),
  status: (total) => (total < 3 ? "playing" : total === 3 ? "won" : "lost"),
};
"""
HALVES = """spaces: () => ({
  size: 2, actionAt: (i) => ({ type: "add", by: i + 1 }), indexOf: ({ by }) => by - 1,
  features: { half: { shape: [1], low: 0, high: 9 } }, observe: ({ total }) => ({ half: [total / 2] }),
})"""


def own(tmp_path, name, options=""):
    module = tmp_path / "game.mjs"
    module.write_text(f"{COUNTER}export default {{ game, setup: 0, {options} }};")
    kit_gym.register(name, module)
    return gymnasium.make(name)


@pytest.mark.parametrize(
    ("name", "flags"), [("Adventure", ""), ("Adventure", "--quest"), ("Pipes", ""), ("Arcade", ""), ("Desert", "")]
)
def test_each_strict_environment_passes_check_env(name, flags):
    with gymnasium.make(f"kit/{name}-v1", flags=flags) as env:
        check_env(env.unwrapped)


def test_2048_passes_check_env(tmp_path):
    module = tmp_path / "2048.mjs"
    source = "examples/scripts/src/2048/game.ts"
    subprocess.run(["npx", "--no", "esbuild", source, "--bundle", "--format=esm", f"--outfile={module}"], check=True)
    kit_gym.register("2048-v0", module)
    with gymnasium.make("2048-v0") as env:
        check_env(env.unwrapped)
        assert (env.reset(seed=1)[0]["tiles"] > 0).sum() == 2


def test_strict_mode_refuses_meta_commands_and_adds_one_to_the_reward_for_a_win():
    solution = subprocess.run(
        [*KIT, "map", "solve", ROOT / "examples/worlds/cloak.yaml"], capture_output=True, text=True, check=True
    ).stdout.splitlines()
    with gymnasium.make("kit/Adventure-v1", flags="examples/worlds/cloak.yaml") as env:
        env.reset()
        for line in ["hint", "undo", "help", "restart", "west. undo", "again"]:
            text, reward, _, _, info = env.step(line)
            assert (reward, info["refused"], "strict" in text) == (0, True, True)
        steps = [env.step(line) for line in solution]
        assert sum(step[1] for step in steps) == steps[-1][4]["score"] + 1
        assert env.step("undo")[1:3] == (0, True)


def test_losing_the_desert_gives_a_reward_of_minus_one():
    with gymnasium.make("kit/Desert-v1", flags="--lava 60 --portal 1") as env:
        env.reset(seed=1)
        terminated = False
        while not terminated:
            _, reward, terminated, _, info = env.step(0)
        assert (reward, info["won"]) == (-1, False)


def test_reset_chooses_the_story_by_seed_or_by_option():
    stories = ["examples/worlds/cloak.yaml", "examples/worlds/dormitory.yaml"]
    with gymnasium.make("kit/Adventure-v1", stories=stories) as env:
        assert ["Cloak" in env.reset(seed=seed)[0] for seed in range(4)] == [True, False, True, False]
        assert "Ashgrove" in env.reset(seed=0, options={"story": 1})[0]
        with pytest.raises(ValueError, match="index into the 2 stories"):
            env.reset(options={"story": 2})


def test_a_game_without_spaces_is_played_by_its_listed_actions(tmp_path):
    with own(tmp_path, "Listed-v0") as env:
        check_env(env.unwrapped)
        _, info = env.reset()
        assert json.loads(env.step(info["commands"][1])[0]) == {"total": 2}
        observation, _, _, _, info = env.step('{"type":"reset"}')
        assert (json.loads(observation), info["refused"], info["score"]) == ({"total": 2}, True, 0)
        assert env.step('{"type": "add", "by": 1}')[1:3] == (1, True)


def test_a_fraction_in_an_observation_is_an_error(tmp_path):
    with own(tmp_path, "Halves-v0", HALVES) as env:
        env.reset()
        with pytest.raises(kit_gym.KitError, match=r'"half" should hold whole numbers.* 0\.5'):
            env.step(0)
