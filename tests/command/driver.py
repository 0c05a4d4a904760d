"""Starts the command in a scratch folder: to its end, in the background, or in a terminal."""

import fcntl
import os
import pty
import queue
import re
import resource
import select
import struct
import subprocess
import tempfile
import termios
import threading
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

PATIENCE = 60
"""Seconds. Only a failing test waits this long."""

ESCAPE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z@]|\r")


class Printed(NamedTuple):
    stdout: str
    stderr: str


def output_of(*words: str | Path, data: bytes = b"") -> bytes:
    return subprocess.run(words, input=data, stdout=subprocess.PIPE, check=True).stdout


class Running:
    """A command that is under way, whose output is read a line at a time."""

    def __init__(self, words: list[str], folder: Path, environment: dict[str, str]) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            words, cwd=folder, env=environment, stdin=pipe, stdout=pipe, stderr=pipe, text=True
        )
        self.lines: queue.Queue[str] = queue.Queue()
        self.reader = threading.Thread(target=self.read)
        self.reader.start()

    def read(self) -> None:
        for line in self.process.stdout or ():
            self.lines.put(" ".join(line.split()))

    def line(self) -> str:
        return self.lines.get(timeout=PATIENCE)

    def finish(self) -> tuple[int, str]:
        """The exit status and standard error."""
        status = self.process.wait(PATIENCE)
        self.reader.join()
        assert self.process.stderr
        return status, self.process.stderr.read()

    def stop(self) -> None:
        with self.process:
            self.process.kill()
            self.reader.join()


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
    command = os.environ["ANTBASIC"]

    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)
        self.folder = self.home / "work"
        self.folder.mkdir()
        self.environment = {"HOME": str(self.home), "TERM": "xterm", "PATH": os.environ["PATH"]}

    def write(self, name: str, text: str | bytes) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    def call(
        self, *words: str, typed: str = "", status: int = 0, room: int | None = None
    ) -> Printed:
        """A limit of `room` bytes on each file stands in for a disk that fills."""

        def limit_files() -> None:
            if room is not None:
                resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

        result = subprocess.run(
            [self.command, *words],
            cwd=self.folder,
            env=self.environment,
            input=typed,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
            preexec_fn=limit_files,
        )
        self.assertEqual(result.returncode, status, result.stderr)
        return Printed(result.stdout, result.stderr)

    def refusal(self, *words: str) -> str:
        output, errors = self.call(*words, status=2)
        self.assertEqual(output, "")
        return errors

    def terminal(self, *words: str) -> Terminal:
        terminal = Terminal([self.command, *words], self.folder, self.environment)
        self.addCleanup(terminal.close)
        return terminal

    def play(self, source: str, *options: str, status: int = 0) -> Printed:
        self.write("test.bas", source)
        return self.call("run", "test.bas", *options, status=status)

    def begin_playing(self, source: str, *options: str) -> Running:
        self.write("test.bas", source)
        words = [self.command, "run", "test.bas", *options]
        running = Running(words, self.folder, self.environment)
        self.addCleanup(running.stop)
        return running

    def eventually(self, holds: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while not holds():
            self.assertLess(time.monotonic(), deadline, f"waited in vain for {what}")
            time.sleep(0.05)


class DisplayTest(CommandTest):
    """Gives the command an X server of its own."""

    def setUp(self) -> None:
        super().setUp()
        words = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"]
        server = self.enterContext(
            subprocess.Popen(
                [*words, "-noreset"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
            )
        )
        self.addCleanup(server.terminate)
        assert server.stdout
        self.environment["DISPLAY"] = f":{server.stdout.readline().strip()}"
        # Without a graphics card, OpenGL is emulated and slow to start.
        self.environment.update(SDL_RENDER_DRIVER="software", SDL_FRAMEBUFFER_ACCELERATION="0")


class LimitTest(CommandTest):
    def check(self, program: str, message: str) -> None:
        """The program prints "fits" on reaching its limit, and then takes one step more."""
        self.write("a.bas", program.replace("FITS", 'PRINT "fits"'))
        output, errors = self.call("a.bas", "--headless", status=1)
        self.assertEqual(output, "fits\n", errors)
        self.assertRegex(errors, r"^a\.bas:\d+:\d+: error: .*" + message)
