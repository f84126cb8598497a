"""The kit command as a child process: a line of requests in, a line of answers out."""

import json
import os
import shlex
import shutil
import socket
import subprocess
import sys
import tempfile
import weakref
from collections.abc import Sequence
from contextlib import suppress
from typing import IO, NoReturn

from .protocol import Answer

Words = str | Sequence[str | int | os.PathLike[str]]

_SECONDS_TO_EXIT = 2


class KitError(RuntimeError):
    """The kit command could not start, refused its flags, or stopped."""


def words_of(words: Words) -> list[str]:
    """Arguments from a list, or from a text that is split as a shell would."""
    if not isinstance(words, str):
        return [str(word) for word in words]
    lexer = shlex.shlex(words, posix=True)
    lexer.whitespace_split = True
    lexer.commenters = ""
    if sys.platform == "win32":
        # There a backslash is part of a path.
        lexer.escape = ""
    return list(lexer)


def _start(argv: list[str], stderr: IO[bytes]) -> tuple[subprocess.Popen[bytes], socket.socket | None]:
    """Starts the child. Where Python can fork, its input is a socket: a pipe stays open while any fork has a copy."""
    if not hasattr(os, "fork"):
        return subprocess.Popen(argv, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=stderr), None
    ours, theirs = socket.socketpair()
    with theirs:
        try:
            child = subprocess.Popen(argv, stdin=theirs.fileno(), stdout=subprocess.PIPE, stderr=stderr)
        except OSError:
            ours.close()
            raise
    child.stdin = ours.makefile("wb")
    return child, ours


def _end(child: subprocess.Popen[bytes], channel: socket.socket | None, stderr: IO[bytes], owner: int) -> str:
    """Ends the child, and returns what it wrote to stderr. A fork leaves that to the process that started it."""
    if os.getpid() != owner:
        return ""
    if channel:
        with channel, suppress(OSError):
            channel.shutdown(socket.SHUT_WR)
    for pipe in filter(None, (child.stdin, child.stdout)):
        with suppress(OSError):
            pipe.close()
    try:
        child.wait(_SECONDS_TO_EXIT)
    except subprocess.TimeoutExpired:
        child.kill()
        child.wait()
    with stderr:
        stderr.seek(0)
        return stderr.read().decode(errors="replace").strip()


class Process:
    """`kit ARGUMENTS --json --compact --envs N`. It ends when closed or collected, or with Python."""

    def __init__(self, command: Words | None, arguments: list[str], envs: int) -> None:
        # Never npx, which would look for a stranger's package called kit.
        program, *options = words_of(command or os.environ.get("KIT_COMMAND", "")) or ["kit"]
        # On Windows the command is kit.cmd, which only `which` finds.
        argv = [shutil.which(program) or program, *options, *arguments, "--json", "--compact", "--envs", str(envs)]
        self._name = shlex.join(argv)
        # A pipe that nobody reads would fill up and stall the game.
        stderr = tempfile.TemporaryFile()  # noqa: SIM115
        try:
            self._child, channel = _start(argv, stderr)
        except OSError as error:
            stderr.close()
            raise KitError(
                f"Cannot run {argv[0]}: {error.strerror}. Put kit on the PATH, "
                'or set KIT_COMMAND or command= to something like "node /path/to/kit/dist/kit.js".'
            ) from None
        self._end = weakref.finalize(self, _end, self._child, channel, stderr, os.getpid())
        self._exchange(b"")

    def ask(self, requests: Sequence[object]) -> list[Answer]:
        """Sends a request to each game, and returns their answers."""
        answers = self._exchange(json.dumps(requests).encode() + b"\n")
        for answer in answers:
            if "error" in answer:
                error = answer["error"]
                is_ours = error["code"] != "bad-observation"
                cause = "kit did not understand a request" if is_ours else "An observation breaks its space"
                raise KitError(f"{cause}: {error['message']}")
        return answers

    def close(self) -> None:
        """Ends the child and waits for it. Closing again does nothing."""
        self._end()

    def __reduce__(self) -> NoReturn:
        raise TypeError(
            "A kit environment cannot be copied or pickled, since its games live in a child process. "
            "Make another with the same arguments, reset it with the same seed, and replay the actions."
        )

    def _exchange(self, line: bytes) -> list[Answer]:
        stdin, stdout = self._child.stdin, self._child.stdout
        if not (self._end.alive and stdin and stdout):
            raise KitError("This environment is closed. Make a new one.")
        try:
            stdin.write(line)
            stdin.flush()
            reply = stdout.readline()
        except OSError:
            reply = b""
        except KeyboardInterrupt:
            # The unread answer would be taken for that of the next request.
            self.close()
            raise
        with suppress(ValueError):
            if isinstance(answers := json.loads(reply), list):
                return answers
        stderr = self._end()
        if reply.endswith(b"\n"):
            raise KitError(f"`{self._name}` printed {reply.decode(errors='replace')[:80]!r}, which is not an answer.")
        raise KitError(f"`{self._name}` stopped with status {self._child.returncode}.\n{stderr}".strip())
