"""Each feature through each way of running a program, small and large."""

import re
from pathlib import Path

from . import BENCH
from .session import Session
from .timing import BenchmarkError, Job, run_once

WAYS = ("source", "bytecode", "RUN", "typed", "embedded", "recorded", "GIF")
SHRINKAGE = 100


def ways_to_run(session: Session, source: str, player: Job) -> dict[str, Job]:
    program, command = session.scratch / "feature.bas", session.scratch / "command.txt"
    program.write_text(source)
    command.write_text(f'RUN "{program.name}"\n')
    run_once(Job([session.antbasic, "compile", program]))
    jobs = {
        "source": session.basic(program),
        "bytecode": session.basic(program.with_suffix(".abc")),
        "RUN": Job([session.antbasic], stdin=command),
        "typed": Job([session.antbasic], stdin=program),
        "embedded": Job([*player.words, program]),
        "recorded": session.basic(program, "--record", "feature.replay"),
    }
    if "TARGET" in source:
        jobs["GIF"] = session.basic(program, "--gif", "feature.gif")
    if re.search(r"^\w+:$", source, re.MULTILINE):
        del jobs["typed"]  # One entry cannot jump to a label in another.
    return jobs


def shrunk(source: str) -> str:
    return re.sub(r"(?<=CONST size = )\d+", lambda size: str(int(size[0]) // SHRINKAGE), source)


def run_features(session: Session, paths: list[Path]) -> bool:
    """Prints a table, and returns whether every way gave the same results."""
    player = session.host(BENCH / "tasks" / "player.c")
    print(f"{'features':<18}{'source ms':>10}", *(f"{way:>9}" for way in WAYS[1:]))
    passed = True
    for path in paths:
        large = path.read_text()
        for size, source, times in (("small", shrunk(large), 5), ("large", large, 1)):
            name = f"{path.stem} {size}"
            try:
                seconds = session.race(ways_to_run(session, source, player), times)
            except BenchmarkError as error:
                print(f"{name:<18}FAILED: {error}", flush=True)
                passed = False
                continue
            base = seconds["source"]
            cells = (f"{seconds[way] / base:.2f}" if way in seconds else "-" for way in WAYS[1:])
            print(f"{name:<18}{base * 1000:>10.1f}", *(f"{cell:>9}" for cell in cells), flush=True)
    print()
    return passed
