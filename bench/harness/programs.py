"""The language benchmarks: each program beside its twins in Lua and C."""

from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import geometric_mean

from .session import Session
from .timing import BenchmarkError, Job

COLUMNS: dict[str, Callable[[Session, Path], Job]] = {
    "interp": lambda session, path: session.basic(path, "--jit", "off"),
    "joff": lambda _, path: Job(["luajit", "-joff", path.with_suffix(".lua")]),
    "default": lambda session, path: session.basic(path),
    "luajit": lambda _, path: Job(["luajit", path.with_suffix(".lua")]),
    "c": lambda session, path: session.c(path.with_suffix(".c")),
}
# The peer's time over ours, so above 1 means that AntBASIC is faster.
RATIOS = (("joff", "interp"), ("luajit", "default"), ("c", "default"))


def run_programs(session: Session, title: str, paths: list[Path], columns: Sequence[str]) -> bool:
    """Prints a table, and returns whether every program ran and agreed with its twins."""
    pairs = [(peer, ours) for peer, ours in RATIOS if peer in columns and ours in columns]
    print_row(title, [f"{name} ms" for name in columns], ["/".join(pair) for pair in pairs])
    rows = []
    for path in paths:
        try:
            seconds = session.race({name: COLUMNS[name](session, path) for name in columns})
        except BenchmarkError as error:
            print(f"{path.stem:<16}FAILED: {error}", flush=True)
            continue
        rows.append(seconds)
        print_times(path.stem, seconds, pairs)
    if len(rows) > 1:
        means = {name: geometric_mean(row[name] for row in rows) for name in columns}
        print_times("geometric mean", means, pairs)
        lowest = (min(row[peer] / row[ours] for row in rows) for peer, ours in pairs)
        print_row("lowest", [""] * len(columns), [f"{ratio:.2f}" for ratio in lowest])
    print()
    return len(rows) == len(paths)


def print_times(name: str, seconds: dict[str, float], pairs: list[tuple[str, str]]) -> None:
    ratios = [f"{seconds[peer] / seconds[ours]:.2f}" for peer, ours in pairs]
    print_row(name, [f"{value * 1000:.0f}" for value in seconds.values()], ratios)


def print_row(name: str, times: list[str], ratios: list[str]) -> None:
    cells = [f"{cell:>11}" for cell in times] + [f"{cell:>16}" for cell in ratios]
    print(f"{name:<16}{''.join(cells)}", flush=True)
