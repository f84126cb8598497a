import json
import shlex
import subprocess
from contextlib import ExitStack, closing
from pathlib import Path

import gymnasium
import pytest

import kit_gym  # noqa: F401

ROOT = Path(__file__).parents[3]
KIT = ["node", str(ROOT / "dist/kit.js")]


@pytest.fixture(autouse=True)
def built_command(monkeypatch):
    monkeypatch.setenv("KIT_COMMAND", shlex.join(KIT))
    monkeypatch.chdir(ROOT)


@pytest.fixture
def make():
    """Makes an environment, or with a number a vector of them, that lasts as long as the test."""
    with ExitStack() as stack:

        def opened(name, *size, **options):
            maker = gymnasium.make_vec if size else gymnasium.make
            return stack.enter_context(closing(maker(f"kit/{name}-v0", *size, **options)))

        yield opened


@pytest.fixture
def full_answers():
    """What the plain protocol says to some requests, the opening first."""

    def run(arguments, requests):
        lines = "".join(json.dumps(request) + "\n" for request in requests)
        done = subprocess.run([*KIT, *arguments.split(), "--json"], input=lines.encode(), capture_output=True)
        assert done.returncode == 0, done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run
