"""The completion scripts, by pressing Tab in each real shell."""

import os
from pathlib import Path

from driver import CommandTest, Terminal

CASES = {
    "comp": "compile",
    "--vers": "--version",
    "--headl": "--headless",
    "my": "my game.bas",
    "run my": "run|my game.bas",
    "run check --tic": "run|check|--ticks",
    "check run --ti": "check|run|--timeout",
    "a.bas --jit al": "a.bas|--jit|always",
    "run --jit=al": "run|--jit=always",
    "run --png my": "run|--png|my game.bas",
    "compile -o my": "compile|-o|my game.bas",
    "run --allow m": "run|--allow|music",
    "run --ticks my": "run|--ticks|my",
    "run --join a:my": "run|--join|a:my",
    "run a.bas -- --tic": "run|a.bas|--|--tic",
    "repl my": "repl|my",
    "help circ": "help|circle",
    "help --completion z": "help|--completion|zsh",
}
"""What is typed before Tab, and the words that the command then gets."""


class CompletionTest(CommandTest):
    def check(self, shell: list[str], setup: str) -> None:
        self.write("_antbasic", self.call("help", "--completion", shell[0])[0])
        self.write("my game.bas", "")
        (self.folder / "music").mkdir()
        echo = self.write("bin/antbasic", '#!/bin/sh\nIFS="|"; echo "got<$*>got"\n')
        echo.chmod(0o755)
        # Fish would otherwise read every man page on the machine.
        Path(self.home, ".local/share/fish/generated_completions").mkdir(parents=True)
        path = f"{echo.parent}{os.pathsep}{self.environment['PATH']}"
        terminal = Terminal(shell, self.folder, {**self.environment, "PATH": path})
        self.addCleanup(terminal.close)

        def enter(typed: str) -> str:
            terminal.expect("ready>")
            terminal.send(typed + "\r")
            terminal.expect("got<")
            return terminal.expect(">got")

        terminal.send(f"{setup}; antbasic\r")
        terminal.expect(">got")
        for typed, wanted in CASES.items():
            self.assertEqual(enter(f"antbasic {typed}\t").rstrip("/"), wanted, typed)

    def test_bash(self) -> None:
        self.check(["bash", "--norc"], "PS1='ready>'; source ./_antbasic")

    def test_zsh(self) -> None:
        self.check(["zsh", "-f"], "PS1='ready>'; fpath+=($PWD); autoload compinit; compinit -uD")

    def test_fish(self) -> None:
        self.check(["fish", "-N"], "function fish_prompt; echo 'ready>'; end; source _antbasic")
