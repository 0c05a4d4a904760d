"""Finds the cases of the three suites. docs/testing.md describes how each is written."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from . import ROOT
from .case import DIRECTIVE, Case, comment_directives, decode

LANGUAGE = ROOT / "tests" / "language"
EXAMPLES = ROOT / "examples"
REPLAYS = EXAMPLES / "replays"

# A game never ends by itself, so examples and the manual's programs stop after this many ticks.
DEFAULT_TICKS = 600
TICKS_AFTER_REPLAY = 120

ASSERTION = re.compile(r"\bASSERT\b", re.IGNORECASE)
QUOTED_PROGRAM = re.compile(r'([^"/\n]+\.bas)"')
PAGE_DIRECTIVE = re.compile(f"<!-- {DIRECTIVE} -->")
PAGE_PROGRAM = re.compile(
    r"^(?P<directives>(?:<!--[^\n]*-->\n+)*)"
    r"(?P<indent> *)```basic\n(?P<source>.*?)^ *```\n"
    r"(?:\s*^ *```output\n(?P<output>.*?)^ *```$)?",
    re.MULTILINE | re.DOTALL,
)


def all_cases() -> list[Case]:
    return [*language_cases(), *manual_cases(), *example_cases()]


def language_cases() -> Iterator[Case]:
    texts = read_programs(LANGUAGE)
    tests = [path for path, text in texts.items() if states_expectation(text)]
    support = {folder: files_under(folder, tests) for folder in {path.parent for path in tests}}
    for path in tests:
        case = file_case(path, support[path.parent])
        case.output = []
        case.apply(comment_directives(texts[path]))
        yield case
    for path in sorted(set(texts) - set(tests) - included_programs(texts)):
        case = file_case(path, {})
        case.defect = "it states no expectation, and no other test names it"
        yield case


def manual_cases() -> Iterator[Case]:
    assets = files_under(EXAMPLES, REPLAYS.glob("*"))
    for page in [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/**/*.md"))]:
        text = page.read_text(encoding="utf-8")
        for block in PAGE_PROGRAM.finditer(text):
            line = text.count("\n", 0, block.start("source"))
            source = "".join(f"{row}\n" for row in block_lines(block, "source"))
            case = Case(f"{page.relative_to(ROOT)}:{line}", "example.bas", source.encode(), assets)
            case.apply(PAGE_DIRECTIVE.findall(block["directives"]))
            case.apply(comment_directives(source))
            if block["output"] is not None:
                case.output = block_lines(block, "output")
            if "--ticks" not in case.args:
                case.args[:0] = ["--ticks", str(DEFAULT_TICKS)]
            yield case


def example_cases() -> Iterator[Case]:
    texts = read_programs(EXAMPLES)
    programs = sorted(set(texts) - included_programs(texts))
    for path in programs:
        case = file_case(path, files_under(path.parent, [*programs, *REPLAYS.glob("*")]))
        case.hash_file = REPLAYS / f"{path.stem}.hash"
        replay = REPLAYS / f"{path.stem}.replay"
        ticks = DEFAULT_TICKS
        if replay.exists():
            case.support[replay.name] = replay
            case.args += ["--replay", replay.name]
            ticks = last_tick(replay) + TICKS_AFTER_REPLAY
        case.args += ["--ticks", str(ticks)]
        if (output := replay.with_suffix(".output")).exists():
            case.output = output.read_text(encoding="utf-8").splitlines()
        yield case


def file_case(path: Path, support: dict[str, Path]) -> Case:
    return Case(str(path.relative_to(ROOT)), path.name, path.read_bytes(), support)


def read_programs(folder: Path) -> dict[Path, str]:
    return {path: decode(path.read_bytes()) for path in sorted(folder.rglob("*.bas"))}


def states_expectation(text: str) -> bool:
    return bool(comment_directives(text) or ASSERTION.search(text))


def included_programs(texts: dict[Path, str]) -> set[Path]:
    names = {name for text in texts.values() for name in QUOTED_PROGRAM.findall(text)}
    return {path for path in texts if path.name in names}


def files_under(folder: Path, leaving_out: Iterable[Path]) -> dict[str, Path]:
    paths = set(folder.rglob("*")).difference(leaving_out)
    return {str(path.relative_to(folder)): path for path in paths if path.is_file()}


def block_lines(block: re.Match[str], part: str) -> list[str]:
    return [line.removeprefix(block["indent"]) for line in block[part].splitlines()]


def last_tick(replay: Path) -> int:
    ticks = re.findall(r"^\s*(\d+)\s", decode(replay.read_bytes()), re.MULTILINE)
    return max(map(int, ticks), default=0)
