"""The command line of bench/run."""

import argparse
import contextlib
import tempfile
from pathlib import Path

from . import BENCH
from .features import run_features
from .programs import COLUMNS, run_programs
from .session import Session
from .tasks import TASKS, run_tasks

FOLDERS = ("programs", "fresh", "features")


def column_list(text: str) -> list[str]:
    names = text.split(",")
    if not set(names) <= set(COLUMNS):
        raise argparse.ArgumentTypeError(f"choose among {','.join(COLUMNS)}")
    return names


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description="Times AntBASIC beside its peers, in turn, and checks that the results agree. "
        "A ratio is the peer's time over ours, so above 1 means that AntBASIC is faster."
    )
    parser.add_argument(
        "name",
        nargs="*",
        help="a group (programs, fresh, features, tasks), or the start of a name; default: all",
    )
    parser.add_argument(
        "-c",
        "--columns",
        type=column_list,
        default=list(COLUMNS),
        help=f"for programs, some of {','.join(COLUMNS)} (interp is --jit off; joff is LuaJIT's)",
    )
    parser.add_argument("-n", "--repeats", type=int, default=3, help="take the best of this many")
    parser.add_argument(
        "--clock", choices=("wall", "cpu"), default="wall", help="cpu is steadier on a busy machine"
    )
    parser.add_argument("--antbasic", type=Path, default=BENCH.parent / "build" / "antbasic")
    return parser


def selects(word: str, group: str, name: str) -> bool:
    return word == group or name.startswith(word)


def main() -> int:
    parser = make_parser()
    options = parser.parse_args()
    groups = {g: sorted(path.stem for path in (BENCH / g).glob("*.bas")) for g in FOLDERS}
    groups["tasks"] = list(TASKS)
    words = options.name or list(groups)
    for word in words:
        if not any(selects(word, group, name) for group in groups for name in groups[group]):
            parser.error(f"no benchmark matches {word}")
    if options.repeats < 1:
        parser.error("--repeats must be at least 1")

    antbasic = options.antbasic.resolve()
    passed = True
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        session = Session(antbasic, Path(scratch), options.repeats, options.clock)
        for group, names in groups.items():
            chosen = [name for name in names if any(selects(w, group, name) for w in words)]
            paths = [BENCH / group / f"{name}.bas" for name in chosen]
            if not chosen:
                continue
            if group == "tasks":
                passed &= run_tasks(session, chosen)
            elif group == "features":
                passed &= run_features(session, paths)
            else:
                passed &= run_programs(session, group, paths, options.columns)
    return int(not passed)
