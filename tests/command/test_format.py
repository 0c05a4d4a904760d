"""`antbasic fmt`."""

import re
import shutil
import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from driver import CommandTest

ROOT = Path(__file__).resolve().parents[2]

UNTIDY = r"""
type Spot
x as integer
end type
defint a-c,z
dim shared s(1 to 2) as Spot:count=-1   ' a name of its own
again:
select case -count*(2+ -3)
' small
case is<0,1 to 2:print "a  b";tab(3)count
case else
for i=1 to 2:for j=1 to 2
if i then next j
   ' inner
next j,i
end select
sub Greet(byval who$)
if len(who$)>0 then
print#1,$"{ who$+"!" }  x";mouse.x, _
      1 rem  Why
else
locate ,5
open who$ for binary access read lock write as f
assert  len(who$)=0
end if
end sub
on collide hero,any
target hero=circle(3),color="red",width=2
tween hero,x+=5 for 1 ease "outQuad"
  then wait 2 ticks
end on
data  one ,two  too,"3"
10 fori=1to3
20 printi:rem old
30 nexti
"""

TIDY = r"""
TYPE Spot
  x AS INTEGER
END TYPE
DEFINT a-c, z
DIM SHARED s(1 TO 2) AS Spot: count = -1 ' a name of its own
again:
SELECT CASE -count * (2 + -3)
  ' small
  CASE IS < 0, 1 TO 2: PRINT "a  b"; TAB(3) count
  CASE ELSE
    FOR i = 1 TO 2: FOR j = 1 TO 2
        IF i THEN NEXT j
        ' inner
    NEXT j, i
END SELECT
SUB Greet(BYVAL who$)
  IF LEN(who$) > 0 THEN
    PRINT #1, $"{ who$+"!" }  x"; MOUSE.x, _
          1 REM  Why
  ELSE
    LOCATE , 5
    OPEN who$ FOR BINARY ACCESS READ LOCK WRITE AS f
    ASSERT len(who$)=0
  END IF
END SUB
ON COLLIDE hero, ANY
  TARGET hero = CIRCLE(3), color = "red", width = 2
  TWEEN hero, x += 5 FOR 1 EASE "outQuad"
    THEN WAIT 2 TICKS
END ON
DATA one ,two  too,"3"
10 FOR i = 1 TO 3
20   PRINT i: REM old
30 NEXT i
"""


def squeezed(source: bytes) -> bytes:
    """Another program, most often still a valid one, which gives the formatter more to do."""
    return re.sub(rb"(?m)^ +| *([-+*/=,;<>]) +", rb"\1", source.lower())


class FormatTest(CommandTest):
    def test_style(self) -> None:
        self.assertEqual(self.call("fmt", typed=UNTIDY), (TIDY, ""))
        self.assertEqual(self.call("fmt", "-", typed=TIDY), (TIDY, ""))

    def test_keeps_what_a_file_was_saved_with(self) -> None:
        for before, after in [
            (b"\xef\xbb\xbfx=1 \r\n\ty=2\rz=3\n\x1a", b"\xef\xbb\xbfx = 1\r\ny = 2\rz = 3\n\x1a"),
            (b"#!/bin/antbasic  run\nx=1", b"#!/bin/antbasic  run\nx = 1"),
            (b'10 print"open  \n', b'10 PRINT "open  \n'),
            (b"DATA a ' \nx=1\n", b"DATA a ' \nx = 1\n"),
            (b"", b""),
        ]:
            path = self.write("a.bas", before)
            self.call("fmt", "a.bas")
            self.assertEqual(path.read_bytes(), after)
        path = self.write("dos.bas", b"print'\xc9\xcd\xbb\r\n")
        self.call("fmt", "dos.bas", "--encoding", "cp437")
        self.assertEqual(path.read_bytes(), b"PRINT '\xc9\xcd\xbb\r\n")
        for order in ("utf-16-be", "utf-16-le", "utf-32-be"):
            path = self.write("wide.bas", "\ufeffx=1'😀\r\n".encode(order))
            self.call("fmt", "wide.bas", "--encoding", order[:6])
            self.assertEqual(path.read_bytes(), "\ufeffx = 1 '😀\r\n".encode(order))

    def test_check_and_faulty_files(self) -> None:
        untidy, faulty = self.write("untidy.bas", "x=1\n"), self.write("faulty.bas", "x=(1\n")
        tidy = self.write("tidy.bas", 'x = "no type check" + 1\n')
        self.assertEqual(self.call("fmt", "--check", "tidy.bas"), ("", ""))
        self.assertEqual(self.call("fmt", "--check", "untidy.bas", status=1)[0], "untidy.bas\n")
        self.assertEqual(untidy.read_text(), "x=1\n")

        untidy.chmod(0o750)
        (self.folder / "link.bas").symlink_to("untidy.bas")
        inode = tidy.stat().st_ino
        errors = self.refusal("fmt", "faulty.bas", "missing.bas", "link.bas", "tidy.bas")
        self.assertIn("faulty.bas:1:", errors)
        self.assertIn("missing.bas", errors)
        self.assertEqual((faulty.read_text(), untidy.read_text()), ("x=(1\n", "x = 1\n"))
        self.assertEqual((untidy.stat().st_mode & 0o777, tidy.stat().st_ino), (0o750, inode))
        self.assertEqual(len(list(self.folder.iterdir())), 4)

    def listing(self, path: Path) -> bytes:
        """The instructions and constants with their line numbers; empty if it does not compile."""
        words = [self.command, "disasm", "--no-optimize", path.name]
        output = subprocess.run(words, cwd=path.parent, capture_output=True).stdout
        return re.sub(rb"(?m)^( *; [^ ]+).*", rb"\1", output)

    def check_whole_tree(self, vary: Callable[[bytes], bytes]) -> int:
        """Returns how many valid programs it changed."""
        for top in ("bench", "embed", "examples", "tests"):
            ignored = shutil.ignore_patterns("node_modules")
            shutil.copytree(ROOT / top, self.folder / top, symlinks=True, ignore=ignored)
        paths = sorted(self.folder.rglob("*.bas"))
        sources = [vary(path.read_bytes()) for path in paths]
        for path, source in zip(paths, sources):
            path.write_bytes(source)
        with ThreadPoolExecutor(2) as pool:
            before = list(pool.map(self.listing, paths))
            for call in ("fmt", "fmt --check"):
                words = [self.command, *call.split(), *map(str, paths)]
                done = subprocess.run(words, cwd=self.folder, capture_output=True)
                # Some tests are meant to have syntax errors.
                self.assertIn(done.returncode, (0, 2))
                self.assertEqual(done.stdout, b"")
                self.assertNotIn(b"cannot be formatted", done.stderr)
            after = list(pool.map(self.listing, paths))
        for path, old, new in zip(paths, before, after):
            self.assertEqual(old, new, path)
        return sum(p.read_bytes() != s for p, s, valid in zip(paths, sources, before) if valid)

    def test_every_program_keeps_its_code(self) -> None:
        self.assertGreater(self.check_whole_tree(bytes), 10)

    def test_every_program_keeps_its_code_when_squeezed(self) -> None:
        self.assertGreater(self.check_whole_tree(squeezed), 200)
