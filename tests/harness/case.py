"""A program under test, and what it must do."""

import re
import shlex
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

DIRECTIVE = r"(>|(?:args|stdin|exit|stderr|stderr-lacks):) ?(.*?)"
COMMENT_DIRECTIVE = re.compile(f"'{DIRECTIVE}")
CLOCK = re.compile(r"\bTIMER\b|\b(?:DATE|TIME)\$", re.IGNORECASE)
BARE_RANDOMIZE = re.compile(r"\bRANDOMIZE[ \t]*(?:$|[:'\r])", re.IGNORECASE | re.MULTILINE)


@dataclass
class Case:
    name: str
    """The path from the repository's root, with `:line` for a block in the manual."""
    file_name: str
    source: bytes
    support: dict[str, Path] = field(default_factory=dict)
    """Files to copy beside the program, by their path from its folder."""
    args: list[str] = field(default_factory=list)
    stdin: str = ""
    status: int = 0
    output: list[str] | None = None
    """The lines of standard output, or None to accept any that every mode agrees on."""
    stderr: list[str] = field(default_factory=list)
    stderr_lacks: list[str] = field(default_factory=list)
    hash_file: Path | None = None
    defect: str | None = None
    """Why the case cannot be run as it is written."""

    @property
    def text(self) -> str:
        return decode(self.source)

    @property
    def repeatable(self) -> bool:
        """Whether two runs must agree, which they need not if they read the clock."""
        if "--replay" in self.args:
            return True
        picks_seed = BARE_RANDOMIZE.search(self.text) and "--seed" not in self.args
        return not picks_seed and not CLOCK.search(self.text)

    def apply(self, directives: Iterable[tuple[str, str]]) -> None:
        for key, value in directives:
            match key:
                case ">":
                    self.output = [*(self.output or []), value]
                case "args:":
                    self.args += shlex.split(value)
                case "stdin:":
                    self.stdin += value + "\n"
                case "exit:":
                    self.status = int(value)
                case "stderr:":
                    self.stderr.append(value)
                case "stderr-lacks:":
                    self.stderr_lacks.append(value)


def decode(data: bytes) -> str:
    # Some tests are deliberately not UTF-8; their directives are still ASCII.
    return data.decode("utf-8-sig", errors="replace")


def split_lines(text: str) -> list[str]:
    """Unlike str.splitlines, leaves form feeds and Unicode separators inside their lines."""
    lines = re.split(r"\r\n|\r|\n", text)
    return lines if lines[-1] else lines[:-1]


def comment_directives(text: str) -> list[tuple[str, str]]:
    matches = (COMMENT_DIRECTIVE.fullmatch(line) for line in split_lines(text))
    return [(match[1], match[2]) for match in matches if match]
