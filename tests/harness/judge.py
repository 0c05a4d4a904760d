"""Decides whether a case passes."""

import difflib
import signal
from collections.abc import Sequence
from dataclasses import dataclass

from .case import Case, split_lines
from .command import Command, Mode, Outcome

COMPILE_ERROR = 2
MOST_LINES_SHOWN = 24


@dataclass(frozen=True)
class Verdict:
    fault: str | None = None
    hash: str | None = None
    """The hash line on which every mode agreed, if the case is repeatable."""


def judge(command: Command, case: Case, modes: Sequence[Mode], update: bool = False) -> Verdict:
    if case.defect:
        return Verdict(case.defect)
    first: Outcome | None = None
    # A program that does not compile never reaches the parts in which the modes differ.
    for mode in modes[:1] if case.status == COMPILE_ERROR else modes:
        outcome = command.run(case, mode)
        first = first or outcome
        fault = unmet_expectation(case, outcome)
        if not fault and case.repeatable:
            fault = disagreement(str(modes[0]), first, str(mode), outcome)
        if fault:
            return Verdict(f"({mode}) {fault}")
    state = first.hash if first and case.repeatable else None
    return Verdict(stale_hash(case, state, update), state)


def unmet_expectation(case: Case, outcome: Outcome) -> str | None:
    errors = excerpt(split_lines(outcome.stderr))
    if outcome.status != case.status:
        return f"{describe_status(outcome.status)}, expected exit {case.status}\n{errors}"
    if case.output is not None:
        expected = [line.rstrip() for line in case.output]
        printed = [line.rstrip() for line in split_lines(outcome.stdout)]
        if printed != expected:
            return f"wrong output\n{difference('expected', expected, 'printed', printed)}"
    for text in case.stderr:
        if text.lower() not in outcome.stderr.lower():
            return f"standard error lacks {text!r}\n{errors}"
    for text in case.stderr_lacks:
        if text.lower() in outcome.stderr.lower():
            return f"standard error has {text!r}\n{errors}"
    if case.status == 0 and outcome.hash is None:
        return f"--hash printed no hash\n{errors}"
    return None


def disagreement(first_name: str, first: Outcome, name: str, other: Outcome) -> str | None:
    if other.status != first.status:
        return f"{describe_status(other.status)}, but {first_name}: {describe_status(first.status)}"
    if other.stdout != first.stdout:
        lines = difference(first_name, first.stdout.split("\n"), name, other.stdout.split("\n"))
        return f"output differs between modes\n{lines}"
    if other.hash != first.hash:
        return f"hash differs between modes\n{other.hash}, but {first_name}: {first.hash}"
    return None


def stale_hash(case: Case, state: str | None, update: bool) -> str | None:
    """Compares with the committed hash. A rewrite is a fault too, so it never passes unnoticed."""
    if case.hash_file is None:
        return None
    if state is None:
        return "it reads the clock or picks a seed, so it needs a replay"
    committed = case.hash_file.read_text().strip() if case.hash_file.exists() else "nothing"
    if state == committed:
        return None
    if not update:
        return f"{state}, but {committed} is committed; if that is intended, use --update"
    case.hash_file.parent.mkdir(exist_ok=True)
    case.hash_file.write_text(state + "\n")
    return f"rewrote {case.hash_file.name} from {committed} to {state}"


def describe_status(status: int | None) -> str:
    if status is None:
        return "ran out of time"
    return f"killed by {signal.Signals(-status).name}" if status < 0 else f"exit {status}"


def difference(old_name: str, old: list[str], new_name: str, new: list[str]) -> str:
    return excerpt(list(difflib.unified_diff(old, new, old_name, new_name, n=1, lineterm="")))


def excerpt(lines: list[str]) -> str:
    more = len(lines) - MOST_LINES_SHOWN
    return "\n".join(lines[:MOST_LINES_SHOWN] + ([f"... and {more} more"] if more > 0 else []))
