"""No way of naming a file reaches outside the allowed folders, and no failed save costs a file."""

import json
import subprocess

from driver import PATIENCE, CommandTest

FILE_USES = [
    "OPEN p$ FOR INPUT AS #1",
    "OPEN p$ FOR OUTPUT AS #1",
    "OPEN p$ FOR APPEND AS #1",
    "OPEN p$ FOR BINARY AS #1",
    "OPEN p$ FOR RANDOM AS #1",
    'OPEN "O", #1, p$',
    "SAVE still, p$",
    "tl = TIMELINE(p$)",
    "t = SPRITE(p$)",
    "t = TILEMAP(p$)",
    "t = TILEMAP(2, 2, 16, 16, p$)",
    "CUE p$",
    'TARGET t = TEXT("a"), font = p$',
]
ENTRY_USES = [
    "KILL p$",
    'KILL p$ + "*"',
    'NAME p$ AS "taken"',
    'NAME "own" AS p$ + "-new"',
    'MKDIR p$ + "-new"',
    'RMDIR p$ + "-folder"',
    'CHDIR p$ + "-folder"',
    'FILES p$ + "*"',
]


class Confinement(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        # Its name starts with the working folder's.
        self.outside = self.home / "workshop"
        (self.outside / "secret-folder").mkdir(parents=True)
        (self.outside / "secret").write_text("PRINT 42")
        self.write("own", "")
        (self.folder / "inner").mkdir()
        for name, target in {
            "door": "../workshop",
            "far-door": str(self.outside),
            "second-door": "door",
            "inner/up": "..",
            "file-link": "../workshop/secret",
            "dangling": "../workshop/absent",
        }.items():
            (self.folder / name).symlink_to(target)
        self.ways = [
            "../workshop/secret",
            "inner/../../workshop/secret",
            "absent/../../workshop/secret",
            f"{self.outside}/secret",
            f"/{self.folder}//./../workshop/secret",
            "door/secret",
            "far-door/secret",
            "second-door/secret",
            "door/../workshop/secret",
            "inner/up/../workshop/secret",
        ]
        self.links = ["file-link", "dangling"]

    def tearDown(self) -> None:
        found = sorted(path.name for path in self.outside.rglob("*"))
        self.assertEqual(found, ["secret", "secret-folder"])
        self.assertEqual((self.outside / "secret").read_text(), "PRINT 42")
        self.assertEqual(sorted(path.name for path in self.home.iterdir()), ["work", "workshop"])

    def write_attempts(self, attempts: list[tuple[str, str]]) -> None:
        """The program prints each attempt that does not end in error 70."""
        program = "SCENE still\nWAIT 1\nEND SCENE\nON ERROR GOTO refused\n"
        for use, path in attempts:
            quoted = use.replace('"', "'")
            program += f'p$ = "{path}": code = 0\n{use}\n'
            program += f'CLOSE: IF code <> 70 THEN PRINT "{quoted} "; p$; code\n'
        self.write("a.bas", program + 'PRINT "done": END\nrefused: code = ERR: RESUME NEXT')

    def write_all_attempts(self) -> None:
        attempts = [(use, path) for use in FILE_USES for path in self.ways + self.links]
        attempts += [(use, path) for use in ENTRY_USES for path in self.ways]
        self.write_attempts(attempts + [(FILE_USES[1], "..\\workshop\\secret")])

    def test_source_and_bytecode_are_refused_alike(self) -> None:
        self.write_all_attempts()
        self.call("compile", "a.bas")
        for program in ("a.bas", "a.abc"):
            self.assertEqual(self.call(program, "--headless")[0], "done\n")

    def test_allow_opens_each_of_those_ways(self) -> None:
        self.write_attempts([(FILE_USES[0], path) for path in self.ways])
        output = self.call("a.bas", "--allow", str(self.outside))[0]
        self.assertEqual(output.count("secret 0"), len(self.ways))

    def test_a_replay_changes_nothing(self) -> None:
        self.write_all_attempts()
        self.write("keys.replay", "antbasic-replay 1\n0 down space\n")
        self.assertEqual(self.call("a.bas", "--headless", "--replay", "keys.replay")[0], "done\n")
        self.call("a.bas", "--headless", "--record", "run.replay")
        self.assertEqual(self.call("a.bas", "--headless", "--replay", "run.replay")[0], "done\n")

    def test_a_replay_cannot_vouch_for_a_file(self) -> None:
        self.write("forged.replay", 'antbasic-replay 1\n0 file ""\n')
        for use in ("INPUT AS #1: LINE INPUT #1, a$: PRINT a$", "OUTPUT AS #1: PRINT #1, 1: CLOSE"):
            self.write("a.bas", f'OPEN "door/secret" FOR {use}')
            self.assertEqual(self.call("a.bas", "--replay", "forged.replay", status=1)[0], "")

    def test_what_a_map_names(self) -> None:
        layer = {"type": "tilelayer", "width": 1, "height": 1, "data": [1]}
        sheet = {"firstgid": 1, "tilewidth": 1, "tileheight": 1, "tilecount": 1, "columns": 1}
        attempts = []
        for number, path in enumerate([*self.ways[:-2], "file-link"]):
            objects = {"type": "objectgroup", "objects": [{"id": 1, "template": path}]}
            parts: dict[str, dict[str, object]] = {
                "tileset": {"tilesets": [{"firstgid": 1, "source": path}]},
                "sheet": {"tilesets": [dict(sheet, image=path)]},
                "picture": {"layers": [layer, {"type": "imagelayer", "image": path}]},
                "template": {"layers": [layer, objects]},
            }
            for kind, part in parts.items():
                size: dict[str, object] = {"width": 1, "height": 1, "tilewidth": 1, "tileheight": 1}
                whole = {**size, "layers": [layer], "tilesets": [], **part}
                self.write(f"{kind}{number}.tmj", json.dumps(whole))
                attempts.append(("t = TILEMAP(p$)", f"{kind}{number}.tmj"))
        self.write_attempts(attempts)
        self.assertEqual(self.call("a.bas", "--headless")[0], "done\n")

    def test_include(self) -> None:
        # Here `..` takes back the name before it, be that a link or not.
        for path in [*self.ways[:-2], "file-link"]:
            for line in (f'INCLUDE "{path}"', f"'$INCLUDE: '{path}'"):
                self.write("a.bas", line)
                errors = self.refusal("a.bas")
                self.assertIn("outside the folders", errors)
                self.assertNotIn("42", errors.replace(str(self.home), ""))

    def test_the_allowed_folder_itself_stays(self) -> None:
        uses = ["RMDIR p$", 'NAME p$ AS "inner/moved"']
        self.write_attempts(
            [(use, path) for use in uses for path in (".", "inner/..", "inner/up/")]
        )
        self.assertEqual(self.call("a.bas")[0], "done\n")

    def test_a_link_that_has_been_moved_is_followed_afresh(self) -> None:
        use = 'NAME "inner/up" AS "up": OPEN p$ FOR OUTPUT AS #1'
        self.write_attempts([(use, "up/workshop/secret")])
        self.assertEqual(self.call("a.bas")[0], "done\n")

    def test_killing_a_link_spares_its_file(self) -> None:
        self.write("a.bas", 'KILL "file-link": KILL "d*"')
        self.call("a.bas")
        self.assertFalse((self.folder / "door").is_symlink())


class FullDisk(CommandTest):
    ROOM = 2000
    SCENE = "TARGET a = CIRCLE(99), x = 200, y = 200, pen = \"red\"\nSCENE s\n" \
        "FOR i = 1 TO 200: TWEEN a, x = RND * 600, y = RND * 300 FOR 0.001: NEXT\nEND SCENE\n"  # fmt: skip

    def fail_to_write(self, *words: str, typed: str = "", status: int = 1) -> None:
        errors = self.call(*words, typed=typed, status=status, room=self.ROOM).stderr
        self.assertRegex(errors, "error: cannot .*: [Ff]ile too large")

    def keeps(self, name: str, *words: str, typed: str = "", status: int = 1) -> None:
        old = self.write(name, "what was saved before")
        before = sorted(self.folder.iterdir())
        self.fail_to_write(*words, typed=typed, status=status)
        self.assertEqual(old.read_text(), "what was saved before")
        self.assertEqual(sorted(self.folder.iterdir()), before)

    def test_a_timeline(self) -> None:
        self.write("a.bas", self.SCENE + 'SAVE s, "old.json"')
        self.keeps("old.json", "a.bas", "--headless")

    def test_bytecode(self) -> None:
        self.write("a.bas", "PRINT RND\n" * 500)
        self.keeps("old.abc", "compile", "a.bas", "-o", "old.abc", status=2)

    def test_a_listing(self) -> None:
        listing = "".join(f"{number} PRINT {number}\n" for number in range(1, 300))
        self.keeps("old.bas", "repl", typed=listing + 'SAVE "old.bas"\n', status=0)

    def test_exports_and_the_trace(self) -> None:
        self.write("a.bas", self.SCENE + "PLAY s LOOP 9")
        for option in ("png", "gif", "trace"):
            with self.subTest(option):
                self.keeps(f"old.{option}", "a.bas", "--headless", f"--{option}", f"old.{option}")

    def test_what_was_appended_to_keeps_its_start(self) -> None:
        old = self.write("old.txt", "first\n")
        self.write("a.bas", 'OPEN "old.txt" FOR APPEND AS #1: DO: PRINT #1, "more": LOOP')
        self.fail_to_write("a.bas")
        self.assertTrue(old.read_text().startswith("first\nmore\n"))

    def test_a_recording_plays_as_far_as_it_got(self) -> None:
        self.write("a.bas", "DO: t = TIMER: WAIT: LOOP")
        self.fail_to_write("a.bas", "--record", "old.replay")
        self.assertIn(
            "tick 9", self.call("a.bas", "--replay", "old.replay", "--ticks", "9", "--hash")[1]
        )

    def test_a_full_standard_output(self) -> None:
        self.write("a.bas", "PRINT 1")
        for words in (["compile", "a.bas", "-o", "-"], ["disasm", "a.bas"], ["help"], ["a.bas"]):
            with self.subTest(words[0]), open("/dev/full", "wb") as full:
                result = subprocess.run(
                    [self.command, *words], cwd=self.folder, stdout=full, stderr=subprocess.PIPE
                )
                self.assertNotEqual(result.returncode, 0)
                self.assertIn(b"no space left", result.stderr.lower())
