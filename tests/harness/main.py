"""The command line of tests/run."""

import argparse
import os
import sys
import textwrap
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from . import ROOT
from .case import Case
from .command import ALL_MODES, INTERPRETED, Command, Mode
from .judge import Verdict, judge
from .suites import all_cases


def add_command_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--antbasic", type=Path, default=ROOT / "build" / "antbasic", help="the command to test"
    )
    parser.add_argument("--timeout", type=float, default=60, help="seconds allowed to one run")
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count(), help="runs at a time")


def command_from(options: argparse.Namespace) -> Command:
    if not options.antbasic.is_file():
        sys.exit(f"{options.antbasic} does not exist; build it with ./dev build")
    return Command((str(options.antbasic.resolve()),), options.timeout)


def select_cases(filters: Sequence[str]) -> list[Case]:
    cases = all_cases()
    chosen: set[str] = set()
    for word in filters:
        names = matching_names(cases, word)
        if not names:
            sys.exit(f"no test matches {word}")
        chosen |= names
    return [case for case in cases if case.name in chosen or not filters]


def matching_names(cases: list[Case], word: str) -> set[str]:
    path = Path(word).resolve()
    if path.exists() and path.is_relative_to(ROOT):
        return {c.name for c in cases if (ROOT / c.name.split(":")[0]).is_relative_to(path)}
    return {case.name for case in cases if word in case.name}


def report_fault(case: Case, fault: str) -> None:
    summary, _, detail = fault.partition("\n")
    print(f"FAIL {case.name}: {summary}\n{textwrap.indent(detail, '    ')}".rstrip(), flush=True)


def run_cases(
    command: Command, cases: list[Case], modes: Sequence[Mode], jobs: int, update: bool = False
) -> list[Verdict]:
    """Judges the cases in parallel, and prints each fault and then the totals."""
    verdicts = []
    with ThreadPoolExecutor(jobs) as pool:
        for case, verdict in zip(
            cases, pool.map(lambda c: judge(command, c, modes, update), cases)
        ):
            verdicts.append(verdict)
            if verdict.fault:
                report_fault(case, verdict.fault)
    failed = sum(verdict.fault is not None for verdict in verdicts)
    print(f"{len(verdicts) - failed} passed, {failed} failed", flush=True)
    return verdicts


def main() -> int:
    parser = argparse.ArgumentParser(
        description="Runs the language tests, the programs in the manual and the examples."
    )
    parser.add_argument("filter", nargs="*", help="a file, a folder or part of a test's path")
    parser.add_argument("--quick", action="store_true", help="only from source, with --jit off")
    parser.add_argument(
        "--update",
        action="store_true",
        help="rewrite the examples' hashes, and fail if any changed",
    )
    add_command_options(parser)
    options = parser.parse_args()

    modes = (INTERPRETED,) if options.quick else ALL_MODES
    cases = select_cases(options.filter)
    verdicts = run_cases(command_from(options), cases, modes, options.jobs, options.update)
    return int(not cases or any(verdict.fault for verdict in verdicts))
