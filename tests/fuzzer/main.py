"""The command line of tests/fuzz."""

import argparse
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from harness import ROOT
from harness.case import Case
from harness.command import INTERPRETED, NATIVE, UNOPTIMIZED, Command, Mode, Outcome
from harness.judge import COMPILE_ERROR, describe_status, difference, disagreement
from harness.main import add_command_options, command_from

from .programs import generate
from .tree import Block, render, shrink

# With `auto`, native code takes over in the middle of a running loop.
MODES = (INTERPRETED, NATIVE, Mode("auto", bytecode=True), Mode("always", repl=True))
SLOWEST_RUN_WHILE_SHRINKING = 3


@dataclass(frozen=True)
class Fault:
    mode: Mode
    kind: str
    """What must stay the same while the program shrinks."""
    detail: str


def as_case(program: Block) -> Case:
    return Case("random", "random.bas", render(program).encode())


def fault_in_baseline(baseline: Outcome) -> Fault | None:
    if baseline.status == COMPILE_ERROR:
        errors = [line for line in baseline.stderr.splitlines() if "error: " in line]
        kind = errors[0].partition("error: ")[2] if errors else ""
        return Fault(UNOPTIMIZED, kind, baseline.stderr)
    if baseline.status is None or baseline.status < 0:
        return Fault(UNOPTIMIZED, describe_status(baseline.status), baseline.stderr)
    return None


def compare(baseline: Outcome, mode: Mode, outcome: Outcome) -> Fault | None:
    if mode.repl and outcome.status in (0, baseline.status):
        outcome = replace(baseline, stdout=outcome.stdout)
    found = disagreement(str(UNOPTIMIZED), baseline, str(mode), outcome)
    if found:
        kind, _, detail = found.partition("\n")
        return Fault(mode, kind, detail or outcome.stderr)
    # Bytecode has no source to quote in its errors.
    if not (mode.bytecode or mode.repl) and outcome.stderr != baseline.stderr:
        old, new = baseline.stderr.splitlines(), outcome.stderr.splitlines()
        return Fault(mode, "errors differ", difference(str(UNOPTIMIZED), old, str(mode), new))
    return None


def examine(
    command: Command, program: Block, modes: Sequence[Mode]
) -> tuple[Outcome, Fault | None]:
    case = as_case(program)
    baseline = command.run(case, UNOPTIMIZED)
    fault = fault_in_baseline(baseline)
    for mode in modes:
        fault = fault or compare(baseline, mode, command.run(case, mode))
    return baseline, fault


def shrunk_fault(command: Command, program: Block, fault: Fault, seconds: float) -> Fault:
    """Shrinks the program in place, and returns the fault as it then shows."""
    hasty = replace(command, timeout=SLOWEST_RUN_WHILE_SHRINKING)
    modes = [] if fault.mode == UNOPTIMIZED else [fault.mode]

    def still_fails() -> bool:
        nonlocal fault
        _, found = examine(hasty, program, modes)
        if found is None or (found.mode, found.kind) != (fault.mode, fault.kind):
            return False
        fault = found
        return True

    shrink(program, still_fails, seconds)
    return fault


def try_seed(command: Command, seed: int, options: argparse.Namespace) -> str:
    """Returns how the program ended, or "FAILED" once its fault is reported."""
    program = generate(seed)
    baseline, fault = examine(command, program, MODES[:1] if options.no_jit else MODES)
    if fault is None:
        return describe_status(baseline.status)
    fault = shrunk_fault(command, program, fault, options.shrink)
    path = options.keep / f"seed_{seed}.bas"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(render(program), encoding="utf-8")
    print(f"FAIL {path}: ({fault.mode}) {fault.kind}\n{fault.detail[:2000]}", flush=True)
    return "FAILED"


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description="Runs random programs unoptimised, optimised and as native code, and compares "
        "their output, errors, exit status and hash. A program that differs is shrunk and kept."
    )
    parser.add_argument("--seed", type=int, default=1, help="that of the first program")
    parser.add_argument("--count", type=int, default=100, help="the number of programs")
    parser.add_argument("--minutes", type=float, help="go on for this long, whatever --count is")
    parser.add_argument("--no-jit", action="store_true", help="test only the optimiser")
    parser.add_argument("--shrink", type=float, default=30, help="seconds to spend on one fault")
    parser.add_argument("--faults", type=int, default=3, help="stop after about this many")
    parser.add_argument("--keep", type=Path, default=ROOT / "build" / "fuzz", help="for faults")
    parser.add_argument("--show", action="store_true", help="only print the program of --seed")
    add_command_options(parser)
    return parser


def main() -> int:
    options = make_parser().parse_args()
    if options.show:
        print(render(generate(options.seed)), end="")
        return 0
    command = command_from(options)
    deadline = time.monotonic() + (options.minutes or float("inf")) * 60
    seeds = iter(
        range(options.seed, options.seed + (2**40 if options.minutes else options.count))
    )
    endings: list[str] = []

    def work() -> None:
        for seed in seeds:
            endings.append(try_seed(command, seed, options))
            if endings.count("FAILED") >= options.faults or time.monotonic() > deadline:
                return

    with ThreadPoolExecutor(options.jobs) as pool:
        for worker in [pool.submit(work) for _ in range(options.jobs)]:
            worker.result()
    tally = ", ".join(f"{count} {ending}" for ending, count in sorted(Counter(endings).items()))
    print(f"{len(endings)} programs from seed {options.seed}: {tally}")
    return int("FAILED" in endings)
