"""Tests `antbasic bundle`: each bundle is moved away from its sources, which are then removed."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from driver import CommandTest, Printed

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
TILESET = {
    "type": "tileset",
    "name": "ground",
    "image": "../../art/tiles.png",
    "tilewidth": 8,
    "tileheight": 8,
    "columns": 1,
    "tilecount": 1,
    "imagewidth": 8,
    "imageheight": 8,
}
MAP = {
    "type": "map",
    "orientation": "orthogonal",
    "width": 2,
    "height": 1,
    "tilewidth": 8,
    "tileheight": 8,
    "tilesets": [{"firstgid": 1, "source": "sets/ground.tsj"}],
    "layers": [{"type": "tilelayer", "name": "a", "width": 2, "height": 1, "data": [1, 0]}],
}
TIMELINE = [{"action": "set", "target": "label", "to": {"font": "art/face.ttf"}}]
GAME = """
INCLUDE "part.bas"
DATA "art/hero.png"
READ picture$
TARGET hero = SPRITE(picture$), x = 100, y = 100
TARGET label = TEXT("Hello"), x = 200, y = 50
TARGET plain = TEXT("built in"), x = 200, y = 90
TARGET level = TILEMAP("maps/one.tmj")
PLAY TIMELINE("./intro.json")
CUE "drop.wav"
OPEN "words.txt" FOR INPUT AS 1: LINE INPUT #1, word$
PRINT word$; " "; COMMAND$
WAIT 0.1
"""


class Bundle(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.project = self.folder / "my project"

    def put(self, name: str, content: str | Path) -> None:
        self.write(
            f"my project/{name}", content if isinstance(content, str) else content.read_bytes()
        )

    def bundle(self, *options: str, status: int = 0, room: int | None = None) -> Printed:
        words = ("bundle", "my project/game.bas", "-o", "game", *options)
        return self.call(*words, status=status, room=room)

    def move_away(self) -> None:
        shutil.rmtree(self.project)
        (self.folder / "elsewhere").mkdir()
        self.command = str((self.folder / "game").rename(self.folder / "elsewhere" / "game"))
        self.folder /= "elsewhere"

    def results(self, *words: str) -> tuple[object, ...]:
        done = self.call(*words, "--hash", "--png", "out.png", "--wav", "out.wav", "--", "word")
        files = [(self.folder / name).read_bytes() for name in ("out.png", "out.wav")]
        return done.stdout, done.stderr, *files

    def test_it_runs_alone_as_its_source_does(self) -> None:
        files: dict[str, str | Path] = {
            "art/face.ttf": Path(self.command).parent / "plugins" / "DejaVuSans.ttf",
            "art/hero.png": EXAMPLES / "art" / "folk.png",
            "art/tiles.png": EXAMPLES / "art" / "folk.png",
            "drop.wav": EXAMPLES / "sounds" / "drop.wav",
            "intro.json": json.dumps(TIMELINE),
            "maps/one.tmj": json.dumps(MAP),
            "maps/sets/ground.tsj": json.dumps(TILESET),
            "words.txt": "first\n",
        }
        for name, content in [*files.items(), ("game.bas", GAME), ("part.bas", ""), ("a.txt", "")]:
            self.put(name, content)
        wanted = self.results("my project/game.bas")
        self.assertEqual(wanted[0], "first word\n")
        self.assertEqual(self.bundle("--no-jit").stdout.splitlines(), list(files))
        self.move_away()
        self.assertEqual(self.results(), wanted)
        if "BARE_SYSTEM" in os.environ:
            self.environment["LD_AUDIT"] = os.environ["BARE_SYSTEM"]
            self.assertEqual(self.results(), wanted)
            self.command = CommandTest.command
            self.assertIn("libsleef", self.call("--version", status=127).stderr)

    def test_nothing_needs_the_compilers_own_library(self) -> None:
        if "BARE_SYSTEM" not in os.environ:
            self.skipTest("a sanitized build does")
        command = Path(self.command)
        for file in [command, *command.parent.glob("plugins/*.so")]:
            needs = subprocess.check_output(["objdump", "-p", file], text=True)
            self.assertIn("libc.so", needs)
            self.assertNotIn("libstdc++", needs, file.name)

    def test_it_carries_the_jit(self) -> None:
        if not (Path(self.command).parent / "plugins" / "jit.so").exists():
            self.skipTest("the JIT has not been built")
        self.put("game.bas", 'FOR i = 1 TO 9: n += i: NEXT\nPRINT n: INPUT "", a$')
        self.bundle()
        self.move_away()
        pipe = subprocess.PIPE
        with subprocess.Popen([self.command, "--jit", "always"], stdin=pipe, stdout=pipe) as game:
            assert game.stdout
            self.assertEqual(game.stdout.readline().split(), [b"45"])
            self.assertIn("memfd:antbasic", Path(f"/proc/{game.pid}/maps").read_text())
            game.communicate(b"\n")

    def test_computed_names_are_added_by_hand(self) -> None:
        self.put("game.bas", 'FOR i = 1 TO 2: CUE $"sounds/{i}.wav": NEXT\nPRINT "scores.txt"')
        for name in ("sounds/1.wav", "sounds/2.wav", "sounds/.hidden", "scores.txt"):
            self.put(name, EXAMPLES / "sounds" / "drop.wav")
        self.assertRegex(self.bundle("--no-jit").stderr, r"game.bas:1:17: note: .*--add")
        options = ("--add", "my project/sounds", "--exclude", "my project/scores.txt")
        done = self.bundle("--no-jit", *options)
        self.assertEqual((done.stdout, done.stderr), ("sounds/1.wav\nsounds/2.wav\n", ""))
        self.move_away()
        self.call("--headless")

    def test_it_takes_the_options_of_a_run(self) -> None:
        self.put("game.bas", "ON TICK\nPRINT TICK\nIF TICK = 3 THEN ERROR 5\nEND ON")
        self.bundle("--no-jit")
        self.move_away()
        self.assertEqual(self.call("--ticks", "2").stdout.split(), ["1", "2"])
        self.assertRegex(self.call(status=1).stderr, r"^game.bas:3:\d+: error")
        self.assertIn("Usage: game [OPTIONS]\n", self.call("--help").stdout)
        for refused in (["--watch"], ["other.bas"], ["--png", "game"]):
            self.refusal(*refused)

    def test_a_failure_leaves_the_old_one(self) -> None:
        self.write("game", "old")
        self.put("one.tmj", json.dumps(MAP))
        for source, complaint in (
            ("PRINT (", "game.bas:1"),
            ('\nTARGET a = SPRITE("absent.png")', r"game.bas:2:.*absent\.png"),
            ('TARGET a = TILEMAP("one.tmj")', r"one\.tmj.*ground\.tsj"),
            ('CUE "/etc/passwd"', "outside"),
        ):
            self.put("game.bas", source)
            self.assertRegex(self.bundle(status=2).stderr, complaint)
        self.put("game.bas", "PRINT 1")
        self.assertIn("absent", self.bundle("--add", "absent", status=2).stderr)
        self.assertIn("cannot write", self.bundle(status=2, room=1000).stderr)
        self.assertEqual((self.folder / "game").read_text(), "old")
        self.assertEqual({path.name for path in self.folder.iterdir()}, {"game", "my project"})

    def test_it_never_replaces_what_it_is_made_from(self) -> None:
        self.put("game.bas", 'PRINT "words.txt"')
        self.put("words.txt", "kept")
        for name in ("game.bas", "words.txt"):
            self.call("bundle", "my project/game.bas", "-o", f"my project/{name}", status=2)
        self.assertEqual((self.project / "words.txt").read_text(), "kept")

    def test_damage_is_reported(self) -> None:
        self.put("game.bas", 'OPEN "words.txt" FOR INPUT AS 1')
        self.put("words.txt", "an unusual sentence")
        self.bundle("--no-jit")
        self.move_away()
        whole = Path(self.command).read_bytes()
        for damaged, status, complaint in (
            (whole[:-100], 2, "cut short"),
            (whole.replace(b"an unusual sentence", b"an unusual sentense"), 1, "words.txt"),
        ):
            Path(self.command).write_bytes(damaged)
            self.assertIn(complaint, self.call(status=status).stderr)
