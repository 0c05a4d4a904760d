"""What the tests of exports and of the window share: a folder, the command, and decoded frames."""

import argparse
import os
import queue
import subprocess
import sys
import tempfile
import threading
import time
import unittest
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

PATIENCE = 60
"""Seconds. Only a test that is about to fail waits this long."""

Color = tuple[int, ...]
BLACK, WHITE, RED, BLUE = (0, 0, 0), (255, 255, 255), (255, 0, 0), (0, 0, 255)


@dataclass(frozen=True)
class Frame:
    width: int
    height: int
    rgb: bytes

    def at(self, x: int, y: int) -> Color:
        start = 3 * (y * self.width + x)
        return tuple(self.rgb[start : start + 3])

    def colors(self) -> set[Color]:
        return set(zip(self.rgb[0::3], self.rgb[1::3], self.rgb[2::3]))


def output_of(*words: str | Path, data: bytes = b"") -> bytes:
    return subprocess.run(words, input=data, stdout=subprocess.PIPE, check=True).stdout


def decode(path: Path) -> list[Frame]:
    """Every frame that the file holds, as ffmpeg sees it."""
    data = output_of(
        *("ffmpeg", "-v", "error", "-i", f"file:{path}", "-fps_mode", "passthrough"),
        *("-f", "image2pipe", "-c:v", "ppm", "-pix_fmt", "rgb24", "-"),
    )
    frames = []
    at = 0
    while at < len(data):
        header = data[at : at + 40].split(b"\n")[:3]
        width, height = map(int, header[1].split())
        start = at + len(b"\n".join(header)) + 1
        at = start + 3 * width * height
        frames.append(Frame(width, height, data[start:at]))
    return frames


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


class CommandTest(unittest.TestCase):
    antbasic: str

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="antbasic-test-")))
        displays = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
        self.environment = {k: v for k, v in os.environ.items() if k not in displays}

    def call(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [self.antbasic, *arguments],
            cwd=self.folder,
            env=self.environment,
            input="",
            capture_output=True,
            text=True,
            timeout=PATIENCE,
            check=False,
        )

    def play(self, source: str, *options: str, status: int = 0) -> subprocess.CompletedProcess[str]:
        (self.folder / "test.bas").write_text(source)
        done = self.call("run", "test.bas", *options)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def start(self, source: str, *options: str) -> Running:
        (self.folder / "test.bas").write_text(source)
        words = [self.antbasic, "run", "test.bas", *options]
        running = Running(words, self.folder, self.environment)
        self.addCleanup(running.stop)
        return running

    def eventually(self, holds: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while not holds():
            self.assertLess(time.monotonic(), deadline, f"waited in vain for {what}")
            time.sleep(0.05)


def main() -> None:
    parser = argparse.ArgumentParser()
    built = Path(__file__).resolve().parents[2] / "build" / "antbasic"
    parser.add_argument("--antbasic", type=Path, default=built)
    options, rest = parser.parse_known_args()
    CommandTest.antbasic = str(options.antbasic.resolve())
    unittest.main(argv=[sys.argv[0], *rest])
