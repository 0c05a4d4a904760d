"""Times whole processes, and checks that they print the same results."""

import os
import subprocess
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Words = Sequence[str | Path]
Clock = Literal["wall", "cpu"]


class BenchmarkError(Exception):
    """A benchmark could not run, or gave a wrong result, so it has no figure."""


@dataclass(frozen=True)
class Job:
    words: Words
    stdin: Path = Path(os.devnull)


@dataclass(frozen=True)
class Sample:
    seconds: float
    output: bytes


def run_once(job: Job, clock: Clock = "wall") -> Sample:
    """Uses posix_spawn, since the cost of subprocess would hide that of a quick start-up."""
    words = [str(word) for word in job.words]
    reader, writer = os.pipe()
    with open(reader, "rb") as pipe, job.stdin.open("rb") as stdin:
        wiring = [(os.POSIX_SPAWN_DUP2, stdin.fileno(), 0), (os.POSIX_SPAWN_DUP2, writer, 1)]
        environment = dict(os.environb)
        start = time.perf_counter()
        try:
            process = os.posix_spawnp(words[0], words, environment, file_actions=wiring)
        except OSError as error:
            raise BenchmarkError(f"cannot run {words[0]}: {error.strerror}") from error
        finally:
            os.close(writer)
        output = pipe.read()
        _, status, usage = os.wait4(process, 0)
        wall = time.perf_counter() - start
    if status != 0:
        raise BenchmarkError(f"exit {os.waitstatus_to_exitcode(status)}: {' '.join(words)}")
    return Sample(wall if clock == "wall" else usage.ru_utime + usage.ru_stime, output)


def race(jobs: Mapping[str, Job], repeats: int, clock: Clock) -> dict[str, float]:
    """Each job's best time. They take turns, so a slow spell of the machine slows them alike."""
    best = dict.fromkeys(jobs, float("inf"))
    for _ in range(repeats):
        samples = {name: run_once(job, clock) for name, job in jobs.items()}
        require_agreement({name: sample.output for name, sample in samples.items()})
        best = {name: min(best[name], samples[name].seconds) for name in jobs}
    return best


def require_agreement(outputs: Mapping[str, bytes]) -> None:
    # Spacing is ignored, because BASIC pads its numbers.
    results = {name: b" ".join(output.split()) for name, output in outputs.items()}
    if len(set(results.values())) > 1:
        shown = (f"{name}: {text[:60].decode(errors='replace')}" for name, text in results.items())
        raise BenchmarkError(f"results differ ({'; '.join(shown)})")


def peak_bytes(job: Job) -> int:
    """Asks GNU time, since a child of this process would report our own peak if that is larger."""
    report = subprocess.run(["time", "-f", "%M", *job.words], capture_output=True, check=True)
    return int(report.stderr.split()[-1]) * 1024
