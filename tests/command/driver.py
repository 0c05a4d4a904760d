"""Starts the command in a scratch folder: once through pipes, or to talk to in a terminal."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import tempfile
import termios
import time
import unittest
from pathlib import Path

PATIENCE = 30
"""Seconds. Only a failing test waits this long."""

ESCAPE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z@]|\r")


class Terminal:
    """The command, with a pseudo-terminal as its controlling terminal."""

    def __init__(self, command: list[str], folder: Path, environment: dict[str, str]) -> None:
        self.master, self.slave = pty.openpty()
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 100, 0, 0))
        self.process = subprocess.Popen(
            command,
            cwd=folder,
            env=environment,
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        self.received = b""
        self.position = 0

    def send(self, keys: str) -> None:
        os.write(self.master, keys.encode())

    def expect(self, text: str) -> str:
        """Reads until the text shows, and returns what came before it since the last call."""
        deadline = time.monotonic() + PATIENCE
        while True:
            shown = ESCAPE.sub("", self.received.decode(errors="replace"))[self.position :]
            before, found, _ = shown.partition(text)
            if found:
                self.position += len(before) + len(text)
                return before
            if not select.select([self.master], [], [], max(0, deadline - time.monotonic()))[0]:
                raise AssertionError(f"{text!r} never showed after {shown[-2000:]!r}")
            self.received += os.read(self.master, 65536)

    def enter(self, line: str, prompt: str = "> ") -> str:
        """Types a line at the REPL, and returns what it answers before the next prompt."""
        self.send(line + "\r")
        return self.expect("\n" + prompt).partition("\n")[2]

    def wait(self) -> int:
        return self.process.wait(PATIENCE)

    def echoes(self) -> bool:
        return bool(termios.tcgetattr(self.slave)[3] & termios.ECHO)

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.master)
        os.close(self.slave)


class CommandTest(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)
        self.folder = self.home / "work"
        self.folder.mkdir()
        self.command = os.environ["ANTBASIC"]
        self.environment = {"HOME": str(self.home), "TERM": "xterm", "PATH": os.environ["PATH"]}

    def write(self, name: str, text: str | bytes) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    def call(self, *words: str, typed: str = "", status: int = 0) -> tuple[str, str]:
        """Returns standard output and standard error."""
        result = subprocess.run(
            [self.command, *words],
            cwd=self.folder,
            env=self.environment,
            input=typed,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )
        self.assertEqual(result.returncode, status, result.stderr)
        return result.stdout, result.stderr

    def refusal(self, *words: str) -> str:
        output, errors = self.call(*words, status=2)
        self.assertEqual(output, "")
        return errors

    def terminal(self, *words: str) -> Terminal:
        terminal = Terminal([self.command, *words], self.folder, self.environment)
        self.addCleanup(terminal.close)
        return terminal
