import gc
import os
import shutil
import sys

import pytest

from kit_gym import KitEnv, KitError
from kit_gym.process import words_of


def child_of(env):
    return env.unwrapped._batch.process._child


def test_a_missing_kit_command_raises_an_error_that_mentions_kit_command(make, monkeypatch, tmp_path):
    monkeypatch.delenv("KIT_COMMAND")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(KitError, match=r"Cannot run kit: .*KIT_COMMAND"):
        make("Desert")


@pytest.mark.parametrize(
    ("size", "options", "message"),
    [
        ((), {"flags": ["--sight", 0]}, "Sight should be a whole number"),
        ((), {"flags": "--colour"}, r"status 1\.\n.*--colour"),
        ((), {"flags": "--help"}, "not an answer"),
        ((), {"command": [sys.executable, "-c", "raise SystemExit(3)"]}, "status 3"),
        ((0,), {}, "--envs should be"),
    ],
)
def test_a_start_that_fails_says_why(make, size, options, message):
    with pytest.raises(KitError, match=message):
        make("Desert", *size, **options)


def test_step_raises_kit_error_after_the_child_process_dies(make):
    env = make("Desert")
    env.reset()
    child_of(env).kill()
    with pytest.raises(KitError, match="stopped with status"):
        env.step(0)


@pytest.mark.parametrize("size", [(), (2,)])
def test_close_ends_the_child_process(make, size):
    env = make("Desert", *size)
    assert child_of(env).poll() is None
    env.close()
    assert child_of(env).poll() == 0
    with pytest.raises(KitError, match="closed"):
        env.reset()


def test_a_garbage_collected_environment_ends_its_child_process():
    child = child_of(KitEnv("desert"))
    gc.collect()
    assert child.poll() == 0


def test_a_windows_path_keeps_its_backslashes(monkeypatch):
    assert words_of(r"node my\ kit.js #1") == ["node", "my kit.js", "#1"]
    monkeypatch.setattr(sys, "platform", "win32")
    assert words_of(r'"C:\Program Files\node.exe" C:\kit\kit.js') == [r"C:\Program Files\node.exe", r"C:\kit\kit.js"]


def test_the_command_is_resolved_with_shutil_which(make, monkeypatch, tmp_path):
    script = tmp_path / "kit.cmd"
    script.write_text(f'#!/bin/sh\nexec {os.environ["KIT_COMMAND"]} "$@"\n')
    script.chmod(0o755)
    monkeypatch.setattr(shutil, "which", {"kit": str(script)}.get)
    assert make("Desert", command="kit").reset()[1]["score"] == 0


def test_close_ends_the_child_process_while_forked_environments_keep_working(make):
    env = make("Desert")
    forks = make("Desert", 2, "async")
    env.reset()
    env.close()
    assert child_of(env).poll() == 0
    assert forks.reset(seed=1)[0]["water"].shape[0] == 2
