"""What every benchmark needs: the commands of AntBASIC and its peers, and how to time them."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from . import BENCH
from .timing import Clock, Job, race, run_once


@dataclass(frozen=True)
class Session:
    antbasic: Path
    scratch: Path
    """The working folder of every job."""
    repeats: int
    clock: Clock

    def basic(self, program: Path, *options: str) -> Job:
        return Job([self.antbasic, "run", program, "--headless", *options])

    def c(self, source: Path, *libraries: str) -> Job:
        program = self.scratch / source.stem
        standard = "-std=gnu23" if source.suffix == ".c" else "-std=c++23"
        compiler = ["gcc", standard, "-O2", "-ffp-contract=off"]
        run_once(Job([*compiler, source, "-o", program, *libraries, "-lm"]))
        return Job([program])

    def host(self, source: Path) -> Job:
        """A C program that embeds AntBASIC."""
        build, headers = self.antbasic.parent, BENCH.parent / "embed" / "include"
        return self.c(source, f"-I{headers}", f"-L{build}", f"-Wl,-rpath,{build}", "-lantbasic")

    def race(self, jobs: Mapping[str, Job], times: int = 1) -> dict[str, float]:
        return race(jobs, self.repeats * times, self.clock)
