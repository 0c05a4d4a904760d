"""Tests an installed AntBASIC, in a scratch folder outside the checkout.

It comes from `cmake --install`, or from the package that ANTBASIC_PACKAGE names.
"""

import os
import re
import tempfile
import unittest
from pathlib import Path

from driver import CommandTest, output_of
from pictures import BLACK, decode

PACKAGE = os.environ.get("ANTBASIC_PACKAGE")


class Installed(CommandTest):
    prefix: Path
    built: Path

    @classmethod
    def setUpClass(cls) -> None:
        scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory(prefix="antbasic-test-")))
        cls.built = Path(cls.command).parent
        if PACKAGE:
            output_of("dpkg-deb", "--extract", PACKAGE, scratch)
        else:
            # Naming the only component leaves the manifest of a real installation alone.
            where = ("--prefix", scratch / "usr", "--component", "Unspecified")
            output_of("cmake", "--install", cls.built, *where)
        cls.prefix = (scratch / "usr").rename(scratch / "moved since")
        cls.command = str(cls.prefix / "bin" / "antbasic")

    def options_by_command(self) -> dict[str, set[str]]:
        listed = self.call("--help").stdout.split("Commands:")[1]
        commands = re.findall(r"^  (\w+)  ", listed, re.MULTILINE)
        self.assertIn("run", commands)
        option = re.compile(r"^  (?:-\w,)?(--[\w-]+)", re.MULTILINE)
        return {name: set(option.findall(self.call(name, "--help").stdout)) for name in commands}

    def complete(self, *words: str) -> set[str]:
        script = (
            'cd "$1"; . "$2"; COMP_WORDS=(antbasic "${@:3}"); COMP_CWORD=$(($# - 2));'
            '_antbasic antbasic "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}";'
            'printf "%s\\n" "${COMPREPLY[@]}"'
        )
        file = self.prefix / "share/bash-completion/completions/antbasic"
        offered = output_of("bash", "-c", script, "bash", self.folder, file, *words)
        return set(offered.decode().splitlines()) - {""}

    def test_it_draws_text_and_plays_its_examples(self) -> None:
        self.play('TARGET t = TEXT("Hello"), x = 320, y = 180', "--png", "out.png")
        self.assertNotEqual(decode(self.folder / "out.png")[0].colors(), {BLACK})
        examples = self.prefix / "share/doc/antbasic/examples"
        done = self.call(str(examples / "chimes.bas"), "--ticks", "90", "--wav", "out.wav")
        self.assertEqual(done.stderr, "")
        self.assertTrue(any((self.folder / "out.wav").read_bytes()[44:]))

    def test_every_plug_in_is_there_and_is_the_one_used(self) -> None:
        [plugins] = self.prefix.glob("**/antbasic/plugins")
        self.assertEqual(set(os.listdir(plugins)), set(os.listdir(self.built / "plugins")))
        running = self.begin_playing('TARGET t = TEXT("a")\nPRINT "ready": INPUT a$', "--headless")
        running.line()
        maps = Path(f"/proc/{running.process.pid}/maps").read_text()
        self.assertIn(str(plugins / "graphics.so"), maps)
        self.assertNotIn(str(self.built), maps)

    def test_it_makes_bundles(self) -> None:
        self.write("game.bas", 'TARGET t = TEXT("a")\nPRINT t.width > 0')
        self.call("bundle", "game.bas", "--no-jit")
        self.assertEqual(output_of(self.folder / "game", "--headless").split(), [b"-1"])

    def test_the_embedding_library_is_there(self) -> None:
        for name in ("antbasic.h", "libantbasic.so", "AntBASICConfig.cmake"):
            self.assertTrue(any(path.is_file() for path in self.prefix.rglob(name)), name)

    def test_the_man_page_and_the_completions_have_every_option(self) -> None:
        share = self.prefix / "share"
        manual = share / "man/man1/antbasic.1"
        roff = output_of("gunzip", "-c", f"{manual}.gz").decode() if PACKAGE else manual.read_text()
        page = roff.replace("\\-", "-").replace("\\&", "")
        sections = {part.split()[0]: part for part in page.split("\n.SS ")}
        zsh = (share / "zsh/vendor-completions/_antbasic").read_text()
        fish = (share / "fish/vendor_completions.d/antbasic.fish").read_text()
        for command, options in self.options_by_command().items():
            self.assertIn(command, self.complete(command[:2]))
            self.assertEqual(self.complete(command, "--"), options)
            for option in options - {"--help"}:
                self.assertIn(f"\\fB{option}\\fR", sections[command])
                self.assertRegex(zsh, rf"{option}=?\[")
                self.assertIn(f" -l {option[2:]} ", fish)

    @unittest.skipUnless(PACKAGE, "there is no package")
    def test_the_package_depends_on_every_library_that_it_links(self) -> None:
        field = output_of("dpkg-deb", "--field", str(PACKAGE), "Depends").decode()
        depends = {part.split()[0] for part in re.split("[,|]", field)}
        files = [*self.prefix.rglob("*.so"), Path(self.command)]
        libraries = set(re.findall(r"NEEDED +(\S+)", output_of("objdump", "-p", *files).decode()))
        self.assertGreater(len(libraries), 10)
        for library in libraries:
            owners = output_of("dpkg-query", "--search", f"*/{library}").decode()
            self.assertTrue(depends & set(re.findall(r"^[^:]+", owners, re.MULTILINE)), library)
