"""Runs one case through the `antbasic` command, in a folder of its own."""

import os
import re
import shutil
import subprocess
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

from .case import Case

HASH_LINE = re.compile(r"^tick \d+ hash [0-9a-fA-F]+$", re.MULTILINE)
ENVIRONMENT = {
    name: value for name, value in os.environ.items() if name not in ("DISPLAY", "WAYLAND_DISPLAY")
}


@dataclass(frozen=True)
class Mode:
    """One way to run a program. All of them must give the same result."""

    jit: str
    bytecode: bool = False
    optimize: bool = True
    repl: bool = False
    """By the REPL's RUN, which shows the same output but goes on after an error."""

    def __str__(self) -> str:
        way = "REPL" if self.repl else "bytecode" if self.bytecode else "source"
        return " ".join([way, *self.options()])

    def options(self) -> list[str]:
        return ["--jit", self.jit] if self.optimize else ["--no-optimize", "--jit", self.jit]


INTERPRETED = Mode("off")
UNOPTIMIZED = Mode("off", optimize=False)
NATIVE = Mode("always")
ALL_MODES = (INTERPRETED, NATIVE, Mode("off", bytecode=True), Mode("always", bytecode=True))


@dataclass(frozen=True)
class Outcome:
    status: int | None
    """The exit status, minus the signal that killed the process, or None if it ran out of time."""
    stdout: str
    stderr: str

    @property
    def hash(self) -> str | None:
        lines = HASH_LINE.findall(self.stderr)
        return lines[-1] if lines else None


@dataclass(frozen=True)
class Command:
    words: tuple[str, ...]
    """The path of `antbasic`, after that of an emulator if it needs one."""
    timeout: float

    def run(self, case: Case, mode: Mode) -> Outcome:
        with tempfile.TemporaryDirectory(prefix="antbasic-test-") as scratch:
            folder = Path(scratch)
            populate(folder, case)
            options = ["--headless", "--hash", *mode.options(), *case.args]
            if mode.repl:
                return self.call(options, folder, f'RUN "{case.file_name}"\n{case.stdin}')
            if not mode.bytecode:
                return self.call(["run", case.file_name, *options], folder, case.stdin)
            bytecode = str(Path(case.file_name).with_suffix(".abc"))
            compiled = self.call(
                ["compile", case.file_name, "-o", bytecode, *compile_options(case.args)], folder
            )
            if compiled.status != 0:
                return compiled
            outcome = self.call(["run", bytecode, *options], folder, case.stdin)
            # A run from source prints the compiler's warnings too.
            return replace(outcome, stderr=compiled.stderr + outcome.stderr)

    def call(self, arguments: list[str], folder: Path, stdin: str = "") -> Outcome:
        try:
            done = subprocess.run(
                [*self.words, *arguments],
                cwd=folder,
                env=ENVIRONMENT,
                input=stdin.encode(),
                capture_output=True,
                timeout=self.timeout,
                check=False,
            )
        except subprocess.TimeoutExpired:
            return Outcome(None, "", "")
        stdout, stderr = (data.decode(errors="replace") for data in (done.stdout, done.stderr))
        return Outcome(done.returncode, stdout, stderr)


def populate(folder: Path, case: Case) -> None:
    for name, original in case.support.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(original, folder / name)
    (folder / case.file_name).write_bytes(case.source)


def compile_options(args: list[str]) -> list[str]:
    """Those of a test's `run` options that concern its source."""
    if "--encoding" not in args:
        return []
    at = args.index("--encoding")
    return args[at : at + 2]
